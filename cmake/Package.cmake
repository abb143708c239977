# What CPack makes, and the target that writes the amalgamation.
if(can_have_custom_targets)
  add_custom_target(npc_amalgamation
    COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${PROJECT_BINARY_DIR}/amalgamation" -P "${CMAKE_CURRENT_LIST_DIR}/Amalgamate.cmake"
    VERBATIM)
endif()

set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_VENDOR "The npc authors")
set(CPACK_PACKAGE_CONTACT "The npc authors")
set(CPACK_PACKAGE_DESCRIPTION "npcc compiles .npc behaviors into tables, and a C library runs them in a game.")
set(CPACK_RESOURCE_FILE_LICENSE "${PROJECT_SOURCE_DIR}/LICENSE")
set(CPACK_STRIP_FILES ON)

set(CPACK_GENERATOR TGZ)
find_program(NPC_SHLIBDEPS dpkg-shlibdeps)
mark_as_advanced(NPC_SHLIBDEPS)
if(NPC_SHLIBDEPS AND CMAKE_SYSTEM_NAME STREQUAL "Linux")
  list(APPEND CPACK_GENERATOR DEB)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION devel)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
endif()

set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_PACKAGE_FILE_NAME "npc-${PROJECT_VERSION}-source")
string(REGEX REPLACE "([][+.*?()^$|])" "\\\\\\1" source_pattern "${PROJECT_SOURCE_DIR}")
string(REGEX REPLACE "([][+.*?()^$|])" "\\\\\\1" binary_pattern "${PROJECT_BINARY_DIR}")
set(CPACK_SOURCE_IGNORE_FILES "^${source_pattern}/(build[^/]*/|\\.git(/|$))" "^${binary_pattern}/" "/__pycache__/"
  "/node_modules/" "/editors/vscode/made/")
if(TARGET npc_compiler)
  get_target_property(CPACK_NPC_GRAMMAR npc_compiler NPC_GRAMMAR)
  set(CPACK_NPC_BUILD "${PROJECT_BINARY_DIR}")
  set(CPACK_NPC_CMAKE "${CMAKE_COMMAND}")
  set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_LIST_DIR}/PackageGrammar.cmake")
endif()

include(CPack)
