find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)

function(add_editor_test name script)
  add_test(NAME ${name} COMMAND Python3::Interpreter -B "${CMAKE_CURRENT_SOURCE_DIR}/${script}")
  set_tests_properties(${name} PROPERTIES TIMEOUT 300
    ENVIRONMENT "NPCC=$<TARGET_FILE:npcc>;PYTHONPATH=${PROJECT_SOURCE_DIR}/tests/support")
endfunction()

add_editor_test(editors test_editors.py)
add_editor_test(editors_json test_json.py)
if(TARGET npc_lsp)
  add_editor_test(lsp_protocol test_lsp_protocol.py)
  add_editor_test(lsp_names test_lsp_names.py)
  add_editor_test(lsp_typing test_lsp_typing.py)
  add_editor_test(editors_grammars test_grammars.py)
  add_editor_test(editors_neovim test_neovim.py)
endif()
