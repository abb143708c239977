extends CharacterBody2D
## The guard's body. guard.npc decides, and these methods do what it asks.

const SIGHT := 190.0
const HALF_ANGLE := 0.7
const WALLS := 1
const COLORS: Dictionary[String, Color] = {"patrol": Color.SEA_GREEN, "search": Color.GOLD, "chase": Color.TOMATO}

@onready var brain: NpcAgent = $NpcAgent
@onready var head: Node2D = $Body/Head


func _ready() -> void:
	brain.set_key("post", global_position)
	brain.state_changed.connect(_on_state_changed)


func _physics_process(delta: float) -> void:
	if velocity:
		$Body.rotation = lerp_angle($Body.rotation, velocity.angle(), 10 * delta)
		head.rotation = lerp_angle(head.rotation, 0, 10 * delta)


func hear(at: Vector2) -> void:
	brain.send("noise", at)


func strike(target: Node2D) -> bool:
	await get_tree().create_timer(0.3).timeout
	if global_position.distance_to(target.global_position) > 50:
		return false
	target.catch()
	return true


func say(line: String) -> void:
	$Speech.text = line
	$Silence.start()


func visible_enemy() -> Node2D:
	var player: Node2D = get_tree().get_first_node_in_group("player")
	var way := head.to_local(player.global_position)
	if way.length() > SIGHT or (absf(way.angle()) > HALF_ANGLE and way.length() > 40):
		return null
	var ray := PhysicsRayQueryParameters2D.create(global_position, player.global_position, WALLS)
	return null if get_world_2d().direct_space_state.intersect_ray(ray) else player


func position_of(target: Node2D) -> Vector2:
	return target.global_position


func here() -> Vector2:
	return global_position


func _on_state_changed(_from: String, to: String) -> void:
	$State.text = to
	$Body.modulate = COLORS.get(to.get_slice(".", 0), Color.WHITE)


func _on_silence_timeout() -> void:
	$Speech.text = ""
