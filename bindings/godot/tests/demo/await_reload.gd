extends SceneTree
## A game that runs until its guard has the state that the editor is about to add.


func _initialize() -> void:
	var yard: Node = load("res://yard.tscn").instantiate()
	root.add_child(yard)
	var brain: NpcAgent = yard.get_node("Ada/NpcAgent")
	await brain.state_changed
	brain.set_key("run_speed", 77)
	FileAccess.open("res://.godot/game_runs", FileAccess.WRITE).close()
	var end := Time.get_ticks_msec() + 300000
	while brain.get_state() != "nap" and Time.get_ticks_msec() < end:
		await physics_frame
	quit(int(brain.get_state() != "nap" or brain.get_key("run_speed") != 77))
