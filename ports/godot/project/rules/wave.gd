# A wave is all that happens between two falls. This file makes its scratch, and holds the few ways in which a wave can
# change a square. Each keeps the counts and the score, and emits its event.

const Data = preload("../core/data.gd")
const Piece = preload("piece.gd")
const State = preload("state.gd")


class Scratch:
	var depth = 0
	var cause = null
	var struck = {}
	var rows = 0
	var columns = 0
	var emptied = 0
	var waiting = []
	var broken = []
	var wantsShuffle = false


static func beginMove(turn) -> void:
	turn.wave = Scratch.new()


static func beginWave(turn) -> void:
	var wave = turn.wave
	wave.depth += 1
	wave.cause = null
	wave.struck = {}
	wave.rows = 0
	wave.columns = 0
	wave.emptied = 0
	wave.waiting = []


static func markChanged(state: Dictionary, turn, square: int) -> void:
	turn.wave.rows = Data.most(turn.wave.rows, square / state.width + 1)
	turn.wave.columns |= 1 << (square % state.width)


static func setFloor(state: Dictionary, turn, square: int, layers: int) -> void:
	var was = state.floor[square]
	if layers == was:
		return
	state.floor[square] = layers
	state.floorLeft += layers - was
	if layers < was:
		state.counts[State.FLOOR_WORKED] += was - layers
		state.score += (was - layers) * state.setup.points.layer
	turn.emit({type = "floor", square = square, was = was, layers = layers}, turn.wave.cause)


static func changePiece(state: Dictionary, turn, square: int, piece: int) -> void:
	var was = state.pieces[square]
	if piece == was:
		return
	state.pieces[square] = piece
	state.coversLeft += int(Piece.isCovered(piece)) - int(Piece.isCovered(was))
	markChanged(state, turn, square)
	var serial = state.serials[square]
	turn.emit({type = "change", square = square, serial = serial, was = was, piece = piece}, turn.wave.cause)


static func peelCover(state: Dictionary, turn, square: int, layers: int) -> void:
	var piece = state.pieces[square]
	turn.wave.broken.append(Piece.coverOf(piece))
	if Piece.layersOf(piece) <= layers:
		state.counts[State.COVERS_BROKEN] += 1
	state.score += Data.least(layers, Piece.layersOf(piece)) * state.setup.points.layer
	changePiece(state, turn, square, Piece.peeled(piece, layers))


static func clearPiece(state: Dictionary, turn, square: int, piece: int) -> void:
	var points = state.setup.points
	var worth = points.piece + (turn.wave.depth - 1) * points.cascade
	state.pieces[square] = Piece.EMPTY
	state.score += worth
	state.counts[State.CLEARED] += 1
	if Piece.kindOf(piece) != Piece.NO_KIND:
		state.counts[State.COLLECTED + Piece.kindOf(piece)] += 1
	var event = tellClear(state, turn, square, piece, worth)
	if state.floor[square] > 0:
		setFloor(state, turn, square, state.floor[square] - 1)
	if piece & (Piece.SPECIAL_BITS | Piece.BADGE_BITS):
		turn.wave.waiting.append({piece = piece, square = square, cause = event})


static func tellClear(state: Dictionary, turn, square: int, piece: int, worth: int) -> int:
	var points = worth + (state.setup.points.layer if state.floor[square] > 0 else 0)
	var serial = state.serials[square]
	return turn.emit(
		{type = "clear", square = square, serial = serial, piece = piece, points = points}, turn.wave.cause
	)


static func strikeSquare(state: Dictionary, turn, square: int, by: String) -> void:
	var wave = turn.wave
	var piece = state.pieces[square]
	if wave.struck.has(square) or piece == Piece.HOLE:
		return
	var isCovered = Piece.isCovered(piece)
	if isCovered and not by in state.setup.covers[Piece.coverOf(piece) - 1].brokenBy:
		return
	wave.struck[square] = true
	wave.rows = Data.most(wave.rows, square / state.width + 1)
	if isCovered:
		peelCover(state, turn, square, 1)
	else:
		wave.emptied |= 1 << (square % state.width)
		clearPiece(state, turn, square, piece)
