# The functions that games call. The package config includes the same files.
npc_glob(modules Npc*.cmake)
list(FILTER modules INCLUDE REGEX "/Npc[^/]*$")
foreach(module IN LISTS modules)
  include("${module}")
endforeach()
