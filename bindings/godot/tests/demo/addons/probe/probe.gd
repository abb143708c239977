@tool
extends EditorPlugin

var failed := false
var plugin: EditorPlugin


func _ready() -> void:
	if "probe" not in OS.get_cmdline_user_args():
		return
	await _until(func() -> bool: return EditorInterface.get_edited_scene_root() != null)
	plugin = get_parent().get_children().filter(func(node: Node) -> bool: return "builds" in node)[0]
	await _edit_keys()
	await _override_in_an_instance()
	await _make_a_mistake()
	await _edit_an_import()
	await _edit_lists_and_groups()
	await _reload_a_running_game()
	print("probed")
	get_tree().quit(int(failed))


func _expect(got: Variant, wanted: Variant) -> void:
	if got != wanted:
		print("FAILED: got %s, not %s" % [got, wanted])
		failed = true


func _until(condition: Callable) -> void:
	while not condition.call():
		await get_tree().process_frame


func _open(scene: String, agent: String) -> NpcAgent:
	EditorInterface.open_scene_from_path(scene)
	await _until(func() -> bool: return EditorInterface.get_edited_scene_root().scene_file_path == scene)
	var node := EditorInterface.get_edited_scene_root().get_node(agent)
	while not _row("behavior") or _row("behavior").get_edited_object() != node:
		EditorInterface.inspect_object(node)
		await get_tree().process_frame
	return node


func _row(property: String) -> EditorProperty:
	for row: EditorProperty in EditorInterface.get_inspector().find_children("*", "EditorProperty", true, false):
		if row.get_edited_property() == property:
			return row
	return null


func _type(property: String, value: Variant) -> String:
	_row(property).emit_changed(property, value)
	EditorInterface.save_scene()
	return FileAccess.get_file_as_string(EditorInterface.get_edited_scene_root().scene_file_path)


func _edit_keys() -> void:
	var agent := await _open("res://guard.tscn", "NpcAgent")
	_expect(["behavior", "keys/post", "keys/run_speed", "keys/enemy"].map(func(key: String) -> String: return _row(key).get_class()),
			["EditorPropertyTextEnum", "EditorPropertyVector2", "EditorPropertyFloat", "EditorPropertyNodePath"])
	_expect([_row("keys/lead").checkable, _row("keys/lead").checked], [true, false])
	_expect(agent.get_state(), "")
	_expect("keys/run_speed = 99.5" in _type("keys/run_speed", 99.5), true)
	_expect("keys/" in _type("keys/run_speed", agent.property_get_revert("keys/run_speed")), false)
	_expect('keys/enemy = NodePath("../Body")' in _type("keys/enemy", agent.get_node("../Body")), true)
	_expect("keys/" in _type("keys/enemy", null), false)
	_type("keys/run_speed", 99.5)


func _override_in_an_instance() -> void:
	var agent := await _open("res://yard.tscn", "Ada/NpcAgent")
	_expect([agent.get("keys/far_post"), agent.get("keys/run_speed")], [Vector2(660, 100), 99.5])
	_expect(_type("keys/run_speed", 130.0).count("keys/run_speed = 130"), 1)


func _save_in_the_panel(text: String) -> void:
	plugin.panel.code.text = text
	EditorInterface.save_scene()


func _make_a_mistake() -> void:
	var pack: NpcPack = load("res://guard.npc")
	var good := pack.bytes
	EditorInterface.edit_resource(pack)
	var text: String = plugin.panel.code.text
	_expect(text, FileAccess.get_file_as_string("res://guard.npc"))
	var line := text.left(text.find("when lead != none")).count("\n")
	_save_in_the_panel(text.replace("when lead != none", "when laed != none"))
	_expect(plugin.panel.list.get_item_text(0).begins_with("res://guard.npc:%d:10: " % (line + 1)), true)
	_expect(plugin.panel.code.get_line_background_color(line).a > 0, true)
	_expect([plugin._build(), plugin.panel.code.get_caret_line(), pack.bytes == good], [false, line, true])
	_save_in_the_panel(text)
	_expect([plugin._build(), plugin.panel.list.item_count], [true, 0])


func _write(path: String, text: String) -> void:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)


func _edit_an_import() -> void:
	var agent := await _open("res://guard.tscn", "NpcAgent")
	var text := FileAccess.get_file_as_string("res://guard.npc")
	_write("res://my $tuning #1.npc", "const nerve = 1")
	_write("res://guard.npc", 'import "my $tuning #1.npc"\n' + text.replace("enemy: entity?", "enemy: entity?; courage: int = nerve"))
	await _until(func() -> bool: return _row("keys/courage") != null)
	_write("res://my $tuning #1.npc", "const nerve = 2")
	await _until(func() -> bool: return agent.get("keys/courage") == 2)


func _edit_lists_and_groups() -> void:
	var agent := await _open("res://guard.tscn", "NpcAgent")
	var text := FileAccess.get_file_as_string("res://guard.npc")
	var more := "enemy: entity?; stops: list[4] of Stop; first: Stop?; friends: list[2] of entity"
	text = text.replace("enemy: entity?", more).replace("behavior guard {", """enum Pose { stand, sit }
record Stop { at: vec3; pose: Pose; rest: duration = 2s }
group watch { alarms: int = 0 }
behavior guard { on noise { watch.alarms += 1 }""")
	_write("res://guard.npc", text)
	await _until(func() -> bool: return _row("groups/watch") != null and _row("keys/stops") != null)
	_expect([_row("keys/stops").get_class(), _row("keys/first").get_class()], ["EditorPropertyArray", "EditorPropertyDictionary"])
	_expect(["groups/" in _type("groups/watch", 0), "groups/watch = 2" in _type("groups/watch", 2)], [false, true])
	_expect('keys/friends = [NodePath("../Body")]' in _type("keys/friends", [agent.get_node("../Body")]), true)
	_type("keys/stops", [{}])
	_expect(agent.get("keys/stops"), [{"at": Vector2.ZERO, "pose": "stand", "rest": 2.0}])
	var copy: Node = ResourceLoader.load("res://guard.tscn", "", ResourceLoader.CACHE_MODE_IGNORE).instantiate()
	var loaded: NpcAgent = copy.get_node("NpcAgent")
	_expect([loaded.get_key("friends"), loaded.get_key("stops").size()], [[copy.get_node("Body")], 1])
	copy.free()


func _reload_a_running_game() -> void:
	var game := OS.create_process(OS.get_executable_path(),
			["--headless", "--path", ProjectSettings.globalize_path("res://"), "-s", "await_reload.gd"])
	await _until(func() -> bool: return FileAccess.file_exists("res://.godot/game_runs") or not OS.is_process_running(game))
	_save_in_the_panel(plugin.panel.code.text.replace("state chase {", "state nap { when run_speed < 80 }\n  state chase {"))
	await _until(func() -> bool: return not OS.is_process_running(game))
	_expect(OS.get_process_exit_code(game), 0)
