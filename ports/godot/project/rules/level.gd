# The one way that a setup is made: from a level, the difficulty, the board mode, and whatever a journey adds.
# A saved board holds a hash of its setup, so the keys are in TypeScript's order.

const Data = preload("../core/data.gd")
const Piece = preload("piece.gd")
const Plans = preload("plans.gd")
const Setup = preload("setup.gd")


static func side(wanted: float, least: int) -> int:
	return Data.most(least, Data.least(Setup.LONGEST_SIDE, int(wanted)))


static func sized(plan: Dictionary, width: float, height: float) -> Dictionary:
	return Plans.stretchPlan(plan, side(width, plan.width), side(height, plan.height))


static func planFor(modes: Dictionary, plan: Dictionary, mode: String, screen) -> Dictionary:
	if mode == "large":
		return sized(plan, plan.width * modes.large.size / 100.0, plan.height * modes.large.size / 100.0)
	if mode == "window" and screen != null:
		var square = modes.window.square
		return sized(plan, Data.numberOf(screen.width) / square, Data.numberOf(screen.height) / square)
	return plan


static func withExtraKind(all: Array, kinds: Array) -> Array:
	for kind in all:
		if not kind in kinds and kinds.size() < Piece.MOST_KINDS:
			return kinds + [kind]
	return kinds


static func badgesFor(book: Dictionary, level: Dictionary, curses: int) -> Array:
	var badges = []
	for badge in book.badges:
		var weight = int(ceil(badge.weight * (curses if badge.cursed else 100) / 10.0))
		if badge.id in level.badges and weight > 0:
			badges.append({id = badge.id, effects = badge.effects, weight = weight})
	return badges


static func boonsFor(book: Dictionary, held: Dictionary) -> Array:
	var boons = []
	for boon in book.boons:
		if held.get(boon.id, 0) > 0:
			boons.append({id = boon.id, effects = boon.effects, uses = held[boon.id]})
	return boons


static func influencesFor(book: Dictionary, level: Dictionary, effects: Array) -> Array:
	var influences = []
	for hardship in book.hardships:
		if hardship.id in level.hardships:
			influences.append(hardship)
	return influences if effects.empty() else influences + [{id = Setup.JOURNEY, effects = effects}]


static func goalsFor(goals: Dictionary, growth: float) -> Dictionary:
	var collect = []
	for goal in goals.collect:
		collect.append({kind = goal.kind, count = Data.rounded(goal.count * growth)})
	return {"floor": goals.floor, "collect": collect, "score": Data.rounded(goals.score * growth)}


static func setupFor(book: Dictionary, level: Dictionary, modifiers: Dictionary) -> Dictionary:
	var difficulty = book.difficulties[modifiers.get("difficulty", "normal")]
	var mode = modifiers.get("mode", "classic")
	var plan = planFor(book.modes, level.plan, mode, modifiers.get("screen"))
	var squares = Plans.squaresOf(plan).size()
	var growth = float(squares) / Plans.squaresOf(level.plan).size()
	var modeMoves = 100 if mode == "classic" else book.modes[mode].moves
	var moves = (level.moves * sqrt(sqrt(growth)) * modeMoves * difficulty.moves) / 10000.0
	var isCrowded = growth > 1 and squares >= book.modes.extraKindAt
	var stars = []
	for score in level.stars:
		stars.append(Data.rounded(score * growth))
	return Data.defined({
		plan = plan,
		holes = book.modes.generated.holes if mode == "generated" else null,
		thickest = book.thickest,
		kinds = withExtraKind(book.kinds, level.kinds) if isCrowded else level.kinds,
		moves = Data.most(1, Data.rounded(moves)),
		goals = goalsFor(level.goals, growth),
		stars = stars,
		points = book.points,
		covers = book.covers,
		badges = badgesFor(book, level, difficulty.curses),
		badgeChance = Data.least(level.badgeChance, Data.most(1, Data.rounded(level.badgeChance / growth))),
		boons = boonsFor(book, modifiers.get("boons", level.boons)),
		influences = influencesFor(book, level, modifiers.get("effects", [])),
		currencies = book.currencies,
	})
