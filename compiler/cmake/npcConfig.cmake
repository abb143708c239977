# find_package(npc): the targets npc::npc and npc::npcc, and npc_add_behaviors.
if(CMAKE_VERSION VERSION_LESS 3.21)
  set(npc_FOUND FALSE)
  set(npc_NOT_FOUND_MESSAGE "npc needs CMake 3.21 or later")
  return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/npcLibraries.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/npcTargets.cmake")

string(REGEX REPLACE "[][*?]" "[\\0]" _npc_here "${CMAKE_CURRENT_LIST_DIR}")

# npcTargets.cmake globs for its configurations without that escape, and so misses them under "games [old]/".
function(_npc_import_configurations)
  get_target_property(imported npc::npc IMPORTED_CONFIGURATIONS)
  if(NOT imported)
    set(_IMPORT_PREFIX "${_npc_prefix}")
    file(GLOB configurations "${_npc_here}/npcTargets-*.cmake")
    foreach(configuration IN LISTS configurations)
      include("${configuration}")
    endforeach()
  endif()
endfunction()
_npc_import_configurations()

file(GLOB _npc_modules "${_npc_here}/Npc*.cmake")
# Where file names ignore case, the pattern also finds this file and its neighbours.
list(FILTER _npc_modules INCLUDE REGEX "/Npc[^/]*$")
foreach(_npc_module IN LISTS _npc_modules)
  include("${_npc_module}")
endforeach()
unset(_npc_modules)
unset(_npc_here)
unset(_npc_prefix)
