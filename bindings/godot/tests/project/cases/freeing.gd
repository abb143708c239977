extends "../case.gd"
## Whatever a script does to whichever node from whichever callback, the others run on and each task stops once.

const BEHAVIOR := """
signal next
task work(); task rest()
action act()
query ask(): bool
behavior b {
  state one { when ask(); run work(); on enter { act() }; on next -> two }
  state two { manual; when ask(); run rest(); on enter { act() } }
}"""

const PLACES := ["spawn", "ask", "act", "start", "resumed", "stopped", "entered", "changed", "why_not", "restore", "reload"]


class Actor extends Node:
	signal go
	var trap: Callable
	var open: Dictionary

	func ask() -> bool:
		trap.call("ask")
		return true

	func act() -> void:
		trap.call("act")

	func work(task: NpcTask) -> void:
		var tasks := open
		var id := task.get_instance_id()
		tasks[id] = true
		task.stopped.connect(Callable.create(tasks, "erase").bind(id).unbind(1))
		task.stopped.connect(trap.bind("stopped").unbind(1))
		trap.call("start")
		await go
		trap.call("resumed")
		await go

	func rest(task: NpcTask) -> void:
		await work(task)


var _phase := ""
var _place := ""
var _deed := Callable()


func _trap(place: String) -> void:
	if _deed and (_place == place and _phase == "" or _place == _phase):
		var deed := _deed
		_deed = Callable()
		deed.call()


func _play(pack: NpcPack, place: String, deed: Callable) -> void:
	var open := {}
	var agents: Array = []
	for i in 3:
		var actor := Actor.new()
		actor.open = open
		actor.trap = _trap if i == 0 else func(_where: String) -> void: pass
		agents.append(spawn(pack, actor))
	agents[0].state_entered.connect(_trap.bind("entered").unbind(1))
	agents[0].state_changed.connect(_trap.bind("changed").unbind(2))
	var actors := agents.map(func(agent: Node) -> Node: return agent.get_parent())
	var living := func() -> Array: return agents.filter(is_instance_valid)
	_place = place
	_deed = deed.bind(agents)

	_phase = "spawn"
	agents[0].why_not("one")
	_phase = ""
	step()
	for actor: Variant in actors:
		if is_instance_valid(actor):
			actor.go.emit()
	for phase: String in ["why_not", "restore", "reload"]:
		step()
		_phase = phase
		if phase == "reload":
			pack.bytes = compile(BEHAVIOR.replace("run work()", "do work()")).bytes
			step()
		elif is_instance_valid(agents[0]) and agents[0].is_inside_tree():
			agents[0].call(phase, "two" if phase == "why_not" else agents[0].save())
		_phase = ""
	for agent: NpcAgent in living.call():
		agent.send("next")
	step(2)
	await get_tree().process_frame
	expect([place, _deed.is_null(), agents[2].get_state()], [place, true, "two"])
	for actor: Variant in actors:
		if is_instance_valid(actor):
			actor.free()
	step()
	expect([place, open], [place, {}])


## Godot itself refuses to free an object that is in a call, so its complaints are no faults here.
func _try_everywhere(deed: Callable) -> void:
	var bytes := compile(BEHAVIOR).bytes
	for place: String in PLACES:
		var pack := NpcPack.new()
		pack.bytes = bytes
		await _play(pack, place, deed)
		for line in messages.take():
			if not ["locked", "could not keep", "signal is being emitted", "only in the scene tree"].any(func(part: String) -> bool: return part in line):
				faults.append("%s: %s" % [place, line])


func test_freeing_the_agent() -> void:
	await _try_everywhere(func(agents: Array) -> void: agents[0].free())


func test_freeing_its_actor() -> void:
	await _try_everywhere(func(agents: Array) -> void: agents[0].get_parent().free())


func test_freeing_its_actor_at_the_end_of_the_frame() -> void:
	await _try_everywhere(func(agents: Array) -> void: agents[0].get_parent().queue_free())


func test_freeing_another_actor() -> void:
	await _try_everywhere(func(agents: Array) -> void: agents[1].get_parent().free())


func test_taking_its_actor_out_of_the_tree() -> void:
	await _try_everywhere(func(agents: Array) -> void: remove_child(agents[0].get_parent()))


func test_giving_it_a_behavior_anew() -> void:
	await _try_everywhere(func(agents: Array) -> void: agents[0].behavior = "b")


func test_a_callback_may_add_an_agent_of_a_new_behavior() -> void:
	var kitten := compile("behavior cat { state nap { } }")
	var born := []
	_place = "act"
	_deed = func() -> void: born.append(spawn(kitten))
	var actor := Actor.new()
	actor.trap = _trap
	spawn(BEHAVIOR, actor)
	step(2)
	expect(born[0].get_state(), "nap")


func test_a_callback_cannot_step_or_save() -> void:
	for each: Array in [["step", "during a step"], ["save", "call_deferred"]]:
		var actor := Actor.new()
		actor.trap = _trap
		var agent := spawn(BEHAVIOR, actor)
		_place = "act"
		_deed = step if each[0] == "step" else agent.save
		step()
		expect_message(each[1])


func test_a_queued_actor_stops_its_tasks_while_its_children_live() -> void:
	var actor := Actor.new()
	actor.trap = _trap
	spawn(BEHAVIOR, actor)
	actor.add_child(named(Node.new(), "Gun"))
	step()
	var had_gun := []
	_place = "stopped"
	_deed = func() -> void: had_gun.append(actor.has_node("Gun"))
	actor.queue_free()
	await frames_until(func() -> bool: return not had_gun.is_empty())
	expect(had_gun, [true])
