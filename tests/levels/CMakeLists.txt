find_package(Python3 REQUIRED COMPONENTS Interpreter)
set(NPC_REAL_LEVELS_DIR "${PROJECT_SOURCE_DIR}/../shared/levels"
  CACHE PATH "Real levels with an expected.json; their test is skipped if they are absent")

function(npc_add_level_script name)
  add_test(NAME ${name} COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py" ${ARGN})
  set_tests_properties(${name} PROPERTIES LABELS levels TIMEOUT 300 SKIP_RETURN_CODE 77 ENVIRONMENT
    "NPCC=$<TARGET_FILE:npcc>;NPC_RUNTIME=$<TARGET_LINKER_FILE:npc>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support;CC=${CMAKE_C_COMPILER};CFLAGS=${CMAKE_C_FLAGS}")
endfunction()

npc_add_level_script(pack_and_watch)
npc_add_unit_test(initial_values SOURCES test_initial_values.c LABELS levels)
if(TARGET npc_levels)
  npc_add_level_script(level_rules)
  npc_add_level_script(level_limits)
  npc_add_level_script(level_builds)
  npc_add_level_script(real_levels "${NPC_REAL_LEVELS_DIR}")
  npc_add_unit_test(level_objects SOURCES test_level_objects.c served.c LIBRARIES npc_levels LABELS levels)
  npc_add_unit_test(level_properties SOURCES test_level_properties.c served.c LIBRARIES npc_levels LABELS levels)
endif()
