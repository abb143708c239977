# npc_add_level(TARGET LEVELS level.tmx... PREFABS folder... [ROOT folder] [PREFIX name] [IDS N=path...]
#               [PREFAB_PROPERTY name] [TILED_PROJECT file] [IMPORT_DIRS folder...] [WERROR] [NO_DEBUG])
#
# Makes the static library TARGET from exactly the behaviors that the levels need. What links it can include
# "TARGET.level.h" and call TARGET_register_level or TARGET_load_level.

cmake_policy(PUSH)
cmake_policy(VERSION 3.21...3.25)

function(_npc_add_level target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "WERROR;NO_DEBUG" "ROOT;PREFIX;PREFAB_PROPERTY;TILED_PROJECT" "LEVELS;PREFABS;IDS;IMPORT_DIRS")
  if(arg_UNPARSED_ARGUMENTS OR NOT arg_LEVELS OR NOT arg_PREFABS
     OR "${arg_KEYWORDS_MISSING_VALUES}" MATCHES "ROOT|PREFIX|PREFAB_PROPERTY|TILED_PROJECT")
    list(JOIN ARGV " " given)
    message(FATAL_ERROR "npc_add_level(${given}) does not fit\n  npc_add_level(TARGET LEVELS level.tmx... "
      "PREFABS folder... [ROOT folder] [PREFIX name] [IDS N=path...] [PREFAB_PROPERTY name] [TILED_PROJECT file] "
      "[IMPORT_DIRS folder...] [WERROR] [NO_DEBUG])")
  endif()

  _npc_compile_options(options)
  get_filename_component(root "${arg_ROOT}" ABSOLUTE)
  foreach(prefabs IN LISTS arg_PREFABS)
    get_filename_component(prefabs "${prefabs}" ABSOLUTE)
    list(APPEND options --prefabs "${prefabs}")
  endforeach()
  foreach(id IN LISTS arg_IDS)
    list(APPEND options --id "${id}")
  endforeach()
  if(DEFINED arg_PREFAB_PROPERTY)
    list(APPEND options --prefab-property "${arg_PREFAB_PROPERTY}")
  endif()
  if(DEFINED arg_TILED_PROJECT)
    get_filename_component(project "${arg_TILED_PROJECT}" ABSOLUTE)
    list(APPEND options --project "${project}")
  endif()
  set(levels "")
  foreach(level IN LISTS arg_LEVELS)
    get_filename_component(level "${level}" ABSOLUTE)
    list(APPEND levels "${level}")
  endforeach()

  # Which behaviors are needed is only known in the build, so they all go into one C file.
  npc_find_npcc(npcc)
  _npc_add_library(${target} folder)
  string(MAKE_C_IDENTIFIER "${target}" name)
  set(base "${folder}/${name}.level")
  add_custom_command(OUTPUT "${base}.stamp"
    BYPRODUCTS "${base}.c" "${base}.h"
    COMMAND "${npcc}" deps ${options} --root "${root}" --emit "${folder}/${name}"
      --depfile "${base}.d" --depfile-target "${base}.stamp" -- ${levels}
    COMMAND "${CMAKE_COMMAND}" -E touch "${base}.stamp"
    DEPENDS ${levels} "${npcc}"
    DEPFILE "${base}.d"
    COMMENT "Compiling the behaviors of the level ${target}"
    VERBATIM)
  target_sources(${target} PRIVATE "${base}.stamp" "${base}.c" "${base}.h")
endfunction()

macro(npc_add_level)
  _npc_enable_c()
  _npc_add_level(${ARGV})
endmacro()

cmake_policy(POP)
