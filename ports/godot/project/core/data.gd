# Plain JSON data: how it is read, written, copied, compared and hashed. It is written exactly as JavaScript writes it,
# since hashes of the text must agree. Where TypeScript has `undefined`, this port has null or no key at all.

const WORD = 0xFFFFFFFF
const DEEPEST = 100
# Godot reads some numbers inexactly, so in a save they are kept as their own text, under this key.
const EXACT = "$exact"
const ESCAPES = {8: "\\b", 9: "\\t", 10: "\\n", 12: "\\f", 13: "\\r", 34: '\\"', 92: "\\\\"}


static func pattern(text: String) -> RegEx:
	var regex = RegEx.new()
	regex.compile(text)
	return regex


# Godot reads every number as a float.
static func withIntegers(value):
	if value is float and value == floor(value):
		return int(value)
	if value is Array:
		for index in value.size():
			value[index] = withIntegers(value[index])
	elif value is Dictionary:
		for key in value:
			value[key] = withIntegers(value[key])
	return value


# Null if it is not JSON.
static func parse(text: String):
	return withIntegers(JSON.parse(text).result) if validate_json(text) == "" else null


# As `parse`, for text that must come out of `stringify` as it went in. Null if it is nested too deep.
static func parseExactly(text: String):
	var parts = PoolStringArray()
	var copied = 0
	var depth = 0
	for found in pattern(
		'"(?:[^"\\\\]++|\\\\.)*+"(*SKIP)(*F)|[][{}]|-?\\d++[.eE][\\d.eE+-]*|-?\\d{16,}'
	).search_all(text):
		var token = found.get_string()
		if token.length() > 1:
			parts.append(text.substr(copied, found.get_start() - copied) + '{"%s":"%s"}' % [EXACT, token])
			copied = found.get_end()
		else:
			depth += 1 if token in "[{" else -1
		if depth > DEEPEST:
			return null
	return parse(parts.join("") + text.substr(copied, text.length()))


static func isNumber(value) -> bool:
	return value is int or value is float or (value is Dictionary and value.get(EXACT) is String)


static func numberOf(value) -> float:
	return float(value[EXACT] if value is Dictionary else value)


# The UTF-16 units that JavaScript would hold.
static func unitsOf(text: String) -> Array:
	var units = []
	for index in text.length():
		var point = text.ord_at(index)
		if point > 0xFFFF:
			units.append(0xD800 + ((point - 0x10000) >> 10))
			point = 0xDC00 + (point & 0x3FF)
		units.append(point)
	return units


static func quoted(text: String, isAscii: bool) -> String:
	if text.is_valid_identifier():
		return '"' + text + '"'
	var written = ""
	for unit in unitsOf(text):
		if ESCAPES.has(unit):
			written += ESCAPES[unit]
		elif unit < 32 or (isAscii and unit > 127):
			written += "\\u%04x" % unit
		else:
			written += char(unit)
	return '"' + written + '"'


static func stringify(value, isAscii = false) -> String:
	var parts = PoolStringArray()
	if value is Array:
		for item in value:
			parts.append(str(item) if item is int else stringify(item, isAscii))
		return "[" + parts.join(",") + "]"
	if value is Dictionary:
		if isNumber(value):
			return value[EXACT]
		for key in value:
			parts.append(quoted(key, isAscii) + ":" + stringify(value[key], isAscii))
		return "{" + parts.join(",") + "}"
	return quoted(value, isAscii) if value is String else to_json(value)


static func copyData(value):
	return value.duplicate(true) if value is Array or value is Dictionary else value


static func sameData(a, b) -> bool:
	if typeof(a) != typeof(b):
		return false
	if not (a is Array or a is Dictionary):
		return a == b
	if a.size() != b.size():
		return false
	for key in a if a is Dictionary else range(a.size()):
		if (b is Dictionary and not b.has(key)) or not sameData(a[key], b[key]):
			return false
	return true


# Whether a value is of the same type as a sample, and if that is a list of integers, as long.
static func isLike(value, sample) -> bool:
	if not (value is Array and sample is Array):
		return typeof(value) == typeof(sample)
	for item in value:
		if not item is int:
			return false
	return value.size() == sample.size()


# `{ ...record, ...changes }`. A change to null takes the key away.
static func merged(record: Dictionary, changes: Dictionary) -> Dictionary:
	var result = record.duplicate()
	for key in changes:
		if changes[key] == null:
			result.erase(key)
		else:
			result[key] = changes[key]
	return result


# Without the keys that are null.
static func defined(record: Dictionary) -> Dictionary:
	return merged({}, record)


static func filled(length: int, item) -> Array:
	var list = []
	for _index in length:
		list.append(item)
	return list


static func indexOfId(things: Array, id) -> int:
	for index in things.size():
		if things[index].id == id:
			return index
	return -1


static func byId(things: Array, id):
	var index = indexOfId(things, id)
	return things[index] if index >= 0 else null


static func idsOf(things: Array) -> Array:
	var ids = []
	for thing in things:
		ids.append(thing.id)
	return ids


# Godot's own `min` and `max` give floats, and its `round` takes halves away from zero.
static func least(one: int, other: int) -> int:
	return one if one < other else other


static func most(one: int, other: int) -> int:
	return one if one > other else other


static func rounded(value: float) -> int:
	return int(floor(value + 0.5))


static func currentName(name: String, renamed: Dictionary) -> String:
	var current = name
	for _hop in renamed.size():
		current = renamed.get(current, current)
	return current


static func hashText(text: String) -> String:
	var sum = 0x811C9DC5
	for unit in unitsOf(text):
		sum = ((sum ^ unit) * 0x01000193) & WORD
	return "%08x" % sum
