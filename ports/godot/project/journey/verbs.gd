# The journey's part of the effect language. Its verbs act on the whole journey, and can stand in a list beside a kit's.

const Effect = preload("../effects/effect.gd")
const Gains = preload("gains.gd")

const ANY = "any"
# What each verb hands over, and whether it gives or takes.
const VERBS = {
	give = ["currency", 1],
	take = ["currency", -1],
	giveBoon = ["boon", 1],
	takeBoon = ["boon", -1],
	giveRelic = ["relic", 1],
	giveLook = ["look", 1],
	curse = ["curse", 1],
	liftCurse = ["curse", -1],
	changeLives = ["life", 1],
}


static func relicsAbout(walk) -> Array:
	var about = []
	for relic in walk.book.relics:
		var canTurnUp = not relic.has("found") or walk.count("found." + relic.id) > 0
		if relic.weight > 0 and not relic.id in walk.state.relics and canTurnUp:
			about.append(relic)
	return about


static func drawSome(things: Array, wanted: int, random) -> Array:
	var ids = []
	var weights = []
	for thing in things:
		if thing.get("weight", 1) > 0:
			ids.append(thing.id)
			weights.append(thing.get("weight", 1))
	var drawn = []
	while drawn.size() < wanted and not ids.empty():
		var index = random.weighted(weights)
		drawn.append(ids[index])
		ids.remove(index)
		weights.remove(index)
	return drawn


static func named(ids: Array) -> Array:
	var things = []
	for id in ids:
		things.append({id = id})
	return things


# What a verb draws from, when it is given "any".
static func about(walk, verb: String) -> Array:
	var things = []
	match verb:
		"giveBoon":
			things = walk.book.boons
		"takeBoon":
			var held = walk.state.satchel.keys()
			held.sort()
			things = named(held)
		"giveRelic":
			things = relicsAbout(walk)
		"giveLook":
			for look in walk.book.looks:
				if look.has("price") and walk.count("owned." + look.id) == 0:
					things.append(look)
		"curse":
			for curse in walk.book.curses:
				if not curse.id in walk.state.curses:
					things.append(curse)
		"liftCurse":
			things = named(walk.state.curses)
	return things


static func handOver(walk, effect: Dictionary, gains: Array) -> void:
	for _time in Effect.amountOf(effect):
		for id in drawSome(about(walk, effect.verb), 1, walk.turn.random) if effect.what == ANY else [effect.what]:
			Gains.gain(walk, VERBS[effect.verb][0], id, VERBS[effect.verb][1], gains)


# Runs the journey's own effects from a list, and returns the rest, which are the kit's.
static func runOwn(walk, effects: Array, gains: Array, bonus = 0) -> Array:
	var rest = []
	for effect in effects:
		if effect.verb == "give":
			Gains.earn(walk, effect.what, Effect.amountOf(effect), gains, bonus)
		elif effect.verb == "take":
			Gains.pay(walk, effect.what, Effect.amountOf(effect), gains)
		elif effect.verb == "changeLives":
			Gains.gain(walk, "life", "", Effect.amountOf(effect), gains)
		elif VERBS.has(effect.verb):
			handOver(walk, effect, gains)
		else:
			rest.append(effect)
	return rest
