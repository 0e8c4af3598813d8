# Reads taps, drags and keys on the board, and answers with a move or a new selection.

const Boons = preload("../rules/boons.gd")
const Swaps = preload("../rules/swaps.gd")

# How far a piece is pulled, in squares, before it swaps.
const PULL = 0.35
const ARROWS = {ui_up = Vector2.UP, ui_down = Vector2.DOWN, ui_left = Vector2.LEFT, ui_right = Vector2.RIGHT}
const LETTERS = {KEY_W: Vector2.UP, KEY_S: Vector2.DOWN, KEY_A: Vector2.LEFT, KEY_D: Vector2.RIGHT}

var board
var selected = -1
# The square under the finger, and where it came down.
var held = -1
var heldAt: Vector2
# Where the keys are, as a column and a row.
var cursor: Vector2
# The boon that is waiting for a square.
var aiming = null


func _init(owner) -> void:
	board = owner
	cursor = (Vector2(board.view.width, board.view.height) / 2).floor()


func squareAt(place: Vector2) -> int:
	if not Rect2(0, 0, board.view.width, board.view.height).has_point(place):
		return -1
	var square = int(place.y) * board.view.width + int(place.x)
	return square if Swaps.isSquare(board.view, square) else -1


func swap(from: int, to: int) -> void:
	selected = -1
	held = -1
	var reason = board.attempt(Swaps.swapMove(board.view, from, to))
	if reason != null:
		board.beats.nudge(from, to, 0.1 if reason == "match.refused.held" else 0.45)
	if reason == "match.refused.held":
		board.app.tell(board.app.say(reason))


func swapTowards(from: int, way: Vector2) -> void:
	var to = squareAt(board.beats.at(from) + way)
	if to >= 0:
		swap(from, to)


func useBoon(move: Dictionary) -> void:
	aiming = null
	var reason = board.attempt(move)
	if reason != null:
		board.app.tell(board.app.say(reason))
	board.app.refresh()


func pressBoon(id: String) -> void:
	selected = -1
	if not Boons.isAimed(board.view, id):
		useBoon({boon = id})
		return
	aiming = null if aiming == id else id
	if aiming != null:
		board.app.tell(board.app.say(board.app.data.content.boons[id].get("text", "match.aim")))
	board.grab_focus()
	board.app.refresh()


func tap(square: int) -> void:
	if square >= 0 and aiming != null:
		useBoon({boon = aiming, at = square})
	elif square >= 0 and selected >= 0 and Swaps.areNeighbours(board.view, selected, square):
		swap(selected, square)
	else:
		selected = -1 if square == selected else square


# Godot turns touches into these too.
func readPointer(event: InputEventMouse) -> void:
	var place = (event.position - board.corner) / board.unit
	if event is InputEventMouseMotion:
		var pull = place - heldAt
		if held >= 0 and aiming == null and max(abs(pull.x), abs(pull.y)) > PULL:
			swapTowards(held, Vector2(sign(pull.x), 0) if abs(pull.x) > abs(pull.y) else Vector2(0, sign(pull.y)))
	elif event.button_index == BUTTON_LEFT:
		if not event.pressed and held >= 0 and held == squareAt(place):
			tap(held)
		held = squareAt(place) if event.pressed else -1
		heldAt = place


# Whether the key was the board's.
func readKey(event: InputEvent) -> bool:
	for action in ARROWS:
		if event.is_action_pressed(action, true):
			var next = cursor + ARROWS[action]
			cursor = Vector2(clamp(next.x, 0, board.view.width - 1), clamp(next.y, 0, board.view.height - 1))
			return true
	if event.is_action_pressed("ui_accept"):
		if board.isReady():
			tap(squareAt(cursor))
		return true
	var isLetter = event is InputEventKey and event.pressed and LETTERS.has(event.scancode)
	if isLetter and selected >= 0 and board.isReady():
		swapTowards(selected, LETTERS[event.scancode])
	return isLetter
