# A player's progress: its shape, its defaults, and how one of any age is read. Everything is keyed by id, and whatever
# this port does not play is kept as it is.

const Data = preload("../core/data.gd")

const SAVE_VERSION = 1
const NO_RECORD = {wins = 0, losses = 0, stars = 0, best = 0}
const JOURNEY = "@journey"

# False once some part was of the wrong kind, and has its default instead.
var isWhole = true


static func newProfile(game: Dictionary) -> Dictionary:
	return {
		levels = {}, days = {}, options = {}, fields = Data.copyData(game.saved), ledger = {}, boards = {}, recent = []
	}


static func writeSave(profile: Dictionary, game: Dictionary) -> String:
	return Data.stringify({version = SAVE_VERSION, game = game.id, profile = profile}, true)


func like(value, fallback):
	if typeof(value) == typeof(fallback):
		return value
	isWhole = isWhole and value == null
	return fallback


func readRecord(value) -> Dictionary:
	var record = like(value, {})
	for field in NO_RECORD:
		record[field] = like(record.get(field), 0)
	return record


func readBoard(value, renamed: Dictionary):
	var board = like(value, {})
	var choice = like(board.get("choice"), {})
	var hasChoice = choice.get("options") is Dictionary and choice.get("screen") is Dictionary
	var hasGame = board.get("seed") is String and board.get("snapshot") is Dictionary
	if not (hasChoice and choice.get("level") is String and hasGame):
		isWhole = false
		return null
	choice.level = Data.currentName(choice.level, renamed)
	board.entries = like(board.get("entries"), [])
	return board


func byId(stored: Dictionary, part: String, renamed = {}) -> Dictionary:
	var kept = like(stored.get(part), {})
	var items = {}
	for id in kept:
		var name = Data.currentName(id, renamed)
		var item = kept[id]
		match part:
			"levels", "days":
				item = readRecord(item)
			"options":
				item = like(item, "")
			"ledger":
				item = like(item, 0)
			"boards":
				item = readBoard(item, renamed)
		if (item != null or part == "fields") and name != "__proto__" and (name == id or not kept.has(name)):
			items[name] = item
	return items


# `{ profile, isWhole }`, or `{ fault }`.
func readSave(text: String, game: Dictionary) -> Dictionary:
	var save = Data.parseExactly(text)
	if not save is Dictionary or not Data.isNumber(save.get("version")):
		return {fault = "damaged"}
	if Data.numberOf(save.version) > SAVE_VERSION:
		return {fault = "newer"}
	if not save.get("profile") is Dictionary or not save.get("game") is String:
		return {fault = "damaged"}
	if save.game != game.id and not save.game in game.renamed.game:
		return {fault = "otherGame"}
	var profile = save.profile
	for part in ["levels", "boards"]:
		profile[part] = byId(profile, part, game.renamed.levels)
	for part in ["days", "options", "ledger"]:
		profile[part] = byId(profile, part)
	profile.fields = byId(profile, "fields", game.renamed.fields)
	for field in game.saved:
		profile.fields[field] = profile.fields.get(field, Data.copyData(game.saved[field]))
	var recent = []
	for slot in like(profile.get("recent"), []):
		recent.append(Data.currentName(str(slot), game.renamed.levels))
	profile.recent = recent
	return {profile = profile, isWhole = isWhole}
