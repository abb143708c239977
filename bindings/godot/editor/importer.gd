@tool
extends EditorImportPlugin
## Imports a .npc file as an NpcPack.

const Builds := preload("builds.gd")

var builds: Builds


func _get_importer_name() -> String:
	return "npc"


func _get_visible_name() -> String:
	return "NPC behaviors"


func _get_recognized_extensions() -> PackedStringArray:
	return ["npc"]


func _get_save_extension() -> String:
	return "res"


func _get_resource_type() -> String:
	return "NpcPack"


func _get_preset_count() -> int:
	return 0


func _get_import_options(_path: String, _preset: int) -> Array[Dictionary]:
	return []


func _can_import_threaded() -> bool:
	return false


func _import(source: String, save_path: String, _options: Dictionary, _variants: Array[String], _made: Array[String]) -> Error:
	return builds.import(source, "%s.%s" % [save_path, _get_save_extension()])
