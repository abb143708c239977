# tests/packaging builds the consumer from each kind of package as well.
npc_add_behaviors(compatibility_ai PREFIX ai SOURCES consumer/sentry.npc)
add_executable(compatibility_consumer consumer/main.c)
target_link_libraries(compatibility_consumer PRIVATE compatibility_ai)
add_test(NAME compatibility_consumer COMMAND compatibility_consumer)

# The listing is of a platform with 64-bit pointers and longs.
find_program(NPC_CLANG clang)
find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
if(NPC_CLANG AND UNIX AND CMAKE_SIZEOF_VOID_P EQUAL 8)
  set(lister Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/promises.py" --clang "${NPC_CLANG}" --npcc $<TARGET_FILE:npcc>)
  add_test(NAME compatibility_promises COMMAND ${lister})
  add_custom_target(npc_add_promises COMMAND ${lister} --add VERBATIM)
  add_dependencies(npc_add_promises npcc)
endif()
