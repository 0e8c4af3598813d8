# What every part of a journey's rules works with: the content, the kit, the state and the turn.
# The state is a dictionary with the fields of TypeScript's `State`.

const Condition = preload("../effects/condition.gd")
const Data = preload("../core/data.gd")
const Random = preload("../core/random.gd")

var book: Dictionary
var venue
var state: Dictionary
var turn


func _init(journey: Dictionary, kit) -> void:
	book = journey
	venue = kit


func count(key: String) -> int:
	return state.ledger.get(key, 0)


func note(key: String, value: int) -> void:
	if count(key) != value:
		state.ledger[key] = value
		turn.emit({type = "journey.noted", key = key, value = value})


func add(key: String, amount = 1) -> void:
	note(key, count(key) + amount)


func tally(key: String) -> void:
	state.tally[key] = state.tally.get(key, 0) + 1


func tellAtWork(held: Dictionary) -> void:
	turn.emit({type = "journey.atWork", kind = held.kind, charm = held.charm.id})


func drawsFor(purpose: Array):
	var words = PoolStringArray([state.seed, state.season])
	for word in purpose:
		words.append(str(word))
	return Random.new(words.join(" "))


func hasArrived(system: String) -> bool:
	return not book.staging.has(system) or count("met." + system) > 0


# Whether the journey has the corrections made since the first release.
func isCorrected() -> bool:
	return state.get("edition", 1) >= 2


func difficultyOf() -> Dictionary:
	return book.difficulties.get(state.options.difficulty, book.usual)


func isLasting(currency: String) -> bool:
	var found = Data.byId(book.currencies, currency)
	return found != null and found.lasting


func purseOf(currency: String) -> int:
	return count("purse." + currency) if isLasting(currency) else state.purse.get(currency, 0)


func boonsHeld() -> int:
	var sum = 0
	for id in state.satchel:
		sum += state.satchel[id]
	return sum


# The id of the stop or chamber that is being visited.
func visited() -> String:
	return state.visit.at if state.has("visit") else ""


func fact(key: String) -> int:
	var name = key.get_basename()
	if name == "board":
		return state.match.facts.get(key.get_extension(), 0) if state.has("match") else 0
	if name == "purse":
		return purseOf(key.get_extension())
	match key:
		"lives":
			return 0 if state.lives == null else state.lives
		"boonsHeld":
			return boonsHeld()
		"relicsHeld":
			return state.relics.size()
		"journeyWins":
			return state.tally.get("wins", 0)
		"failures":
			return state.stops.get(visited(), state.tally).get("failures", 0)
		"tall":
			return int(Data.numberOf(state.screen.height) > Data.numberOf(state.screen.width))
	return count(key)


func holds(condition) -> bool:
	return Condition.holds(condition, self)
