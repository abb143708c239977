# `npcc explain` prints from the manual's own page.
set(code "#include \"analysis/manual.h\"\n")
npc_embed(diagnostics_page ../../docs/diagnostics.md)
file(CONFIGURE OUTPUT manual.c CONTENT "${code}")

target_sources(npc_compiler PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/manual.c")
