# Pieces fall straight down, past holes and pieces that are held, and new ones come in from above.

const Piece = preload("piece.gd")


static func drawBadge(badges: Array, random) -> int:
	var weights = []
	for badge in badges:
		weights.append(badge.weight)
	return random.weighted(weights) + 1


static func newPiece(state: Dictionary, random) -> int:
	var setup = state.setup
	var word = random.word()
	var kind = ((word >> 16) * setup.kinds.size()) >> 16
	if (((word & 0xFFFF) * 100) >> 16) >= state.badgeChance or setup.badges.empty():
		return kind
	return Piece.withBadge(kind, drawBadge(setup.badges, random))


static func fallColumn(state: Dictionary, random, x: int, journeys: Array) -> void:
	var pieces = state.pieces
	var serials = state.serials
	var width = state.width
	# The squares that wait to be filled, lowest first.
	var gaps = []
	for square in range(pieces.size() - width + x, -1, -width):
		var piece = pieces[square]
		if piece == Piece.EMPTY:
			gaps.append(square)
		elif not gaps.empty() and (piece & Piece.FIXED) == 0:
			var to = gaps.pop_front()
			pieces[to] = piece
			serials[to] = serials[square]
			journeys.append({serial = serials[to], piece = piece, from = square, to = to})
			gaps.append(square)
	var from = x - width
	for to in gaps:
		pieces[to] = newPiece(state, random)
		serials[to] = state.nextSerial
		state.nextSerial += 1
		journeys.append({serial = serials[to], piece = pieces[to], from = from, to = to})
		from -= width


static func fall(state: Dictionary, turn) -> void:
	var journeys = []
	for x in state.width:
		if (turn.wave.emptied >> x) & 1:
			fallColumn(state, turn.random, x, journeys)
	if not journeys.empty():
		turn.emit({type = "fall", journeys = journeys})
