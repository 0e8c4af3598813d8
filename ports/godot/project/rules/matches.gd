# Finds matches: straight runs of three or more, those across by row and then those down by column.

const Data = preload("../core/data.gd")
const Piece = preload("piece.gd")
const LIKENESS = Piece.KIND_BITS | Piece.INERT


# Adds the runs among `count` squares, from `first` on and `step` apart.
static func addRuns(runs: Array, pieces: Array, first: int, step: int, count: int, down: bool) -> void:
	var length = 0
	var last = Piece.INERT
	for along in count + 1:
		var square = first + along * step
		var kind = pieces[square] & LIKENESS if along < count else Piece.INERT
		if kind == last and kind < Piece.INERT:
			length += 1
			continue
		if length >= 3:
			var squares = range(square - length * step, square, step)
			# Runs that cross are one match, named by the first of them.
			runs.append({"squares": squares, "down": down, "match": runs.size(), "crossing": -1})
		last = kind
		length = 1


static func join(runs: Array, across: Dictionary, down: Dictionary, square: int) -> void:
	var kept = Data.least(across.match, down.match)
	var dropped = Data.most(across.match, down.match)
	for run in runs:
		if run.match == dropped:
			run.match = kept
	across.crossing = square
	down.crossing = square


# The runs that a change could have made. It lies in the rows from `top` up to `bottom`, and in a bit mask of columns.
static func findRunsNear(state: Dictionary, top: int, bottom: int, columns: int) -> Array:
	var width = state.width
	var runs = []
	for y in range(top, bottom):
		addRuns(runs, state.pieces, y * width, 1, width, false)
	var across = runs.size()
	for x in width:
		if (columns >> x) & 1:
			addRuns(runs, state.pieces, x, width, state.height, true)
	for down in range(across, runs.size()):
		for other in across:
			for square in runs[down].squares:
				if square in runs[other].squares:
					join(runs, runs[other], runs[down], square)
	return runs


static func findRuns(state: Dictionary) -> Array:
	return findRunsNear(state, 0, state.height, (1 << state.width) - 1)


# How many of the next two squares one way are of the kind, with `room` squares to the edge.
static func countAlike(pieces: Array, kind: int, square: int, step: int, room: int, without: int) -> int:
	if room < 1 or square + step == without or (pieces[square + step] & LIKENESS) != kind:
		return 0
	return 2 if room > 1 and (pieces[square + 2 * step] & LIKENESS) == kind else 1


# Whether `piece` would be in a line of three at column `x` of row `y`. The square `without` does not count.
static func linesUp(state: Dictionary, piece: int, x: int, y: int, without: int) -> bool:
	if piece & Piece.INERT:
		return false
	var pieces = state.pieces
	var width = state.width
	var kind = piece & Piece.KIND_BITS
	var square = y * width + x
	var left = countAlike(pieces, kind, square, -1, x, without)
	if left + countAlike(pieces, kind, square, 1, width - 1 - x, without) >= 2:
		return true
	var above = countAlike(pieces, kind, square, -width, y, without)
	return above + countAlike(pieces, kind, square, width, state.height - 1 - y, without) >= 2
