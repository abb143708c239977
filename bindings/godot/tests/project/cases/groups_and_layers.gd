extends "../case.gd"

const GRUNT := """
global game { skill: int = 1 }
group squad { enemy: entity?; seen: list[2] of entity; tokens engage = game.skill }
behavior grunt {
  select first reactive
  state shoot { when squad.enemy != none; take squad.engage }
  state cover { }
}"""

const WATCHMAN := """
behavior b {
  blackboard { awake: bool = true; armed: bool = false; thinks: int = 0 }
  every 0s { thinks += 1 }
  state patrol { }
  layer arms {
    when awake
    select first reactive
    state ready { when armed }
    state slack { }
  }
}"""


## Globals outlast their agents, so each test has groups of its own.
func _squad(count: int, suffix: String, parent: Node = self) -> Array[NpcAgent]:
	var pack := compile(GRUNT.replace("game", "game" + suffix).replace("squad", "squad" + suffix))
	var all: Array[NpcAgent] = []
	for i in count:
		all.append(spawn(pack, named(Node.new(), "Grunt%d" % i), parent))
	return all


func _states(agents: Array[NpcAgent]) -> Array:
	return agents.map(func(agent: NpcAgent) -> String: return agent.get_state())


func test_members_share_keys_and_tokens() -> void:
	var grunts := _squad(3, "")
	grunts[0].set("groups/squad", 7)
	expect([grunts[1].join("squad", 7), grunts[1].set_key("squad.enemy", self)], [OK, OK])
	step(2)
	expect(_states(grunts).count("shoot"), 1)
	expect(grunts.map(func(agent: NpcAgent) -> Variant: return agent.get_key("squad.enemy")), [self, self, null])
	grunts[2].join("squad", 7)
	grunts[2].set_key("game.skill", 3)
	step()
	expect(_states(grunts), ["shoot", "shoot", "shoot"])
	grunts[0].join("squad", 0)
	expect([grunts[0].get_instance("squad"), grunts[1].get_instance("squad")], [0, 7])
	NpcWorld.destroy_instance("squad", 7)
	step()
	expect(_states(grunts), ["cover", "cover", "cover"])


func test_a_misspelt_group_or_shared_key_is_an_error() -> void:
	var grunt := _squad(1, "")[0]
	expect(grunt.join("sqaud", 1), ERR_DOES_NOT_EXIST)
	expect_message("sqaud", "squad")
	expect(grunt.join("game", 1), ERR_DOES_NOT_EXIST)
	expect_message("is a global")
	expect(grunt.set_key("squad.enmy", null), ERR_DOES_NOT_EXIST)
	expect_message("squad.enmy", "squad.enemy")


func test_a_global_outlasts_the_last_agent() -> void:
	var grunt := _squad(1, "2")[0]
	grunt.set_key("game2.skill", 5)
	step()
	grunt.get_parent().free()
	step()
	grunt = _squad(1, "2")[0]
	step()
	expect(grunt.get_key("game2.skill"), 5)


func test_a_save_holds_the_keys_that_the_agent_shares() -> void:
	var level := named(Node.new(), "Level")
	add_child(level)
	var grunts := _squad(2, "3", level)
	grunts[0].join("squad3", 1 << 60)
	step()
	grunts[0].set_key("squad3.seen", [grunts[1].get_parent()])
	grunts[0].set_key("game3.skill", 4)
	var text := JSON.stringify(grunts[0].save())
	grunts[0].set_key("game3.skill", 9)
	level.get_children().map(func(child: Node) -> void: child.free())
	NpcWorld.destroy_instance("squad3", 1 << 60)

	grunts = _squad(2, "3", level)
	expect(grunts[0].restore(JSON.parse_string(text)), OK)
	expect(grunts[0].get_instance("squad3"), 1 << 60)
	expect(["squad3.seen", "game3.skill"].map(grunts[0].get_key), [[grunts[1].get_parent()], 4])


func test_a_layers_changes_come_out_as_signals() -> void:
	var agent := spawn(WATCHMAN)
	var heard := []
	step()
	agent.state_exited.connect(func(state: String) -> void: heard.append("-" + state))
	agent.state_entered.connect(func(state: String) -> void: heard.append("+" + state))
	agent.state_changed.connect(func(_from: String, _to: String) -> void: heard.append("main"))
	agent.layer_changed.connect(func(layer: String, from: String, to: String) -> void: heard.append([layer, from, to]))
	agent.set_key("armed", true)
	step()
	expect([agent.get_state(), agent.get_layer_state("arms"), agent.is_in_state("ready")], ["patrol", "arms.ready", true])
	agent.set_key("awake", false)
	step()
	expect(heard, ["-arms.slack", "+arms.ready", ["arms", "arms.slack", "arms.ready"],
			"-arms.ready", "-arms", ["arms", "arms.ready", ""]])
	expect(agent.get_layer_state("legs"), "")
	expect_message("legs", "arms")


func test_a_think_interval_spaces_the_thinks() -> void:
	var agent := spawn(WATCHMAN)
	agent.think_interval = 0.5
	step()
	var before: int = agent.get_key("thinks")
	step(20)
	expect(agent.get_key("thinks") - before, 4)
	agent.think_interval = -1
	expect_message("think_interval")
	expect(agent.think_interval, 0.5)
	agent.think_interval = 0
	step(3)
	expect(agent.get_key("thinks") - before, 7)
