find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

foreach(name command shipped)
  add_test(NAME explore_${name} COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/test_${name}.py")
endforeach()
set_tests_properties(explore_command explore_shipped PROPERTIES TIMEOUT 300
  ENVIRONMENT "NPCC=$<TARGET_FILE:npcc>;CMAKE=${CMAKE_COMMAND};PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support")

# NPC_SEEDS=N in the environment makes it try N random behaviors.
npc_add_unit_test(explore_properties SOURCES properties.c)
npc_add_unit_test(assumptions SOURCES assumptions.c)

add_executable(explore_planted planted.c)
npc_set_flags(explore_planted)
target_link_libraries(explore_planted PRIVATE npc_compiler)
add_test(NAME explore_planted COMMAND explore_planted planted/worker.npc
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
