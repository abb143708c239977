extends "../case.gd"

const CARRIER := """
enum Job { haul, dig }
record Order { job: Job; at: vec3; who: entity? = none; note: string[7] = "hi" }
signal ordered(order: Order)
task plan(route: list[4] of vec3, goal: vec3, out crew: list[2] of entity)
action show(orders: list[3] of Order, crew: list[2] of entity)
query next(): Order?
behavior b {
  blackboard {
    job: Order? = Order(Job.dig, vec3(1, 2, 0))
    orders: list[3] of Order = [Order(Job.haul, vec3(3, 4, 0), none, "x")]
    route: list[4] of vec3 = [vec3(0, 0, 0), vec3(5, 0, 0)]
    crew: list[2] of entity
  }
  on ordered { orders.push(it.order); show(orders, crew); job = next() }
  state s { do { plan(route, live(route[0]), crew); wait forever } }
}"""
const DIG := {"job": "dig", "at": Vector2(1, 2), "who": null, "note": "hi"}
const HAUL := {"job": "haul", "at": Vector2(3, 4), "who": null, "note": "x"}


class Carrier extends Node2D:
	var seen := []
	var planning: NpcTask

	func plan(task: NpcTask, route: Array[Vector3], _goal: Vector2) -> void:
		planning = task
		seen.append(Array(route))
		await task.stopped

	func npc_show(orders: Array[Dictionary], crew: Array[Node2D]) -> void:
		seen.append([Array(orders), Array(crew)])

	func next() -> Variant:
		return {job = "haul", at = Vector2.ONE, note = "né" + str(1)}


func test_records_and_lists_are_keys_before_and_after_the_start() -> void:
	var agent := spawn(CARRIER, Carrier.new())
	for round in 2:
		expect(["job", "orders", "route", "crew"].map(agent.get_key), [DIG, [HAUL], [Vector2.ZERO, Vector2(5, 0)], []])
		step()
	agent = spawn(agent.pack, Carrier.new())
	var given := [{job = "dig", at = Vector2(1, 2)}]
	expect([agent.set_key("orders", given), agent.set_key("route", PackedVector2Array([Vector2.UP]))], [OK, OK])
	given.clear()
	expect(agent.get_key("orders"), [DIG])
	step()
	expect(["orders", "route"].map(agent.get_key), [[DIG], [Vector2.UP]])
	expect([agent.set_key("job", null), agent.get_key("job")], [OK, null])


func test_a_part_that_does_not_fit_is_refused_by_name() -> void:
	var agent := spawn(CARRIER, Carrier.new())
	step()
	for wrong: Array in [[3, "must be an Array"], [[DIG, DIG, DIG, DIG], "4 elements do not fit a list[3]"],
			[[DIG, null], "'[1]' must be a Dictionary"], [[{job = "dig"}], "in '[0]', 'at' is missing"],
			[[DIG.merged({jbo = 1})], "no field is called \"jbo\""], [[DIG.merged({"job": "fly"}, true)], "one of haul, dig"]]:
		expect(agent.set_key("orders", wrong[0]), ERR_INVALID_PARAMETER)
		expect_message("'orders'", wrong[1])
	expect(agent.get_key("orders"), [HAUL])


func test_records_and_lists_pass_through_methods() -> void:
	var actor := Carrier.new()
	var agent := spawn(CARRIER, actor)
	step()
	actor.planning.set_value("crew", [actor])
	actor.planning.succeed()
	step()
	agent.send("ordered", DIG)
	step()
	expect(actor.seen, [[Vector3.ZERO, Vector3(5, 0, 0)], [[HAUL, DIG], [actor]]])
	expect(agent.get_key("job"), {"job": "haul", "at": Vector2.ONE, "who": null, "note": "né1"})


func test_a_task_sees_its_live_argument_change() -> void:
	var actor := Carrier.new()
	var agent := spawn(CARRIER, actor)
	step(2)
	expect(actor.planning.arguments_changed(), false)
	agent.set_key("route", [Vector2.DOWN])
	step()
	expect([actor.planning.arguments_changed(), actor.planning.arguments_changed()], [true, false])
	expect([actor.planning.get_value("goal"), actor.seen.size()], [Vector2.DOWN, 1])
