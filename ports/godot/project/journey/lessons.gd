# The tutorial. Each lesson waits for its moment, and is shown once in a lifetime.


static func lessonNow(walk):
	var state = walk.state
	if not state.news.empty() and state.step.type != "board":
		return null
	var moment = "stuck" if state.step.type == "board" and state.match.stuck else state.step.type
	for lesson in walk.book.lessons:
		if lesson.when != moment or walk.count("learnt." + lesson.id) > 0:
			continue
		if (not lesson.has("system") or walk.hasArrived(lesson.system)) and walk.holds(lesson.get("if")):
			return lesson
	return null
