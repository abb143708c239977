add_library(npc_state_support STATIC crew.c edits.c game.c invariants.c keeper.c)
npc_set_flags(npc_state_support)
target_include_directories(npc_state_support PRIVATE "${PROJECT_SOURCE_DIR}/runtime")
target_compile_definitions(npc_state_support PRIVATE "NPC_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
target_link_libraries(npc_state_support PUBLIC npc_test_support)

foreach(subject archive load migration migration_of_additions damage format checkpoint snapshot reload become tokens
    properties)
  npc_add_unit_test(state_${subject} SOURCES test_${subject}.c LIBRARIES npc_state_support LABELS state)
endforeach()

add_test(NAME state_dump
  COMMAND "${CMAKE_COMMAND}" "-DNPCC=$<TARGET_FILE:npcc>" "-DFIXTURES=${CMAKE_CURRENT_SOURCE_DIR}/fixtures"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/dump.cmake")
add_test(NAME state_reload_line COMMAND npcc test "${CMAKE_CURRENT_SOURCE_DIR}/reload_line.npc")
set_tests_properties(state_dump state_reload_line PROPERTIES LABELS state)
