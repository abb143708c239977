# The phases are a library, so that tests and fuzzers call them in process.
file(GLOB sources CONFIGURE_DEPENDS support/*.c syntax/*.c sema/*.c analysis/*.c lower/*.c emit/*.c scenario/*.c)
add_library(npc_compiler STATIC ${sources})
npc_set_flags(npc_compiler)
target_include_directories(npc_compiler PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(npc_compiler PUBLIC npc)

npc_add_each_folder(.)
