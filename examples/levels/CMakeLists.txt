if(NOT TARGET npc::levels OR CMAKE_CROSSCOMPILING)
  return()
endif()

# The level's behaviors, linked into the game.
npc_add_level(keep LEVELS data/keep.tmx PREFABS data/prefabs ROOT data)
add_executable(npc_levels_linked linked.c)
target_link_libraries(npc_levels_linked PRIVATE keep)

# The same behaviors as packs, and the packs after an edit. The game links only their declarations.
set(data "${CMAKE_CURRENT_SOURCE_DIR}/data")
set(edited "${CMAKE_CURRENT_SOURCE_DIR}/edited")
set(packs "${CMAKE_CURRENT_BINARY_DIR}/packs")
npc_glob(inputs RECURSE data/* edited/*)
add_custom_command(OUTPUT packs.stamp
  COMMAND npc::npcc deps "${data}/keep.tmx" --prefabs "${data}/prefabs" --root "${data}" --packs "${packs}/shipped"
  COMMAND npc::npcc pack "${edited}/ai/guard.npc" -I "${data}/ai" --root "${edited}" -o "${packs}/edited"
  COMMAND "${CMAKE_COMMAND}" -E touch packs.stamp
  DEPENDS npc::npcc ${inputs}
  VERBATIM)
npc_add_behaviors(keep_declarations SOURCES data/ai/game.npc)
add_executable(npc_levels_packed packed.c packs.stamp)
target_link_libraries(npc_levels_packed PRIVATE keep_declarations npc::levels)
target_compile_definitions(npc_levels_packed PRIVATE "DATA=\"${data}\"" "PACKS=\"${packs}\"")

foreach(kind linked packed)
  npc_set_flags(npc_levels_${kind})
  if(NPC_BUILD_TESTS)
    add_test(NAME example_levels_${kind} COMMAND npc_levels_${kind})
  endif()
endforeach()
