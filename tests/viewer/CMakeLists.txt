find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

add_executable(record_traces record_traces.c ../trace/rig.c)
npc_set_flags(record_traces)
target_link_libraries(record_traces PRIVATE npc_test_support)

foreach(suite IN ITEMS ViewCommand Page)
  string(TOLOWER "viewer_${suite}" name)
  add_test(NAME ${name} COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/test_viewer.py"
    $<TARGET_FILE:npcc> $<TARGET_FILE:record_traces> ${suite})
  set_tests_properties(${name} PROPERTIES TIMEOUT 300 SKIP_RETURN_CODE 77)
endforeach()
