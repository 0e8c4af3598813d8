# Clears the matches that were found, and leaves a special in each whose shape earns one. `runs` are one match's.

const Data = preload("../core/data.gd")
const Piece = preload("piece.gd")
const Plans = preload("plans.gd")
const State = preload("state.gd")
const Wave = preload("wave.gd")


static func specialFor(runs: Array) -> int:
	var longest = 0
	for run in runs:
		longest = Data.most(longest, run.squares.size())
	if longest >= 5:
		return Piece.PRISM
	if runs[0].crossing >= 0:
		return Piece.DIAGONALS if longest == 4 else Piece.BURST
	if longest == 4:
		return Piece.COLUMN if runs[0].down else Piece.ROW
	return Piece.PLAIN


static func squaresOf(runs: Array) -> Array:
	var squares = []
	for run in runs:
		for square in run.squares:
			if not square in squares:
				squares.append(square)
	return squares


static func squareFor(state: Dictionary, runs: Array, from: int, to: int) -> int:
	var first = runs[0]
	var middle = first.crossing if first.crossing >= 0 else first.squares[(first.squares.size() - 1) >> 1]
	var best = -1
	for square in squaresOf(runs):
		if Piece.isCovered(state.pieces[square]):
			continue
		if square == from or square == to:
			return square
		if best < 0 or square == middle:
			best = square
	return best


static func clearMatch(state: Dictionary, turn, runs: Array, from: int, to: int) -> void:
	var squares = squaresOf(runs)
	var kind = Piece.kindOf(state.pieces[squares[0]])
	var earned = specialFor(runs)
	var square = -1 if earned == Piece.PLAIN else squareFor(state, runs, from, to)
	var special = Piece.PLAIN if square < 0 else earned
	turn.wave.cause = turn.emit({type = "match", squares = squares, kind = kind, special = special, square = square})
	for struck in squares:
		Wave.strikeSquare(state, turn, struck, "match")
	if special == Piece.PLAIN:
		return
	var piece = Piece.withSpecial(kind, special)
	state.pieces[square] = piece
	state.serials[square] = state.nextSerial
	state.nextSerial += 1
	state.counts[State.SPECIALS_MADE] += 1
	state.score += state.setup.points.special
	turn.emit({type = "make", square = square, serial = state.serials[square], piece = piece}, turn.wave.cause)


static func strikeCoversBeside(state: Dictionary, turn, square: int) -> void:
	for beside in Plans.neighboursOf(state, square):
		if Piece.isCovered(state.pieces[beside]):
			Wave.strikeSquare(state, turn, beside, "neighbour")


# `from` and `to` are the squares that were swapped, or -1 after a fall.
static func clearMatches(state: Dictionary, turn, found: Array, from: int, to: int) -> void:
	var matches = {}
	for run in found:
		matches[run.match] = matches.get(run.match, []) + [run]
	var causes = {}
	for first in matches:
		clearMatch(state, turn, matches[first], from, to)
		causes[first] = turn.wave.cause
	if state.coversLeft == 0:
		return
	for run in found:
		turn.wave.cause = causes[run.match]
		for square in run.squares:
			strikeCoversBeside(state, turn, square)
