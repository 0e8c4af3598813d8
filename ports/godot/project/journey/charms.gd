# Which relics, upgrades, omens, curses and mercies are in force, and what they do to prices and gains.

const Data = preload("../core/data.gd")


static func hold(held: Array, kind: String, charm, times = 1) -> void:
	if charm != null and times > 0:
		held.append({kind = kind, charm = charm, times = times})


static func charmsOf(walk) -> Array:
	var inPlay = walk.state.get("match", {briefing = {}, curses = [], omens = []})
	var held = []
	if inPlay.briefing.has("puzzle"):
		return held
	for id in inPlay.curses:
		hold(held, "curse", Data.byId(walk.book.curses, id))
	for id in inPlay.omens:
		hold(held, "omen", Data.byId(walk.book.omens, id))
	for id in walk.state.relics:
		hold(held, "relic", Data.byId(walk.book.relics, id))
	for upgrade in walk.book.upgrades:
		hold(held, "upgrade", upgrade, walk.count("rank." + upgrade.id))
	hold(held, "mercy", {id = "mercy", name = "journey.mercy", hooks = walk.difficultyOf().mercy})
	return held


static func hooksAt(walk, moment: String) -> Array:
	var hooks = []
	for held in charmsOf(walk):
		for index in held.charm.hooks.size():
			var hook = held.charm.hooks[index]
			if hook.on == moment:
				hooks.append(Data.merged(held, {hook = hook, key = "%s.%s.%d" % [held.kind, held.charm.id, index]}))
	return hooks


static func scalersOf(walk, moment: String, currency: String) -> Array:
	var scalers = []
	for ready in hooksAt(walk, moment):
		if ready.hook.get("currency", currency) == currency and walk.holds(ready.hook.get("if")):
			scalers.append(ready)
	return scalers


static func percentOf(scalers: Array) -> int:
	var sum = 0
	for ready in scalers:
		sum += ready.hook.get("percent", 0) * ready.times
	return sum


static func scaled(amount: int, percent: int) -> int:
	return Data.most(Data.least(amount, 1), Data.rounded(amount * (100 + percent) / 100.0))
