extends CharacterBody2D

const SPEED := 170.0
const EARSHOT := 330.0

@onready var start := position


func _physics_process(_delta: float) -> void:
	velocity = SPEED * Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	move_and_slide()


func _unhandled_input(event: InputEvent) -> void:
	if event.is_action_pressed("ui_accept"):
		for guard: Node2D in get_tree().get_nodes_in_group("guards"):
			if guard.global_position.distance_to(global_position) < EARSHOT:
				guard.hear(global_position)


func catch() -> void:
	position = start
