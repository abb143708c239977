extends SceneTree
## Plays the demo, and checks what the guards do. With a user argument, it saves a picture there.

var yard: Node2D
var failed := false


func _initialize() -> void:
	yard = load("res://yard.tscn").instantiate()
	root.add_child(yard)
	var ada: Node2D = yard.get_node("Ada")
	var bo: Node2D = yard.get_node("Bo")
	var cy: Node2D = yard.get_node("Cy")
	var player: Node2D = yard.get_node("Player")
	await _until("Ada reaches her far post", func() -> bool: return ada.position.x > 650)
	await _until("she looks around", func() -> bool: return absf(ada.head.rotation) > 0.8)
	await _until("she turns back", func() -> bool: return ada.position.x < 560)
	yard.save_game()

	player.position = Vector2(520, 420)
	bo.hear(player.position)
	await _until("Bo comes round the wall", func() -> bool: return bo.brain.is_in_state("search") and bo.position.y < 320)
	await _until("Cy walks south", func() -> bool: return cy.velocity.y > 0 and cy.position.y > 200)
	player.position = cy.position + Vector2(-45, 165)
	bo.hear(Vector2(520, 420))
	await _until("Cy runs up", func() -> bool: return cy.position.distance_to(player.position) < 120)
	await _until("the label explains", func() -> bool: return "is false: enemy = none" in yard.get_node("Why").text)
	if OS.get_cmdline_user_args():
		await _take_picture(OS.get_cmdline_user_args()[0], {ada: Color.SEA_GREEN, bo: Color.GOLD, cy: Color.TOMATO})
	await _until("Cy catches the player", func() -> bool: return player.position == player.start)

	yard.load_game()
	await _until("Ada walks on from the save", func() -> bool: return ada.position.x > 540 and ada.position.x < 550)
	await _until("all patrol", func() -> bool: return bo.brain.get_state() == "patrol" and cy.brain.get_state() == "patrol", 1)
	print("played")
	quit(int(failed))


func _until(what: String, condition: Callable, frames := 2000) -> void:
	for i in frames:
		await physics_frame
		if condition.call():
			return
	push_error("this never came: " + what)
	failed = true


func _take_picture(path: String, colors: Dictionary) -> void:
	RenderingServer.force_draw()
	var picture := root.get_texture().get_image()
	picture.save_png(path)
	for guard: Node2D in colors:
		var seen := picture.get_pixelv(guard.position - Vector2.from_angle(guard.get_node("Body").rotation) * 6)
		var wanted: Color = colors[guard]
		if Vector3(seen.r - wanted.r, seen.g - wanted.g, seen.b - wanted.b).length() > 0.1:
			push_error("%s is drawn in %s, not %s" % [guard.name, seen, wanted])
			failed = true
