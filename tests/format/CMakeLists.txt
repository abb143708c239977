npc_add_unit_test(format SOURCES test_format.c)

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
add_test(NAME format_command COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/test_command.py")
set_tests_properties(format_command PROPERTIES TIMEOUT 300
  ENVIRONMENT "NPCC=$<TARGET_FILE:npcc>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support")
