# What `cmake --install` lays down. No installed file names the prefix, so an installation can be moved.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_folder "${CMAKE_INSTALL_LIBDIR}/cmake/npc")

set_target_properties(npc PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
install(TARGETS npc EXPORT npc INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY runtime/include/npc DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(DIRECTORY behaviors DESTINATION "${CMAKE_INSTALL_DATADIR}/npc")

if(TARGET npc_detour)
  install(TARGETS npc_detour EXPORT npc)
endif()

if(TARGET npc_levels)
  install(TARGETS npc_levels EXPORT npc INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
  install(DIRECTORY compiler/tools/levels/include/npc DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
endif()

if(TARGET npcc)
  if(BUILD_SHARED_LIBS)
    file(RELATIVE_PATH to_libraries "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
    set_target_properties(npcc PROPERTIES INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${to_libraries}")
  endif()
  set_target_properties(npcc PROPERTIES INSTALL_RPATH_USE_LINK_PATH ON)
  install(TARGETS npcc EXPORT npc)
  install(DIRECTORY editors/nvim DESTINATION "${CMAKE_INSTALL_DATADIR}/npc" OPTIONAL)
endif()

install(EXPORT npc NAMESPACE npc:: FILE npcTargets.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(npcConfigVersion.cmake COMPATIBILITY SameMajorVersion)
get_property(finds GLOBAL PROPERTY NPC_FINDS)
file(RELATIVE_PATH to_prefix "${CMAKE_INSTALL_FULL_LIBDIR}/cmake/npc" "${CMAKE_INSTALL_PREFIX}")
configure_file(cmake/npcLibraries.cmake.in npcLibraries.cmake @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/npcConfigVersion.cmake" "${PROJECT_BINARY_DIR}/npcLibraries.cmake"
  DESTINATION "${package_folder}")
install(DIRECTORY compiler/cmake/ DESTINATION "${package_folder}" FILES_MATCHING PATTERN "*.cmake")
install(FILES LICENSE DESTINATION "${CMAKE_INSTALL_DOCDIR}")
install(DIRECTORY docs DESTINATION "${CMAKE_INSTALL_DOCDIR}" OPTIONAL)
install(FILES README.md DESTINATION "${CMAKE_INSTALL_DOCDIR}" OPTIONAL)

# Installs NAME.pc. `libraries` are the flags that link it, and `requires` the packages that it needs.
function(npc_install_pkg_config name description libraries requires)
  set(folder "${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig")
  file(RELATIVE_PATH to_headers "${folder}" "${CMAKE_INSTALL_FULL_INCLUDEDIR}")
  file(RELATIVE_PATH to_programs "${folder}" "${CMAKE_INSTALL_FULL_BINDIR}")
  set(definitions "")
  if(BUILD_SHARED_LIBS)
    set(definitions " -DNPC_SHARED")
  endif()
  configure_file(cmake/npc.pc.in "${name}.pc" @ONLY)
  install(FILES "${PROJECT_BINARY_DIR}/${name}.pc" DESTINATION "${CMAKE_INSTALL_LIBDIR}/pkgconfig")
endfunction()

if(MSVC)
  npc_install_pkg_config(npc "${PROJECT_DESCRIPTION}" "-lnpc" "")
else()
  npc_install_pkg_config(npc "${PROJECT_DESCRIPTION}" "-lnpc -lm" "")
endif()

if(TARGET npc_levels)
  npc_install_pkg_config(npc-levels "npc's scanner of Tiled levels" "-lnpc_levels" "npc jansson expat libpcre2-8")
endif()
