# How npc's own code is compiled.
include("${CMAKE_CURRENT_LIST_DIR}/Glob.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/../compiler/cmake/NpcIsolation.cmake")

function(npc_set_flags target)
  set_target_properties(${target} PROPERTIES C_STANDARD 11 C_STANDARD_REQUIRED ON C_EXTENSIONS OFF)
  _npc_isolate(${target})
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4)
    target_compile_definitions(${target} PRIVATE _CRT_SECURE_NO_WARNINGS)
    return()
  endif()
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wvla -Wundef
    "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>"
    "$<$<BOOL:${NPC_WERROR}>:-Werror>")
  if(MINGW)
    # Its isfinite macro passes a double to the float function, in a branch that is never taken.
    target_compile_options(${target} PRIVATE -Wno-float-conversion)
  endif()
endfunction()

# Links a static library of npc's to the library file `path`. An installation looks for it again, by `name`.
function(npc_link_found target name path)
  target_link_libraries(${target} PRIVATE "$<BUILD_INTERFACE:${path}>" "$<INSTALL_INTERFACE:npc::needs_${name}>")
  set_property(GLOBAL APPEND_STRING PROPERTY NPC_FINDS "_npc_find_library(${name} [==[${path}]==])\n")
endfunction()

# Adds every folder under `parent` that has a CMakeLists.txt, but for those named after it.
function(npc_add_each_folder parent)
  npc_glob(lists IN "${parent}" */CMakeLists.txt)
  foreach(list IN LISTS lists)
    get_filename_component(folder "${list}" DIRECTORY)
    get_filename_component(name "${folder}" NAME)
    if(NOT name IN_LIST ARGN)
      add_subdirectory("${folder}")
    endif()
  endforeach()
endfunction()
