# Run by CPack: puts the output of re2c and lemon into the source package, so that it builds without them.
if(CPACK_PACKAGE_FILE_NAME STREQUAL CPACK_SOURCE_PACKAGE_FILE_NAME)
  execute_process(COMMAND "${CPACK_NPC_CMAKE}" "${CPACK_NPC_BUILD}" OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
  file(COPY "${CPACK_NPC_GRAMMAR}/" DESTINATION "${CPACK_TEMPORARY_DIRECTORY}/grammar/made"
    FILES_MATCHING PATTERN "*.c" PATTERN "*.h")
endif()
