extends Node2D


func walk(task: NpcTask, to: Vector2, speed: float) -> void:
	var tween := create_tween()
	tween.tween_property(self, "position", to, position.distance_to(to) / speed)
	task.stopped.connect(tween.kill.unbind(1))
	await tween.finished


func say(line: String) -> void:
	$Label.text = line


func here() -> Vector2:
	return position


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.pressed and event.position.distance_to(position) < 80:
		$NpcAgent.send("startled", event.position)
