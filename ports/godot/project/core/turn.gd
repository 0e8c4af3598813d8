# What rules are handed with a move: the generator, and a way to tell what happens.

var random
var nextEvent: int
var events = []
# The scratch of rules/wave.gd, which GDScript cannot keep in a file of its own.
var wave


func _init(generator, firstEvent = 1) -> void:
	random = generator
	nextEvent = firstEvent


func emit(event: Dictionary, parent = null) -> int:
	event.id = nextEvent
	if parent != null:
		event.parent = parent
	events.append(event)
	nextEvent += 1
	return event.id
