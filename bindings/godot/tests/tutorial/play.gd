extends SceneTree
## The cat eats, is startled on its way to bed, and goes back to its bowl.


func _initialize() -> void:
	var cat: Node2D = load("res://cat.tscn").instantiate()
	root.add_child(cat)
	var label: Label = cat.get_node("Label")
	await _until(func() -> bool: return label.text == "Yum." and cat.position.x < 300)
	var click := InputEventMouseButton.new()
	click.pressed = true
	click.button_index = MOUSE_BUTTON_LEFT
	click.position = cat.position + Vector2(0, -30)
	root.push_input(click, true)
	await _until(func() -> bool: return label.text == "Hiss!" and cat.position.y > 310)
	await _until(func() -> bool: return cat.position == Vector2(500, 200))
	print("played")
	quit()


func _until(condition: Callable) -> void:
	for i in 1000:
		await physics_frame
		if condition.call():
			return
	push_error("the cat stands at %s" % root.get_node("Cat").position)
