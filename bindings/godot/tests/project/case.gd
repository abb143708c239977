extends Node
## What a test stands on. An error or a warning that it does not expect fails it.

const Npcc := preload("res://addons/npc/editor/npcc.gd")

var faults: Array[String] = []
var messages: Messages


class Messages extends Logger:
	var _lines: PackedStringArray = []

	func _log_error(_function: String, _file: String, _line: int, code: String, rationale: String, _notify: bool,
			_type: int, _backtraces: Array[ScriptBacktrace]) -> void:
		_lines.append(code + rationale)

	func take() -> PackedStringArray:
		var taken := _lines.duplicate()
		_lines.clear()
		return taken


func expect(got: Variant, wanted: Variant) -> void:
	if typeof(got) != typeof(wanted) or got != wanted:
		faults.append("line %d: got %s, not %s" % [get_stack()[1].line, var_to_str(got), var_to_str(wanted)])


## There has been exactly one message since the last, and it has all of these in it.
func expect_message(...parts: Array) -> void:
	var lines := messages.take()
	if lines.size() != 1 or not parts.all(func(part: String) -> bool: return part in lines[0]):
		faults.append("line %d: got the messages %s, not one with %s" % [get_stack()[1].line, lines, parts])


func compile(text: String) -> NpcPack:
	FileAccess.open("user://case.npc", FileAccess.WRITE).store_string(text)
	var run := Npcc.new()
	run.pack("user://case.npc", "user://case.npcpack")
	if run.failed:
		faults.append(str(run.problems))
	var pack := NpcPack.new()
	pack.bytes = FileAccess.get_file_as_bytes("user://case.npcpack")
	return pack


## Puts the actor into the tree, with an agent that is called Brain.
func spawn(behavior: Variant, actor: Node = Node.new(), parent: Node = self) -> NpcAgent:
	var agent := NpcAgent.new()
	agent.name = "Brain"
	agent.pack = compile(behavior) if behavior is String else behavior
	actor.add_child(agent)
	parent.add_child(actor)
	return agent


func named(node: Node, as_name: String) -> Node:
	node.name = as_name
	return node


func step(count := 1) -> void:
	for i in count:
		NpcWorld.step(0.1)


## Lets the engine step until the condition holds, and answers how many frames that took.
func frames_until(condition: Callable, most := 6000) -> int:
	NpcWorld.set_auto_step(true)
	for frame in most:
		if condition.call():
			return frame
		await get_tree().physics_frame
	faults.append("the condition never held")
	return most
