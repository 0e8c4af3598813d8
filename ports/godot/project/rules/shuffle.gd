# Leaves a board with no match and with a move. Bare pieces are moved about; if that does not do it, kinds are changed;
# and if covers leave no room for a move, the few in the way come off.

const Matches = preload("matches.gd")
const Piece = preload("piece.gd")
const Plans = preload("plans.gd")
const State = preload("state.gd")
const Swaps = preload("swaps.gd")

const TRIES = 20


static func isReady(state: Dictionary) -> bool:
	return Matches.findRuns(state).empty() and Swaps.hasSwap(state)


static func wouldMatch(state: Dictionary, piece: int, square: int) -> bool:
	return Matches.linesUp(state, piece, square % state.width, square / state.width, -1)


static func calmed(state: Dictionary, piece: int, square: int) -> int:
	var kinds = state.setup.kinds.size()
	var calm = piece
	for tried in range(1, kinds):
		if not wouldMatch(state, calm, square):
			break
		calm = Piece.withKind(piece, (Piece.kindOf(piece) + tried) % kinds)
	return calm


static func firstFitting(state: Dictionary, hand: Array, square: int) -> int:
	for index in hand.size():
		if not wouldMatch(state, hand[index].piece, square):
			return index
	return 0


static func rearrange(state: Dictionary, random) -> void:
	var pieces = state.pieces
	var squares = []
	var hand = []
	for square in Plans.squaresOf(state):
		if Piece.isBare(pieces[square]):
			squares.append(square)
			hand.append({piece = pieces[square], serial = state.serials[square]})
			pieces[square] = Piece.EMPTY
	random.shuffle(hand)
	for square in squares:
		var fitting = firstFitting(state, hand, square)
		pieces[square] = calmed(state, hand[fitting].piece, square)
		state.serials[square] = hand[fitting].serial
		hand.remove(fitting)


static func dealKinds(state: Dictionary, random, kept = []) -> void:
	var pieces = state.pieces
	var held = {}
	for square in Plans.squaresOf(state):
		if Piece.kindOf(pieces[square]) != Piece.NO_KIND and not square in kept:
			held[square] = pieces[square]
			pieces[square] = Piece.EMPTY
	for square in held:
		pieces[square] = calmed(state, Piece.withKind(held[square], random.below(state.setup.kinds.size())), square)


static func plantMove(state: Dictionary, random) -> void:
	var pieces = state.pieces
	var byCost = {}
	for opening in Plans.openingsOf(state):
		var cost = 0
		for square in opening.alike + [opening.gap]:
			cost += int(Piece.isCovered(pieces[square]))
		if not byCost.has(cost):
			byCost[cost] = []
		byCost[cost].append(opening)
	var least = byCost.keys().min()
	var chosen = random.pick(byCost[least])
	state.coversLeft -= least
	var kind = random.below(state.setup.kinds.size())
	for square in chosen.alike + [chosen.gap]:
		pieces[square] = Piece.uncovered(pieces[square])
	for square in chosen.alike:
		pieces[square] = kind if Piece.kindOf(pieces[square]) == Piece.NO_KIND else Piece.withKind(pieces[square], kind)
	dealKinds(state, random, chosen.alike)


static func makeReady(state: Dictionary, random) -> void:
	for _try in TRIES:
		if isReady(state):
			return
		rearrange(state, random)
	while not isReady(state):
		plantMove(state, random)


static func shuffle(state: Dictionary, turn) -> void:
	var before = state.serials.duplicate()
	state.counts[State.SHUFFLES] += 1
	rearrange(state, turn.random)
	makeReady(state, turn.random)
	var journeys = []
	for to in Plans.squaresOf(state):
		var serial = state.serials[to]
		journeys.append({serial = serial, piece = state.pieces[to], from = before.find(serial), to = to})
	turn.emit({type = "shuffle", journeys = journeys})
