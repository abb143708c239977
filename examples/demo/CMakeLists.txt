npc_add_behaviors(npc_demo_ai PREFIX ai SOURCES ../../behaviors/guard.npc WERROR)
add_executable(npc_demo main.c guards.c raiders.c yard.c)
npc_set_flags(npc_demo)
target_link_libraries(npc_demo PRIVATE npc_demo_ai)

if(NPC_BUILD_TESTS)
  add_test(NAME demo_shows_every_part_of_the_guard COMMAND npc_demo)
  set(some " +[1-9][0-9]* s\n")
  set_tests_properties(demo_shows_every_part_of_the_guard PROPERTIES TIMEOUT 60
    PASS_REGULAR_EXPRESSION "patrolling${some}  fighting${some}  reloading${some}  fleeing${some}.*, 0 faults")
endif()
