# The shape of a saved journey. TypeScript catches what a damaged one throws; GDScript cannot, so it looks first.
# In a shape, a list's one item stands for all, "*" for any key, and a key that ends in "?" may be missing.

const Data = preload("../core/data.gd")

const COUNTS = {"*": 0}
const GAINS = [{kind = "", id = "", amount = 0}]
const SCREEN = {width = 0.0, height = 0.0}
const EFFECTS = [{verb = ""}]
const BRIEFING = {"level": "", "effects": EFFECTS, "trials": [""], "omens": [""], "puzzle?": {event = "", choice = ""}}
const STEPS = {
	outset = {},
	map = {},
	briefing = BRIEFING,
	board = {},
	result = {"won": true, "stars": 0, "seals": [""], "gains": GAINS, "trial?": {id = "", met = true}},
	shop = {shop = "", offers = [{sells = "", id = "", price = 0, currency = ""}]},
	event = {event = ""},
	tale = {"name": "", "gains": GAINS, "text?": "", "picture?": "", "lucky?": true},
	end = {won = true},
}
const MATCH = {
	"briefing": BRIEFING,
	"trial?": "",
	"omens": [""],
	"curses": [""],
	"modifiers": {options = {}, screen = SCREEN, effects = EFFECTS, boons = COUNTS},
	"content": "",
	"facts": {movesMade = 0},
	"stuck": true,
	"acted": COUNTS,
	"board": {},
}
const STATE = {
	"seed": "",
	"season": "",
	"edition?": 0,
	"options": {},
	"screen": SCREEN,
	"ledger": COUNTS,
	"step": {type = ""},
	"visit?": {at = "", block = 0},
	"match?": MATCH,
	"news": [{"is": "", "id": "", "gains?": GAINS}],
	"over": true,
	"purse": COUNTS,
	"satchel": COUNTS,
	"relics": [""],
	"curses": [""],
	"tally": COUNTS,
	"stops": {"*": {wins = 0, failures = 0, stars = 0, seals = [""]}},
}


static func allFit(items: Array, shape) -> bool:
	for item in items:
		if not fits(item, shape):
			return false
	return true


static func fits(value, shape) -> bool:
	if shape is float:
		return Data.isNumber(value)
	if typeof(value) != typeof(shape):
		return false
	if shape is Array:
		return allFit(value, shape[0])
	for key in shape if shape is Dictionary else []:
		var name = key.trim_suffix("?")
		if key == "*":
			return allFit(value.values(), shape[key])
		if (name == key or value.has(name)) and not fits(value.get(name), shape[key]):
			return false
	return true


static func isJourney(state: Dictionary) -> bool:
	if not fits(state, STATE) or not (state.lives == null or state.lives is int):
		return false
	var type = state.step.type
	var isPlaced = state.has("visit") or not type in ["briefing", "board", "result"]
	var isInStep = state.has("match") == (type in ["board", "result"])
	return STEPS.has(type) and fits(state.step, STEPS[type]) and isPlaced and isInStep
