find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

npc_add_unit_test(analysis_limits SOURCES limits.c)
npc_add_unit_test(warnings_are_borne_out SOURCES borne_out.c)

add_test(NAME explain_and_stats
  COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/test_commands.py" "$<TARGET_FILE:npcc>" "${PROJECT_SOURCE_DIR}")

npc_glob(behaviors IN "${PROJECT_SOURCE_DIR}/behaviors" *.npc)
add_test(NAME shipped_behaviors_have_no_warnings COMMAND npcc check -Werror ${behaviors})
add_test(NAME shipped_behaviors_pass_their_tests COMMAND npcc test ${behaviors})
