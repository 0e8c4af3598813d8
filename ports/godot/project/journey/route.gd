# A route: which stops and chambers are open, and what winning one pays.

const Data = preload("../core/data.gd")
const Verbs = preload("verbs.gd")


static func recordAt(walk, id: String) -> Dictionary:
	return walk.state.stops.get(id, {wins = 0, failures = 0, stars = 0, seals = []})


static func isWon(walk, id: String) -> bool:
	return recordAt(walk, id).wins > 0


static func stopVisited(walk):
	return Data.byId(walk.book.map.stops + walk.book.map.chambers, walk.visited())


static func openStops(walk) -> Array:
	var stops = walk.book.map.stops.duplicate()
	while stops.size() > 1 and not isWon(walk, stops[-1].id) and not isWon(walk, stops[-2].id):
		stops.pop_back()
	return stops


static func nextStop(walk):
	var last = openStops(walk).back()
	return null if isWon(walk, last.id) else last


static func openChambers(walk) -> Array:
	var open = []
	for chamber in walk.book.map.chambers if walk.hasArrived("chambers") else []:
		if isWon(walk, chamber.beside) and (isWon(walk, chamber.id) or walk.holds(chamber.get("opens"))):
			open.append(chamber)
	return open


static func recordToChange(walk, id: String) -> Dictionary:
	walk.state.stops[id] = recordAt(walk, id)
	return walk.state.stops[id]


static func loseStop(walk, stop: Dictionary) -> void:
	var record = recordToChange(walk, stop.id)
	record.failures += 1


static func winStop(walk, stop: Dictionary, stars: int, gains: Array, bonus: int) -> Array:
	var record = recordToChange(walk, stop.id)
	var seals = []
	for seal in stop.seals if walk.hasArrived("seals") else []:
		if not seal.id in record.seals and walk.holds(seal.goal):
			seals.append(seal.id)
	var newStars = Data.most(0, stars - record.stars)
	Verbs.runOwn(walk, stop.reward if record.wins == 0 else stop.returnReward, gains, bonus)
	for _star in newStars:
		Verbs.runOwn(walk, walk.book.map.starReward, gains, bonus)
	for _seal in seals:
		Verbs.runOwn(walk, walk.book.map.sealReward, gains, bonus)
	if stop.has("beside") and record.wins == 0:
		walk.add("chambers")
	walk.add("cleared." + stop.id)
	walk.add("stars", newStars)
	walk.add("seals", seals.size())
	record.wins += 1
	record.failures = 0
	record.stars += newStars
	record.seals += seals
	return seals
