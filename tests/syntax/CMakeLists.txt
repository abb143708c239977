foreach(subject tree keywords mistakes encodings limits diagnostics)
  npc_add_unit_test(syntax_${subject} SOURCES test_${subject}.c parsing.c LABELS syntax)
endforeach()

if(TARGET npcc)
  add_test(NAME syntax_inputs
    COMMAND "${CMAKE_COMMAND}" "-DNPCC=$<TARGET_FILE:npcc>" "-DWORK=${CMAKE_CURRENT_BINARY_DIR}/work"
      -P "${CMAKE_CURRENT_SOURCE_DIR}/inputs.cmake")
  set_tests_properties(syntax_inputs PROPERTIES LABELS syntax)
endif()
