# The core and the modules that need only libc. A module with a dependency has its own folder.
file(GLOB sources CONFIGURE_DEPENDS core/*.c modules/*.c)
add_library(npc ${sources})
add_library(npc::npc ALIAS npc)
npc_set_flags(npc)
set_target_properties(npc PROPERTIES C_VISIBILITY_PRESET hidden POSITION_INDEPENDENT_CODE ON)
target_include_directories(npc PUBLIC "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_compile_definitions(npc PRIVATE NPC_BUILDING PUBLIC "$<$<BOOL:${BUILD_SHARED_LIBS}>:NPC_SHARED>")
if(UNIX AND NOT APPLE)
  target_link_libraries(npc PUBLIC m)
endif()

npc_add_each_folder(modules)
