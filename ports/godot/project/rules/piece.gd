# A piece, with all that it carries, is one small integer.
#
#   bits   0-3    4       5       6-8       9-15    16-22   23-26
#          kind   INERT   FIXED   special   badge   cover   the cover's layers

const KIND_BITS = 15
const NO_KIND = 15
const INERT = 1 << 4
const FIXED = 1 << 5
const SPECIAL_BITS = 7 << 6
const BADGE_BITS = 127 << 9
const COVER_BITS = 2047 << 16

const HOLE = NO_KIND | INERT | FIXED
const EMPTY = NO_KIND | INERT
const MOST_KINDS = 12

const PLAIN = 0
const ROW = 1
const COLUMN = 2
const BURST = 3
const DIAGONALS = 4
const PRISM = 5
const SPECIALS = ["row", "column", "burst", "diagonals", "prism"]


static func kindOf(piece: int) -> int:
	return piece & KIND_BITS


static func specialOf(piece: int) -> int:
	return (piece >> 6) & 7


static func badgeOf(piece: int) -> int:
	return (piece >> 9) & 127


static func coverOf(piece: int) -> int:
	return (piece >> 16) & 127


static func layersOf(piece: int) -> int:
	return piece >> 23


static func isPiece(piece: int) -> bool:
	return piece != HOLE and piece != EMPTY


static func isCovered(piece: int) -> bool:
	return (piece & COVER_BITS) != 0


static func isBare(piece: int) -> bool:
	return isPiece(piece) and not isCovered(piece)


static func isPlain(piece: int) -> bool:
	return (piece & (INERT | SPECIAL_BITS | COVER_BITS)) == 0


static func withKind(piece: int, kind: int) -> int:
	return (piece & ~KIND_BITS) | kind


static func withBadge(piece: int, badge: int) -> int:
	return (piece & ~BADGE_BITS) | (badge << 9)


static func withSpecial(piece: int, special: int) -> int:
	return (piece & ~SPECIAL_BITS) | (special << 6) | ((NO_KIND | INERT) if special == PRISM else 0)


static func uncovered(piece: int) -> int:
	return (piece & (KIND_BITS | SPECIAL_BITS | BADGE_BITS)) | (INERT if specialOf(piece) == PRISM else 0)


static func withCover(piece: int, cover: int, rule: Dictionary) -> int:
	var held = (0 if rule.canMatch else INERT) | (0 if rule.canMove else FIXED)
	return uncovered(piece) | held | (cover << 16) | (rule.layers << 23)


static func peeled(piece: int, layers: int) -> int:
	return piece - (layers << 23) if layersOf(piece) > layers else uncovered(piece)
