extends "../case.gd"

const TYPES := """
enum Stance { stand, crouch }
behavior b {
  blackboard {
    on: bool = true; n: int = 3; x: float = 1.5; t: duration = 250ms; s: string[7] = "hi"
    e: entity?; v: vec3 = vec3(1, 2, 3); stance: Stance = Stance.crouch; maybe: int?
  }
  state idle { }
}"""

const FIGHTER := """
signal damaged(amount: int, kind: string = "cut")
signal tickled
sense sight(position: vec3)
behavior b {
  blackboard { health: int = 100; kind: string = ""; seen: entity?; at: vec3? }
  on damaged { health -= it.amount; kind = it.kind }
  on perception.sight { seen = it.subject; at = it.position }
  on perception.forgotten.sight { seen = none }
  select first reactive
  state dead { when health <= 0 }
  state alive {
    select first reactive
    state hurt { when health < 50 }
    state well { }
  }
}"""


func test_every_type_goes_in_and_out_before_and_after_the_start() -> void:
	var agent := spawn(TYPES)
	var defaults := {on = true, n = 3, x = 1.5, t = 0.25, s = "hi", e = null, v = Vector3(1, 2, 3), stance = "crouch", maybe = null}
	var first := {on = false, n = -7, x = 0.25, t = 90.5, s = "héllo", e = self, v = Vector3.UP, stance = "stand", maybe = 0}
	for key: String in defaults:
		expect(agent.get_key(key), defaults[key])
		expect(agent.set_key(key, first[key]), OK)
		expect(agent.get_key(key), first[key])
	step()
	for key: String in defaults:
		expect(agent.get_key(key), first[key])
		agent.set("keys/" + key, defaults[key])
		expect(agent.get("keys/" + key), defaults[key])


func test_a_value_that_does_not_fit_is_refused_by_name() -> void:
	var agent := spawn(TYPES)
	step()
	for wrong: Array in [["n", 1.5], ["n", 1 << 40], ["n", null], ["on", 1], ["x", NAN], ["x", 1e300], ["t", INF],
			["s", "much too long"], ["s", 4], ["v", Vector3.INF], ["stance", "fly"], ["stance", 2], ["e", "Bob"], ["e", -1]]:
		var before: Variant = agent.get_key(wrong[0])
		expect(agent.set_key(wrong[0], wrong[1]), ERR_INVALID_PARAMETER)
		expect_message("Brain", "'%s' must be" % wrong[0])
		expect(agent.get_key(wrong[0]), before)
	expect(agent.set_key("nn", 1), ERR_DOES_NOT_EXIST)
	expect_message("nn", "stance")


func test_a_2d_actor_has_vector2s() -> void:
	var agent := spawn(TYPES, Node2D.new())
	expect(agent.get_key("v"), Vector2(1, 2))
	step()
	agent.set_key("v", Vector2i(4, 5))
	expect(agent.get_key("v"), Vector2(4, 5))


func test_an_entity_is_a_node_or_a_small_number() -> void:
	var agent := spawn(TYPES)
	var enemy := Node.new()
	step()
	agent.set_key("e", enemy)
	enemy.free()
	expect(agent.get_key("e"), null)
	agent.set_key("e", 7)
	expect(agent.get_key("e"), 7)


func test_a_scene_stores_only_the_keys_that_were_given() -> void:
	var agent := spawn(TYPES)
	var actor := agent.get_parent()
	agent.owner = actor
	agent.set_key("n", 9)
	agent.set_key("e", actor)
	var scene := PackedScene.new()
	scene.pack(actor)
	var copy := scene.instantiate()
	var copied: NpcAgent = copy.get_node("Brain")
	copied.pack = compile(TYPES.replace("1.5", "2.5").replace("n: int", "count was n: int"))
	actor.free()
	add_child(copy)
	step()
	expect([copied.get_key("count"), copied.get_key("x"), copied.get_key("e")], [9, 2.5, copy])


func test_a_stored_value_that_no_longer_fits_is_a_warning() -> void:
	var agent := spawn(TYPES)
	agent.set("keys/gone", 1)
	step()
	expect_message("'gone', which is no key")
	agent = spawn(agent.pack)
	agent.set("keys/n", "text")
	step()
	expect_message("'n' must be")
	expect(agent.get_key("n"), 3)


func test_signals_go_in_with_their_defaults_even_before_the_start() -> void:
	var agent := spawn(FIGHTER)
	expect(agent.send("damaged", 10), OK)
	step()
	expect([agent.get_key("health"), agent.get_key("kind")], [90, "cut"])
	agent.send("damaged", 5, "burn")
	step()
	expect([agent.get_key("health"), agent.get_key("kind")], [85, "burn"])


func test_a_misspelt_signal_is_an_error_and_an_ignored_one_is_not() -> void:
	var agent := spawn(FIGHTER)
	expect(agent.send("tickled"), OK)
	expect(agent.send("damagd", 1), ERR_DOES_NOT_EXIST)
	expect_message("damagd", "damaged")
	expect(agent.send("damaged"), ERR_INVALID_PARAMETER)
	expect_message("'amount' is missing")
	expect(agent.send("damaged", 1, "cut", 2), ERR_INVALID_PARAMETER)
	expect_message("too many")
	step()
	for i in 8:
		agent.send("damaged", 1)
	expect(agent.send("damaged", 1), ERR_BUSY)
	expect_message("damaged")


