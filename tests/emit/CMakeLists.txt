npc_add_behaviors(emit_cases PREFIX ai
  SOURCES cases/every_type.npc cases/reserved.npc cases/scout.npc cases/sentry.npc cases/crew.npc
    ../../behaviors/guard.npc)
npc_set_flags(emit_cases)

# scout.npc again, in the two ways of leaving out the source text and the machine code.
npc_add_behaviors(emit_flag PREFIX flag SOURCES cases/scout.npc NO_DEBUG NATIVE_LIMIT 0)
npc_add_behaviors(emit_macro PREFIX macro SOURCES cases/scout.npc)
target_compile_definitions(emit_macro PRIVATE NPC_NO_DEBUG NPC_NO_NATIVE)

npc_add_unit_test(generated_header SOURCES test_generated_header.c LIBRARIES emit_cases)
npc_add_unit_test(generated_crew SOURCES test_generated_crew.c LIBRARIES emit_cases)
npc_add_unit_test(generated_tables SOURCES test_generated_tables.c LIBRARIES emit_cases emit_flag emit_macro)
npc_add_unit_test(emit_c SOURCES test_emit_c.c)

find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME generated_code_in_c_compilers COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/test_c_compilers.py")
set_tests_properties(generated_code_in_c_compilers PROPERTIES TIMEOUT 300
  ENVIRONMENT "NPCC=$<TARGET_FILE:npcc>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support")

set(compare "${CMAKE_COMMAND}" "-DNPCC=$<TARGET_FILE:npcc>" "-DSCRATCH=${CMAKE_CURRENT_BINARY_DIR}/fresh")
add_test(NAME generated_folder_is_fresh COMMAND ${compare} -P "${PROJECT_SOURCE_DIR}/cmake/Generated.cmake")
add_custom_target(npc_regenerate COMMAND ${compare} -DUPDATE=ON -P "${PROJECT_SOURCE_DIR}/cmake/Generated.cmake"
  DEPENDS npcc VERBATIM)
