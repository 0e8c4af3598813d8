# The ChaCha20 block function, which turns seeds into keys. Words are unsigned here, and signed only in a save.

const Data = preload("data.gd")
const WORD = 0xFFFFFFFF


static func rotate(word: int, bits: int) -> int:
	return ((word << bits) | (word >> (32 - bits))) & WORD


static func quarter(x: Array, a: int, b: int, c: int, d: int) -> void:
	for bits in [[16, 12], [8, 7]]:
		x[a] = (x[a] + x[b]) & WORD
		x[d] = rotate(x[d] ^ x[a], bits[0])
		x[c] = (x[c] + x[d]) & WORD
		x[b] = rotate(x[b] ^ x[c], bits[1])


# The first `count` words of a block.
static func block(key: Array, position: Array, count: int) -> Array:
	var input = [0x61707865, 0x3320646E, 0x79622D32, 0x6B206574] + key + position
	var x = input.duplicate()
	for _round in 10:
		for i in 4:
			quarter(x, i, 4 + i, 8 + i, 12 + i)
		for i in 4:
			quarter(x, i, 4 + ((i + 1) & 3), 8 + ((i + 2) & 3), 12 + ((i + 3) & 3))
	var words = []
	for index in count:
		words.append((x[index] + input[index]) & WORD)
	return words


static func keyFrom(text: String) -> Array:
	var key = Data.filled(8, 0)
	var units = Data.unitsOf(text)
	var length = units.size()
	units += Data.filled(6, 0)
	for at in range(0, length + 1, 6):
		var position = [length]
		for pair in [at, at + 2, at + 4]:
			position.append(units[pair] | (units[pair + 1] << 16))
		key = block(key, position, 8)
	return key
