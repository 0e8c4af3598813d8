# Events between boards: a choice that may have a cost, and may be a gamble or a puzzle.

const Data = preload("../core/data.gd")
const Gains = preload("gains.gd")
const Shops = preload("shops.gd")
const Verbs = preload("verbs.gd")


static func drawEvent(walk):
	var byMeetings = {}
	for event in walk.book.events:
		if event.weight > 0 and walk.holds(event.get("if")):
			var met = walk.state.tally.get("event." + event.id, 0)
			byMeetings[met] = byMeetings.get(met, []) + [event]
	if byMeetings.empty():
		return null
	var random = walk.drawsFor(["event", walk.state.visit.at, walk.state.visit.block])
	var id = Verbs.drawSome(byMeetings[byMeetings.keys().min()], 1, random)[0]
	walk.tally("event." + id)
	return id


static func costOf(walk, choice: Dictionary, currency: String) -> int:
	return Shops.priceNow(walk, choice.cost[currency], currency) if walk.isCorrected() else choice.cost[currency]


static func canChoose(walk, choice: Dictionary) -> bool:
	for currency in choice.cost:
		if walk.purseOf(currency) < costOf(walk, choice, currency):
			return false
	return walk.holds(choice.get("if"))


static func taleOf(walk, event: Dictionary, choice: Dictionary, lucky, gains: Array) -> Dictionary:
	var sequel = choice if lucky == null or lucky else choice.get("otherwise", {effects = []})
	Verbs.runOwn(walk, sequel.effects, gains)
	var tale = {type = "tale", name = event.name, gains = gains}
	return Data.merged(tale, {text = sequel.get("text"), picture = event.get("picture"), lucky = lucky})


static func choose(walk, event: Dictionary, choice: Dictionary) -> Dictionary:
	var gains = []
	for currency in choice.cost:
		Gains.pay(walk, currency, costOf(walk, choice, currency), gains)
	walk.add("events")
	if not choice.has("puzzle"):
		var lucky = walk.turn.random.chance(choice.chance, 100) if choice.has("chance") else null
		return taleOf(walk, event, choice, lucky, gains)
	var puzzle = {event = event.id, choice = choice.id}
	return {type = "briefing", level = choice.puzzle, effects = [], trials = [], omens = [], puzzle = puzzle}


static func afterPuzzle(walk, puzzle: Dictionary, isWon: bool):
	var event = Data.byId(walk.book.events, puzzle.event)
	var choice = Data.byId(event.choices, puzzle.choice) if event else null
	return taleOf(walk, event, choice, isWon, []) if choice else null
