npc_glob(sources *.c)
target_sources(npc_compiler PRIVATE ${sources})
