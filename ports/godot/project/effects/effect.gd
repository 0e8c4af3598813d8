# The effect language: a verb, where it acts and how much. A vocabulary is a script such as rules/verbs.gd.

const NO_AIM = -1


static func amountOf(effect: Dictionary) -> int:
	return effect.get("amount", 1)


static func needsAim(vocabulary, effects: Array) -> bool:
	for effect in effects:
		if effect.get("where") in vocabulary.AIMED:
			return true
	return false


static func fitting(vocabulary, world, effect: Dictionary, aim: int) -> Array:
	var spots = []
	for spot in vocabulary.spots(world, aim, effect):
		if vocabulary.fits(world, spot, effect):
			spots.append(spot)
	return spots


# Whether any of the effects would do anything. It draws nothing from the generator.
static func canAct(vocabulary, world, effects: Array, aim: int) -> bool:
	for effect in effects:
		if effect.verb in vocabulary.PLACED:
			if not fitting(vocabulary, world, effect, aim).empty():
				return true
		elif vocabulary.able(world, effect):
			return true
	return false


static func keepSome(spots: Array, count: int, random) -> void:
	if count >= spots.size():
		return
	for index in count:
		var drawn = index + random.below(spots.size() - index)
		var held = spots[index]
		spots[index] = spots[drawn]
		spots[drawn] = held
	spots.resize(count)


static func runEffect(vocabulary, world, effect: Dictionary, aim: int, random) -> void:
	if not effect.verb in vocabulary.PLACED:
		if vocabulary.able(world, effect):
			vocabulary.act(world, NO_AIM, effect)
		return
	var spots = fitting(vocabulary, world, effect, aim)
	if effect.has("count"):
		keepSome(spots, effect.count, random)
	elif effect.has("percent"):
		keepSome(spots, int(ceil(spots.size() * effect.percent / 100.0)), random)
	for spot in spots:
		vocabulary.act(world, spot, effect)
