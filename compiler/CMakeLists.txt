# The phases are a library, so that tests and fuzzers call them in process.
npc_glob(sources support/*.c syntax/*.c sema/*.c analysis/*.c lower/*.c lower/routines/*.c emit/*.c tools/scenario/*.c)
add_library(npc_compiler STATIC ${sources})
npc_set_flags(npc_compiler)
target_include_directories(npc_compiler PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(npc_compiler PUBLIC npc)

# Adds the files to `code` as one array. Bytes, since MSVC limits the length of a string literal.
function(npc_embed name)
  set(bytes "")
  foreach(file IN LISTS ARGN)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${file}")
    file(READ "${CMAKE_CURRENT_SOURCE_DIR}/${file}" hex HEX)
    string(APPEND bytes "${hex}")
  endforeach()
  string(REGEX REPLACE "(................................)" "\\1\n" bytes "${bytes}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${bytes}")
  set(code "${code}\nconst unsigned char ${name}[] = {\n${bytes}0};\n" PARENT_SCOPE)
endfunction()

npc_add_each_folder(.)
