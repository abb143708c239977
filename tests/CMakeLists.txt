find_package(cmocka CONFIG REQUIRED)

# npc_add_unit_test(NAME SOURCES ... [LIBRARIES ...] [LABELS ...]): a cmocka program, test_NAME.
function(npc_add_unit_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES;LABELS")
  add_executable(test_${name} ${arg_SOURCES})
  npc_set_flags(test_${name})
  target_include_directories(test_${name} PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  target_compile_definitions(test_${name} PRIVATE "NPC_SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\"")
  target_link_libraries(test_${name} PRIVATE ${arg_LIBRARIES} npc_test_support ${CMOCKA_LIBRARIES})
  add_test(NAME ${name} COMMAND test_${name})
  set_tests_properties(${name} PROPERTIES LABELS "${arg_LABELS}" TIMEOUT 300)
endfunction()

npc_add_each_folder(.)
