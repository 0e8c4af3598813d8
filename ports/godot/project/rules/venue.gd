# All that a journey needs of the match rules.

const Boons = preload("boons.gd")
const Data = preload("../core/data.gd")
const Goals = preload("goals.gd")
const Level = preload("level.gd")
const Rules = preload("rules.gd")
const State = preload("state.gd")

var rules = Rules
var content: Dictionary


func _init(checked: Dictionary) -> void:
	content = checked


static func named(names: Array, numbers: Array) -> Dictionary:
	var counts = {}
	for index in names.size():
		counts[names[index]] = numbers[index]
	return counts


func setupFor(level: String, modifiers: Dictionary) -> Dictionary:
	var index = Data.indexOfId(content.levels, level)
	assert(index >= 0, "There is no such level.")
	var found = content.levels[index]
	return Level.setupFor(content.book, found, Data.merged(modifiers, modifiers.options))


func outcome(state: Dictionary):
	return Goals.outcome(state)


func facts(state: Dictionary) -> Dictionary:
	var rest = {movesLeft = state.moves, floorLeft = state.floorLeft, coversLeft = state.coversLeft}
	rest.score = Goals.finalScore(state)
	return Data.merged(named(State.COUNTED, state.counts), rest)


func stuck(state: Dictionary) -> bool:
	return Goals.isStuck(state)


func boonsLeft(state: Dictionary) -> Dictionary:
	return named(Data.idsOf(state.setup.boons), state.boons)


# The boons in hand that would let a lost board go on.
func rescues(state: Dictionary) -> Array:
	var ids = []
	for boon in state.setup.boons:
		var addsMoves = false
		for effect in boon.effects:
			addsMoves = addsMoves or (effect.verb == "addMoves" and effect.get("amount", 1) > 0)
		if addsMoves and Boons.refuseBoon(state, {boon = boon.id}) == null:
			ids.append(boon.id)
	return ids


func earned(state: Dictionary) -> Dictionary:
	return named(state.setup.currencies, state.purse)