func test_a_memory_lasts_its_seconds() -> void:
	var agent := spawn(FIGHTER)
	step()
	expect(agent.remember("sight", self, 1.0, 0.5, Vector3.ONE), OK)
	step(4)
	expect([agent.get_key("seen"), agent.get_key("at")], [self, Vector3.ONE])
	step()
	expect(agent.get_key("seen"), null)
	expect(agent.remember("sight", self, 2.0, 0.5, Vector3.ONE), ERR_INVALID_PARAMETER)
	expect_message("confidence")


func test_a_memory_keeps_to_the_games_time_in_slow_motion() -> void:
	var agent := spawn(FIGHTER)
	step()
	agent.remember("sight", self, 1.0, 0.5, Vector3.ONE)
	step()
	Engine.time_scale = 0.25
	var frames := await frames_until(func() -> bool: return agent.get_key("seen") == null)
	Engine.time_scale = 1
	expect(absi(frames - 4 * 24) <= 6, true)


func test_changes_of_state_come_out_as_signals() -> void:
	var agent := spawn(FIGHTER)
	var heard := []
	agent.state_exited.connect(func(state: String) -> void: heard.append("-" + state))
	agent.state_entered.connect(func(state: String) -> void: heard.append("+" + state))
	agent.state_changed.connect(func(from: String, to: String) -> void: heard.append(from + ">" + to))
	for amount: int in [1, 1, 60, 60]:
		agent.send("damaged", amount)
		step()
	expect(heard, ["+alive", "+alive.well", ">alive.well", "-alive.well", "+alive.hurt", "alive.well>alive.hurt",
			"-alive.hurt", "-alive", "+dead", "alive.hurt>dead"])
	expect([agent.get_state(), agent.is_in_state("dead"), agent.is_in_state("hurt")], ["dead", true, false])
	agent.is_in_state("hrut")
	expect_message("no state 'hrut'")


func test_why_not_names_the_condition() -> void:
	var agent := spawn(FIGHTER)
	expect(agent.why_not("hurt"), "alive.hurt: health < 50 is false: health = 100 (case.npc:14)")
	expect(agent.why_not("nowhere"), "")
	expect_message("nowhere")


func test_a_file_with_several_behaviors_needs_a_choice() -> void:
	var agent := spawn("behavior cat { state nap { } }\nbehavior dog { state bark { } }")
	expect(agent.pack.get_behavior_names(), PackedStringArray(["cat", "dog"]))
	step(2)
	expect_message("cat", "dog")
	for choice: Array in [["dog", "bark"], ["cat", "nap"]]:
		agent.behavior = choice[0]
		step()
		expect(agent.get_state(), choice[1])


func test_two_files_cannot_give_one_name_to_different_behaviors() -> void:
	spawn(TYPES)
	var twin := spawn(TYPES)
	spawn(FIGHTER)
	step()
	expect(twin.get_state(), "idle")
	expect_message("both have a behavior called 'b'")


func test_a_damaged_pack_and_no_pack_are_errors() -> void:
	var pack := compile(TYPES)
	pack.bytes = pack.bytes.slice(0, 100)
	var agent := spawn(pack)
	step()
	expect_message("the pack")
	agent.pack = null
	step()
	expect_message("it has no pack")


func test_a_full_world_names_its_setting() -> void:
	var pack := compile(TYPES)
	for i in 101:
		spawn(pack)
	step()
	expect_message("npc/world/max_agents, which is 100")


func test_a_seed_decides_the_rolls() -> void:
	var pack := compile("behavior b { blackboard { n: int = 0 }; on enter { n = random(1, 1000000) }; state s { } }")
	var agents := [spawn(pack), spawn(pack), spawn(pack), spawn(pack)]
	agents[0].seed = 5
	agents[1].seed = 5
	step()
	var rolls := agents.map(func(agent: NpcAgent) -> int: return agent.get_key("n"))
	expect([rolls[0] == rolls[1], rolls[2] == rolls[3]], [true, false])


func test_the_engine_steps_the_world_unless_the_game_is_paused() -> void:
	var agent := spawn("behavior b { state first { after 1s -> second }; state second { manual } }")
	await frames_until(func() -> bool: return agent.get_state() == "first")
	get_tree().paused = true
	for i in 100:
		await get_tree().physics_frame
	get_tree().paused = false
	var frames := await frames_until(func() -> bool: return agent.get_state() == "second")
	expect(absi(frames - 60) <= 1, true)


func test_a_trace_can_be_taken() -> void:
	NpcWorld.start_trace()
	spawn(FIGHTER).send("damaged", 60)
	step()
	FileAccess.open("user://trace", FileAccess.WRITE).store_buffer(NpcWorld.finish_trace())
	var output := []
	expect(OS.execute(Npcc.program(), ["view", "--text", ProjectSettings.globalize_path("user://trace")], output), 0)
	expect("alive.hurt" in output[0], true)
