# The Godot addon. It is a project of its own, since it needs a Godot to write its header.
#
#   cmake -S bindings/godot -B TREE -DGODOT=PROGRAM && cmake --build TREE
#
# leaves the addon in TREE/addon/addons/npc, and the same as TREE/npc-godot.zip.
cmake_minimum_required(VERSION 3.21)
project(npc_godot LANGUAGES C)

find_program(GODOT NAMES godot godot4 REQUIRED DOC "Godot 4.5 or later")
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(BUILD_SHARED_LIBS OFF)
# Without these, the addon's npcc needs only libc.
set(NPC_LEVELS OFF CACHE STRING "")
set(NPC_FOLLOW OFF CACHE STRING "")
add_subdirectory(../.. npc EXCLUDE_FROM_ALL)
get_directory_property(version DIRECTORY ../.. DEFINITION npc_VERSION)

set(header "${PROJECT_BINARY_DIR}/godot/gdextension_interface.h")
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/godot")
add_custom_command(OUTPUT "${header}" DEPENDS "${GODOT}" WORKING_DIRECTORY godot
  COMMAND "${GODOT}" --headless --quiet --dump-gdextension-interface VERBATIM)

# Godot's words for this platform.
string(TOLOWER "${CMAKE_SYSTEM_NAME}" system)
string(REPLACE darwin macos system "${system}")
string(REPLACE AMD64 x86_64 processor "${CMAKE_SYSTEM_PROCESSOR}")
string(REGEX REPLACE "aarch64|ARM64" arm64 processor "${processor}")
set(platform "${system}.${processor}")

npc_glob(sources RECURSE src/*.c)
add_library(npc_godot MODULE ${sources} "${header}")
npc_set_flags(npc_godot)
set_target_properties(npc_godot PROPERTIES C_VISIBILITY_PRESET hidden OUTPUT_NAME "npc.${platform}")
target_include_directories(npc_godot PRIVATE src)
target_include_directories(npc_godot SYSTEM PRIVATE "${PROJECT_BINARY_DIR}/godot")
target_link_libraries(npc_godot PRIVATE npc::npc)
target_link_options(npc_godot PRIVATE "$<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>")

set(library "${CMAKE_SHARED_MODULE_PREFIX}npc.${platform}${CMAKE_SHARED_MODULE_SUFFIX}")
configure_file(npc.gdextension.in npc.gdextension @ONLY)
configure_file(plugin.cfg.in plugin.cfg @ONLY)

set(root "${PROJECT_SOURCE_DIR}/../..")
set(addon "${PROJECT_BINARY_DIR}/addon/addons/npc")
set(copy "${CMAKE_COMMAND}" -E copy)
npc_glob(contents RECURSE IN "${root}" bindings/godot/editor/* behaviors/*)
add_custom_command(OUTPUT npc-godot.zip
  DEPENDS npc_godot npcc ${contents} "${PROJECT_BINARY_DIR}/npc.gdextension" "${PROJECT_BINARY_DIR}/plugin.cfg"
  COMMAND "${CMAKE_COMMAND}" -E rm -rf "${addon}"
  COMMAND "${CMAKE_COMMAND}" -E make_directory "${addon}/bin" "${addon}/compiler/bin"
  COMMAND "${CMAKE_COMMAND}" -E copy_directory "${PROJECT_SOURCE_DIR}/editor" "${addon}/editor"
  COMMAND "${CMAKE_COMMAND}" -E copy_directory "${root}/behaviors" "${addon}/compiler/share/npc/behaviors"
  COMMAND "${CMAKE_COMMAND}" -E touch "${addon}/compiler/.gdignore"
  COMMAND ${copy} npc.gdextension plugin.cfg "${root}/LICENSE" "${addon}"
  COMMAND ${copy} $<TARGET_FILE:npc_godot> "${addon}/bin"
  COMMAND ${copy} $<TARGET_FILE:npcc> "${addon}/compiler/bin"
  COMMAND "${CMAKE_COMMAND}" -E chdir addon "${CMAKE_COMMAND}" -E tar cf ../npc-godot.zip --format=zip addons
  VERBATIM)
add_custom_target(npc_godot_zip ALL DEPENDS npc-godot.zip)

# TREE/demo is the demo with the addon in it, imported. Edits there are kept until the demo's sources change.
# Godot 4.6 aborts at the end of a headless import in which it has found a new extension, so it is told beforehand.
file(WRITE "${PROJECT_BINARY_DIR}/demo/.godot/extension_list.cfg" "res://addons/npc/npc.gdextension\n")
npc_glob(demo demo/*)
add_custom_command(OUTPUT demo.copied DEPENDS ${demo} COMMAND ${copy} ${demo} demo
  COMMAND "${CMAKE_COMMAND}" -E touch demo.copied VERBATIM)
add_custom_target(npc_godot_demo DEPENDS demo.copied
  COMMAND "${CMAKE_COMMAND}" -E copy_directory addon demo
  COMMAND "${GODOT}" --headless --quiet --path demo --import VERBATIM)
add_dependencies(npc_godot_demo npc_godot_zip)
