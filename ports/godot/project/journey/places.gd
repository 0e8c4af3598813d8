# Going through a stop, one block after another: a board, and then perhaps an event.

const Events = preload("events.gd")
const Route = preload("route.gd")
const Verbs = preload("verbs.gd")

enum { BOARD, EVENT }


static func brief(walk, stop: Dictionary) -> Dictionary:
	var book = walk.book
	var record = Route.recordAt(walk, stop.id)
	var random = walk.drawsFor(["briefing", stop.id, record.wins, record.failures])
	var fitting = []
	for trial in book.trials if walk.hasArrived("trials") and record.wins == 0 else []:
		if not trial.has("levels") or stop.level in trial.levels:
			fitting.append(trial)
	var trials = Verbs.drawSome(fitting, book.offers.trials, random)
	var omens = Verbs.drawSome(book.omens, book.offers.omens, random) if walk.hasArrived("omens") else []
	return {type = "briefing", level = stop.level, effects = [], trials = trials, omens = omens}


static func stepFor(walk, stop: Dictionary, block: int):
	if block == BOARD:
		return brief(walk, stop)
	var isFirstWin = not stop.has("beside") and Route.recordAt(walk, stop.id).wins == 1
	if not isFirstWin or not walk.hasArrived("events"):
		return null
	var isDrawn = walk.drawsFor(["block", stop.id, block]).chance(walk.book.map.eventChance, 100)
	var event = Events.drawEvent(walk) if isDrawn else null
	return null if event == null else {type = "event", event = event}


static func endJourney(walk, won: bool) -> void:
	if won:
		walk.add("journeys")
	walk.state.step = {type = "end", won = won}


static func leavePlace(walk) -> void:
	walk.state.step = {type = "map"}
	walk.state.erase("visit")
	walk.state.erase("match")


static func enterBlock(walk, at: String, first: int) -> void:
	walk.state.erase("match")
	for block in range(first, EVENT + 1):
		walk.state.visit = {at = at, block = block}
		var stop = Route.stopVisited(walk)
		var step = stepFor(walk, stop, block) if stop else null
		if step != null:
			walk.state.step = step
			return
	leavePlace(walk)


static func nextBlock(walk) -> void:
	if walk.state.has("visit"):
		enterBlock(walk, walk.state.visit.at, walk.state.visit.block + 1)
	else:
		leavePlace(walk)


static func leaveResult(walk, isWon: bool) -> void:
	var state = walk.state
	var puzzle = state.match.briefing.get("puzzle") if state.has("match") else null
	state.erase("match")
	var tale = Events.afterPuzzle(walk, puzzle, isWon) if puzzle else null
	if tale:
		state.step = tale
	elif isWon or puzzle:
		nextBlock(walk)
	elif state.lives != null and state.lives == 0:
		endJourney(walk, false)
	else:
		leavePlace(walk)
