extends "../case.gd"

const WALKER := """
signal quit
task move_to(goal: %s, speed: float, within: float)
behavior b {
  blackboard { goal: %s?; speed: float = 0; within: float = 0 }
  state go { do move_to(goal, speed, within); on done -> there; on failed -> lost; on quit -> lost }
  state there { manual }
  state lost { manual }
}"""

const DANCER := """
signal quit
task play(animation: string, speed: float = 1)
behavior b {
  blackboard { dance: string = "bow"; speed: float = 1 }
  state go { do { play(dance, speed); play(dance, speed) }; on done -> there; on failed -> lost; on quit -> lost }
  state there { manual }
  state lost { manual }
}"""

## An L of three squares, each a unit wide. The straight way between its ends leaves it.
const CORNERS: Array[Vector2] = [Vector2(0, 0), Vector2(1, 0), Vector2(2, 0), Vector2(0, 1), Vector2(1, 1), Vector2(2, 1),
		Vector2(1, 2), Vector2(2, 2)]
const SQUARES := [[0, 1, 4, 3], [1, 2, 5, 4], [4, 5, 7, 6]]


func _floor_2d() -> void:
	var region := NavigationRegion2D.new()
	var mesh := NavigationPolygon.new()
	mesh.vertices = CORNERS.map(func(corner: Vector2) -> Vector2: return corner * 200)
	SQUARES.map(mesh.add_polygon)
	region.navigation_polygon = mesh
	add_child(region)
	await _until_mapped(NavigationServer2D, region, Vector2.ZERO)


func _floor_3d() -> void:
	var region := NavigationRegion3D.new()
	var mesh := NavigationMesh.new()
	mesh.vertices = CORNERS.map(func(corner: Vector2) -> Vector3: return Vector3(corner.x * 4, 0.5, corner.y * 4))
	SQUARES.map(mesh.add_polygon)
	region.navigation_mesh = mesh
	var ground := StaticBody3D.new()
	_shape(ground, WorldBoundaryShape3D.new())
	add_child(ground)
	add_child(region)
	await _until_mapped(NavigationServer3D, region, Vector3.ZERO)


func _until_mapped(server: Object, region: Node, point: Variant) -> void:
	var map: RID = region.get_navigation_map()
	await frames_until(func() -> bool:
		return server.map_get_iteration_id(map) > 0 and server.map_get_closest_point_owner(map, point) == region.get_rid())


func _shape(body: Node, shape: Shape3D) -> void:
	var holder := CollisionShape3D.new()
	holder.shape = shape
	body.add_child(holder)


func _walk(actor: Node, goal: Variant, speed: float, within: float) -> NpcAgent:
	var navigation: Node = NavigationAgent2D.new() if actor is Node2D else NavigationAgent3D.new()
	actor.add_child(named(navigation, "Navigation"))
	var agent := spawn(WALKER.replace("%s", "entity" if goal is Node else "vec3"), actor)
	agent.set_key("goal", goal)
	agent.set_key("speed", speed)
	agent.set_key("within", within)
	return agent


func _until_ended(agent: NpcAgent) -> int:
	return await frames_until(func() -> bool: return agent.get_state() in ["there", "lost"])


func test_move_to_goes_round_the_corner_in_2d() -> void:
	await _floor_2d()
	for actor: Node2D in [Node2D.new(), CharacterBody2D.new()]:
		actor.position = Vector2(20, 180)
		var agent := _walk(actor, Vector2(220, 380), 120, 1)
		var frames := await _until_ended(agent)
		expect([agent.get_state(), actor.position.distance_to(Vector2(220, 380)) <= 1], ["there", true])
		expect(frames > 165 and frames < 190, true) # 141 in a straight line, and 181 by the very corner
		expect(actor.get("velocity") in [null, Vector2.ZERO], true)
		actor.free()


func test_move_to_keeps_its_speed_under_a_think_interval() -> void:
	await _floor_2d()
	var agent := _walk(CharacterBody2D.new(), Vector2(240, 0), 120, 1)
	agent.think_interval = 0.1
	var frames := await _until_ended(agent)
	expect([agent.get_state(), frames > 110 and frames < 140], ["there", true])


func test_move_to_goes_round_the_corner_in_3d() -> void:
	await _floor_3d()
	for actor: Node3D in [Node3D.new(), CharacterBody3D.new(), RigidBody3D.new()]:
		actor.position = Vector3(0.4, 0.7, 3.6)
		actor.set("lock_rotation", true)
		if actor is PhysicsBody3D:
			_shape(actor, SphereShape3D.new())
		var agent := _walk(actor, Vector3(4.4, 0, 7.6), 3, 0.1)
		actor.get_node("Navigation").path_desired_distance = 0.3
		var frames := await _until_ended(agent)
		expect([agent.get_state(), actor.position.distance_to(Vector3(4.4, 0.5, 7.6)) <= 0.11], ["there", true])
		expect(frames > 130 and frames < 170, true) # 113 in a straight line, and 145 by the very corner
		actor.free()


