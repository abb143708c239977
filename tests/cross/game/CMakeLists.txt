# A game that is cross-compiled: it builds only npc's runtime, and runs the npcc that NPC_HOST_NPCC names.
cmake_minimum_required(VERSION 3.21)
project(crowd C)
add_subdirectory(../../.. npc)

npc_add_behaviors(crowd_ai PREFIX ai SOURCES crowd.npc)
add_executable(crowd main.c simulation.c)
target_link_libraries(crowd PRIVATE crowd_ai)

if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  find_package(Threads REQUIRED)
  add_executable(crowd_threads EXCLUDE_FROM_ALL threads.c simulation.c)
  target_link_libraries(crowd_threads PRIVATE crowd_ai Threads::Threads)
endif()
