# A new player meets the systems one at a time.

const Condition = preload("../effects/condition.gd")

const SYSTEMS = [
	"boons", "shops", "seals", "events", "relics", "trials", "chambers", "omens", "upgrades", "looks", "deeds"
]
const PACES = ["gentle", "quick", "all"]
const ARRIVED = 1
const LOOKED_AT = 2


static func arrive(walk, system: String) -> void:
	if not walk.hasArrived(system):
		walk.note("met." + system, ARRIVED)
		walk.state.news.append({"is": "system", "id": system})


static func arriveAllIfDue(walk) -> void:
	if walk.state.options.pace != "all" and walk.count("journeys") == 0:
		return
	for system in SYSTEMS:
		if not walk.hasArrived(system):
			walk.note("met." + system, LOOKED_AT)


static func arriveNext(walk) -> void:
	var speed = 2 if walk.state.options.pace == "quick" else 1
	var due = []
	for system in walk.book.staging:
		if due.size() < speed and not walk.hasArrived(system) and Condition.holds(
			walk.book.staging[system], walk, speed
		):
			due.append(system)
	for system in due:
		arrive(walk, system)
