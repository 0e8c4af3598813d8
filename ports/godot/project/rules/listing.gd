# Lists every swap, in the order of their first squares, rightwards before downwards.

const Swaps = preload("swaps.gd")


static func listSwaps(state: Dictionary) -> Array:
	var width = state.width
	var moves = []
	for from in state.pieces.size():
		for down in 2:
			if not Swaps.isSwapAt(state, from % width, from / width, down):
				continue
			var to = from + (width if down else 1)
			moves.append({from = from, to = to})
			if Swaps.combines(state.pieces[from], state.pieces[to]):
				moves.append({from = to, to = from})
	return moves
