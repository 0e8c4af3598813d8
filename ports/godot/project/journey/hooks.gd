# Firing the hooks of the charms in force. `inPlay` is TypeScript's `match`, a word that GDScript keeps for itself.

const Charms = preload("charms.gd")
const Verbs = preload("verbs.gd")


static func readBoard(walk, inPlay: Dictionary) -> void:
	var outcome = walk.venue.outcome(inPlay.board)
	inPlay.facts = walk.venue.facts(inPlay.board)
	inPlay.facts.stars = 0 if outcome == null else outcome.stars
	inPlay.stuck = walk.venue.stuck(inPlay.board)


static func isDue(walk, inPlay: Dictionary, ready: Dictionary) -> bool:
	var hook = ready.hook
	if inPlay.acted.get(ready.key, 0) >= hook.get("perBoard", 1 if hook.on == "stuck" else INF):
		return false
	if walk.state.tally.get(ready.key, 0) >= hook.get("perJourney", INF) or (hook.on == "stuck" and not inPlay.stuck):
		return false
	return inPlay.facts.get("movesMade", 0) % hook.get("every", 1) == 0 and walk.holds(hook.get("if"))


static func actOnBoard(walk, inPlay: Dictionary, effects: Array) -> bool:
	var hasActed = walk.venue.rules.act(inPlay.board, effects, walk.turn)
	if hasActed:
		readBoard(walk, inPlay)
	return hasActed


# Before a deal there is no board to act on, so it returns the effects that are to shape it.
static func fire(walk, inPlay: Dictionary, moment: String, gains: Array) -> Array:
	var shaping = []
	for ready in Charms.hooksAt(walk, moment):
		if not isDue(walk, inPlay, ready):
			continue
		var effects = ready.hook.get("effects", [])
		var hasActed = false
		for _time in ready.times:
			var rest = Verbs.runOwn(walk, effects, gains)
			shaping += rest
			var isTakenUp = not rest.empty() and (moment == "deal" or actOnBoard(walk, inPlay, rest))
			hasActed = isTakenUp or rest.size() < effects.size() or hasActed
		if not hasActed:
			continue
		inPlay.acted[ready.key] = inPlay.acted.get(ready.key, 0) + 1
		if ready.hook.has("perJourney"):
			walk.tally(ready.key)
		walk.tellAtWork(ready)
	return shaping
