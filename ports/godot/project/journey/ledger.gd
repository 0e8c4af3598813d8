# The ledger is a player's lifetime: flat counters by key, which outlast any journey and merge simply.

const Data = preload("../core/data.gd")

# Counters kept under `<counter>.<id>`, with the kinds of content that the id may be of.
const COUNTERS_OF = {
	purse = ["currencies"],
	earned = ["currencies"],
	found = ["relics"],
	cleared = ["stops", "chambers"],
	rank = ["upgrades"],
	owned = ["looks"],
	wearing = ["looks"],
	done = ["deeds"],
	learnt = ["lessons"],
}


static func currentId(book: Dictionary, kinds: Array, id: String) -> String:
	var names = {}
	for kind in kinds:
		names = Data.merged(names, book.renamed.get(kind, {}))
	return Data.currentName(id, names)


static func currentLedger(book: Dictionary, ledger: Dictionary) -> Dictionary:
	var current = {}
	for key in ledger:
		var parts = key.split(".")
		var now = key
		if parts.size() > 1 and COUNTERS_OF.has(parts[0]):
			now = parts[0] + "." + currentId(book, COUNTERS_OF[parts[0]], parts[1])
		current[now] = Data.most(current.get(now, 0), ledger[key])
	return current
