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
  install(DIRECTORY compiler/levels/include/npc DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
endif()

if(TARGET npcc)
  if(BUILD_SHARED_LIBS)
    file(RELATIVE_PATH to_libraries "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}")
    set_target_properties(npcc PROPERTIES INSTALL_RPATH "$<IF:$<PLATFORM_ID:Darwin>,@loader_path,$ORIGIN>/${to_libraries}")
  endif()
  install(TARGETS npcc EXPORT npc)
endif()

install(EXPORT npc NAMESPACE npc:: FILE npcTargets.cmake DESTINATION "${package_folder}")
write_basic_package_version_file(npcConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES "${PROJECT_BINARY_DIR}/npcConfigVersion.cmake" DESTINATION "${package_folder}")
install(DIRECTORY compiler/cmake/ DESTINATION "${package_folder}" FILES_MATCHING PATTERN "*.cmake")
