cmake_minimum_required(VERSION 3.21)
project(game C)
add_executable(game game.c)

find_package(npc REQUIRED)
npc_add_behaviors(game_ai PREFIX ai SOURCES guard.npc)
target_link_libraries(game PRIVATE game_ai)
