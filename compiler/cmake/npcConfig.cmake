# find_package(npc): the targets npc::npc and npc::npcc, and npc_add_behaviors.
if(CMAKE_VERSION VERSION_LESS 3.21)
  set(npc_FOUND FALSE)
  set(npc_NOT_FOUND_MESSAGE "npc needs CMake 3.21 or later")
  return()
endif()

include("${CMAKE_CURRENT_LIST_DIR}/npcTargets.cmake")

file(GLOB _npc_modules "${CMAKE_CURRENT_LIST_DIR}/Npc*.cmake")
# Where file names ignore case, the pattern also finds this file and its neighbours.
list(FILTER _npc_modules INCLUDE REGEX "/Npc[^/]*$")
foreach(_npc_module IN LISTS _npc_modules)
  include("${_npc_module}")
endforeach()
unset(_npc_modules)
