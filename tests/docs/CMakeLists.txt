find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

add_test(NAME docs_checker COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/test_examples.py" $<TARGET_FILE:npcc>)
set_tests_properties(docs_checker PROPERTIES LABELS docs)

npc_glob(pages IN "${PROJECT_SOURCE_DIR}" README.md docs/*.md)
foreach(page IN LISTS pages)
  get_filename_component(name "${page}" NAME_WE)
  add_test(NAME docs_${name}
    COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/examples.py" $<TARGET_FILE:npcc> "${PROJECT_SOURCE_DIR}" "${page}")
  set_tests_properties(docs_${name} PROPERTIES LABELS docs TIMEOUT 120)
endforeach()

npc_add_unit_test(recipes SOURCES test_recipes.c LABELS docs)
