# A new journey, and what it takes from the player's ledger.

const Data = preload("../core/data.gd")
const Ledger = preload("ledger.gd")
const Staging = preload("staging.gd")


static func optionsFor(book: Dictionary, chosen: Dictionary) -> Dictionary:
	var offered = Data.merged(book.options, {pace = Staging.PACES})
	var options = {}
	for id in offered:
		options[id] = chosen[id] if chosen.get(id) in offered[id] else offered[id][0]
	return options


static func adopt(walk, setup: Dictionary) -> void:
	walk.state.ledger = Ledger.currentLedger(walk.book, setup.ledger)
	walk.state.screen = setup.screen


static func newState(walk, setup: Dictionary, drawn: String) -> void:
	walk.state = {
		"seed": drawn,
		"options": optionsFor(walk.book, setup.options),
		"step": {type = "outset"},
		"news": [],
		"over": false,
		"purse": {},
		"satchel": {},
		"relics": [],
		"curses": [],
		"tally": {},
		"stops": {},
		"season": "",
		"spots": [],
		"path": [],
	}
	if setup.has("edition"):
		walk.state.edition = setup.edition
	adopt(walk, setup)
	walk.state.lives = walk.difficultyOf().get("lives")


static func setOut(walk) -> void:
	var state = walk.state
	state.satchel = walk.book.startBoons.duplicate()
	for currency in walk.book.currencies:
		if not currency.lasting:
			state.purse[currency.id] = currency.start
		elif walk.count("outsets") == 0:
			walk.add("purse." + currency.id, currency.start)
	walk.add("outsets")
	Staging.arriveAllIfDue(walk)
	state.relics = []
	for relic in walk.book.relics:
		if walk.count("found." + relic.id) > 0:
			state.relics.append(relic.id)
	state.step = {type = "map"}
