find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

add_test(NAME compiler_limits
  COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/test_limits.py" "$<TARGET_FILE:npcc>")
set_tests_properties(compiler_limits PROPERTIES LABELS language TIMEOUT 600)
