# The shapes of boards: what makes one playable, and how one is stretched to another size or made anew.

const Data = preload("../core/data.gd")
const NO_FLOOR = preload("setup.gd").NO_FLOOR


static func isOn(shape: Dictionary, x: int, y: int) -> bool:
	return x >= 0 and x < shape.width and y >= 0 and y < shape.height and shape.floor[y * shape.width + x] != NO_FLOOR


static func squaresOf(shape: Dictionary) -> Array:
	var layers = shape.floor
	var squares = []
	for square in layers.size():
		if layers[square] != NO_FLOOR:
			squares.append(square)
	return squares


# Above, left, right and below, as far as they are on the board.
static func neighboursOf(shape: Dictionary, square: int) -> Array:
	var width = shape.width
	var found = []
	for step in [[0, -1], [-1, 0], [1, 0], [0, 1]]:
		if isOn(shape, square % width + step[0], square / width + step[1]):
			found.append(square + step[0] + step[1] * width)
	return found


static func linesOf(shape: Dictionary) -> Array:
	var width = shape.width
	var layers = shape.floor
	var lines = []
	for square in squaresOf(shape):
		for step in [1, width]:
			var isInside = square % width < width - 2 if step == 1 else square + 2 * width < layers.size()
			if isInside and layers[square + step] != NO_FLOOR and layers[square + 2 * step] != NO_FLOOR:
				lines.append([square, square + step, square + 2 * step])
	return lines


static func hasStraySquares(shape: Dictionary) -> bool:
	var onLine = {}
	for line in linesOf(shape):
		for square in line:
			onLine[square] = true
	return onLine.size() < squaresOf(shape).size()


static func openingsOf(shape: Dictionary) -> Array:
	var openings = []
	for line in linesOf(shape):
		for gap in line:
			for beside in neighboursOf(shape, gap):
				if not beside in line:
					var alike = line + [beside]
					alike.erase(gap)
					openings.append({alike = alike, gap = gap})
	return openings


static func isInOnePiece(shape: Dictionary) -> bool:
	var squares = squaresOf(shape)
	var waiting = [] if squares.empty() else [squares[0]]
	var reached = {}
	while not waiting.empty():
		var square = waiting.pop_back()
		if not reached.has(square):
			reached[square] = true
			waiting += neighboursOf(shape, square)
	return reached.size() == squares.size()


static func source(at: int, size: int, was: int) -> int:
	return ((2 * at + 1) * was) / (2 * size) if 2 * at < size else was - 1 - source(size - 1 - at, size, was)


static func stretchPlan(plan: Dictionary, width: int, height: int) -> Dictionary:
	var stretched = {"width": width, "height": height, "floor": [], "covered": []}
	for y in height:
		for x in width:
			var at = source(y, height, plan.height) * plan.width + source(x, width, plan.width)
			stretched.floor.append(plan.floor[at])
			stretched.covered.append(plan.covered[at])
	return stretched


static func mirrorOf(square: int, width: int) -> int:
	return square + width - 1 - 2 * (square % width)


static func leftHalfOf(shape: Dictionary) -> Array:
	var half = []
	for square in squaresOf(shape):
		if square <= mirrorOf(square, shape.width):
			half.append(square)
	return half


static func setBothSides(list: Array, square: int, width: int, value: int) -> void:
	list[square] = value
	list[mirrorOf(square, width)] = value


static func byReach(shape: Dictionary, squares: Array, random) -> Array:
	var reach = []
	for _square in shape.floor:
		reach.append(random.below(12))
	for line in linesOf(shape):
		for square in line:
			reach[square] += 8
	# One number orders by reach and then by square.
	var ranks = []
	for square in squares:
		ranks.append(reach[square] * reach.size() + square)
	ranks.sort()
	for index in ranks.size():
		ranks[index] %= reach.size()
	return ranks


static func carve(width: int, height: int, holes: int, random) -> Dictionary:
	var shape = {"width": width, "height": height, "floor": Data.filled(width * height, 0)}
	var half = leftHalfOf(shape)
	var wanted = half.size() * holes / 100
	for _try in 4 * half.size():
		if wanted <= 0:
			break
		var square = random.pick(half)
		var beside = neighboursOf(shape, square).size()
		if shape.floor[square] == NO_FLOOR or not random.chance(1, [1, 1, 1, 4, 24][beside]):
			continue
		setBothSides(shape.floor, square, width, NO_FLOOR)
		if not hasStraySquares(shape) and isInOnePiece(shape) and squaresOf(shape).size() > 3:
			wanted -= 1
		else:
			setBothSides(shape.floor, square, width, 0)
	return shape


static func generatePlan(plan: Dictionary, holes: int, random) -> Dictionary:
	var shape = carve(plan.width, plan.height, holes, random)
	var samples = byReach(plan, squaresOf(plan), random)
	var half = byReach(shape, leftHalfOf(shape), random)
	shape.covered = Data.filled(shape.floor.size(), 0)
	for index in half.size():
		var sample = samples[(2 * index + 1) * samples.size() / (2 * half.size())]
		setBothSides(shape.floor, half[index], plan.width, plan.floor[sample])
		setBothSides(shape.covered, half[index], plan.width, plan.covered[sample])
	if shape.floor.max() <= 0:
		setBothSides(shape.floor, half.back(), plan.width, plan.floor.max())
	return shape
