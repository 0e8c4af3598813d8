# The journey in play, and how it gets into the profile and out again. It saves after every move.

const Code = preload("code.gd")
const Data = preload("../core/data.gd")
const Merge = preload("merge.gd")
const Profile = preload("profile.gd")
const Store = preload("store.gd")
const Table = preload("../journey/table.gd")

# As in the web game's core/log.ts.
const EDITION = 2

var data: Dictionary
var store = Store.new()
var profile: Dictionary
# Null until the journey is opened, and again once it is over.
var table
# The journey's entry among the profile's boards, but for its snapshot.
var heading: Dictionary


func _init(game: Dictionary) -> void:
	data = game
	profile = store.loadProfile(data)


func isBegun() -> bool:
	return profile.boards.has(Profile.JOURNEY)


# Takes up the saved journey, or starts one. Gives false if there was one that could not be taken up.
func open(screen: Dictionary, newSeed: String) -> bool:
	var setup = {options = profile.options, screen = screen, ledger = profile.ledger}
	var saved = profile.boards.get(Profile.JOURNEY)
	table = Table.new(data)
	var isResumed = saved != null and table.resume(setup, saved.snapshot)
	if isResumed:
		heading = saved
	else:
		table.start(Data.merged(setup, {edition = EDITION}), newSeed)
		var options = Data.merged(table.walk.state.options, {pace = null})
		heading = {"choice": {level = Profile.JOURNEY, options = options, screen = screen, edition = EDITION}, "seed": newSeed}
	record()
	return isResumed or saved == null


# Null if the move is played, and otherwise the reason that it is not.
func play(move: Dictionary):
	var reason = table.play(move)
	if reason == null:
		record()
	return reason


func recordOutcome(isWon: bool) -> void:
	var old = profile.levels.get(Profile.JOURNEY, Profile.NO_RECORD)
	profile.levels[Profile.JOURNEY] = Data.merged(
		old, {wins = old.wins + int(isWon), losses = old.losses + int(not isWon)}
	)
	profile.boards.erase(Profile.JOURNEY)
	table = null


func record() -> void:
	var state = table.walk.state
	profile.ledger = state.ledger.duplicate()
	profile.recent.erase(Profile.JOURNEY)
	profile.recent.push_front(Profile.JOURNEY)
	if state.over:
		recordOutcome(state.step.won)
	else:
		var now = {content = data.playedOn, snapshot = table.snapshot(), from = null, entries = []}
		profile.boards[Profile.JOURNEY] = Data.merged(heading, now)
	store.saveProfile(profile, data)


func replaceProfile(next: Dictionary) -> void:
	profile = next
	table = null
	store.saveProfile(profile, data)


func makeCode() -> String:
	return Code.makeCode(profile, data)


# Whether loading a code would put another journey in place of this one.
func isReplacedBy(code: String) -> bool:
	var theirs = Code.parseCode(code, data).get("profile", {boards = {}}).boards.get(Profile.JOURNEY)
	return isBegun() and theirs != null and not Data.sameData(theirs.snapshot, profile.boards[Profile.JOURNEY].snapshot)


# Swaps the journey that a code replaced with the one in its place.
func bringBack() -> void:
	var present = profile.boards.get(Profile.JOURNEY)
	profile.boards[Profile.JOURNEY] = profile.replaced[Profile.JOURNEY]
	profile.replaced = {} if present == null else {Profile.JOURNEY: present}
	replaceProfile(profile)


# Gives the last part of the key of the line that says what came of it.
func loadCode(code: String) -> String:
	var reading = Code.parseCode(code, data)
	if reading.has("fault"):
		return reading.fault
	if isReplacedBy(code):
		profile.replaced = {Profile.JOURNEY: profile.boards[Profile.JOURNEY]}
	replaceProfile(Merge.mergeArrival(Profile.newProfile(data), reading.profile, profile))
	return "loaded"


func erase() -> void:
	replaceProfile(Profile.newProfile(data))
