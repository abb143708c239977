# The simulation on this platform. `./dev cross` runs it on the others.
npc_add_behaviors(cross_ai PREFIX ai SOURCES game/crowd.npc)
add_executable(cross_crowd game/main.c game/simulation.c)
npc_set_flags(cross_crowd)
target_link_libraries(cross_crowd PRIVATE cross_ai)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS pinned.txt)
file(READ pinned.txt pinned)
add_test(NAME cross_pinned COMMAND cross_crowd)
set_tests_properties(cross_pinned PROPERTIES PASS_REGULAR_EXPRESSION "^${pinned}$")

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_test(NAME cross_threads
    COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/run" $<TARGET_FILE:npcc> "${CMAKE_CURRENT_BINARY_DIR}/work" threads)
  set_tests_properties(cross_threads PROPERTIES LABELS consumers TIMEOUT 300)
endif()
