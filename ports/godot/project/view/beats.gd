# Turns the events of a move into beats on the board's timetable. A beat is planned when the one before it ends.

const Data = preload("../core/data.gd")
const Ground = preload("ground.gd")
const Lights = preload("lights.gd")
const Piece = preload("../rules/piece.gd")

const SWAP_SECONDS = 0.16
const CLEAR_SECONDS = 0.2
# How long a blast takes to cross a square.
const REACH_SECONDS = 0.03
# The events that end a beat.
const ENDINGS = ["swap", "wave", "fall", "shuffle", "win"]
const CHEERED_DEPTHS = [3, 5, 7]

var board
var app
var motion
var lights
var waiting = []
# Each event of the beat by its id, with the `delay` at which it is shown.
var shown = {}


func _init(owner) -> void:
	board = owner
	app = board.app
	motion = board.motion
	lights = board.lights


func at(square: int) -> Vector2:
	return Ground.centreOf(board.view, square)


func middle() -> Vector2:
	return Vector2(board.view.width, board.view.height) / 2


func colourOf(kind: int) -> String:
	return Lights.WHITE if kind == Piece.NO_KIND else app.data.content.kinds[board.view.setup.kinds[kind]].colour


func banner(text: String, delay = 0.0, down = 0.0, size = 0.55) -> void:
	lights.words(
		delay, middle() + Vector2(0, down * max(1, 44 / board.unit)), text, "banner", size * max(1, 44 / board.unit)
	)


func deal() -> void:
	for serial in board.sprites:
		var sprite = board.sprites[serial]
		sprite.size = 0.0
		motion.glide(
			0.3 * (sprite.at.x + sprite.at.y) / (2 * middle().x + 2 * middle().y), 0.2, sprite, "size", 1.0, 0.4
		)
	var goals = board.view.setup.goals
	var goal = "floor" if goals.floor else "collect" if goals.collect else "score"
	banner(app.say("match.goals." + goal, {count = goals.score}), 0.2)
	var down = 0.0
	for influence in board.view.setup.influences:
		if app.data.content.hardships.has(influence.id):
			down += 1.2
			banner(
				app.say("match.goals.hardship", {name = {key = app.data.content.hardships[influence.id].name}}),
				0.35,
				down,
				0.4
			)


# Two pieces lean towards each other and go back: for a hint, and for a swap that is refused.
func nudge(from: int, to: int, share: float) -> void:
	for pair in [[from, to], [to, from]]:
		var sprite = board.spriteAt(pair[0])
		motion.glide(0, SWAP_SECONDS, sprite, "at", lerp(at(pair[0]), at(pair[1]), share), -2)
		motion.glide(SWAP_SECONDS, SWAP_SECONDS, sprite, "at", at(pair[0]), -2)


func travel(journeys: Array, seconds: float) -> void:
	for journey in journeys:
		var sprite = board.sprites[journey.serial]
		motion.glide(0, seconds, sprite, "at", at(journey.to), -2)
		motion.later(seconds / 2, self, "assign", [sprite, "piece", journey.piece])


func fall(journeys: Array) -> void:
	for journey in journeys:
		if not board.sprites.has(journey.serial):
			board.addSprite(journey.serial, journey.piece, journey.from)
		var sprite = board.sprites[journey.serial]
		var to = at(journey.to)
		var seconds = 0.15 * sqrt(to.y - sprite.at.y)
		motion.glide(0, seconds, sprite, "at", to, 2)
		motion.glide(seconds, 0.05, sprite, "at", to - Vector2(0, 0.06), 0.5)
		motion.glide(seconds + 0.05, 0.05, sprite, "at", to, 2)


func assign(target, key, value) -> void:
	target[key] = value


func forget(serial: int) -> void:
	board.sprites.erase(serial)


# A blast reaches each square in turn, and whatever a cleared piece sets off comes just after it.
func delayOf(event: Dictionary) -> float:
	var cause = shown.get(event.get("parent"))
	if cause == null:
		return 0.0
	var isSpreading = cause.type in ["blast", "prism"] and event.has("square")
	var wait = 0.08 + REACH_SECONDS * at(cause.square).distance_to(at(event.square)) if isSpreading else 0.0
	return min(
		1.6, cause.delay + wait + {clear = 0.08, combine = 0.22, boon = 0.1, influence = 0.45}.get(cause.type, 0)
	)


func planClear(event: Dictionary) -> void:
	var sprite = board.sprites[event.serial]
	var cause = shown.get(event.get("parent"), {type = ""})
	var colour = colourOf(Piece.kindOf(event.piece))
	if cause.type == "match" and cause.square >= 0:
		motion.glide(event.delay, CLEAR_SECONDS, sprite, "at", at(cause.square), 2)
	else:
		lights.scatter(event.delay + 0.06, at(event.square), "shard/" + colour, 4)
		lights.flash(event.delay + 0.04, at(event.square), colour, 0.7)
	if cause.type == "prism":
		lights.beam(cause.delay, at(cause.square), at(event.square), colour, 0.3)
	cause.points = cause.get("points", 0) + event.points
	motion.glide(event.delay, 0.06, sprite, "size", 1.15)
	motion.glide(event.delay + 0.06, CLEAR_SECONDS - 0.06, sprite, "size", 0.0, 2)
	motion.later(event.delay + CLEAR_SECONDS, self, "forget", [event.serial])


