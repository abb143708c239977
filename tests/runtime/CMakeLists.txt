add_library(npc_runtime_stage STATIC stage.c)
npc_set_flags(npc_runtime_stage)
target_link_libraries(npc_runtime_stage PUBLIC npc_test_support)

foreach(subject agents arguments batches callbacks compounds groups intervals layers memory perception providers scheduling values)
  npc_add_unit_test(runtime_${subject} SOURCES test_${subject}.c LIBRARIES npc_runtime_stage LABELS runtime)
endforeach()
