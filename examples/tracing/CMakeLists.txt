npc_add_behaviors(npc_tracing_ai PREFIX ai SOURCES sentry.npc WERROR)
add_executable(npc_tracing main.c)
npc_set_flags(npc_tracing)
target_link_libraries(npc_tracing PRIVATE npc_tracing_ai)

if(NPC_BUILD_TESTS)
  add_test(NAME tracing_example_says_why_not COMMAND npc_tracing "${CMAKE_CURRENT_BINARY_DIR}/sentries.trace")
  set_tests_properties(tracing_example_says_why_not PROPERTIES FIXTURES_SETUP sentries_trace
    PASS_REGULAR_EXPRESSION "alive.combat.attack: ammo > 0 is false: ammo = 0 \\(sentry.npc:[0-9]+\\)")
  add_test(NAME tracing_example_can_be_viewed COMMAND npcc view "${CMAKE_CURRENT_BINARY_DIR}/sentries.trace")
  set_tests_properties(tracing_example_can_be_viewed PROPERTIES FIXTURES_REQUIRED sentries_trace)
  add_test(NAME tracing_example_passes_its_tests COMMAND npcc test "${CMAKE_CURRENT_SOURCE_DIR}/sentry.npc")
endif()
