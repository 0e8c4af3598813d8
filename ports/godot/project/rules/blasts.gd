# Sets specials off, alone and in pairs. Whatever they strike that is itself special waits its turn in the wave.

const Data = preload("../core/data.gd")
const Piece = preload("piece.gd")
const Specials = preload("specials.gd")
const State = preload("state.gd")
const Wave = preload("wave.gd")


static func fireBlast(state: Dictionary, turn, square: int, kind: int, shape: Dictionary) -> void:
	var blast = Specials.blast(shape)
	var width = state.width
	turn.wave.cause = turn.emit({type = "blast", square = square, kind = kind, blast = blast}, turn.wave.cause)
	for other in state.pieces.size():
		if Specials.reaches(blast, abs(other % width - square % width), abs(other / width - square / width)):
			Wave.strikeSquare(state, turn, other, "blast")


static func firePrism(state: Dictionary, turn, square: int, kind: int, special: int) -> void:
	turn.wave.cause = turn.emit({type = "prism", square = square, kind = kind}, turn.wave.cause)
	for other in state.pieces.size():
		var piece = state.pieces[other]
		if (piece & (Piece.KIND_BITS | Piece.INERT)) != kind:
			continue
		if special != Piece.PLAIN and Piece.isPlain(piece):
			Wave.changePiece(state, turn, other, Piece.withSpecial(piece, special))
		Wave.strikeSquare(state, turn, other, "blast")


static func commonestKind(state: Dictionary) -> int:
	var kindCounts = Data.filled(state.setup.kinds.size(), 0)
	for piece in state.pieces:
		if (piece & Piece.INERT) == 0:
			kindCounts[Piece.kindOf(piece)] += 1
	return kindCounts.find(kindCounts.max())


static func fireSpecial(state: Dictionary, turn, square: int, piece: int) -> void:
	state.counts[State.SPECIALS_FIRED] += 1
	if Piece.specialOf(piece) == Piece.PRISM:
		firePrism(state, turn, square, commonestKind(state), Piece.PLAIN)
	else:
		fireBlast(state, turn, square, Piece.kindOf(piece), Specials.BLASTS[Piece.specialOf(piece)])


static func spend(state: Dictionary, turn, square: int) -> void:
	state.counts[State.SPECIALS_FIRED] += 1
	state.pieces[square] &= Piece.KIND_BITS | Piece.BADGE_BITS
	Wave.strikeSquare(state, turn, square, "blast")


static func swapPrism(state: Dictionary, turn, square: int, kind: int) -> void:
	spend(state, turn, square)
	firePrism(state, turn, square, kind, Piece.PLAIN)


static func combine(state: Dictionary, turn, from: int, to: int) -> void:
	var moved = state.pieces[to]
	var other = state.pieces[from]
	var specials = [Piece.specialOf(moved), Piece.specialOf(other)]
	var combination = Specials.combinationOf(specials[0], specials[1])
	var kind = Piece.kindOf(other if Piece.kindOf(moved) == Piece.NO_KIND else moved)
	state.counts[State.SPECIALS_COMBINED] += 1
	turn.wave.cause = turn.emit({type = "combine", square = to, specials = specials})
	spend(state, turn, from)
	spend(state, turn, to)
	if combination.has("blast"):
		fireBlast(state, turn, to, kind, combination.blast)
	else:
		firePrism(state, turn, to, kind, combination.turnsKindInto)
