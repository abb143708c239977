option(NPC_BUILD_BENCH "Require the benchmark, which needs a C++ compiler and Boost" OFF)

find_path(NPC_BOOST_INCLUDE_DIR boost/msm/back/state_machine.hpp)
if(NOT UNIX OR NOT NPC_BOOST_INCLUDE_DIR)
  if(NPC_BUILD_BENCH)
    message(FATAL_ERROR "The benchmark needs a POSIX system and Boost's headers (Debian: libboost-dev).")
  endif()
  return()
endif()
enable_language(CXX)

npc_add_behaviors(npc_bench_ai PREFIX bench SOURCES workload.npc sharing.npc WERROR)
set(characters "${PROJECT_SOURCE_DIR}/behaviors/soldier.npc" "${PROJECT_SOURCE_DIR}/behaviors/villager.npc")
npc_add_behaviors(npc_bench_characters PREFIX ai SOURCES ${characters})
add_custom_command(OUTPUT soldier.npcpack villager.npcpack COMMAND npcc pack -o "${CMAKE_CURRENT_BINARY_DIR}" ${characters}
  DEPENDS npcc npc_bench_characters VERBATIM)
npc_glob(sources *.c *.cpp)
add_executable(npc_bench ${sources} soldier.npcpack villager.npcpack)
npc_set_flags(npc_bench)
set_target_properties(npc_bench PROPERTIES CXX_STANDARD 17 INTERPROCEDURAL_OPTIMIZATION OFF)
# Where a short loop happens to lie changes its time by a fifth, for every contender.
target_compile_options(npc_bench PRIVATE -falign-functions=64 -falign-loops=32)
# Debug information and sanitizers for Boost's templates would make this file the slowest of the whole build by far.
set_source_files_properties(boost_msm.cpp PROPERTIES COMPILE_OPTIONS "-g0;-fno-sanitize=all")
target_include_directories(npc_bench SYSTEM PRIVATE "${NPC_BOOST_INCLUDE_DIR}")
target_link_libraries(npc_bench PRIVATE npc_bench_ai npc_bench_characters npc_test_support)
target_compile_definitions(npc_bench PRIVATE _POSIX_C_SOURCE=200809L BOOST_ALLOW_DEPRECATED_HEADERS BOOST_BIND_GLOBAL_PLACEHOLDERS
  "BENCH_NPCC=\"$<TARGET_FILE:npcc>\"" "BENCH_CC=\"${CMAKE_C_COMPILER}\""
  "BENCH_INCLUDE=\"${PROJECT_SOURCE_DIR}/runtime/include\"" "BENCH_SCRATCH=\"${CMAKE_CURRENT_BINARY_DIR}\"")
add_dependencies(npc_bench npcc)

# No timing: the contenders must do the same work, and no step may allocate.
add_test(NAME bench_contenders_agree COMMAND npc_bench --check)
