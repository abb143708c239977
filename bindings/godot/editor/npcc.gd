@tool
extends RefCounted
## One run of `npcc pack`, which comes with the addon.

## Each has a file, line, column, severity and message.
var problems: Array[Dictionary] = []
## The files that were read. After an error they are not known.
var sources: PackedStringArray = []
var failed := false


static func program() -> String:
	var here: String = (new().get_script() as Script).resource_path.get_base_dir()
	var file := "npcc.exe" if OS.get_name() == "Windows" else "npcc"
	return ProjectSettings.globalize_path(here.get_base_dir().path_join("compiler/bin").path_join(file))


static func describe(problem: Dictionary) -> String:
	return "%s:%d:%d: %s" % [problem.file, problem.line, problem.column, problem.message]


## Writes the pack to [param output]. An error leaves that file as it was, and a source without a behavior removes it.
func pack(source: String, output: String, options: PackedStringArray = []) -> void:
	var depfile := ProjectSettings.globalize_path(output + ".d")
	var lines := _run(["pack", "-o", ProjectSettings.globalize_path(output), "--depfile", depfile], options, source)
	if failed and "\n".join(lines).contains("has no behavior to pack"):
		lines = _run(["check"], [], source)
		sources = [source]
		DirAccess.remove_absolute(output)
	elif not failed:
		sources = _read_depfile(depfile)
		DirAccess.remove_absolute(depfile)
	for line in lines:
		problems.append(_read_problem(line, source))
	if failed and lines.is_empty():
		problems.append(_read_problem("%s did not run" % program(), source))


func _run(command: PackedStringArray, options: PackedStringArray, source: String) -> PackedStringArray:
	# Godot's installer of assets drops the permissions that a zip has.
	if OS.get_name() != "Windows" and FileAccess.file_exists(program()):
		var permissions := FileAccess.get_unix_permissions(program())
		if not permissions & FileAccess.UNIX_EXECUTE_OWNER:
			FileAccess.set_unix_permissions(program(), permissions | FileAccess.UNIX_EXECUTE_OWNER)
	var arguments := command + options
	arguments.append_array(["--diagnostics", "json", "-I", ProjectSettings.globalize_path("res://")])
	arguments.append(ProjectSettings.globalize_path(source))

	# OS.execute would pass the paths through a shell.
	var process := OS.execute_with_pipe(program(), arguments)
	failed = true
	if process.is_empty():
		return []
	var errors: FileAccess = process.stderr
	var said := PackedByteArray()
	var more := errors.get_buffer(4096)
	while not more.is_empty():
		said.append_array(more)
		more = errors.get_buffer(4096)
	while OS.is_process_running(process.pid):
		OS.delay_msec(1)
	failed = OS.get_process_exit_code(process.pid) != 0
	return said.get_string_from_utf8().split("\n", false)


static func _read_problem(line: String, source: String) -> Dictionary:
	var found: Dictionary = JSON.parse_string(line) if line.begins_with("{") else {severity = "error", message = line}
	var message: String = found.message
	if found.get("code"):
		message += " [%s]" % found.code
	for note: Dictionary in found.get("notes", []):
		var place := "%s:%d: " % [ProjectSettings.localize_path(note.file), note.line] if note.file else ""
		message += "\n  %s%s" % [place, note.message]
	if found.get("fix"):
		message += "\n  %s" % found.fix
	var placed: bool = found.get("file") != null
	return {
		file = ProjectSettings.localize_path(found.file) if placed else source,
		line = int(found.line) if placed else 1,
		column = int(found.column) if placed else 1,
		severity = found.severity,
		message = message,
	}


static func _read_depfile(path: String) -> PackedStringArray:
	var rule := FileAccess.get_file_as_string(path).replace("\\\n", " ").get_slice("\n", 0)
	var files: PackedStringArray = []
	for word: RegExMatch in RegEx.create_from_string(r"(\\.|\S)+").search_all(rule).slice(1):
		var file := RegEx.create_from_string(r"\\(.)").sub(word.get_string(), "$1", true).replace("$$", "$")
		files.append(ProjectSettings.localize_path(file))
	return files
