find_package(Python3 REQUIRED COMPONENTS Interpreter)
add_test(NAME command_line COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/test_command_line.py")
set_tests_properties(command_line PROPERTIES TIMEOUT 300
  ENVIRONMENT "NPCC=$<TARGET_FILE:npcc>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support")
