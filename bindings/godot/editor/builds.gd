@tool
extends RefCounted
## Keeps each file's imported pack up with the file and with all that it imports, which Godot does not know of.
##
## The last pack that compiled is at NpcPack.get_build_path, where a running game looks for it. Beside it is a record:
## the source, the imported resource, the problems, the files that were read, and a digest of those.

signal changed

const Npcc := preload("npcc.gd")

var _records: Dictionary[String, Dictionary] = {}


func _init() -> void:
	var folder := NpcPack.get_build_path("").get_base_dir()
	DirAccess.make_dir_recursive_absolute(folder)
	for name in DirAccess.get_files_at(folder):
		var file := ConfigFile.new()
		if name.get_extension() == "cfg" and file.load(folder.path_join(name)) == OK:
			var record: Dictionary = file.get_value("build", "record")
			_records[record.source] = record


## Writes the NpcPack of [param source] to [param resource]. After an error in the source it is the last good one, so
## that scenes still open and agents run on.
func import(source: String, resource: String) -> Error:
	if not _records.has(source) or _records[source].resource != resource or _is_stale(_records[source]):
		_compile(source, resource)
	return _write_resource(source, resource)


## Builds again each file that has changed, or whose imports have.
func refresh() -> void:
	for source: String in _records.keys():
		if not FileAccess.file_exists(source):
			_records.erase(source)
			DirAccess.remove_absolute(NpcPack.get_build_path(source))
			DirAccess.remove_absolute(NpcPack.get_build_path(source) + ".cfg")
			changed.emit()
	for record: Dictionary in _records.values().filter(_is_stale):
		import(record.source, record.resource)


## Those of all files. One in a shared import stands once.
func problems() -> Array[Dictionary]:
	var all: Array[Dictionary] = []
	for record: Dictionary in _records.values():
		all.append_array(record.problems.filter(func(problem: Dictionary) -> bool: return problem not in all))
	return all


func _compile(source: String, resource: String) -> void:
	var known := problems()
	var run := Npcc.new()
	run.pack(source, NpcPack.get_build_path(source))
	var record := {source = source, resource = resource, problems = run.problems, sources = run.sources}
	_records[source] = record
	record.digest = _digest(record)
	var file := ConfigFile.new()
	file.set_value("build", "record", record)
	file.save(NpcPack.get_build_path(source) + ".cfg")

	for problem in run.problems:
		if problem in known:
			continue
		if problem.severity == "error":
			push_error(Npcc.describe(problem))
		else:
			push_warning(Npcc.describe(problem))
	changed.emit()


func _write_resource(source: String, resource: String) -> Error:
	var built := NpcPack.get_build_path(source)
	var pack := NpcPack.new()
	if FileAccess.file_exists(built):
		pack.bytes = FileAccess.get_file_as_bytes(built)
	if ResourceLoader.has_cached(source):
		(ResourceLoader.get_cached_ref(source) as NpcPack).bytes = pack.bytes
	return ResourceSaver.save(pack, resource)


func _is_stale(record: Dictionary) -> bool:
	return record.digest != _digest(record)


## The cure for an error may be in any file.
func _digest(record: Dictionary) -> String:
	var text := str(FileAccess.get_modified_time(Npcc.program()))
	var files: PackedStringArray = record.sources if record.sources else PackedStringArray(_records.keys())
	for file in files:
		text += FileAccess.get_md5(file)
	return text.md5_text()
