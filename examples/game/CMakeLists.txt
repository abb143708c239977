find_package(SDL2 CONFIG QUIET)
if(NOT (TARGET SDL2::SDL2test AND TARGET npc::detour AND TARGET npc::levels AND TARGET npcc) OR CMAKE_CROSSCOMPILING)
  message(STATUS "npc: the sample game needs SDL2, Recast, jansson, expat and PCRE2; building without it")
  return()
endif()

enable_language(CXX) # to link npc::detour
set(behaviors "${PROJECT_SOURCE_DIR}/behaviors")

# The game wants only the typed headers: its behaviors come from packs, by the paths in the prefabs.
npc_add_behaviors(npc_game_ai PREFIX ai SOURCES
  "${behaviors}/soldier.npc" "${behaviors}/squad.npc" "${behaviors}/villager.npc")

add_executable(npc_game main.c level.c play.c tasks.c squad.c saves.c reload.c debug.c draw.c script.c)
npc_set_flags(npc_game)
# SDL's test library is here for its font.
target_link_libraries(npc_game PRIVATE npc_game_ai npc::detour npc::levels SDL2::SDL2test SDL2::SDL2)
target_compile_definitions(npc_game PRIVATE
  "GAME_DATA=\"${CMAKE_CURRENT_SOURCE_DIR}/data\""
  "GAME_BEHAVIORS=\"${behaviors}\""
  "GAME_WORK=\"${CMAKE_CURRENT_BINARY_DIR}\""
  "GAME_NPCC=\"$<TARGET_FILE:npcc>\"")

if(NPC_BUILD_TESTS)
  # The script edits a behavior, so it gets a copy of them.
  set(copy "${CMAKE_CURRENT_BINARY_DIR}/scripted run")
  add_test(NAME game_copy COMMAND "${CMAKE_COMMAND}" -E copy_directory "${behaviors}" "${copy}")
  add_test(NAME game COMMAND npc_game --script "${copy}")
  set_tests_properties(game_copy PROPERTIES FIXTURES_SETUP game_copy LABELS game)
  set_tests_properties(game PROPERTIES FIXTURES_REQUIRED game_copy LABELS game TIMEOUT 300)
endif()
