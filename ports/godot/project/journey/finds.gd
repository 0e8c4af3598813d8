# What comes by itself once its condition holds: relics that are found, looks that unlock and deeds that are done.

const Gains = preload("gains.gd")
const Verbs = preload("verbs.gd")


static func isDue(walk, key: String, condition) -> bool:
	return condition != null and walk.count(key) == 0 and walk.holds(condition)


static func grantDue(walk) -> bool:
	var news = walk.state.news
	var before = news.size()
	for relic in walk.book.relics if walk.hasArrived("relics") else []:
		if isDue(walk, "found." + relic.id, relic.get("found")) and Gains.gain(walk, "relic", relic.id, 1, []):
			news.append({"is": "relic", "id": relic.id})
	for look in walk.book.looks if walk.hasArrived("looks") else []:
		if not look.has("price") and isDue(walk, "owned." + look.id, look.get("unlock")):
			Gains.gain(walk, "look", look.id, 1, [])
			news.append({"is": "look", "id": look.id})
	for deed in walk.book.deeds if walk.hasArrived("deeds") else []:
		if isDue(walk, "done." + deed.id, deed.goal):
			var gains = []
			walk.note("done." + deed.id, 1)
			walk.add("deeds")
			Verbs.runOwn(walk, deed.reward, gains)
			news.append({"is": "deed", "id": deed.id, "gains": gains})
	return news.size() > before


static func grantFinds(walk) -> void:
	while grantDue(walk):
		pass
