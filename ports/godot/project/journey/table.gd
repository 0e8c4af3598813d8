# Holds a journey in play. Unlike TypeScript's table it changes in place, since a match game has no undo.

const Data = preload("../core/data.gd")
const Outset = preload("outset.gd")
const Random = preload("../core/random.gd")
const Rules = preload("rules.gd")
const Saving = preload("saving.gd")
const Shapes = preload("shapes.gd")
const Turn = preload("../core/turn.gd")
const Venue = preload("../rules/venue.gd")
const Walk = preload("walk.gd")

const SNAPSHOT = {state = {}, random = [0], nextEvent = 0}
const RANDOM_WORDS = 13

var walk
# What the last move emitted.
var events = []


func _init(data: Dictionary) -> void:
	walk = Walk.new(data.journey, Venue.new(data.content))


func start(setup: Dictionary, chosenSeed: String) -> void:
	walk.turn = Turn.new(Random.new(chosenSeed))
	Rules.start(walk, setup)


# Takes up a saved journey, with the ledger and the screen as they are now. Says whether it could.
func resume(setup: Dictionary, saved: Dictionary) -> bool:
	if not Shapes.fits(saved, SNAPSHOT) or saved.random.size() != RANDOM_WORDS:
		return false
	walk.turn = Turn.new(Random.new(str(saved.state.get("seed"))))
	if not Saving.loadJourney(walk, saved.state, setup):
		return false
	walk.turn = Turn.new(Random.new(saved.random), saved.nextEvent)
	Outset.adopt(walk, setup)
	return not walk.state.over


func refuse(move: Dictionary):
	return Rules.refuse(walk, move)


# Null if the move is played, and otherwise the reason that it is not.
func play(move: Dictionary):
	var reason = refuse(move)
	if reason == null:
		events = []
		walk.turn.events = events
		Rules.play(walk, move)
	return reason


func snapshot() -> Dictionary:
	return {state = Saving.saveJourney(walk), random = walk.turn.random.save(), nextEvent = walk.turn.nextEvent}
