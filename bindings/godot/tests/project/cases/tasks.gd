extends "../case.gd"

const WORKER := """
signal quit
task work(n: int)
behavior b {
  state busy { do work(2); on done -> won; on failed -> lost; on quit -> idle }
  state won { manual }
  state lost { manual }
  state idle { manual }
}"""


## Its task does whatever the test gives it.
class Worker extends Node:
	signal go
	var seen := []
	var handle: WeakRef

	func note(task: NpcTask) -> void:
		handle = weakref(task)
		task.stopped.connect(seen.append)

	func helper() -> void:
		await go
		seen.append("helper")
		await go


class AtOnce extends Worker:
	var result: Variant

	func work(_n: int) -> Variant:
		return result


class Awaits extends Worker:
	var result := true

	func work(task: NpcTask, n: int) -> bool:
		note(task)
		for i in n:
			await go
			seen.append(i)
		return result


class Nested extends Worker:
	func work(task: NpcTask, _n: int) -> void:
		note(task)
		await helper()
		seen.append("outer")


class UntilStopped extends Worker:
	func work(task: NpcTask, _n: int) -> void:
		handle = weakref(task)
		seen.append(await task.stopped)
		await go
		seen.append("too late")


class Waiter extends Worker:
	var other := Worker.new()

	func work(_n: int) -> void:
		await other.go


class Crashes extends Worker:
	func work(_n: int) -> bool:
		var nothing: Variant = null
		return nothing.explode()


func test_false_fails_a_task_and_anything_else_succeeds() -> void:
	for each: Array in [[false, "lost"], [true, "won"], [null, "won"], [0, "won"]]:
		var actor := AtOnce.new()
		actor.result = each[0]
		var agent := spawn(WORKER, actor)
		step(2)
		expect(agent.get_state(), each[1])


func test_a_script_error_fails_a_task_that_returns_a_bool() -> void:
	var agent := spawn(WORKER, Crashes.new())
	step(2)
	expect_message("explode")
	expect(agent.get_state(), "lost")


func test_a_task_runs_while_its_method_awaits() -> void:
	for each: Array in [[true, "won"], [false, "lost"]]:
		var actor := Awaits.new()
		actor.result = each[0]
		var agent := spawn(WORKER, actor)
		step(3)
		actor.go.emit()
		step(3)
		expect(agent.get_state(), "busy")
		actor.go.emit()
		step()
		expect([agent.get_state(), actor.seen], [each[1], [0, 1, "completed"]])


func test_a_stopped_method_goes_no_further_and_leaks_nothing() -> void:
	for emits: int in [0, 1]:
		for actor: Worker in [Awaits.new(), Nested.new()]:
			var agent := spawn(WORKER, actor)
			step()
			for i in emits:
				actor.go.emit()
			actor.seen.clear()
			agent.send("quit")
			step(2)
			expect(actor.go.get_connections(), [])
			actor.go.emit()
			actor.go.emit()
			expect(actor.seen, ["transition"])
			var handle := actor.handle
			actor.free()
			expect(handle.get_ref(), null)


func test_a_method_may_await_another() -> void:
	var actor := Nested.new()
	var agent := spawn(WORKER, actor)
	step()
	for i in 2:
		step()
		expect(agent.get_state(), "busy")
		actor.go.emit()
	step()
	expect([agent.get_state(), actor.seen], ["won", ["helper", "outer", "completed"]])


func test_a_method_may_await_its_stop_and_be_finished_from_outside() -> void:
	var actor := UntilStopped.new()
	var agent := spawn(WORKER, actor)
	step(2)
	var task: NpcTask = actor.handle.get_ref()
	expect(task.is_running(), true)
	task.fail()
	task.succeed()
	expect(task.is_running(), false)
	step()
	actor.go.emit()
	expect([agent.get_state(), actor.seen], ["lost", ["completed"]])
	task.get_value("n")
	expect_message("has stopped")


func test_a_paused_agent_does_not_resume_its_methods() -> void:
	for out_of_tree: bool in [false, true]:
		var actor := Nested.new()
		var agent := spawn(WORKER, actor)
		step()
		if out_of_tree:
			remove_child(actor)
		else:
			actor.process_mode = PROCESS_MODE_DISABLED
		actor.go.emit()
		step(3)
		expect(actor.seen, [])
		if out_of_tree:
			add_child(actor)
		actor.process_mode = PROCESS_MODE_INHERIT
		step()
		actor.go.emit()
		step()
		expect([agent.get_state(), actor.seen], ["won", ["helper", "outer", "completed"]])


func test_awaiting_a_node_that_is_freed_fails_the_task() -> void:
	var actor := Waiter.new()
	var agent := spawn(WORKER, actor)
	step()
	actor.other.free()
	step()
	expect(agent.get_state(), "lost")


