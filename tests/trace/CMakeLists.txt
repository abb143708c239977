npc_add_unit_test(trace SOURCES test_trace.c rig.c)
npc_add_unit_test(trace_reader SOURCES test_trace_reader.c rig.c)
npc_add_unit_test(why_not SOURCES test_why_not.c rig.c)
npc_add_unit_test(observing SOURCES test_observing.c)
