# Brings in a profile from elsewhere, so that neither side loses anything.

const Data = preload("../core/data.gd")
const Profile = preload("profile.gd")


static func theBetter(mine: Dictionary, theirs: Dictionary) -> Dictionary:
	var record = Data.merged(theirs, mine)
	for field in Profile.NO_RECORD:
		record[field] = Data.most(mine[field], theirs[field])
	return record


static func both(part: String, mine, theirs):
	if part in ["levels", "days"]:
		return theBetter(mine, theirs)
	var areNumbers = Data.isNumber(mine) and Data.isNumber(theirs)
	return theirs if areNumbers and Data.numberOf(theirs) > Data.numberOf(mine) else mine


static func mergeById(part: String, base: Dictionary, mine: Dictionary, theirs: Dictionary) -> Dictionary:
	var merged = theirs.duplicate()
	for id in mine:
		if base.has(id) and Data.sameData(base[id], mine[id]):
			continue
		var isTheirsChanged = theirs.has(id) and not (base.has(id) and Data.sameData(base[id], theirs[id]))
		merged[id] = both(part, mine[id], theirs[id]) if isTheirsChanged else mine[id]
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
