# The lexer and the parser. A source package carries them ready-made in grammar/made.
set(grammar "${PROJECT_SOURCE_DIR}/grammar")
if(EXISTS "${grammar}/made/npc_grammar.c")
  set(made "${grammar}/made")
else()
  set(made "${CMAKE_CURRENT_BINARY_DIR}/made")
  find_program(NPC_RE2C re2c NO_CMAKE_FIND_ROOT_PATH)
  find_program(NPC_LEMON lemon NO_CMAKE_FIND_ROOT_PATH)
  if(NOT NPC_RE2C OR NOT NPC_LEMON)
    message(FATAL_ERROR "npcc is built with re2c and lemon, SQLite's parser generator. "
      "Install them (apt install re2c lemon, brew install re2c lemon), or use npc's source package, which needs neither.")
  endif()
  get_filename_component(lemon_folder "${NPC_LEMON}" DIRECTORY)
  find_file(NPC_LEMON_TEMPLATE lempar.c REQUIRED NO_CMAKE_FIND_ROOT_PATH
    HINTS "${lemon_folder}" "${lemon_folder}/../share/lemon" PATHS /usr/share/lemon)

  # When configuring, as CMake has no custom targets in a folder whose path has a `#`.
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${grammar}/npc.re")
  set(draft "${CMAKE_CURRENT_BINARY_DIR}/draft")
  # lemon names its output after its input, and writes that path into it.
  configure_file("${grammar}/npc.y" "${draft}/npc_grammar.y" COPYONLY)
  execute_process(COMMAND "${NPC_LEMON}" -q -l "-T${NPC_LEMON_TEMPLATE}" npc_grammar.y
    WORKING_DIRECTORY "${draft}" COMMAND_ERROR_IS_FATAL ANY)
  execute_process(COMMAND "${NPC_RE2C}" --no-generation-date --no-version -i -o npc_scanner.c "${grammar}/npc.re"
    WORKING_DIRECTORY "${draft}" COMMAND_ERROR_IS_FATAL ANY)
  file(MAKE_DIRECTORY "${made}")
  foreach(name IN ITEMS npc_scanner.c npc_grammar.c npc_grammar.h)
    file(COPY_FILE "${draft}/${name}" "${made}/${name}" ONLY_IF_DIFFERENT)
  endforeach()
endif()

set(sources "${made}/npc_scanner.c" "${made}/npc_grammar.c")
set_target_properties(npc_compiler PROPERTIES NPC_GRAMMAR "${made}")
target_sources(npc_compiler PRIVATE ${sources})
target_include_directories(npc_compiler PUBLIC "${made}")
set_source_files_properties(${sources} TARGET_DIRECTORY npc_compiler PROPERTIES COMPILE_OPTIONS -w)
