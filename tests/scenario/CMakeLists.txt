find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

set(cases "${CMAKE_CURRENT_SOURCE_DIR}/lines.npc" "${CMAKE_CURRENT_SOURCE_DIR}/agents.npc")
add_test(NAME test_lines COMMAND npcc test ${cases})
add_test(NAME test_lines_without_shortcuts COMMAND npcc test --no-shortcuts ${cases})
add_test(NAME test_command COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/test_command.py" $<TARGET_FILE:npcc>)
set_tests_properties(test_command PROPERTIES TIMEOUT 300)
