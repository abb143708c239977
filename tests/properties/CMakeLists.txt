# NPC_SEEDS=N in the environment makes each property try N seeds.
npc_add_unit_test(no_false_alarms SOURCES no_false_alarms.c livelocks.c)

set(NPC_LINKED_SUBJECTS 6 CACHE STRING "How many random behaviors the tests compile as C")
mark_as_advanced(NPC_LINKED_SUBJECTS)
add_executable(write_subjects write_subjects.c)
npc_set_flags(write_subjects)
target_link_libraries(write_subjects PRIVATE npc_test_support)
add_custom_command(OUTPUT subjects.npc.c mixed_subjects.npc.c linked_subjects.c
  BYPRODUCTS subjects.npc subjects.npc.h mixed_subjects.npc.h
  COMMAND write_subjects "${CMAKE_CURRENT_BINARY_DIR}" ${NPC_LINKED_SUBJECTS} DEPENDS write_subjects VERBATIM)
npc_add_unit_test(ways_of_running SOURCES ways_of_running.c subjects.npc.c mixed_subjects.npc.c linked_subjects.c)
