# Compiles every file under behaviors/ and compares the result with generated/, or with -DUPDATE=ON replaces it.
#   cmake -DNPCC=path -DSCRATCH=folder [-DUPDATE=ON] -P cmake/Generated.cmake
cmake_minimum_required(VERSION 3.21)
get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)

file(REMOVE_RECURSE "${SCRATCH}")
file(GLOB_RECURSE sources RELATIVE "${root}/behaviors" "${root}/behaviors/*.npc")
foreach(source IN LISTS sources)
  get_filename_component(folder "${source}" DIRECTORY)
  execute_process(COMMAND "${NPCC}" compile -Werror --output "${SCRATCH}/${folder}" "${root}/behaviors/${source}"
    COMMAND_ERROR_IS_FATAL ANY)
endforeach()

file(GLOB_RECURSE fresh RELATIVE "${SCRATCH}" "${SCRATCH}/*")
file(GLOB_RECURSE stale RELATIVE "${root}/generated" "${root}/generated/*.npc.[ch]")
foreach(name IN LISTS fresh)
  list(REMOVE_ITEM stale "${name}")
  execute_process(COMMAND "${CMAKE_COMMAND}" -E compare_files --ignore-eol "${SCRATCH}/${name}" "${root}/generated/${name}"
    RESULT_VARIABLE differs OUTPUT_QUIET ERROR_QUIET)
  if(differs)
    list(APPEND stale "${name}")
  endif()
endforeach()

if(UPDATE)
  foreach(name IN LISTS stale)
    file(REMOVE "${root}/generated/${name}")
    if(name IN_LIST fresh)
      configure_file("${SCRATCH}/${name}" "${root}/generated/${name}" COPYONLY)
    endif()
  endforeach()
elseif(stale)
  list(JOIN stale ", " stale)
  message(FATAL_ERROR "generated/ is out of date: ${stale}. Build the target npc_regenerate, and commit what it changes.")
endif()
