# The seeded generator, xoshiro128**. No match game draws from the secret stream, so its key is only carried along.

const Chacha = preload("chacha.gd")
const WORD = 0xFFFFFFFF

var words = []
var hidden = []


# From a seed, or from what `save` gave.
func _init(from) -> void:
	var saved = from
	if from is String:
		var key = Chacha.keyFrom(from)
		saved = Chacha.block(key, [0, 0, 0, 0], 4) + key + [0]
	for index in saved.size():
		(words if index < 4 else hidden).append(saved[index] & WORD)


# The next 32 bits, unsigned.
func word() -> int:
	var a = words[0]
	var b = words[1]
	var c = words[2] ^ a
	var d = words[3] ^ b
	words[0] = a ^ d
	words[1] = b ^ c
	words[2] = c ^ ((b << 9) & WORD)
	words[3] = ((d << 11) | (d >> 21)) & WORD
	var mixed = (b * 5) & WORD
	return (((mixed << 7) | (mixed >> 25)) * 9) & WORD


func below(limit: int) -> int:
	return (word() * limit) >> 32


func chance(times: int, outOf: int) -> bool:
	return below(outOf) < times


func pick(items: Array):
	return items[below(items.size())]


func weighted(weights: Array) -> int:
	var total = 0
	for weight in weights:
		total += weight
	var left = below(total)
	for index in weights.size():
		left -= weights[index]
		if left < 0:
			return index
	return -1


func shuffle(items: Array) -> Array:
	for last in range(items.size() - 1, 0, -1):
		var other = below(last + 1)
		var held = items[last]
		items[last] = items[other]
		items[other] = held
	return items


func save() -> Array:
	var saved = []
	for each in words + hidden:
		saved.append(each - (WORD + 1) if each > 0x7FFFFFFF else each)
	return saved
