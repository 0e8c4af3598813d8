# What comes and goes over the board: sparks, shards, beams, rings, flashes and words. Places are in squares.

const WHITE = "#ffffff"
# The length of a beam and the width of a ring at scale 1, as in view/draw-lights.ts.
const BEAM = 4.0
const RING = 3.0
const MOST = 400

var app
var motion
var lit = []


func _init(owner, timetable) -> void:
	app = owner
	motion = timetable


func add(delay: float, seconds: float, light: Dictionary) -> void:
	if light.has("text") or (lit.size() < MOST and not app.isCalm()):
		light.start = motion.time + delay
		light.seconds = seconds
		lit.append(light)


func flash(delay: float, at: Vector2, colour: String, size = 1.0) -> void:
	add(delay, 0.3, {face = "flash/" + colour, at = at, scales = [Vector2.ONE * 0.4 * size, Vector2.ONE * size]})


func ring(delay: float, at: Vector2, colour: String, width: float) -> void:
	add(delay, 0.45, {face = "ring/" + colour, at = at, scales = [Vector2.ONE * 0.2, Vector2.ONE * width / RING]})


func beam(delay: float, from: Vector2, to: Vector2, colour: String, thickness: float) -> void:
	var length = from.distance_to(to) / BEAM
	var scales = [Vector2(length * 0.6, thickness * 0.4), Vector2(length, thickness)]
	add(delay, 0.42, {face = "beam/" + colour, at = (from + to) / 2, turn = (to - from).angle(), scales = scales})


func scatter(delay: float, at: Vector2, face: String, count: int) -> void:
	for _scrap in count:
		var flight = Vector2(rand_range(0.5, 1.2), 0).rotated(randf() * TAU)
		add(delay, rand_range(0.4, 0.6), {face = face, at = at, flight = flight, drop = 0.7, turn = randf() * TAU})


# `look` is "plain", "good", "bad" or "banner", and `size` the height of the letters.
func words(delay: float, at: Vector2, text: String, look: String, size: float) -> void:
	var flight = Vector2(0, 0.0 if look == "banner" else -0.6)
	add(delay, 1.5 if look == "banner" else 0.95, {text = text, at = at, look = look, size = size, flight = flight})


func drawWords(board, light: Dictionary, at: Vector2, share: float) -> void:
	var art = app.art
	var room = board.rect_size.x - 56
	var size = art.fittingSize(light.text, int(clamp(light.size * board.unit, 14, 44)), "font-title", room)
	var font = art.font(size, "font-title", int(max(2, size / 8)))
	var width = font.get_string_size(light.text).x
	var alpha = min(1, min(share * 12, (1 - share) * 5))
	at.x = clamp(at.x, width / 2 + 6, board.rect_size.x - width / 2 - 6)
	board.draw_set_transform(at, 0, Vector2.ONE * lerp(0.6, 1, ease(min(1, share * 7), 0.4)))
	if light.look == "banner":
		var plate = art.box(art.colour("match-outline", alpha), size * 0.6, art.colour("match-rim", alpha), 3)
		board.draw_style_box(plate, Rect2(-width / 2 - size * 0.65, -size, width + size * 1.3, size * 2))
	var ink = art.colour("match-cheer", alpha) if light.look == "good" else Color(1, 1, 1, alpha)
	art.drawText(
		board,
		light.text,
		Vector2.ZERO,
		font,
		ink,
		0.5,
		art.colour("match-curse" if light.look == "bad" else "match-outline")
	)


func draw(board) -> void:
	var lasting = []
	for isText in [false, true]:
		for light in lit:
			var share = (motion.time - light.start) / light.seconds
			if share >= 1 or light.has("text") != isText:
				continue
			lasting.append(light)
			if share < 0:
				continue
			var out = ease(share, 0.4)
			var moved = light.get("flight", Vector2.ZERO) * out + Vector2(0, light.get("drop", 0) * share * share)
			var at = board.corner + (light.at + moved) * board.unit
			if isText:
				drawWords(board, light, at, share)
				continue
			var scales = light.get("scales", [Vector2.ONE, Vector2.ONE * 0.6])
			board.draw_set_transform(at, light.get("turn", 0), Vector2.ONE)
			app.art.drawFace(
				board, light.face, Vector2.ZERO, board.unit, lerp(scales[0], scales[1], out), 1 - share * share
			)
	board.draw_set_transform(Vector2.ZERO, 0, Vector2.ONE)
	lit = lasting
