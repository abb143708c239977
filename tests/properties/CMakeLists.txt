# NPC_SEEDS=N in the environment makes each property try N seeds.
npc_add_unit_test(shortcuts SOURCES shortcuts.c)
npc_add_unit_test(no_false_alarms SOURCES no_false_alarms.c livelocks.c)
npc_add_unit_test(steady SOURCES steady.c quiet_behavior.c)
target_include_directories(test_steady PRIVATE "${PROJECT_SOURCE_DIR}/runtime")
