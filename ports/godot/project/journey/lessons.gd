# The tutorial. Each lesson waits for its moment, and is shown once in a lifetime.


static func lessonNow(walk):
	var state = walk.state
	if not state.news.empty() and state.step.type != "board":
		return null
	var moment = "stuck" if state.step.type == "board" and state.match.stuck else state.step.type
	var level = null
	if state.step.type == "briefing":
		level = state.step.level
	elif state.get("match"):
		level = state.match.briefing.level
	for lesson in walk.book.lessons:
		if lesson.when != moment or walk.count("learnt." + lesson.id) > 0:
			continue
		if lesson.has("levels") and not lesson.levels.has(level):
			continue
		if (not lesson.has("system") or walk.hasArrived(lesson.system)) and walk.holds(lesson.get("if")):
			return lesson
	return null
