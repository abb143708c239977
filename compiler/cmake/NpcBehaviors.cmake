# npc_add_behaviors(TARGET SOURCES file.npc... [PREFIX name] [IMPORT_DIRS folder...] [WERROR] [NO_DEBUG]
#                   [NATIVE_LIMIT n] [TESTS] [EXPLORE] [EXPLORE_OPTIONS word...])
#
# Makes the static library TARGET from the files' tables. What links it can include "file.npc.h".
# TESTS and EXPLORE give ctest an `npcc test` and an `npcc explore` of each file.

cmake_policy(PUSH)
cmake_policy(VERSION 3.21...3.25)

set(NPC_HOST_NPCC "" CACHE FILEPATH "An npcc that runs on the build machine, for cross builds")

# Sets `command` to the npcc that this build runs, fit for both COMMAND and DEPENDS.
function(npc_find_npcc command)
  if(NPC_HOST_NPCC)
    if(NOT EXISTS "${NPC_HOST_NPCC}" OR IS_DIRECTORY "${NPC_HOST_NPCC}")
      message(FATAL_ERROR "NPC_HOST_NPCC is '${NPC_HOST_NPCC}', but no program is there.")
    endif()
    set(${command} "${NPC_HOST_NPCC}" PARENT_SCOPE)
  elseif(CMAKE_CROSSCOMPILING OR NOT TARGET npc::npcc)
    message(FATAL_ERROR "This build has no npcc that runs on the build machine. "
      "Build npc for that machine first, then pass -DNPC_HOST_NPCC=/path/to/bin/npcc.")
  else()
    set(${command} npc::npcc PARENT_SCOPE)
  endif()
endfunction()

# Adds the rule that compiles one file into `folder`, with the options that follow `source`.
function(_npc_compile target folder source)
  npc_find_npcc(npcc)
  get_filename_component(name "${source}" NAME)
  set(base "${folder}/${name}")
  # npcc leaves a file alone if its text stays the same, so a stamp records that the rule has run.
  add_custom_command(OUTPUT "${base}.stamp"
    BYPRODUCTS "${base}.c" "${base}.h"
    COMMAND "${npcc}" compile ${ARGN} --output "${folder}" --depfile "${base}.d" --depfile-target "${base}.stamp"
      -- "${source}"
    COMMAND "${CMAKE_COMMAND}" -E touch "${base}.stamp"
    DEPENDS "${source}" "${npcc}"
    DEPFILE "${base}.d"
    COMMENT "Compiling ${name}"
    VERBATIM)
  target_sources(${target} PRIVATE "${source}" "${base}.stamp" "${base}.c" "${base}.h")
endfunction()

# Sets `result` to npcc's options for the caller's arg_IMPORT_DIRS.
function(_npc_import_options result)
  set(options "")
  foreach(import_dir IN LISTS arg_IMPORT_DIRS)
    get_filename_component(import_dir "${import_dir}" ABSOLUTE)
    list(APPEND options -I "${import_dir}")
  endforeach()
  set(${result} "${options}" PARENT_SCOPE)
endfunction()

# Adds the tests of one file that the caller's arg_TESTS, arg_EXPLORE and arg_EXPLORE_OPTIONS ask for.
function(_npc_add_tests target source)
  npc_find_npcc(npcc)
  _npc_import_options(options)
  get_filename_component(name "${source}" NAME_WLE)
  if(arg_TESTS)
    add_test(NAME "${target}.test.${name}" COMMAND "${npcc}" test ${options} -- "${source}")
  endif()
  if(arg_EXPLORE OR arg_EXPLORE_OPTIONS)
    add_test(NAME "${target}.explore.${name}" COMMAND "${npcc}" explore ${options} ${arg_EXPLORE_OPTIONS} -- "${source}")
  endif()
endfunction()

# Sets `result` to npcc's options for the caller's arg_PREFIX, arg_IMPORT_DIRS, arg_WERROR and arg_NO_DEBUG.
function(_npc_compile_options result)
  _npc_import_options(options)
  if(DEFINED arg_PREFIX)
    list(APPEND options --prefix "${arg_PREFIX}")
  endif()
  if(arg_WERROR)
    list(APPEND options -Werror)
  endif()
  if(arg_NO_DEBUG)
    list(APPEND options --no-debug)
  endif()
  if(MSVC)
    list(APPEND options --diagnostics msvc)
  endif()
  # Ninja makes a deleted byproduct again by itself, and would take this for a cycle. Make has no rule for one.
  if(CMAKE_GENERATOR MATCHES "Make")
    list(APPEND options --depfile-outputs)
  endif()
  set(${result} "${options}" PARENT_SCOPE)
endfunction()

# Adds the library, and sets `result` to the folder for its generated files.
function(_npc_add_library target result)
  _npc_output_folder(${target}.npc folder)
  add_library(${target} STATIC)
  _npc_isolate(${target})
  set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_include_directories(${target} PUBLIC "$<BUILD_INTERFACE:${folder}>")
  # A game's own folder may have only C++, and CMake refuses a feature of C there.
  target_compile_features(${target} PUBLIC "$<$<BOOL:$<C_COMPILER_ID>>:c_std_11>")
  target_link_libraries(${target} PUBLIC npc::npc)
  set(${result} "${folder}" PARENT_SCOPE)
endfunction()

function(_npc_add_behaviors target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "WERROR;NO_DEBUG;TESTS;EXPLORE" "PREFIX;NATIVE_LIMIT"
    "SOURCES;IMPORT_DIRS;EXPLORE_OPTIONS")
  if(arg_UNPARSED_ARGUMENTS OR NOT arg_SOURCES OR "${arg_KEYWORDS_MISSING_VALUES}" MATCHES "PREFIX|NATIVE_LIMIT")
    list(JOIN ARGV " " given)
    message(FATAL_ERROR "npc_add_behaviors(${given}) does not fit\n  npc_add_behaviors(TARGET SOURCES file.npc... "
      "[PREFIX name] [IMPORT_DIRS folder...] [WERROR] [NO_DEBUG] [NATIVE_LIMIT n] [TESTS] [EXPLORE] "
      "[EXPLORE_OPTIONS word...])")
  endif()

  _npc_compile_options(options)
  if(DEFINED arg_NATIVE_LIMIT)
    list(APPEND options --native-limit "${arg_NATIVE_LIMIT}")
  endif()
  _npc_add_library(${target} folder)
  foreach(source IN LISTS arg_SOURCES)
    get_filename_component(source "${source}" ABSOLUTE)
    get_filename_component(name "${source}" NAME)
    if(NOT DEFINED "source_of_${name}")
      set("source_of_${name}" "${source}")
      _npc_compile(${target} "${folder}" "${source}" ${options})
      _npc_add_tests(${target} "${source}")
    elseif(NOT "${source}" STREQUAL "${source_of_${name}}")
      message(FATAL_ERROR "npc_add_behaviors(${target}): ${source_of_${name}} and ${source} would both give "
        "${name}.h. Rename one of them.")
    endif()
  endforeach()
endfunction()

# A macro, as the tables are C and a function cannot enable that for a game that is all C++.
macro(_npc_enable_c)
  if(NOT CMAKE_C_COMPILER_LOADED)
    if(CMAKE_CURRENT_FUNCTION)
      message(FATAL_ERROR "Behaviors are compiled as C. Add C to the LANGUAGES of your project().")
    endif()
    enable_language(C)
  endif()
endmacro()

macro(npc_add_behaviors)
  _npc_enable_c()
  _npc_add_behaviors(${ARGV})
endmacro()

cmake_policy(POP)
