# Keeps a game's build settings and folder names from changing what the runtime and generated code do.
include_guard(GLOBAL)
cmake_policy(PUSH)
cmake_policy(VERSION 3.21...3.25)

function(_npc_isolate target)
  # Files that were written apart may use the same static names.
  set_target_properties(${target} PROPERTIES UNITY_BUILD OFF)

  # Fast math drops the checks for NaN. It, fused arithmetic and the x87's wide registers give other bits on other platforms.
  if(MSVC AND CMAKE_C_COMPILER_ID STREQUAL "Clang")
    target_compile_options(${target} PRIVATE /fp:precise /clang:-ffp-contract=off)
  elseif(MSVC)
    # /fp:precise fuses before Visual Studio 2022, and later with /fp:contract. Only the pragma stops both.
    set(pragma "${CMAKE_BINARY_DIR}/CMakeFiles/npc_no_contraction.h")
    if(NOT EXISTS "${pragma}")
      file(WRITE "${pragma}" "#pragma fp_contract(off)\n")
    endif()
    target_compile_options(${target} PRIVATE /fp:precise "/FI${pragma}")
  else()
    target_compile_options(${target} PRIVATE -ffp-contract=off -fno-fast-math) # in the other order, clang warns
    if(CMAKE_SIZEOF_VOID_P EQUAL 4 AND CMAKE_SYSTEM_PROCESSOR MATCHES "86|AMD64" AND NOT EMSCRIPTEN)
      target_compile_options(${target} PRIVATE -msse2 -mfpmath=sse)
    endif()
  endif()
endfunction()

# Sets `result` to a folder for the output of custom commands: `name` in the current build folder. CMake refuses an output
# whose path has a `#`, as under "C# games/", so such a build gets a folder in the user's cache.
function(_npc_output_folder name result)
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/${name}")
  if(folder MATCHES "#")
    if(NOT NPC_GENERATED_DIR)
      _npc_choose_generated_dir()
    endif()
    file(RELATIVE_PATH below "${CMAKE_BINARY_DIR}" "${folder}")
    string(MD5 below "${below}")
    set(folder "${NPC_GENERATED_DIR}/${below}")
  endif()
  file(MAKE_DIRECTORY "${folder}")
  set(${result} "${folder}" PARENT_SCOPE)
endfunction()

function(_npc_choose_generated_dir)
  if(CMAKE_HOST_WIN32)
    file(TO_CMAKE_PATH "$ENV{LOCALAPPDATA}" cache)
  elseif(IS_ABSOLUTE "$ENV{XDG_CACHE_HOME}")
    set(cache "$ENV{XDG_CACHE_HOME}")
  elseif(IS_ABSOLUTE "$ENV{HOME}")
    set(cache "$ENV{HOME}/.cache")
  else()
    set(cache "")
  endif()
  if(NOT cache OR cache MATCHES "#")
    message(FATAL_ERROR "CMake cannot generate files in a folder whose path has a '#'. "
      "Name a folder for this build's generated files with -DNPC_GENERATED_DIR=/path.")
  endif()
  string(MD5 build "${CMAKE_BINARY_DIR}")
  file(REMOVE_RECURSE "${cache}/npc/${build}") # of an earlier build in the same place
  set(NPC_GENERATED_DIR "${cache}/npc/${build}" CACHE PATH "For generated files, if the build's path has a '#'" FORCE)
  message(STATUS "npc: the build's path has a '#', so generated files go to ${NPC_GENERATED_DIR}")
endfunction()

cmake_policy(POP)
