find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

add_test(NAME csharp_command COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/test_command.py" $<TARGET_FILE:npcc>)
set_tests_properties(csharp_command PROPERTIES LABELS csharp)

# `consumers` keeps it from the sanitizers' run: .NET cannot load a library that was built with them.
find_program(NPC_DOTNET dotnet)
if(NPC_DOTNET AND TARGET npc_native)
  add_test(NAME csharp_dotnet COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/test_dotnet.py")
  set_tests_properties(csharp_dotnet PROPERTIES LABELS "csharp;consumers" TIMEOUT 600
    ENVIRONMENT "NPCC=$<TARGET_FILE:npcc>;NPC_NATIVE=$<TARGET_FILE:npc_native>;DOTNET=${NPC_DOTNET}")
endif()

# bench.py builds its own; this one is for the warnings and the lint.
npc_add_behaviors(csharp_drifter PREFIX ai SOURCES bench/drifter.npc)
add_library(csharp_batch_in_c OBJECT bench/batch_in_c.c)
npc_set_flags(csharp_batch_in_c)
target_link_libraries(csharp_batch_in_c PRIVATE csharp_drifter)
