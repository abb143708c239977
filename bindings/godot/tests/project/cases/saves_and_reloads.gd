extends "../case.gd"

const HUNTER := """
signal spotted(who: entity)
task aim(at: entity?) { shots: int }
behavior hunter {
  blackboard { ammo: int = 6; enemy: entity?; friend: entity?; me: entity?; note: string = "99999999999" }
  on spotted { friend = it.who }
  state fight { run aim(enemy); after 1s -> rest }
  state rest { manual }
}"""


class Hunter extends Node:
	var seen := []

	func aim(task: NpcTask, at: Node) -> void:
		seen.append([task.is_resuming(), at, task.get_value("shots")])
		task.set_value("shots", 4)
		seen.append(await task.stopped)


func _level() -> Node:
	var level := Node.new()
	add_child(level)
	level.add_child(named(Node.new(), "Enemy"))
	level.add_child(named(Node.new(), "Friend"))
	spawn(HUNTER, named(Hunter.new(), "Hunter"), level)
	return level


func test_a_save_finds_its_nodes_again_in_a_new_scene() -> void:
	var level := _level()
	var agent: NpcAgent = level.get_node("Hunter/Brain")
	agent.set_key("enemy", level.get_node("Enemy"))
	agent.set_key("me", level.get_node("Hunter"))
	agent.set_key("ammo", 2)
	step(6)
	agent.send("spotted", level.get_node("Friend"))
	var text := JSON.stringify(agent.save())
	level.free()

	level = _level()
	agent = level.get_node("Hunter/Brain")
	expect(agent.restore(JSON.parse_string(text)), OK)
	step(4)
	expect(level.get_node("Hunter").seen, [[true, level.get_node("Enemy"), 4]])
	expect(["ammo", "friend", "me"].map(agent.get_key), [2, level.get_node("Friend"), level.get_node("Hunter")])
	expect(agent.get_state(), "fight")
	step()
	expect(agent.get_state(), "rest")


func test_a_restore_takes_the_place_of_the_running_agent() -> void:
	var level := _level()
	var agent: NpcAgent = level.get_node("Hunter/Brain")
	agent.set_key("enemy", level.get_node("Enemy"))
	step()
	var saved := agent.save()
	step(20)
	level.get_node("Enemy").name = "Stranger"
	var heard := []
	agent.state_changed.connect(func(from: String, to: String) -> void: heard.append([from, to]))
	expect(agent.restore(saved), OK)
	step()
	expect([heard, agent.get_key("enemy")], [[["rest", "fight"]], null])


func test_a_bad_save_changes_nothing() -> void:
	var actor := Hunter.new()
	var agent := spawn(HUNTER, actor)
	step()
	var cut := agent.save()
	cut.archive = cut.archive.left(40)
	var cat := spawn("behavior cat { state nap { } }").save()
	for each: Array in [[{}, "not a Dictionary that"], [cut, "archive"], [cat, "of a 'cat'"]]:
		expect(agent.restore(each[0]), ERR_INVALID_DATA)
		expect_message(each[1])
	step()
	expect(actor.seen, [[false, null, 0]])


func test_a_save_that_has_no_leaf_any_more_leaves_the_agent_running() -> void:
	var old := spawn("behavior b { blackboard { n: int = 0 }; state gone { } }")
	var saved := old.save()
	old.free()
	var agent := spawn("behavior b { blackboard { n: int = 1 }; state s { when n > 0 } }")
	agent.set_key("n", 5)
	step()
	expect(agent.restore(saved) == OK, false)
	expect_message("Brain")
	expect([agent.get_state(), agent.get_key("n")], ["s", 5])


func test_a_save_outlasts_an_edit_and_says_what_it_lost() -> void:
	var agent := spawn(HUNTER, Hunter.new())
	agent.set_key("ammo", 1)
	var saved := agent.save()
	agent.pack = compile(HUNTER.replace("ammo:", "bullets was ammo:").replace("me: entity?;", ""))
	expect(agent.restore(saved), OK)
	expect_message('key "me"')
	expect(agent.get_key("bullets"), 1)


func test_a_reload_keeps_keys_and_running_tasks() -> void:
	var actor := Hunter.new()
	var agent := spawn(HUNTER, actor)
	step()
	agent.set_key("ammo", 1)
	agent.pack.bytes = compile(HUNTER.replace("state rest", "if ammo < 2 && fresh -> rest\nstate rest")
			.replace("ammo: int", "fresh: bool = false; ammo: int")).bytes
	step()
	expect([actor.seen.size(), agent.get_state()], [1, "fight"])
	agent.set_key("fresh", true)
	step()
	expect([actor.seen[1], agent.get_state()], ["transition", "rest"])


func test_a_reload_that_needs_a_missing_method_is_refused() -> void:
	var actor := Hunter.new()
	var agent := spawn(HUNTER, actor)
	step()
	agent.pack.bytes = compile("action bark()\n" + HUNTER.replace("manual", "manual; on enter { bark() }")).bytes
	step(20)
	expect_message("was not reloaded", "func bark()")
	expect(agent.get_state(), "rest")
	agent.pack.bytes = compile(HUNTER.replace("state rest", "state nap was rest").replace("-> rest", "-> nap")).bytes
	step()
	expect(agent.get_state(), "nap")


func test_an_agent_becomes_another_and_keeps_what_fits() -> void:
	var level := _level()
	var agent: NpcAgent = level.get_node("Hunter/Brain")
	var pack := compile(HUNTER + """
task sing()
behavior veteran extends hunter { blackboard { scars: int = 3 } }
behavior bard { state s { run sing() } }""")
	agent.set_key("ammo", 2)
	step()
	expect(agent.become(pack, "bard"), FAILED)
	expect_message("func sing()")
	expect(agent.become(pack, "veteran"), OK)
	step()
	expect([agent.behavior, agent.pack, agent.get_key("ammo"), agent.get_key("scars")], ["veteran", pack, 2, 3])
	expect([agent.get_state(), level.get_node("Hunter").seen.size()], ["fight", 1])
