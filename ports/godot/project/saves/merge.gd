# Brings in a profile from elsewhere, so that neither side loses anything.

const Data = preload("../core/data.gd")
const Profile = preload("profile.gd")


static func theBetter(mine: Dictionary, theirs: Dictionary) -> Dictionary:
	var record = Data.merged(theirs, mine)
	for field in Profile.NO_RECORD:
		record[field] = Data.most(mine[field], theirs[field])
	return record


# Every item of both lists, as many times as either has it.
static func union(mine: Array, theirs: Array) -> Array:
	var added = mine.duplicate()
	for item in theirs:
		for at in added.size():
			if Data.sameData(added[at], item):
				added.remove(at)
				break
	return theirs + added


# A game's own saved field never shrinks. A list that has kept the length it began with is joined place by place.
static func theFuller(mine, theirs, base):
	if Data.isNumber(mine) and Data.isNumber(theirs):
		return theirs if Data.numberOf(theirs) > Data.numberOf(mine) else mine
	if mine is bool and theirs is bool:
		return theirs if mine == (base is bool and base) else mine
	if mine is Array and theirs is Array:
		if not base is Array or base.size() != mine.size() or base.size() != theirs.size():
			return union(mine, theirs)
		var joined = []
		for at in mine.size():
			joined.append(theirs[at] if Data.sameData(mine[at], base[at]) else theFuller(mine[at], theirs[at], base[at]))
		return joined
	if mine is Dictionary and theirs is Dictionary:
		return mergeById("fields", base if base is Dictionary else {}, mine, theirs)
	return mine


# A balance, `purse.x`, is `earned.x` less what has been spent, and the greater balance would refund a purchase.
static func balance(id: String, mine: Dictionary, theirs: Dictionary) -> int:
	var key = "earned" + id.trim_prefix("purse")
	var spent = Data.most(mine.get(key, 0) - mine[id], theirs.get(key, 0) - theirs[id])
	return Data.most(mine.get(key, 0), theirs.get(key, 0)) - spent


static func both(part: String, id: String, base: Dictionary, mine: Dictionary, theirs: Dictionary):
	if part in ["levels", "days"]:
		return theBetter(mine[id], theirs[id])
	if part == "ledger" and id.begins_with("purse."):
		return balance(id, mine, theirs)
	return theFuller(mine[id], theirs[id], base.get(id)) if part in ["fields", "ledger"] else mine[id]


static func mergeById(part: String, base: Dictionary, mine: Dictionary, theirs: Dictionary) -> Dictionary:
	var merged = theirs.duplicate()
	for id in mine:
		if base.has(id) and Data.sameData(base[id], mine[id]):
			continue
		var isTheirsChanged = theirs.has(id) and not (base.has(id) and Data.sameData(base[id], theirs[id]))
		merged[id] = both(part, id, base, mine, theirs) if isTheirsChanged else mine[id]
	return merged


static func mergeArrival(blank: Dictionary, arrival: Dictionary, present: Dictionary) -> Dictionary:
	var merged = present.duplicate()
	for key in arrival:
		merged[key] = arrival[key]
	for part in ["levels", "days", "options", "fields", "ledger", "boards"]:
		merged[part] = mergeById(part, blank[part], arrival[part], present[part])
	merged.recent = (present if arrival.recent.empty() else arrival).recent.duplicate()
	for slot in merged.boards:
		if not slot in merged.recent:
			merged.recent.append(slot)
	return merged
