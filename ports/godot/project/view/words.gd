# Turns phrases into text in the player's language. A phrase is a key, `{ key, values }` or `{ text }`.

const CATEGORIES = {z = "zero", o = "one", t = "two", f = "few", m = "many"}

var language: Dictionary


# The first of the wanted languages that the game has, by its whole code or its first part; else the game's own.
func _init(languages: Array, wanted: Array) -> void:
	for each in wanted:
		var code = str(each).to_lower().replace("_", "-")
		for isWhole in [true, false]:
			for offered in languages:
				var own = offered.code.to_lower()
				if own == code or (not isWhole and own.split("-")[0] == code.split("-")[0]):
					language = offered
					return
	language = languages[0]


func pluralOf(count: int) -> String:
	var size = int(abs(count))
	var at = size if size < 200 else 100 + size % 100
	return CATEGORIES.get(language.plurals.substr(at, 1), "other")


func say(phrase, values = {}) -> String:
	if phrase is Dictionary:
		return phrase.text if phrase.has("text") else say(phrase.key, phrase.get("values", {}))
	var line = language.lines.get(phrase, phrase)
	var text = line if line is String else line.get(pluralOf(values.get("count", 0)), line.other)
	var parts = Array(text.split("{"))
	var said = parts.pop_front()
	for part in parts:
		var end = part.find("}")
		var value = values.get(part.left(end)) if end > 0 else null
		said += "{" + part if value == null else (
			say(value) if value is Dictionary else str(value)
		) + part.right(end + 1)
	return said
