# How a board stands: its goals and its outcome.

const State = preload("state.gd")


static func isWon(state: Dictionary) -> bool:
	var goals = state.setup.goals
	if (goals.floor and state.floorLeft > 0) or state.score < goals.score:
		return false
	for goal in goals.collect:
		if state.counts[State.COLLECTED + goal.kind] < goal.count:
			return false
	return true


static func isStuck(state: Dictionary) -> bool:
	return state.moves <= 0 and not isWon(state)


static func spareBonus(state: Dictionary) -> int:
	return state.moves * state.setup.points.spareMove


static func finalScore(state: Dictionary) -> int:
	return state.score + (spareBonus(state) if isWon(state) else 0)


static func outcome(state: Dictionary):
	if not isWon(state):
		return null if state.moves > 0 else {winners = [], score = state.score, stars = 0}
	var score = finalScore(state)
	var stars = 1
	for needed in state.setup.stars:
		stars += int(score >= needed)
	return {winners = [0], score = score, stars = stars}
