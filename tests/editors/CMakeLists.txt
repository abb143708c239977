find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

add_test(NAME editors COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/test_editors.py")
set_tests_properties(editors PROPERTIES ENVIRONMENT "NPCC=$<TARGET_FILE:npcc>" TIMEOUT 300)
