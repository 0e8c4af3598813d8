# What each special clears, and what every pair of them does when they are swapped together.

const Piece = preload("piece.gd")

# By special. A prism has none: it clears a kind.
const BLASTS = [{}, {rows = 1}, {columns = 1}, {around = 1}, {diagonals = 1}]

const COMBINATIONS = [
	[Piece.ROW, Piece.ROW, {blast = {rows = 3}}],
	[Piece.ROW, Piece.COLUMN, {blast = {rows = 1, columns = 1}}],
	[Piece.ROW, Piece.BURST, {blast = {rows = 5}}],
	[Piece.ROW, Piece.DIAGONALS, {blast = {rows = 1, diagonals = 1}}],
	[Piece.ROW, Piece.PRISM, {turnsKindInto = Piece.ROW}],
	[Piece.COLUMN, Piece.COLUMN, {blast = {columns = 3}}],
	[Piece.COLUMN, Piece.BURST, {blast = {columns = 5}}],
	[Piece.COLUMN, Piece.DIAGONALS, {blast = {columns = 1, diagonals = 1}}],
	[Piece.COLUMN, Piece.PRISM, {turnsKindInto = Piece.COLUMN}],
	[Piece.BURST, Piece.BURST, {blast = {around = 3}}],
	[Piece.BURST, Piece.DIAGONALS, {blast = {diagonals = 3}}],
	[Piece.BURST, Piece.PRISM, {turnsKindInto = Piece.BURST}],
	[Piece.DIAGONALS, Piece.DIAGONALS, {blast = {rows = 1, columns = 1, diagonals = 1}}],
	[Piece.DIAGONALS, Piece.PRISM, {turnsKindInto = Piece.DIAGONALS}],
	[Piece.PRISM, Piece.PRISM, {blast = {around = 30}}],
]


# With 0 for whatever is not given.
static func blast(given: Dictionary) -> Dictionary:
	var whole = {}
	for key in ["rows", "columns", "diagonals", "around"]:
		whole[key] = given.get(key, 0)
	return whole


static func combinationOf(one: int, other: int):
	for row in COMBINATIONS:
		if row[0] == min(one, other) and row[1] == max(one, other):
			return row[2]


# Whether a blast reaches the square that is so many columns and rows from its own.
static func reaches(shape: Dictionary, across: float, away: float) -> bool:
	if 2 * away < shape.rows or 2 * across < shape.columns or 2 * abs(across - away) < shape.diagonals:
		return true
	return max(across, away) <= shape.around
