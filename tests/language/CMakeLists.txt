find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

function(npc_add_language_test name folder)
  add_test(NAME language_${name}
    COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/run_cases.py" "$<TARGET_FILE:npcc>" "${folder}")
  set_tests_properties(language_${name} PROPERTIES LABELS language SKIP_RETURN_CODE 77 TIMEOUT 300)
endfunction()

foreach(name core reuse archive additions errors warnings)
  npc_add_language_test(${name} "${CMAKE_CURRENT_SOURCE_DIR}/${name}")
endforeach()

set(NPC_CONFORMANCE_DIR "${PROJECT_SOURCE_DIR}/../shared/conformance"
  CACHE PATH "A folder with random_core/ and the other random cases; their tests are skipped where it is absent")
foreach(name random_core random_full random_schedules random_data random_all)
  npc_add_language_test(${name} "${NPC_CONFORMANCE_DIR}/${name}")
endforeach()
