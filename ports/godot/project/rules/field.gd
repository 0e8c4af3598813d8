# The board as a verb finds it. With no `turn` it can only be read.

const Data = preload("../core/data.gd")
const Piece = preload("piece.gd")
const Plans = preload("plans.gd")
const Wave = preload("wave.gd")

const LARGEST = 1000000000

var state: Dictionary
var aimedKind: int
var turn


func _init(board: Dictionary, kind: int, acting = null) -> void:
	state = board
	aimedKind = kind
	turn = acting


static func within(value: int, least: int, most = LARGEST) -> int:
	return Data.most(least, Data.least(most, value))


func squares() -> Array:
	return Plans.squaresOf(state)


func pieceAt(square: int) -> int:
	return state.pieces[square] if square >= 0 and square < state.pieces.size() else Piece.HOLE


func isSquare(square: int) -> bool:
	return pieceAt(square) != Piece.HOLE


func hasPiece(square: int) -> bool:
	return Piece.isPiece(pieceAt(square))


func isPlain(square: int) -> bool:
	return Piece.isPlain(pieceAt(square))


func canMatch(square: int) -> bool:
	return (pieceAt(square) & Piece.INERT) == 0


func canClear(square: int) -> bool:
	var cover = Piece.coverOf(pieceAt(square))
	return "blast" in state.setup.covers[cover - 1].brokenBy if cover > 0 else hasPiece(square)


func floorAt(square: int) -> int:
	return state.floor[square] if isSquare(square) else 0


func clear(square: int) -> void:
	if hasPiece(square):
		Wave.strikeSquare(state, turn, square, "blast")


func makeSpecial(square: int, special: String) -> void:
	if isPlain(square):
		Wave.changePiece(state, turn, square, Piece.withSpecial(pieceAt(square), Piece.SPECIALS.find(special) + 1))


func cover(square: int, id: String) -> void:
	var index = Data.indexOfId(state.setup.covers, id)
	if hasPiece(square):
		Wave.changePiece(state, turn, square, Piece.withCover(pieceAt(square), index + 1, state.setup.covers[index]))


func uncover(square: int, layers: int) -> void:
	if Piece.isCovered(pieceAt(square)) and layers >= 1:
		Wave.peelCover(state, turn, square, within(layers, 1))


func setFloor(square: int, layers: int) -> void:
	if isSquare(square):
		Wave.setFloor(state, turn, square, within(layers, 0, state.setup.thickest))


func addMoves(moves: int) -> void:
	var amount = within(moves, Data.least(0, 1 - state.moves))
	state.moves += amount
	if amount != 0:
		tell({type = "gain", of = "moves", amount = amount})


func addBadgeChance(percent: int) -> void:
	var amount = within(percent, -state.badgeChance, 100 - state.badgeChance)
	state.badgeChance += amount
	tell({type = "gain", of = "badgeChance", amount = amount})


func give(currency: String, given: int) -> void:
	var amount = within(given, 0)
	state.purse[state.setup.currencies.find(currency)] += amount
	tell({type = "gain", of = "currency", amount = amount, currency = currency})


func forbidBoons() -> void:
	tell({type = "forbid"})
	state.boonsForbidden = true


func shuffle() -> void:
	turn.wave.wantsShuffle = true


func tell(event: Dictionary) -> void:
	turn.emit(event, turn.wave.cause)
