# The course of a move: clear, fall, and again until the board is still.

const Blasts = preload("blasts.gd")
const Clearing = preload("clearing.gd")
const Data = preload("../core/data.gd")
const Effect = preload("../effects/effect.gd")
const Fall = preload("fall.gd")
const Field = preload("field.gd")
const Matches = preload("matches.gd")
const Piece = preload("piece.gd")
const Plans = preload("plans.gd")
const Shuffle = preload("shuffle.gd")
const State = preload("state.gd")
const Swaps = preload("swaps.gd")
const Verbs = preload("verbs.gd")
const Wave = preload("wave.gd")

const MOST_WAVES = 30


static func runEffects(state: Dictionary, turn, effects: Array, square: int, kind: int) -> void:
	var field = Field.new(state, kind, turn)
	for effect in effects:
		Effect.runEffect(Verbs, field, effect, square, turn.random)


static func fireWaiting(state: Dictionary, turn) -> void:
	var wave = turn.wave
	while not wave.waiting.empty():
		var next = wave.waiting.pop_front()
		if Piece.specialOf(next.piece) != Piece.PLAIN:
			wave.cause = next.cause
			Blasts.fireSpecial(state, turn, next.square, next.piece)
		if Piece.badgeOf(next.piece) > 0:
			var badge = state.setup.badges[Piece.badgeOf(next.piece) - 1]
			state.counts[State.BADGES_FIRED] += 1
			wave.cause = turn.emit({type = "badge", square = next.square, badge = badge.id}, next.cause)
			runEffects(state, turn, badge.effects, next.square, Piece.kindOf(next.piece))


static func tellWave(state: Dictionary, turn) -> void:
	var tally = {}
	for key in ["moves", "score", "floorLeft", "counts", "purse"]:
		tally[key] = Data.copyData(state[key])
	turn.emit({type = "wave", depth = turn.wave.depth, tally = tally})


static func cascade(state: Dictionary, turn) -> void:
	var wave = turn.wave
	while true:
		fireWaiting(state, turn)
		if wave.emptied != 0 and wave.depth > state.counts[State.LONGEST_CASCADE]:
			state.counts[State.LONGEST_CASCADE] = wave.depth
		tellWave(state, turn)
		Fall.fall(state, turn)
		var runs = Matches.findRunsNear(state, 0, wave.rows, wave.columns | wave.emptied)
		if runs.empty():
			break
		if wave.depth >= MOST_WAVES:
			wave.wantsShuffle = true
			break
		Wave.beginWave(turn)
		Clearing.clearMatches(state, turn, runs, -1, -1)
	if wave.wantsShuffle:
		Shuffle.shuffle(state, turn)
	wave.wantsShuffle = false


static func swap(state: Dictionary, turn, from: int, to: int) -> void:
	var moved = state.pieces[from]
	var other = state.pieces[to]
	var journeys = [
		{serial = state.serials[from], piece = moved, from = from, to = to},
		{serial = state.serials[to], piece = other, from = to, to = from},
	]
	turn.emit({type = "swap", journeys = journeys})
	Wave.beginWave(turn)
	for journey in journeys:
		state.pieces[journey.to] = journey.piece
		state.serials[journey.to] = journey.serial
		Wave.markChanged(state, turn, journey.to)
	if Swaps.combines(moved, other):
		Blasts.combine(state, turn, from, to)
	elif Swaps.usesPrism(moved, other):
		Blasts.swapPrism(state, turn, to, Piece.kindOf(other))
	elif Swaps.usesPrism(other, moved):
		Blasts.swapPrism(state, turn, from, Piece.kindOf(moved))
	else:
		var top = Data.least(from, to) / state.width
		Clearing.clearMatches(
			state, turn, Matches.findRunsNear(state, top, turn.wave.rows, turn.wave.columns), from, to
		)


static func spreadCover(state: Dictionary, turn, cover: int) -> void:
	var pieces = state.pieces
	var ways = []
	for square in pieces.size():
		if Piece.coverOf(pieces[square]) != cover:
			continue
		for beside in Plans.neighboursOf(state, square):
			if Piece.isPlain(pieces[beside]):
				ways.append({source = square, target = beside})
	if ways.empty():
		return
	var way = turn.random.pick(ways)
	turn.wave.cause = turn.emit({type = "spread", square = way.source})
	Wave.changePiece(state, turn, way.target, Piece.withCover(pieces[way.target], cover, state.setup.covers[cover - 1]))
	tellWave(state, turn)


static func spreadCovers(state: Dictionary, turn) -> void:
	var covers = state.setup.covers
	for cover in range(1, covers.size() + 1):
		if covers[cover - 1].spreads and not cover in turn.wave.broken:
			spreadCover(state, turn, cover)
