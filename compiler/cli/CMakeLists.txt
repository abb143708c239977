npc_glob(sources *.c)

# Each cmd_NAME.c defines cli_NAME. The exception is `check`, as cli_check is the function that all commands call.
set(commands "")
foreach(source IN LISTS sources)
  if(source MATCHES "/cmd_check\\.c$")
    string(APPEND commands "COMMAND(check_command)\n")
  elseif(source MATCHES "/cmd_([a-z_]+)\\.c$")
    string(APPEND commands "COMMAND(${CMAKE_MATCH_1})\n")
  endif()
endforeach()
file(CONFIGURE OUTPUT commands.inc CONTENT "${commands}")

add_executable(npcc ${sources})
add_executable(npc::npcc ALIAS npcc)
npc_set_flags(npcc)
target_include_directories(npcc PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(npcc PRIVATE npc_compiler)

include(GNUInstallDirs)
file(RELATIVE_PATH installed_behaviors "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_DATADIR}/npc/behaviors")
# In a header, as CMake drops a definition that holds a `#`.
file(CONFIGURE OUTPUT folders.inc ESCAPE_QUOTES @ONLY CONTENT [[
#define NPCC_INSTALLED_BEHAVIORS "@installed_behaviors@"
#define NPCC_SOURCE_BEHAVIORS "@PROJECT_SOURCE_DIR@/behaviors"
]])