class Scout extends Node2D:
	signal go
	var seen := []

	func find(task: NpcTask, near: Vector2) -> void:
		task.set_value("spot", near * 2)
		task.publish()
		await go
		task.set_value("tries", task.get_value("tries") + 1)
		task.set_value("spot", near * task.get_value("tries") * 3)

	func tell(place: Vector3, stance: int, word: String, time: float, _loud := false) -> void:
		seen.append([place, stance, word, time])

	func npc_hide() -> void:
		seen.append("hide")

	func password(n: int) -> String:
		return "word %d" % n


func test_arguments_outs_and_answers_have_the_types_that_scripts_declare() -> void:
	var actor := Scout.new()
	var agent := spawn("""
		enum Stance { stand, crouch }
		task find(near: vec3, out spot: vec3) { tries: int }
		action tell(place: vec3, stance: Stance, word: Stance, time: duration)
		action hide()
		query password(n: int): string
		behavior b {
		  blackboard { spot: vec3?; same: bool = true }
		  state s { do {
		    find(vec3(1, 2, 0), spot); tell(vec3(1, 2, 3), Stance.crouch, Stance.stand, 500ms); hide()
		    same = password(1) == password(2); wait forever
		  } }
		}""", actor)
	step()
	expect(agent.get_key("spot"), Vector2(2, 4))
	actor.go.emit()
	step()
	expect([agent.get_key("spot"), agent.get_key("same")], [Vector2(3, 6), false])
	expect(actor.seen, [[Vector3(1, 2, 3), 1, "stand", 0.5], "hide"])


func test_all_missing_methods_are_named_at_once_and_only_once() -> void:
	var agent := spawn("""
		task work(); task move_to(goal: vec3); task aim(at: entity, out hit: bool)
		action bark(line: string); query hungry(): bool
		behavior b {
		  blackboard { hit: bool = false }
		  state s { when hungry(); do { work(); move_to(vec3(0, 0, 0)); aim(entity(1), hit); bark("a") } }
		}""", AtOnce.new())
	step(3)
	expect_message("func work()", "another number of parameters", "func move_to(goal: Vector3)", "ready-made",
			"func aim(task: NpcTask, at: Node)", "func bark(line: String)", "func hungry()")
	expect(agent.get_state(), "")


func test_a_missing_method_is_not_asked_for_under_a_name_that_godot_has_taken() -> void:
	spawn("""
		task look_at(at: vec3); action pass(); action queue_free(); action wave()
		behavior b { state s { do { look_at(vec3(0, 0, 0)); pass(); queue_free(); wave() } } }""", Node2D.new())
	step()
	expect_message("func npc_look_at(at: Vector2)", "func npc_pass()", "func npc_queue_free()", "func wave()")


class Brain extends NpcAgent:
	func first() -> int:
		return 1


class Others extends Node:
	var number := 0

	func first() -> int:
		return number

	func second() -> int:
		return number


class Third extends Others:
	func third() -> int:
		return number


func test_methods_are_found_on_the_agent_then_the_actor_then_the_agents_children() -> void:
	var agent := Brain.new()
	var actor := Others.new()
	var child := Third.new()
	actor.number = 2
	child.number = 3
	agent.pack = compile("""
		query first(): int; query second(): int; query third(): int
		behavior b { blackboard { n: int = 0 }; on enter { n = first() * 100 + second() * 10 + third() }; state s { } }""")
	agent.actor = actor
	agent.add_child(child)
	add_child(actor)
	add_child(agent)
	step()
	expect(agent.get_key("n"), 123)


class Muddled extends Node:
	func work(_n: Node) -> void:
		pass

	func count() -> Variant:
		return "three"

	func slow() -> bool:
		await renamed
		return true


func test_a_method_with_the_wrong_types_is_named() -> void:
	var agent := spawn(WORKER, Muddled.new())
	step(2)
	expect_message("the task work", "does not take (int)")
	expect(agent.get_state(), "lost")
	spawn("query count(): int\nbehavior c { blackboard { n: int = 5 }; on enter { n = count() }; state s { } }", Muddled.new())
	step()
	expect_message("the query count", "the answer must be an int", "three")
	spawn("query slow(): bool\nbehavior d { blackboard { n: bool = true }; on enter { n = slow() }; state s { } }", Muddled.new())
	step()
	expect_message("a query cannot await")


func test_one_actor_may_have_two_agents() -> void:
	var actor := AtOnce.new()
	var first := spawn(WORKER, actor)
	var second := NpcAgent.new()
	second.pack = first.pack
	actor.add_child(second)
	step(2)
	expect([first.get_state(), second.get_state()], ["won", "won"])
