extends SceneTree
# Does each task in the file TASKS with the port's rules, and writes a line of JSON for each to the file ANSWERS.

const Boards = preload("res://journey/boards.gd")
const Data = preload("res://core/data.gd")
const Keeping = preload("res://saves/keeping.gd")
const Listing = preload("res://rules/listing.gd")
const Moves = preload("res://journey/moves.gd")
const Random = preload("res://core/random.gd")
const Rules = preload("res://rules/rules.gd")
const Table = preload("res://journey/table.gd")
const Turn = preload("res://core/turn.gd")
const Venue = preload("res://rules/venue.gd")

var data = Data.parse(Keeping.Store.readText("res://game.json"))
var venue = Venue.new(data.content)


func _init():
	var file = File.new()
	file.open(OS.get_environment("ANSWERS"), File.WRITE)
	for task in Data.parse(Keeping.Store.readText(OS.get_environment("TASKS"))):
		file.store_line(to_json(call(task.task, task)))
	file.close()
	print("Every task is done.")
	quit()


func board(task):
	var setup = venue.setupFor(task.level, task.modifiers)
	var turn = Turn.new(Random.new(task.seed))
	var state = Rules.start(setup, turn.random)
	var seen = []
	for step in task.steps:
		turn.events = []
		if step.has("move"):
			if Rules.refuse(state, step.move) != null:
				break
			Rules.play(state, step.move, turn)
		var now = {state = Rules.saveState(state), random = turn.random.save(), events = turn.events}
		now.outcome = venue.outcome(state)
		now.refusal = Rules.refuse(state, step.tried)
		now.swaps = Listing.listSwaps(state)
		seen.append(now)
	seen[0].setup = Boards.hashOfSetup(setup)
	return seen


func journey(task):
	var table = Table.new(data)
	table.start(task.setup, task.seed)
	var seen = []
	for step in task.steps:
		if step.get("reloads", false):
			var saved = Data.parseExactly(Data.stringify(table.snapshot(), true))
			table = Table.new(data)
			table.resume({options = {}, screen = saved.state.screen, ledger = saved.state.ledger}, saved)
		if step.has("move") and table.play(step.move) != null:
			break
		seen.append(Data.merged(table.snapshot(), {events = table.events, moves = Moves.ownMoves(table.walk)}))
	return seen


# Loads each code, opens the journey if there is a screen, plays any moves, and makes a code.
func codes(task):
	var keeping = Keeping.new(data)
	var answer = {trouble = keeping.store.trouble, loaded = [], refused = []}
	if not task.get("keeps", false):
		keeping.erase()
	for code in task.codes:
		answer.loaded.append(keeping.loadCode(code))
	if task.has("screen"):
		answer.isResumed = keeping.open(task.screen, "a new seed")
	for move in task.get("moves", []):
		answer.refused.append(keeping.play(move))
	answer.code = keeping.makeCode()
	return answer
