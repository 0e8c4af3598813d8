# The match kit's rules, put together.

const Boons = preload("boons.gd")
const Cascade = preload("cascade.gd")
const Data = preload("../core/data.gd")
const Effect = preload("../effects/effect.gd")
const Field = preload("field.gd")
const Goals = preload("goals.gd")
const Piece = preload("piece.gd")
const Plans = preload("plans.gd")
const Setup = preload("setup.gd")
const Shuffle = preload("shuffle.gd")
const State = preload("state.gd")
const Swaps = preload("swaps.gd")
const Turn = preload("../core/turn.gd")
const Verbs = preload("verbs.gd")
const Wave = preload("wave.gd")

const SAVE_VERSION = 1


static func applyInfluence(state: Dictionary, turn, influence: Dictionary) -> void:
	Wave.beginMove(turn)
	Wave.beginWave(turn)
	turn.wave.cause = turn.emit({type = "influence", influence = influence.id})
	Cascade.runEffects(state, turn, influence.effects, Effect.NO_AIM, Piece.NO_KIND)
	Cascade.cascade(state, turn)


# A board with its floor and covers, and every piece of the first kind.
static func lay(setup: Dictionary, plan: Dictionary) -> Dictionary:
	var state = {
		"setup": setup,
		"width": plan.width,
		"height": plan.height,
		"pieces": Data.filled(plan.floor.size(), Piece.HOLE),
		"serials": Data.filled(plan.floor.size(), -1),
		"floor": plan.floor.duplicate(),
		"nextSerial": plan.floor.size(),
		"coversLeft": plan.covered.size() - plan.covered.count(0),
		"moves": setup.moves,
		"score": 0,
		"floorLeft": 0,
		"counts": Data.filled(State.COLLECTED + setup.kinds.size(), 0),
		"purse": Data.filled(setup.currencies.size(), 0),
		"badgeChance": setup.badgeChance,
		"boons": [],
		"boonsForbidden": false,
	}
	for square in Plans.squaresOf(plan):
		var cover = plan.covered[square]
		state.pieces[square] = Piece.withCover(0, cover, setup.covers[cover - 1]) if cover > 0 else 0
		state.serials[square] = square
		state.floorLeft += plan.floor[square]
	for boon in setup.boons:
		state.boons.append(boon.uses)
	return state


static func start(setup: Dictionary, random) -> Dictionary:
	var state = lay(setup, Plans.generatePlan(setup.plan, setup.holes, random) if setup.has("holes") else setup.plan)
	Shuffle.dealKinds(state, random)
	for influence in setup.influences:
		if not influence.has("every"):
			applyInfluence(state, Turn.new(random), influence)
	Shuffle.makeReady(state, random)
	state.counts = Data.filled(state.counts.size(), 0)
	return state


static func endTurn(state: Dictionary, turn) -> void:
	if state.coversLeft > 0:
		Cascade.spreadCovers(state, turn)
	for influence in state.setup.influences:
		if influence.has("every") and state.counts[State.MOVES_MADE] % influence.every == 0:
			applyInfluence(state, turn, influence)


static func settle(state: Dictionary, turn) -> void:
	if not Swaps.hasSwap(state):
		Shuffle.shuffle(state, turn)
	if Goals.isWon(state):
		turn.emit({type = "win", bonus = Goals.spareBonus(state)})


static func play(state: Dictionary, move: Dictionary, turn) -> void:
	Wave.beginMove(turn)
	if move.has("boon"):
		Boons.useBoon(state, turn, move)
		Cascade.cascade(state, turn)
	else:
		state.moves -= 1
		state.counts[State.MOVES_MADE] += 1
		Cascade.swap(state, turn, move.from, move.to)
		Cascade.cascade(state, turn)
		if not Goals.isWon(state):
			endTurn(state, turn)
	settle(state, turn)


static func act(state: Dictionary, effects: Array, turn) -> bool:
	if Goals.isWon(state) or not Effect.canAct(Verbs, Field.new(state, Piece.NO_KIND), effects, Effect.NO_AIM):
		return false
	applyInfluence(state, turn, {id = Setup.JOURNEY, effects = effects})
	settle(state, turn)
	return true


static func refuse(state: Dictionary, move: Dictionary):
	if Goals.outcome(state) != null:
		return "refused.over"
	return Boons.refuseBoon(state, move) if move.has("boon") else Swaps.refuseSwap(state, move.from, move.to)


static func saveState(state: Dictionary) -> Dictionary:
	return Data.merged(State.copy(state), {version = SAVE_VERSION, setup = null})


static func isPieceOf(setup: Dictionary, piece: int) -> bool:
	var isOfAKind = Piece.specialOf(piece) == Piece.PRISM or Piece.kindOf(piece) < setup.kinds.size()
	var isKnown = Piece.badgeOf(piece) <= setup.badges.size() and Piece.coverOf(piece) <= setup.covers.size()
	return isOfAKind and isKnown and Piece.specialOf(piece) <= Piece.PRISM


# Null if it is not a board of this setup. GDScript cannot catch a fault later, so its shape is checked now.
static func loadState(saved, setup: Dictionary):
	if not saved is Dictionary or not Data.sameData(saved.get("version"), SAVE_VERSION):
		return null
	var state = lay(setup, setup.plan)
	for key in state:
		if key != "setup":
			if not Data.isLike(saved.get(key), state[key]):
				return null
			state[key] = Data.copyData(saved[key])
	for square in state.pieces.size():
		var piece = state.pieces[square]
		var layers = state.floor[square]
		var isLaid = layers >= 0 and layers <= setup.thickest and isPieceOf(setup, piece)
		if not (layers == Setup.NO_FLOOR if piece == Piece.HOLE else isLaid):
			return null
	return state
