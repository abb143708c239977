# A game outside npc's tree. WAY says how it gets npc from NPC_FROM, and LANGUAGE is C or CXX.
cmake_minimum_required(VERSION 3.21)
project(consumer LANGUAGES ${LANGUAGE})

if(WAY STREQUAL "find_package")
  find_package(npc 0.1 REQUIRED PATHS "${NPC_FROM}" NO_DEFAULT_PATH)
elseif(WAY STREQUAL "add_subdirectory")
  add_subdirectory("${NPC_FROM}" npc)
else()
  include(FetchContent)
  FetchContent_Declare(npc GIT_REPOSITORY "${NPC_FROM}" GIT_TAG main)
  FetchContent_MakeAvailable(npc)
endif()

# In a folder of its own, so that this one never has C enabled in a C++ game.
add_subdirectory(ai)

if(LANGUAGE STREQUAL "C")
  add_executable(game game.c)
else()
  add_executable(game game.cpp)
  target_compile_features(game PRIVATE cxx_std_17)
endif()
target_link_libraries(game PRIVATE game_ai)
