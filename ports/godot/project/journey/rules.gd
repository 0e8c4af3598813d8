# A journey is itself a set of rules, which wraps the kit's.

const Boards = preload("boards.gd")
const Data = preload("../core/data.gd")
const Events = preload("events.gd")
const Finds = preload("finds.gd")
const Lessons = preload("lessons.gd")
const Moves = preload("moves.gd")
const Outset = preload("outset.gd")
const Places = preload("places.gd")
const Route = preload("route.gd")
const Shops = preload("shops.gd")
const Staging = preload("staging.gd")


static func start(walk, setup: Dictionary) -> void:
	var words = PoolStringArray()
	for _word in 4:
		words.append(str(walk.turn.random.word()))
	Outset.newState(walk, setup, words.join("-"))


static func goOn(walk) -> void:
	match walk.state.step.type:
		"outset":
			Outset.setOut(walk)
		"end":
			walk.state.over = true
		"result":
			Places.leaveResult(walk, walk.state.step.won)
		"briefing":
			Places.leavePlace(walk)
		_:
			Places.nextBlock(walk)


static func playStep(walk, move: Dictionary) -> void:
	var state = walk.state
	match move.type:
		"continue":
			goOn(walk)
		"go":
			Places.enterBlock(walk, move.to, 0)
		"begin":
			Boards.beginBoard(walk, state.step, move.get("trial"), move.omens.duplicate())
		"board":
			Boards.playOnBoard(walk, state.match, move.move)
		"giveUp":
			Boards.giveUp(walk, state.match)
		"buy":
			Shops.buy(walk, state.step.offers[move.offer])
		"finish":
			Places.endJourney(walk, Route.nextStop(walk) == null)
		"choose":
			var event = Data.byId(walk.book.events, state.step.event)
			state.step = Events.choose(walk, event, Data.byId(event.choices, move.choice))
		"stall":
			state.step = Shops.stock(walk, Data.byId(walk.book.shops, walk.book.map.stall))


static func setOption(walk, id: String, value: String) -> void:
	walk.state.options[id] = value
	if walk.state.step.type == "outset":
		walk.state.lives = walk.difficultyOf().get("lives")
	else:
		Staging.arriveAllIfDue(walk)


static func play(walk, move: Dictionary) -> void:
	var lesson = Lessons.lessonNow(walk)
	if move.type == "read":
		walk.state.news.pop_front()
	elif move.type == "see":
		walk.note("met." + move.system, Staging.LOOKED_AT)
	elif move.type == "option":
		setOption(walk, move.id, move.value)
	else:
		if lesson:
			walk.note("learnt." + lesson.id, 1)
		playStep(walk, move)
	if not walk.state.step.type in ["board", "outset"] and not walk.state.over:
		Finds.grantFinds(walk)


static func refuse(walk, move: Dictionary):
	if walk.state.over:
		return "refused.over"
	if move.type == "board" and walk.state.step.type == "board":
		if walk.state.match.has("isLastChance"):
			var isRescue = move.move.size() == 1 and move.move.get("boon") in walk.venue.rescues(walk.state.match.board)
			return null if isRescue else "refused.illegal"
		return walk.venue.rules.refuse(walk.state.match.board, move.move)
	for legal in Moves.ownMoves(walk):
		if Data.sameData(legal, move):
			return null
	return "refused.illegal"
