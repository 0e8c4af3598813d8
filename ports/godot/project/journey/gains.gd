# The one way that anything is gained or lost on a journey.

const Charms = preload("charms.gd")
const Data = preload("../core/data.gd")
const Staging = preload("staging.gd")

const SYSTEM_OF = {boon = "boons", relic = "relics", look = "looks"}
# The book's list of each kind of gain. A life has none.
const LIST_OF = {
	currency = "currencies", boon = "boons", relic = "relics", upgrade = "upgrades", look = "looks", curse = "curses"
}


static func thingOf(book: Dictionary, kind: String, id: String):
	return Data.byId(book[LIST_OF[kind]], id) if LIST_OF.has(kind) else null


static func changePurse(walk, currency: String, amount: int) -> int:
	var before = walk.purseOf(currency)
	var after = Data.most(0, before + amount)
	if walk.isLasting(currency):
		walk.note("purse." + currency, after)
	else:
		walk.state.purse[currency] = after
	if amount > 0:
		walk.add("earned." + currency, amount)
	return after - before


static func changeSatchel(satchel: Dictionary, boon: String, amount: int) -> int:
	var before = satchel.get(boon, 0)
	var after = Data.most(0, before + amount)
	satchel[boon] = after
	if after == 0:
		satchel.erase(boon)
	return after - before


static func changeList(list: Array, id: String, amount: int) -> int:
	if list.has(id) == (amount > 0):
		return 0
	if amount > 0:
		list.append(id)
	else:
		list.erase(id)
	return int(sign(amount))


static func keep(walk, key: String, counter: String) -> int:
	if walk.count(key) > 0:
		return 0
	walk.note(key, 1)
	walk.add(counter)
	return 1


static func change(walk, kind: String, id: String, amount: int) -> int:
	var state = walk.state
	match kind:
		"currency":
			return changePurse(walk, id, amount)
		"boon":
			return changeSatchel(state.satchel, id, amount)
		"relic":
			keep(walk, "found." + id, "relics")
			return changeList(state.relics, id, amount)
		"curse":
			return changeList(state.curses, id, amount)
		"look":
			return keep(walk, "owned." + id, "looks")
		"upgrade":
			walk.add("rank." + id, amount)
			return amount
	if state.lives == null:
		return 0
	var gained = Data.most(Data.least(0, 1 - state.lives), amount)
	state.lives += gained
	return gained


static func gain(walk, kind: String, id: String, wanted: int, gains: Array) -> bool:
	var amount = change(walk, kind, id, wanted)
	if amount == 0:
		return false
	if SYSTEM_OF.has(kind) and amount > 0:
		Staging.arrive(walk, SYSTEM_OF[kind])
	var made = {kind = kind, id = id, amount = amount}
	walk.turn.emit({type = "journey.gained", gain = made.duplicate()})
	for other in gains:
		if other.kind == kind and other.id == id and (other.amount > 0) == (amount > 0):
			other.amount += amount
			return true
	gains.append(made)
	return true


static func earn(walk, currency: String, amount: int, gains: Array, bonus = 0) -> void:
	var scalers = Charms.scalersOf(walk, "gains", currency) if amount > 0 else []
	for ready in scalers:
		walk.tellAtWork(ready)
	gain(walk, "currency", currency, Charms.scaled(amount, bonus + Charms.percentOf(scalers)), gains)


static func pay(walk, currency: String, amount: int, gains: Array) -> void:
	gain(walk, "currency", currency, -amount, gains)
