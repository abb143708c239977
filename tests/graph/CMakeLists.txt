find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

add_test(NAME graph COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/test_graph.py")
set_tests_properties(graph PROPERTIES ENVIRONMENT "NPCC=$<TARGET_FILE:npcc>" TIMEOUT 300)
