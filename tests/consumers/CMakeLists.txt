find_package(Python3 REQUIRED COMPONENTS Interpreter)
set(environment "PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support;NPCC=$<TARGET_FILE:npcc>")
add_test(NAME consumers COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/test_consumers.py")
set_tests_properties(consumers PROPERTIES LABELS consumers TIMEOUT 900 COST 100
  ENVIRONMENT "${environment};NPC_BUILD=$<$<BOOL:${NPC_INSTALL}>:${PROJECT_BINARY_DIR}>")
add_test(NAME consumer_settings COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/test_settings.py")
set_tests_properties(consumer_settings PROPERTIES LABELS consumers TIMEOUT 300 ENVIRONMENT "${environment}")

# The tutorial's game again, under this build's warnings, sanitizers and lint.
npc_add_behaviors(npc_tutorial_ai SOURCES ../../examples/tutorial/guard.npc WERROR)
add_executable(npc_tutorial ../../examples/tutorial/game.c)
npc_set_flags(npc_tutorial)
target_link_libraries(npc_tutorial PRIVATE npc_tutorial_ai)
add_test(NAME tutorial_guard_flees COMMAND npc_tutorial)
set_tests_properties(tutorial_guard_flees PROPERTIES PASS_REGULAR_EXPRESSION "6s: flee at x = -8.0")
