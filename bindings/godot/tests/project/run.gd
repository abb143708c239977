extends SceneTree
## Runs each `test_` method of each script in cases/, or those whose names have the first user argument in them.

const Case := preload("case.gd")


func _initialize() -> void:
	await process_frame
	var only := "".join(OS.get_cmdline_user_args())
	var messages := Case.Messages.new()
	OS.add_logger(messages)
	var passed := 0
	var failed := 0
	for file in DirAccess.get_files_at("res://cases"):
		if file.get_extension() != "gd":
			continue
		var script: GDScript = load("res://cases/" + file)
		failed += int(not script.can_instantiate())
		for method in script.get_script_method_list():
			if method.name.begins_with("test_") and (only.is_empty() or only in method.name):
				var faults := await _run(script, method.name, messages)
				for fault in faults:
					print("FAILED %s %s: %s" % [file, method.name, fault])
				passed += int(faults.is_empty())
				failed += int(not faults.is_empty())
	OS.remove_logger(messages)
	print("%d passed, %d failed" % [passed, failed])
	quit(int(failed > 0 or passed == 0))


func _run(script: GDScript, method: String, messages: Case.Messages) -> PackedStringArray:
	var case: Case = script.new()
	var faults := case.faults
	case.messages = messages
	NpcWorld.set_auto_step(false)
	root.add_child(case)
	await case.call(method)
	case.free()
	await process_frame
	faults.append_array(messages.take())
	return faults