func test_move_to_fails_without_a_way() -> void:
	var agent := _walk(Node2D.new(), Vector2(50, 50), 120, 1)
	await _until_ended(agent)
	expect(agent.get_state(), "lost")
	await _floor_2d()
	var actor := Node2D.new()
	agent = _walk(actor, Vector2(50, 350), 120, 1)
	await _until_ended(agent)
	expect([agent.get_state(), actor.position], ["lost", Vector2.ZERO])


func test_move_to_follows_a_node_until_that_is_freed() -> void:
	await _floor_2d()
	for freed: bool in [false, true]:
		var prey := Node2D.new()
		prey.position = Vector2(150, 20)
		add_child(prey)
		var actor := Node2D.new()
		var agent := _walk(actor, prey, 300, 30)
		await frames_until(func() -> bool: return actor.position.x > 50)
		prey.position = Vector2(300, 300)
		if freed:
			prey.free()
		await _until_ended(agent)
		expect([agent.get_state(), actor.position.y > 250], ["lost", false] if freed else ["there", true])


func test_move_to_halts_the_body_when_it_is_stopped() -> void:
	await _floor_2d()
	var actor := CharacterBody2D.new()
	var agent := _walk(actor, Vector2(300, 100), 120, 1)
	await frames_until(func() -> bool: return actor.velocity != Vector2.ZERO)
	agent.send("quit")
	await _until_ended(agent)
	expect(actor.velocity, Vector2.ZERO)


func test_move_to_avoids_other_agents() -> void:
	await _floor_2d()
	var actors: Array[Node2D] = [Node2D.new(), Node2D.new()]
	var agents: Array[NpcAgent] = []
	for i in 2:
		actors[i].position = Vector2(50 + 300 * i, 100 + i)
		agents.append(_walk(actors[i], Vector2(350 - 300 * i, 100 + i), 90, 2))
		actors[i].get_node("Navigation").avoidance_enabled = true
	var gaps := []
	await frames_until(func() -> bool:
		gaps.append(actors[0].position.distance_to(actors[1].position))
		return agents[0].get_state() == "there" and agents[1].get_state() == "there")
	expect(gaps.min() > 15, true)


func _dancer() -> NpcAgent:
	var library := AnimationLibrary.new()
	for title: String in ["bow", "spin", "trip"]:
		library.add_animation(title, Animation.new())
	library.get_animation("spin").loop_mode = Animation.LOOP_LINEAR
	var player := AnimationPlayer.new()
	player.add_animation_library("", library)
	var actor := Node.new()
	actor.add_child(named(Node.new(), "Model"))
	actor.get_node("Model").add_child(named(player, "Player"))
	return spawn(DANCER, actor)


func test_play_lasts_as_long_as_its_animation() -> void:
	for speed: float in [1.0, 2.0, -2.0]:
		var agent := _dancer()
		agent.set_key("speed", speed)
		var frames := await _until_ended(agent)
		expect([agent.get_state(), absf(frames - 120 / absf(speed)) < 8], ["there", true])


func test_play_succeeds_when_godot_goes_on_to_the_next_animation() -> void:
	var agent := _dancer()
	agent.get_node("../Model/Player").animation_set_next("bow", "spin")
	await _until_ended(agent)
	expect(agent.get_state(), "there")


func test_play_loops_until_it_is_stopped() -> void:
	var agent := _dancer()
	var player: AnimationPlayer = agent.get_node("../Model/Player")
	agent.set_key("dance", "spin")
	var began := Engine.get_physics_frames()
	await frames_until(func() -> bool: return Engine.get_physics_frames() > began + 200)
	expect([agent.get_state(), player.is_playing()], ["go", true])
	agent.send("quit")
	await _until_ended(agent)
	expect(player.is_playing(), false)


func test_play_fails_when_its_animation_is_missing_or_replaced() -> void:
	var agent := _dancer()
	var player: AnimationPlayer = agent.get_node("../Model/Player")
	step()
	player.play("trip")
	step(2)
	expect([agent.get_state(), String(player.current_animation)], ["lost", "trip"])
	agent = _dancer()
	agent.set_key("dance", "bwo")
	step(2)
	expect_message("no animation called 'bwo'")
	expect(agent.get_state(), "lost")
