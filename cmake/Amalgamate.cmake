# Writes the runtime as two files, OUTPUT/npc/npc.h and OUTPUT/npc/npc.c.
#
#   cmake -DOUTPUT=folder -P cmake/Amalgamate.cmake
cmake_minimum_required(VERSION 3.21)
if(NOT OUTPUT)
  message(FATAL_ERROR "usage: cmake -DOUTPUT=folder -P cmake/Amalgamate.cmake")
endif()
get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/.." ABSOLUTE)
include("${CMAKE_CURRENT_LIST_DIR}/Glob.cmake")

# Sets `result` to the file with each of npc's headers that it is the first to #include; to nothing the second time.
function(expand path result)
  get_filename_component(path "${path}" ABSOLUTE)
  file(RELATIVE_PATH name "${root}" "${path}")
  get_property(seen GLOBAL PROPERTY "seen ${name}")
  if(seen)
    set(${result} "" PARENT_SCOPE)
    return()
  endif()
  set_property(GLOBAL PROPERTY "seen ${name}" ON)

  get_filename_component(folder "${path}" DIRECTORY)
  file(READ "${path}" rest)
  set(needed "")
  set(done "\n/* ======== ${name} ======== */\n")
  while(rest MATCHES "#include (<(npc/[^>]+)>|\"([^\"]+)\")")
    set(line "${CMAKE_MATCH_0}")
    if(CMAKE_MATCH_2)
      set(header "${root}/runtime/include/${CMAKE_MATCH_2}")
    else()
      set(header "${folder}/${CMAKE_MATCH_3}")
    endif()
    expand("${header}" inner)
    string(FIND "${rest}" "${line}" start)
    string(LENGTH "${line}" length)
    math(EXPR end "${start} + ${length}")
    string(SUBSTRING "${rest}" 0 ${start} before)
    string(SUBSTRING "${rest}" ${end} -1 rest)
    # A public header goes before the whole file, as the #include may stand where C++ does not look.
    if(name MATCHES "^runtime/include/")
      string(APPEND needed "${inner}")
      string(APPEND done "${before}")
    else()
      string(APPEND done "${before}${inner}")
    endif()
  endwhile()
  set(${result} "${needed}${done}${rest}" PARENT_SCOPE)
endfunction()

file(READ "${root}/LICENSE" licence)
set(banner "/* The npc runtime, amalgamated by cmake/Amalgamate.cmake. Do not edit.\n\n${licence}*/\n")

set(header "${banner}#ifndef NPC_AMALGAMATED\n#define NPC_AMALGAMATED 1\n")
npc_glob(paths IN "${root}/runtime" include/npc/*.h)
foreach(path IN LISTS paths)
  expand("${path}" text)
  string(APPEND header "${text}")
endforeach()
file(WRITE "${OUTPUT}/npc/npc.h" "${header}\n#endif\n")

set(source "${banner}")
string(APPEND source [[

/* An engine's flags may allow fused or reordered arithmetic, which would give other bits on other platforms. */
#if defined(__clang__)
#pragma float_control(precise, on)
#pragma STDC FP_CONTRACT OFF
#elif defined(__GNUC__)
#pragma GCC optimize("no-fast-math", "fp-contract=off")
#elif defined(_MSC_VER)
#pragma float_control(precise, on)
#pragma fp_contract(off)
#define _CRT_SECURE_NO_WARNINGS 1
#endif
#if defined(__i386__) && !defined(__SSE2_MATH__)
#error "on 32-bit x86, compile npc.c with -msse2 -mfpmath=sse"
#endif

#define NPC_BUILDING 1
#include "npc.h"
]])
npc_glob(paths IN "${root}/runtime" format/*.c world/*.c vm/*.c step/*.c save/*.c debug/*.c reflect/*.c modules/*.c)
foreach(path IN LISTS paths)
  expand("${path}" text)
  string(APPEND source "${text}")
  # A source file's macros end with it.
  file(STRINGS "${path}" definitions REGEX "^#define [A-Za-z_0-9]+")
  string(REGEX MATCHALL "#define [A-Za-z_0-9]+" definitions "${definitions}")
  foreach(definition IN LISTS definitions)
    string(REPLACE "#define" "#undef" definition "${definition}")
    string(APPEND source "${definition}\n")
  endforeach()
endforeach()
file(WRITE "${OUTPUT}/npc/npc.c" "${source}")
