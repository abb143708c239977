@tool
extends EditorPlugin
## Compiles .npc files as they are imported, saved and exported, and edits them in the bottom panel.

const Builds := preload("builds.gd")
const Exporter := preload("exporter.gd")
const Importer := preload("importer.gd")
const SourcePanel := preload("source_panel.gd")

## Godot looks for changed files only when its window gets the focus, and a running game should not wait for that.
const SECONDS_BETWEEN_LOOKS := 0.5

var builds: Builds
var panel: SourcePanel
var _importer: Importer
var _exporter: Exporter
var _timer: Timer


func _enter_tree() -> void:
	builds = Builds.new()
	_importer = Importer.new()
	_importer.builds = builds
	add_import_plugin(_importer)
	_exporter = Exporter.new()
	add_export_plugin(_exporter)
	panel = SourcePanel.new()
	panel.builds = builds
	add_control_to_bottom_panel(panel, "NPC")

	_timer = Timer.new()
	_timer.timeout.connect(builds.refresh)
	add_child(_timer)
	_timer.start(SECONDS_BETWEEN_LOOKS)
	EditorInterface.get_resource_filesystem().resources_reimported.connect(builds.refresh.unbind(1))
	builds.refresh()


func _exit_tree() -> void:
	EditorInterface.get_resource_filesystem().resources_reimported.disconnect(builds.refresh)
	_timer.free()
	remove_control_from_bottom_panel(panel)
	panel.free()
	panel = null
	remove_export_plugin(_exporter)
	remove_import_plugin(_importer)


func _handles(object: Object) -> bool:
	return object is NpcPack and (object as NpcPack).resource_path.get_extension() == "npc"


func _edit(object: Object) -> void:
	if object:
		panel.open((object as NpcPack).resource_path)
		make_bottom_panel_item_visible(panel)


## Godot calls this once more as it quits, when the plugin has left the tree.
func _save_external_data() -> void:
	if panel:
		panel.save()


func _get_unsaved_status(for_scene: String) -> String:
	return "Save the changes to %s?" % panel.path if for_scene.is_empty() and panel.is_unsaved() else ""


## A game does not start while a file has an error, as it would run an older behavior than the one on the screen.
func _build() -> bool:
	builds.refresh()
	for problem: Dictionary in builds.problems():
		if problem.severity == "error":
			panel.show_problem(problem)
			make_bottom_panel_item_visible(panel)
			return false
	return true
