# The journey's own moves, which are all but the kit's. Those that buy and wear looks are left out.

const Data = preload("../core/data.gd")
const Events = preload("events.gd")
const Lessons = preload("lessons.gd")
const Route = preload("route.gd")
const Shops = preload("shops.gd")
const Staging = preload("staging.gd")

const CONTINUE = {type = "continue"}


static func subsetsOf(items: Array) -> Array:
	var sets = [[]]
	for item in items:
		for subset in sets.duplicate():
			sets.append(subset + [item])
	return sets


static func mapMoves(walk) -> Array:
	var moves = []
	for stop in Route.openStops(walk) + Route.openChambers(walk):
		moves.append({type = "go", to = stop.id})
	if walk.book.map.has("stall") and walk.hasArrived("shops"):
		moves.append({type = "stall"})
	return moves + [{type = "finish"}]


static func briefingMoves(step: Dictionary) -> Array:
	var moves = [] if step.has("puzzle") else [CONTINUE]
	for omens in subsetsOf(step.omens):
		for trial in [null] + step.trials:
			moves.append(Data.defined({type = "begin", trial = trial, omens = omens}))
	return moves


static func stepMoves(walk) -> Array:
	var step = walk.state.step
	var moves = []
	match step.type:
		"map":
			return mapMoves(walk)
		"briefing":
			return briefingMoves(step)
		"board":
			return [{type = "giveUp"}]
		"shop":
			for offer in step.offers.size():
				if Shops.obstacleTo(walk, step.offers[offer]) == null:
					moves.append({type = "buy", offer = offer})
		"event":
			for choice in Data.byId(walk.book.events, step.event).choices:
				if Events.canChoose(walk, choice):
					moves.append({type = "choose", choice = choice.id})
			if not moves.empty():
				return moves
	return moves + [CONTINUE]


static func optionMoves(walk) -> Array:
	var state = walk.state
	var isFree = state.step.type == "outset" or (state.step.type == "map" and state.lives == null)
	var options = Data.merged(walk.book.options if isFree else {}, {pace = Staging.PACES})
	var moves = []
	for id in options:
		for value in options[id]:
			if value != state.options[id]:
				moves.append({type = "option", id = id, value = value})
	return moves


static func ownMoves(walk) -> Array:
	var moves = stepMoves(walk)
	var lesson = Lessons.lessonNow(walk)
	if lesson:
		moves.append({type = "learn", lesson = lesson.id})
	if not walk.state.news.empty():
		moves.append({type = "read"})
	if walk.state.step.type == "board":
		return moves
	for system in Staging.SYSTEMS:
		if walk.count("met." + system) == Staging.ARRIVED:
			moves.append({type = "see", system = system})
	return moves + optionMoves(walk)
