# The lexer and the parser. A source package carries them ready-made in grammar/made.
set(grammar "${PROJECT_SOURCE_DIR}/grammar")
if(EXISTS "${grammar}/made/npc_grammar.c")
  set(made "${grammar}/made")
else()
  _npc_output_folder(made made)
  find_program(NPC_RE2C re2c NO_CMAKE_FIND_ROOT_PATH)
  find_program(NPC_LEMON lemon NO_CMAKE_FIND_ROOT_PATH)
  if(NOT NPC_RE2C OR NOT NPC_LEMON)
    message(FATAL_ERROR "npcc is built with re2c and lemon, SQLite's parser generator. "
      "Install them (apt install re2c lemon, brew install re2c lemon), or use npc's source package, which needs neither.")
  endif()
  get_filename_component(lemon_folder "${NPC_LEMON}" DIRECTORY)
  find_file(NPC_LEMON_TEMPLATE lempar.c REQUIRED NO_CMAKE_FIND_ROOT_PATH
    HINTS "${lemon_folder}" "${lemon_folder}/../share/lemon" PATHS /usr/share/lemon)

  add_custom_command(OUTPUT "${made}/npc_scanner.c"
    COMMAND "${NPC_RE2C}" --no-generation-date --no-version -i -o "${made}/npc_scanner.c" "${grammar}/npc.re"
    DEPENDS "${grammar}/npc.re" VERBATIM)
  # lemon names its output after its input, writes that path into it, and leaves an unchanged header's date alone.
  add_custom_command(OUTPUT "${made}/npc_grammar.c" "${made}/npc_grammar.h"
    COMMAND "${CMAKE_COMMAND}" -E copy "${grammar}/npc.y" npc_grammar.y
    COMMAND "${NPC_LEMON}" -q -l "-T${NPC_LEMON_TEMPLATE}" npc_grammar.y
    COMMAND "${CMAKE_COMMAND}" -E touch npc_grammar.h
    WORKING_DIRECTORY "${made}" DEPENDS "${grammar}/npc.y" VERBATIM)
  set_source_files_properties("${made}/npc_scanner.c" "${made}/npc_grammar.c" TARGET_DIRECTORY npc_compiler
    PROPERTIES GENERATED ON)
endif()

set(sources "${made}/npc_scanner.c" "${made}/npc_grammar.c")
add_custom_target(npc_grammar DEPENDS ${sources} "${made}/npc_grammar.h")
set_target_properties(npc_grammar PROPERTIES NPC_FOLDER "${made}")
add_dependencies(npc_compiler npc_grammar)
target_sources(npc_compiler PRIVATE ${sources})
target_include_directories(npc_compiler PUBLIC "${made}")
set_source_files_properties(${sources} TARGET_DIRECTORY npc_compiler PROPERTIES COMPILE_OPTIONS -w)
