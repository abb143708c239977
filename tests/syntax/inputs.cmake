# Runs the real npcc on files as people save them: those in inputs/, and some in awkward folders.
set(inputs "${CMAKE_CURRENT_LIST_DIR}/inputs")

function(expect_tests_pass file)
  execute_process(COMMAND "${NPCC}" test "${file}" RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE output)
  if(NOT status EQUAL 0)
    message(SEND_ERROR "${file} does not pass:\n${output}")
  endif()
endfunction()

function(expect_one_error name says)
  execute_process(COMMAND "${NPCC}" check "${inputs}/refused/${name}.npc" RESULT_VARIABLE status ERROR_VARIABLE output)
  string(REGEX MATCHALL ": (error|warning): " reports "${output}")
  list(LENGTH reports count)
  if(NOT status EQUAL 1 OR NOT count EQUAL 1 OR NOT output MATCHES "${says}")
    message(SEND_ERROR "${name}.npc should get one error that says \"${says}\":\n${output}")
  endif()
endfunction()

foreach(name braces_below clean notepad other_scripts)
  expect_tests_pass("${inputs}/same/${name}.npc")
endforeach()

expect_one_error(utf16 "UTF-16.*save it as UTF-8")
expect_one_error(latin1 "Latin-1.*save it as UTF-8")
expect_one_error(curly_quotes "straight quotes")
expect_one_error(decimal_comma "write `1\\.5`")
expect_one_error(spaced_unit "write `2s`")
expect_one_error(word_and "write `&&`")
expect_one_error(missing_brace "`state calm`, line 5")

set(folder "${WORK}/Zoë's 夜警 files")
file(REMOVE_RECURSE "${WORK}")
file(WRITE "${folder}/new things/tâches.npc" "task patrol()\r")
file(WRITE "${folder}/night watch.npc" [[
import "new things\tâches.npc"
import "new things\\tâches.npc"
behavior guard { state calm { run patrol() } }
test "it patrols" for guard { step; expect calls "start patrol, tick patrol" }
]])
expect_tests_pass("${folder}/night watch.npc")
