@tool
extends VSplitContainer
## The bottom panel: the text of one .npc file, above the problems of all of them.

const Builds := preload("builds.gd")
const Npcc := preload("npcc.gd")

var builds: Builds
var path := ""
var code := CodeEdit.new()
var list := ItemList.new()

var _title := Label.new()
var _on_disk := ""


func _ready() -> void:
	custom_minimum_size.y = 240 * EditorInterface.get_editor_scale()
	var top := VBoxContainer.new()
	top.size_flags_vertical = SIZE_EXPAND_FILL
	top.add_child(_title)
	top.add_child(code)
	add_child(top)
	add_child(list)
	code.size_flags_vertical = SIZE_EXPAND_FILL
	code.editable = false
	code.placeholder_text = "Double-click a .npc file."
	code.gutters_draw_line_numbers = true
	code.indent_use_spaces = true
	code.indent_size = 2
	code.indent_automatic = true
	code.syntax_highlighter = _highlighter()
	code.add_theme_font_override("font", get_theme_font("source", "EditorFonts"))
	code.text_changed.connect(_show_title)
	list.custom_minimum_size.y = 64 * EditorInterface.get_editor_scale()
	list.item_selected.connect(func(index: int) -> void: show_problem(list.get_item_metadata(index)))
	builds.changed.connect(_show_build)
	_show_build()


func open(source: String) -> void:
	if source != path:
		save()
		path = source
		_read()
		code.clear_undo_history()
		code.editable = true
		_show_build()


func is_unsaved() -> bool:
	return code.editable and code.text != _on_disk


func save() -> void:
	if not is_unsaved():
		return
	var file := FileAccess.open(path, FileAccess.WRITE)
	if not file:
		push_error("%s cannot be written: %s" % [path, error_string(FileAccess.get_open_error())])
		return
	file.store_string(code.text)
	file.close()
	_on_disk = code.text
	_show_title()
	builds.refresh()


func show_problem(problem: Dictionary) -> void:
	open(problem.file)
	code.set_caret_line(problem.line - 1)
	code.set_caret_column(problem.column - 1)
	code.center_viewport_to_caret()


func _read() -> void:
	var text := FileAccess.get_file_as_string(path).replace("\r", "") if FileAccess.file_exists(path) else ""
	if text != code.text:
		code.text = text
	_on_disk = code.text
	_show_title()


func _show_title() -> void:
	_title.text = path + ("(*)" if is_unsaved() else "")


func _show_build() -> void:
	if path and not is_unsaved():
		_read()
	list.clear()
	for line in code.get_line_count():
		code.set_line_background_color(line, Color.TRANSPARENT)
	for problem in builds.problems():
		var color := get_theme_color(problem.severity + "_color", "Editor")
		var index := list.add_item(Npcc.describe(problem).replace("\n", " "))
		list.set_item_metadata(index, problem)
		list.set_item_tooltip(index, problem.message)
		list.set_item_custom_fg_color(index, color)
		if problem.file == path and problem.line <= code.get_line_count():
			code.set_line_background_color(problem.line - 1, Color(color, 0.2))
	list.visible = list.item_count > 0


func _highlighter() -> CodeHighlighter:
	var color := func(of: String) -> Color:
		return EditorInterface.get_editor_settings().get_setting("text_editor/theme/highlighting/%s_color" % of)
	var highlighter := CodeHighlighter.new()
	highlighter.number_color = color.call("number")
	highlighter.symbol_color = color.call("symbol")
	highlighter.function_color = color.call("function")
	highlighter.member_variable_color = color.call("member_variable")
	highlighter.add_color_region("//", "", color.call("comment"), true)
	highlighter.add_color_region("/*", "*/", color.call("comment"))
	highlighter.add_color_region('"', '"', color.call("string"))
	return highlighter
