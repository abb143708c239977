extends Node2D

const SAVE := "user://yard.save"


func _ready() -> void:
	$Floor.bake_navigation_polygon(false)


func _process(_delta: float) -> void:
	$Why.text = "Why is Ada not chasing?  " + $Ada/NpcAgent.why_not("chase")


func _unhandled_key_input(event: InputEvent) -> void:
	if event.is_pressed() and (event as InputEventKey).keycode == KEY_S:
		save_game()
	elif event.is_pressed() and (event as InputEventKey).keycode == KEY_L and FileAccess.file_exists(SAVE):
		load_game()


func save_game() -> void:
	var saved := {"Player": {position = $Player.position}}
	for guard in get_tree().get_nodes_in_group("guards"):
		saved[guard.name] = {position = guard.position, brain = guard.brain.save()}
	FileAccess.open(SAVE, FileAccess.WRITE).store_var(saved)


func load_game() -> void:
	var saved: Dictionary = FileAccess.open(SAVE, FileAccess.READ).get_var()
	$Player.position = saved["Player"].position
	for guard in get_tree().get_nodes_in_group("guards"):
		guard.position = saved[guard.name].position
		guard.brain.restore(saved[guard.name].brain)
