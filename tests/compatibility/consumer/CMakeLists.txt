# A game written against npc 0.1. Every later release must build and run it unchanged: never edit this folder.
cmake_minimum_required(VERSION 3.21)
project(consumer C)

find_package(npc 0.1 REQUIRED)
npc_add_behaviors(consumer_ai PREFIX ai SOURCES sentry.npc)
add_executable(consumer main.c)
target_link_libraries(consumer PRIVATE consumer_ai)
