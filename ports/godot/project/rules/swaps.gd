# Which swaps are moves: those that make a match, join two specials, or give a prism a kind to clear.

const Data = preload("../core/data.gd")
const Matches = preload("matches.gd")
const Piece = preload("piece.gd")


static func armedSpecial(piece: int) -> int:
	return Piece.PLAIN if piece & Piece.COVER_BITS else Piece.specialOf(piece)


static func combines(one: int, other: int) -> bool:
	return armedSpecial(one) != Piece.PLAIN and armedSpecial(other) != Piece.PLAIN


static func usesPrism(prism: int, other: int) -> bool:
	return armedSpecial(prism) == Piece.PRISM and (other & Piece.INERT) == 0


static func isSwapAt(state: Dictionary, x: int, y: int, down: int) -> bool:
	if x + 1 - down >= state.width or y + down >= state.height:
		return false
	var from = y * state.width + x
	var to = from + (state.width if down else 1)
	var one = state.pieces[from]
	var other = state.pieces[to]
	if (one | other) & Piece.FIXED:
		return false
	if (one | other) & Piece.SPECIAL_BITS and (combines(one, other) or usesPrism(one, other) or usesPrism(other, one)):
		return true
	return Matches.linesUp(state, other, x, y, to) or Matches.linesUp(state, one, x + 1 - down, y + down, from)


static func hasSwap(state: Dictionary) -> bool:
	for y in state.height:
		for x in state.width:
			if isSwapAt(state, x, y, 0) or isSwapAt(state, x, y, 1):
				return true
	return false


static func isSquare(state: Dictionary, square) -> bool:
	return square is int and square >= 0 and square < state.pieces.size() and state.pieces[square] != Piece.HOLE


static func areNeighbours(state: Dictionary, one: int, other: int) -> bool:
	var apart = abs(one - other)
	return apart == state.width or (apart == 1 and Data.most(one, other) % state.width != 0)


static func swapMove(state: Dictionary, from: int, to: int) -> Dictionary:
	var isAsGiven = from < to or combines(state.pieces[from], state.pieces[to])
	return {from = from, to = to} if isAsGiven else {from = to, to = from}


static func refuseSwap(state: Dictionary, from, to):
	if not isSquare(state, from) or not isSquare(state, to) or not areNeighbours(state, from, to):
		return "refused.illegal"
	if swapMove(state, from, to).from != from:
		return "refused.illegal"
	if (state.pieces[from] | state.pieces[to]) & Piece.FIXED:
		return "match.refused.held"
	var first = Data.least(from, to)
	var down = 1 if abs(from - to) == state.width else 0
	return null if isSwapAt(state, first % state.width, first / state.width, down) else "match.refused.noMatch"
