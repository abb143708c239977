# The runtime as the shared library that C# loads. It is not called npc: on Windows that is the file of the assembly.
if(BUILD_SHARED_LIBS)
  message(FATAL_ERROR "NPC_BUILD_CSHARP needs BUILD_SHARED_LIBS=OFF, so that the packages' npcc stands alone")
endif()
if(WIN32)
  target_compile_definitions(npc PRIVATE NPC_SHARED)
endif()
add_library(npc_native SHARED $<TARGET_OBJECTS:npc>)
target_link_libraries(npc_native PRIVATE npc)
set_target_properties(npc_native PROPERTIES LINKER_LANGUAGE C)
if(WIN32)
  set_target_properties(npc_native PROPERTIES PREFIX "")
endif()

# Lays out what Npc.csproj packs, and the whole Unity package. npcc finds the shipped behaviors from its own place.
set(files "${PROJECT_BINARY_DIR}/files")
set(unity "${PROJECT_BINARY_DIR}/unity")
add_custom_target(npc_csharp_files
  COMMAND "${CMAKE_COMMAND}" -E rm -rf "${files}" "${unity}"
  COMMAND "${CMAKE_COMMAND}" -E make_directory "${files}/native" "${files}/tools/bin"
  COMMAND "${CMAKE_COMMAND}" -E copy $<TARGET_FILE:npc_native> "${files}/native"
  COMMAND "${CMAKE_COMMAND}" -E copy $<TARGET_FILE:npcc> "${files}/tools/bin"
  COMMAND "${CMAKE_COMMAND}" -E copy_directory "${PROJECT_SOURCE_DIR}/behaviors" "${files}/tools/share/npc/behaviors"
  COMMAND "${CMAKE_COMMAND}" -E copy_directory "${CMAKE_CURRENT_SOURCE_DIR}/unity" "${unity}"
  COMMAND "${CMAKE_COMMAND}" -E copy_directory "${CMAKE_CURRENT_SOURCE_DIR}/Npc" "${unity}/Runtime"
  COMMAND "${CMAKE_COMMAND}" -E copy_directory "${files}/native" "${unity}/Plugins"
  COMMAND "${CMAKE_COMMAND}" -E copy_directory "${files}/tools" "${unity}/Tools~"
  COMMAND "${CMAKE_COMMAND}" -E copy "${PROJECT_SOURCE_DIR}/LICENSE" "${unity}"
  DEPENDS npc_native npcc VERBATIM)
