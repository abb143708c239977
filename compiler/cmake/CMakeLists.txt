# The functions that games call. The package config includes the same files.
include(../../cmake/Glob.cmake)
npc_glob(modules Npc*.cmake)
list(FILTER modules INCLUDE REGEX "/Npc[^/]*$")
foreach(module IN LISTS modules)
  include("${module}")
endforeach()
