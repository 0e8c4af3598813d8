# The kit's part of the effect language: its verbs and its places.

const Data = preload("../core/data.gd")
const Effect = preload("../effects/effect.gd")
const Piece = preload("piece.gd")
const Plans = preload("plans.gd")

# The verbs that take a `where`, and the places that lie about a square that is aimed at.
const PLACED = ["clear", "work", "thicken", "cover", "uncover", "makeSpecial"]
const AIMED = ["square", "around", "row", "column", "kind"]


static func fits(field, square: int, effect: Dictionary) -> bool:
	match effect.verb:
		"clear":
			return field.canClear(square)
		"work":
			return field.floorAt(square) > 0
		"thicken":
			return field.floorAt(square) < field.state.setup.thickest
		"uncover":
			return Piece.isCovered(field.pieceAt(square))
	return field.isPlain(square)


static func canChangeBadgeChance(state: Dictionary, effect: Dictionary) -> bool:
	var hasRoom = state.badgeChance < 100 if Effect.amountOf(effect) > 0 else state.badgeChance > 0
	return hasRoom and not state.setup.badges.empty()


static func able(field, effect: Dictionary) -> bool:
	match effect.verb:
		"takeMoves":
			return field.state.moves > 1
		"changeBadgeChance":
			return canChangeBadgeChance(field.state, effect)
		"forbidBoons":
			return not field.state.boonsForbidden
	return true


static func act(field, square: int, effect: Dictionary) -> void:
	var amount = Effect.amountOf(effect)
	match effect.verb:
		"clear":
			field.clear(square)
		"work":
			field.setFloor(square, field.floorAt(square) - amount)
		"thicken":
			field.setFloor(square, field.floorAt(square) + amount)
		"cover":
			field.cover(square, effect.what)
		"uncover":
			field.uncover(square, effect.get("amount", field.LARGEST))
		"makeSpecial":
			field.makeSpecial(square, effect.what)
		"shuffle":
			field.shuffle()
		"addMoves":
			field.addMoves(amount)
		"takeMoves":
			field.addMoves(-amount)
		"give":
			field.give(effect.what, amount)
		"changeBadgeChance":
			field.addBadgeChance(amount)
		"forbidBoons":
			field.forbidBoons()


static func near(field, aim: int, across: int, down: int) -> Array:
	var width = field.state.width
	var x = aim % width
	var y = aim / width
	var squares = []
	for row in range(Data.most(0, y - down), Data.least(field.state.height, y + down + 1)):
		for column in range(Data.most(0, x - across), Data.least(width, x + across + 1)):
			if field.isSquare(row * width + column):
				squares.append(row * width + column)
	return squares


static func edges(field) -> Array:
	var squares = []
	for square in field.squares():
		if Plans.neighboursOf(field.state, square).size() < 4:
			squares.append(square)
	return squares


static func ofAimedKind(field) -> Array:
	var squares = []
	for square in field.squares():
		if field.canMatch(square) and Piece.kindOf(field.pieceAt(square)) == field.aimedKind:
			squares.append(square)
	return squares


static func spots(field, aim: int, effect: Dictionary) -> Array:
	var reach = effect.get("reach", 1 if effect.where == "around" else 0)
	match effect.where:
		"square":
			return [aim]
		"around":
			return near(field, aim, reach, reach)
		"row":
			return near(field, aim, field.state.width, reach)
		"column":
			return near(field, aim, reach, field.state.height)
		"kind":
			return ofAimedKind(field)
		"edges":
			return edges(field)
	return field.squares()
