npc_add_unit_test(reflect_items SOURCES test_items.c LABELS reflect)
npc_add_unit_test(reflect_compounds SOURCES test_compounds.c LABELS reflect)
npc_add_unit_test(reflect_host SOURCES test_host.c LABELS reflect)

find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
if(NOT BUILD_SHARED_LIBS AND NOT MSVC)
  add_executable(reflect_only_steps only_steps.c)
  npc_set_flags(reflect_only_steps)
  target_link_libraries(reflect_only_steps PRIVATE npc)
  add_test(NAME reflect_symbols COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/symbols.py"
    "${CMAKE_NM}" $<TARGET_FILE:npc> $<TARGET_FILE:reflect_only_steps>)
  set_tests_properties(reflect_symbols PROPERTIES LABELS reflect)
endif()

# `consumers` keeps it from the sanitizers' run: Python cannot load a library that was built with them.
if(TARGET npc_native)
  set(example "${PROJECT_SOURCE_DIR}/examples/binding")
  add_test(NAME reflect_example_pack COMMAND npcc pack "${example}/guard.npc" --output guard.npcpack)
  add_test(NAME reflect_example COMMAND Python3::Interpreter -B "${example}/bind.py" $<TARGET_FILE:npc_native> guard.npcpack)
  set_tests_properties(reflect_example_pack PROPERTIES FIXTURES_SETUP reflect_example LABELS "reflect;consumers")
  set_tests_properties(reflect_example PROPERTIES FIXTURES_REQUIRED reflect_example LABELS "reflect;consumers"
    PASS_REGULAR_EXPRESSION "^health: Hit points.\nheard\nignored\nguard: no signal is called .hrut.; there are hurt, greeted\nZeroDivisionError\nstuck\n$")
endif()
