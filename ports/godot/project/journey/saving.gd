# A journey in a save. Content may have changed since: whatever is gone is dropped, a board that has changed starts
# again, and everything else stays with its id.

const Boards = preload("boards.gd")
const Data = preload("../core/data.gd")
const Gains = preload("gains.gd")
const Ledger = preload("ledger.gd")
const Outset = preload("outset.gd")
const Places = preload("places.gd")
const Route = preload("route.gd")
const Shapes = preload("shapes.gd")

const JOURNEY_VERSION = 1


static func saveJourney(walk) -> Dictionary:
	var saved = Data.merged(walk.state, {version = JOURNEY_VERSION})
	if saved.has("match"):
		saved.match = Data.merged(saved.match, {board = walk.venue.rules.saveState(saved.match.board)})
	return saved.duplicate(true)


static func isThere(book: Dictionary, kind: String, id: String) -> bool:
	return kind == "life" or Gains.thingOf(book, kind, id) != null


static func areThere(book: Dictionary, things: Array, kindKey = "kind") -> bool:
	for thing in things:
		if not isThere(book, thing[kindKey], thing.id):
			return false
	return true


static func hasAll(things: Array, ids: Array) -> bool:
	for id in ids:
		if id != null and Data.byId(things, id) == null:
			return false
	return true


static func renameKeys(book: Dictionary, kinds: Array, record: Dictionary) -> Dictionary:
	var renamed = {}
	for id in record:
		renamed[Ledger.currentId(book, kinds, id)] = record[id]
	return renamed


static func present(book: Dictionary, kind: String, ids: Array) -> Array:
	var kept = []
	for id in ids:
		var current = Ledger.currentId(book, [kind], id)
		if hasAll(book[kind], [current]):
			kept.append(current)
	return kept


static func followRenames(book: Dictionary, state: Dictionary) -> void:
	state.ledger = Ledger.currentLedger(book, state.ledger)
	state.options = Outset.optionsFor(book, state.options)
	state.purse = renameKeys(book, ["currencies"], state.purse)
	state.satchel = renameKeys(book, ["boons"], state.satchel)
	for id in state.satchel.keys():
		if not hasAll(book.boons, [id]):
			state.satchel.erase(id)
	state.relics = present(book, "relics", state.relics)
	state.curses = present(book, "curses", state.curses)
	state.stops = renameKeys(book, ["stops", "chambers"], state.stops)
	if state.has("visit"):
		state.visit.at = Ledger.currentId(book, ["stops", "chambers"], state.visit.at)


static func isNewsThere(book: Dictionary, news: Dictionary) -> bool:
	if news["is"] == "deed":
		return hasAll(book.deeds, [news.id]) and areThere(book, news.get("gains", []))
	return news["is"] == "system" or isThere(book, news["is"], news.id)


static func loadBoard(walk, inPlay: Dictionary) -> bool:
	if not (inPlay.briefing.level in walk.book.levels):
		return false
	var modifiers = Data.merged(inPlay.modifiers, {options = Outset.optionsFor(walk.book, inPlay.modifiers.options)})
	var setup = walk.venue.setupFor(inPlay.briefing.level, modifiers)
	inPlay.board = walk.venue.rules.loadState(inPlay.board, setup)
	return inPlay.board != null and Boards.hashOfSetup(setup) == inPlay.content


static func isStepSound(walk, step: Dictionary) -> bool:
	var book = walk.book
	var inPlay = walk.state.get("match")
	if not areThere(book, step.get("gains", [])):
		return false
	if inPlay and not (hasAll(book.omens, inPlay.omens) and hasAll(book.curses, inPlay.curses)):
		return false
	if inPlay and not (hasAll(book.trials, [inPlay.get("trial")]) and loadBoard(walk, inPlay)):
		return false
	match step.type:
		"briefing":
			return step.level in book.levels and hasAll(book.trials, step.trials) and hasAll(book.omens, step.omens)
		"shop":
			return hasAll(book.shops, [step.shop]) and areThere(book, step.offers, "sells")
		"event":
			return hasAll(book.events, [step.event])
	return true


static func mendStep(walk) -> void:
	var state = walk.state
	var step = state.step
	var isLost = state.has("visit") and step.type != "end" and Route.stopVisited(walk) == null
	if not isLost and isStepSound(walk, step):
		return
	for id in state.match.curses if step.type == "board" else []:
		if hasAll(walk.book.curses, [id]):
			state.curses.append(id)
	if step.type == "result":
		Places.leaveResult(walk, step.won)
	elif step.type == "tale" or not state.has("visit"):
		Places.nextBlock(walk)
	else:
		Places.enterBlock(walk, state.visit.at, state.visit.block)


# Whether it could be read. `walk.turn` is the caller's to set, since mending a step may draw.
static func loadJourney(walk, saved, setup: Dictionary) -> bool:
	if not saved is Dictionary or not Data.sameData(saved.get("version"), JOURNEY_VERSION):
		return false
	Outset.newState(walk, setup, "")
	var state = walk.state
	for key in saved:
		state[key] = Data.copyData(saved[key])
	state.erase("version")
	if not Shapes.isJourney(state):
		return false
	followRenames(walk.book, state)
	for news in state.news.duplicate():
		if not isNewsThere(walk.book, news):
			state.news.erase(news)
	mendStep(walk)
	return true
