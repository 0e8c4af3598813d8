# A board within a journey: dealing it, playing the kit's moves on it, and settling up when it ends.

const Data = preload("../core/data.gd")
const Gains = preload("gains.gd")
const Hooks = preload("hooks.gd")
const Route = preload("route.gd")
const Shops = preload("shops.gd")
const Staging = preload("staging.gd")
const Verbs = preload("verbs.gd")


static func hashOfSetup(setup: Dictionary) -> String:
	return Data.hashText(Data.stringify(setup))


static func bonusOf(walk, omens: Array) -> int:
	var sum = 0
	for id in omens:
		sum += Data.byId(walk.book.omens, id).bonus
	return sum


static func dealBoard(walk, inPlay: Dictionary) -> void:
	var setup = walk.venue.setupFor(inPlay.briefing.level, inPlay.modifiers)
	walk.tally("boards")
	walk.turn.emit({type = "journey.dealt"})
	inPlay.serial = walk.state.tally.boards
	inPlay.content = hashOfSetup(setup)
	inPlay.board = walk.venue.rules.start(setup, walk.turn.random)
	walk.state.step = {type = "board"}
	Hooks.readBoard(walk, inPlay)
	Hooks.fire(walk, inPlay, "boardStarts", [])
	review(walk, inPlay)


static func beginBoard(walk, briefing: Dictionary, trial, omens: Array) -> void:
	var state = walk.state
	var isPuzzle = briefing.has("puzzle")
	var inPlay = Data.defined({briefing = briefing, trial = trial, omens = omens, curses = [], facts = {}, acted = {}})
	if not isPuzzle:
		inPlay.curses = state.curses
		state.curses = []
	state.match = inPlay
	var effects = briefing.effects + Hooks.fire(walk, inPlay, "deal", [])
	var boons = state.satchel.duplicate() if walk.hasArrived("boons") and not isPuzzle else {}
	var options = Data.merged(state.options, {pace = null})
	inPlay.modifiers = {options = options, screen = state.screen, effects = effects, boons = boons}
	dealBoard(walk, inPlay)


static func spendBoons(walk, inPlay: Dictionary) -> void:
	var left = walk.venue.boonsLeft(inPlay.board)
	var brought = inPlay.modifiers.boons
	for id in brought:
		Gains.gain(walk, "boon", id, Data.least(brought[id], left.get(id, 0)) - brought[id], [])


static func collect(walk, inPlay: Dictionary, gains: Array) -> void:
	var earned = walk.venue.earned(inPlay.board)
	for currency in walk.book.currencies:
		Gains.earn(walk, currency.id, earned.get(currency.id, 0), gains)


static func noteFacts(walk, facts: Dictionary, isWon: bool) -> void:
	for name in facts:
		walk.add("total." + name, facts[name])
		if isWon:
			walk.note("last." + name, facts[name])
			walk.note("best." + name, Data.most(facts[name], walk.count("best." + name)))


static func win(walk, inPlay: Dictionary, result: Dictionary) -> void:
	walk.add("wins")
	walk.add("streak")
	walk.note("bestStreak", Data.most(walk.count("streak"), walk.count("bestStreak")))
	if not inPlay.omens.empty():
		walk.add("omens")
	walk.tally("wins")
	walk.state.tally.failures = 0
	Shops.lowerPrices(walk)
	result.seals = Route.winStop(walk, Route.stopVisited(walk), result.stars, result.gains, bonusOf(walk, inPlay.omens))
	Hooks.fire(walk, inPlay, "cleared", result.gains)


static func lose(walk, inPlay: Dictionary, result: Dictionary) -> void:
	walk.add("losses")
	walk.note("streak", 0)
	walk.tally("failures")
	Route.loseStop(walk, Route.stopVisited(walk))
	if walk.state.lives != null:
		walk.state.lives -= 1
		result.gains.append({kind = "life", id = "", amount = -1})
	Hooks.fire(walk, inPlay, "lost", result.gains)


static func judgeTrial(walk, inPlay: Dictionary, result: Dictionary) -> void:
	var trial = Data.byId(walk.book.trials, inPlay.get("trial"))
	if trial == null:
		return
	var met = result.won and walk.holds(trial.goal)
	if met:
		walk.add("trials")
	Verbs.runOwn(walk, trial.reward if met else [{verb = "curse", what = trial.get("curse", Verbs.ANY)}], result.gains)
	result.trial = {id = trial.id, met = met}


static func endBoard(walk, inPlay: Dictionary, won: bool) -> void:
	inPlay.erase("isLastChance")
	var result = {type = "result", won = won, stars = inPlay.facts.stars if won else 0, seals = [], gains = []}
	spendBoons(walk, inPlay)
	collect(walk, inPlay, result.gains)
	if not inPlay.briefing.has("puzzle"):
		noteFacts(walk, inPlay.facts, won)
		if won:
			win(walk, inPlay, result)
		else:
			lose(walk, inPlay, result)
		judgeTrial(walk, inPlay, result)
		Staging.arriveNext(walk)
	walk.state.step = result


static func isCleared(walk, inPlay: Dictionary) -> bool:
	var outcome = walk.venue.outcome(inPlay.board)
	return outcome != null and not outcome.winners.empty()


static func review(walk, inPlay: Dictionary) -> void:
	if inPlay.stuck and not isCleared(walk, inPlay):
		Hooks.fire(walk, inPlay, "stuck", [])
	inPlay.erase("isLastChance")
	if walk.venue.outcome(inPlay.board) == null:
		return
	var isWon = isCleared(walk, inPlay)
	if not isWon and walk.isCorrected() and not walk.venue.rescues(inPlay.board).empty():
		inPlay.isLastChance = true
	else:
		endBoard(walk, inPlay, isWon)


# A board that could still be played passes its curses to the next.
static func giveUp(walk, inPlay: Dictionary) -> void:
	for id in inPlay.curses if walk.isCorrected() and not inPlay.stuck else []:
		if not id in walk.state.curses:
			walk.state.curses.append(id)
	endBoard(walk, inPlay, false)


static func playOnBoard(walk, inPlay: Dictionary, move: Dictionary) -> void:
	var movesMade = inPlay.facts.movesMade
	walk.venue.rules.play(inPlay.board, move, walk.turn)
	Hooks.readBoard(walk, inPlay)
	if inPlay.facts.movesMade > movesMade and not isCleared(walk, inPlay):
		Hooks.fire(walk, inPlay, "afterMove", [])
	review(walk, inPlay)
