# The core and the modules that need only libc. A module with a dependency has its own folder.
npc_glob(sources format/*.c world/*.c vm/*.c step/*.c save/*.c debug/*.c reflect/*.c modules/*.c)
add_library(npc ${sources})
add_library(npc::npc ALIAS npc)
npc_set_flags(npc)
set_target_properties(npc PROPERTIES C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
target_include_directories(npc PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_compile_definitions(npc PRIVATE NPC_BUILDING PUBLIC "$<$<BOOL:${BUILD_SHARED_LIBS}>:NPC_SHARED>")
if(UNIX AND NOT APPLE)
  target_link_libraries(npc PUBLIC m)
endif()

# A think passes through all of these. As one translation unit they are inlined into each other without LTO.
if(NOT CMAKE_BUILD_TYPE STREQUAL "Debug")
  npc_glob(think vm/*.c step/step.c step/ticking.c
    world/batch.c world/inbox.c world/keys.c world/memories.c world/names.c world/wheel.c)
  set_source_files_properties(${think} PROPERTIES UNITY_GROUP think)
  set_target_properties(npc PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
endif()

# Every game links the `seldom` files, and no think waits for them. The rest is no faster at -O3, or with pairs of words
# in vector registers. A linker that drops unused sections can leave out more.
if(NOT MSVC)
  npc_glob(seldom format/verify*.c format/variants.c format/refs.c step/initial_values.c step/lifetime.c
    step/restored_tasks.c step/deferred.c world/pools.c world/providers.c world/stores.c world/world.c world/groups.c
    format/layout.c)
  set_source_files_properties(${seldom} PROPERTIES COMPILE_OPTIONS "$<$<CONFIG:Release,RelWithDebInfo>:-Os>")
  target_compile_options(npc PRIVATE "$<$<CONFIG:Release>:-O2>" -fno-tree-slp-vectorize -ffunction-sections -fdata-sections)
endif()

npc_add_each_folder(modules)