func planBlast(event: Dictionary) -> void:
	var centre = at(event.square)
	var colour = colourOf(event.kind)
	var size = middle() * 2
	var blast = event.blast
	lights.flash(event.delay, centre, colour, 1.5)
	if blast.rows > 0:
		lights.beam(event.delay, Vector2(-0.4, centre.y), Vector2(size.x + 0.4, centre.y), colour, blast.rows)
	if blast.columns > 0:
		lights.beam(event.delay, Vector2(centre.x, -0.4), Vector2(centre.x, size.y + 0.4), colour, blast.columns)
	for way in [Vector2(1, 1), Vector2(1, -1)] if blast.diagonals > 0 else []:
		var back = min(centre.x, centre.y if way.y > 0 else size.y - centre.y)
		var on = min(size.x - centre.x, size.y - centre.y if way.y > 0 else centre.y)
		lights.beam(event.delay, centre - way * back, centre + way * on, colour, blast.diagonals * 0.8)
	if blast.around > 0:
		lights.ring(event.delay, centre, colour, min(2 * blast.around + 2, 2 * size.length()))


func planChange(event: Dictionary) -> void:
	var sprite = board.sprites[event.serial]
	motion.later(event.delay, self, "assign", [sprite, "piece", event.piece])
	motion.glide(event.delay, 0.08, sprite, "size", 1.18)
	motion.glide(event.delay + 0.08, 0.1, sprite, "size", 1.0)
	if Piece.layersOf(event.piece) < Piece.layersOf(event.was):
		lights.scatter(event.delay, at(event.square), "shard/" + Lights.WHITE, 5)


func planGain(event: Dictionary) -> void:
	var cause = shown.get(event.get("parent"), {})
	var place = at(cause.square) if cause.get("square", -1) >= 0 else middle() - Vector2(0, 1.2)
	var amount = event.get("amount", -1)
	var values = {"sign": "+" if amount > 0 else "-", "count": int(abs(amount))}
	if event.has("currency"):
		values.name = {key = app.data.content.currencies[event.currency].name}
	cause.said = cause.get("said", -1) + 1
	var text = app.say("match.popUp." + event.get("of", "forbidden"), values)
	lights.words(event.delay, place + Vector2(0, 0.55 * cause.said - 0.4), text, "good" if amount > 0 else "bad", 0.42)


func planWave(event: Dictionary) -> void:
	for id in shown:
		var cause = shown[id]
		if cause.type in ["match", "blast", "prism"] and cause.has("points"):
			var square = cause.squares[cause.squares.size() / 2] if cause.has("squares") else cause.square
			lights.words(cause.delay + 0.1, at(square), str(cause.points), "plain", 0.36)
	if event.depth in CHEERED_DEPTHS:
		lights.words(0, middle(), app.say("match.cheers.%d" % (CHEERED_DEPTHS.find(event.depth) + 1)), "good", 0.8)
	motion.later(max(0, motion.until - motion.time - 0.1), board, "showTally", [event.tally])


func planWin(event: Dictionary) -> void:
	banner(app.say("match.popUp.won"), 0, -0.3, 0.7)
	if event.bonus > 0:
		banner(app.say("match.popUp.spare", {count = board.view.moves, points = event.bonus}), 0.15, 1.1, 0.36)
	for burst in 10:
		lights.scatter(burst * 0.09, middle() * Vector2(randf(), randf()) * 2, "spark/" + colourOf(burst % 3), 6)
	motion.hold(1.4)


func planEvent(event: Dictionary) -> void:
	match event.type:
		"swap":
			travel(event.journeys, SWAP_SECONDS)
		"fall":
			fall(event.journeys)
		"shuffle":
			banner(app.say("match.popUp.shuffle"))
			travel(event.journeys, 0.8)
		"clear":
			planClear(event)
		"make":
			var sprite = board.addSprite(event.serial, event.piece, event.square)
			sprite.size = 0.0
			motion.glide(0.14, 0.12, sprite, "size", 1.25, 0.5)
			motion.glide(0.26, 0.08, sprite, "size", 1.0)
			lights.ring(0.14, sprite.at, colourOf(Piece.kindOf(event.piece)), 2)
		"change":
			planChange(event)
		"floor":
			motion.later(event.delay + 0.1, self, "assign", [board.view.floor, event.square, event.layers])
			lights.scatter(event.delay + 0.1, at(event.square), "spark/" + Lights.WHITE, 1)
		"blast":
			planBlast(event)
		"prism", "combine", "boon", "badge":
			lights.ring(event.delay, at(event.square) if event.square >= 0 else middle(), Lights.WHITE, 3)
		"influence":
			if app.data.content.hardships.has(event.influence):
				banner(app.say(app.data.content.hardships[event.influence].name))
		"gain", "forbid":
			planGain(event)
		"wave":
			planWave(event)
		"win":
			planWin(event)
		"journey.atWork":
			var charm = Data.byId(app.data.journey.get(event.kind + "s", []), event.charm)
			app.tell(app.say("journey.atWork", {name = {key = charm.name if charm else "journey.mercy"}}))


func nextBeat() -> void:
	shown = {}
	while not waiting.empty():
		var event = waiting.pop_front()
		event.delay = delayOf(event)
		shown[event.id] = event
		planEvent(event)
		if event.type in ENDINGS:
			return
