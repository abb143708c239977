set(code "#include \"tools/viewer/assets.h\"\n")
npc_embed(viewer_html page/page.html)
npc_embed(viewer_style page/style.css)
npc_embed(viewer_script page/model.js page/widgets.js page/timeline.js page/panels.js page/app.js)
file(CONFIGURE OUTPUT assets.c CONTENT "${code}")

target_sources(npc_compiler PRIVATE viewer.c "${CMAKE_CURRENT_BINARY_DIR}/assets.c")
