@tool
extends EditorExportPlugin
## Puts a fresh pack into a game for each .npc file, and nothing of the compiler or of this plugin.

const Npcc := preload("npcc.gd")

var _debug := false


## Plugins take their turns by name, and this one must skip its scripts before the one called GDScript compiles them.
func _get_name() -> String:
	return "Behaviors of npc"


func _export_begin(_features: PackedStringArray, is_debug: bool, _path: String, _flags: int) -> void:
	_debug = is_debug


func _export_file(path: String, _type: String, _features: PackedStringArray) -> void:
	if path.begins_with((get_script() as Script).resource_path.get_base_dir() + "/"):
		skip()
	elif path.get_extension() == "npc":
		skip()
		_export_pack(path)


func _export_pack(source: String) -> void:
	var scratch := DirAccess.create_temp("npc")
	var built := scratch.get_current_dir().path_join("export.npcpack")
	var run := Npcc.new()
	run.pack(source, built, [] if _debug else ["--no-debug"])
	for problem in run.problems:
		if problem.severity == "error":
			get_export_platform().add_message(EditorExportPlatform.EXPORT_MESSAGE_ERROR, "npc", Npcc.describe(problem))
	if run.failed:
		return
	var pack := NpcPack.new()
	if FileAccess.file_exists(built):
		pack.bytes = FileAccess.get_file_as_bytes(built)
	ResourceSaver.save(pack, built + ".res")
	add_file(source + ".res", FileAccess.get_file_as_bytes(built + ".res"), true)
