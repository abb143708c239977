find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

add_executable(record_traces record_traces.c ../trace/rig.c)
npc_set_flags(record_traces)
target_link_libraries(record_traces PRIVATE npc_test_support)

# The rest of the arguments choose among the script's tests.
function(add_viewer_test name script browser)
  add_test(NAME viewer_${name} COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/test_${script}.py"
    $<TARGET_FILE:npcc> $<TARGET_FILE:record_traces> ${browser} ${ARGN})
  set_tests_properties(viewer_${name} PROPERTIES TIMEOUT 600 SKIP_RETURN_CODE 77
    ENVIRONMENT "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support")
endfunction()

add_viewer_test(command command none)
add_viewer_test(page page chromium)
if(NOT CMAKE_C_FLAGS MATCHES -fsanitize) # it gives npcc nothing new to do
  add_viewer_test(page_in_firefox page firefox)
endif()
if(TARGET npc_view_server)
  add_viewer_test(server follow none Server)
  add_viewer_test(live_page follow chromium LivePage)
endif()
