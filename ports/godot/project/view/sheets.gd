# The cards that the player opens: the menu and all that it leads to. Each method gives the parts that card.gd takes.

const Data = preload("../core/data.gd")
const Hud = preload("hud.gd")
const Profile = preload("../saves/profile.gd")
const Route = preload("../journey/route.gd")

var app
var ui
var cards
# Null on the title screen.
var walk


func _init(owner) -> void:
	app = owner
	ui = app.ui
	cards = app.cards
	walk = app.keeping.table.walk if app.isOpen else null


func button(key: String, symbol: String, action: Array, kind = "paper") -> Control:
	return ui.button(app.say(key), symbol, action, kind, cards.width())


func menu() -> Dictionary:
	var body = [button("menu.resume", "play", ["closeSheet"], "main")]
	var step = walk.state.step.type
	if step == "board" or (step != "outset" and Hud.hasSatchel(walk)):
		body.append(
			button("journey.satchel." + ("board" if step == "board" else "title"), "satchel", ["openSheet", "satchel"])
		)
	var offered = cards.options() if step == "map" else []
	for option in offered:
		option.free()
	if offered:
		body.append(button("journey.options.title", "map", ["openSheet", "options"]))
	if step == "board":
		body.append(button("journey.giveUp.title", "flag", ["openSheet", "giveUp"]))
	if step == "map" and Route.nextStop(walk):
		body.append(button("journey.finish.title", "flag", ["openSheet", "finish"]))
	body.append(button("help.title", "help", ["openSheet", "help"]))
	body.append(button("settings.title", "settings", ["openSheet", "settings"]))
	body.append(button("menu.home", "home", ["goHome"]))
	return {title = app.say("menu.title"), body = body}


func asking(title: String, question: String, action: Array, keep = "journey.playOn") -> Dictionary:
	var foot = [button(keep, "", ["closeSheet"], "main"), button(title, "", action, "alert")]
	return {title = app.say(title), body = [cards.note(question, "ink")], foot = foot}


func giveUp() -> Dictionary:
	var costsLife = walk.state.lives != null and not walk.state.match.briefing.has("puzzle")
	return asking(
		"journey.giveUp.title", "journey.giveUp.ask" + ("Life" if costsLife else ""), ["confirm", {type = "giveUp"}]
	)


func lastChance() -> Dictionary:
	var foot = []
	for id in walk.venue.rescues(walk.state.match.board):
		var label = app.say("journey.lastChance.use", {name = app.say(Data.byId(walk.book.boons, id).name)})
		foot.append(ui.button(label, "", ["confirm", {type = "board", move = {boon = id}}], "main", cards.width()))
	foot.append(button("journey.lastChance.accept", "flag", ["confirm", {type = "giveUp"}]))
	return {title = app.say("match.lost"), body = [cards.note("journey.lastChance.text", "ink")], foot = foot}


func finish() -> Dictionary:
	var key = "journey.finish" if Route.nextStop(walk) else "journey.complete"
	return asking(key + ".title", key + ".ask", ["confirm", {type = "finish"}])


func erase() -> Dictionary:
	return asking("saves.erase", "saves.eraseAsk", ["erase"], "saves.keep")


func replace() -> Dictionary:
	var sheet = asking("saves.load", "question.replaces", ["acceptCode"], "saves.keep")
	var state = app.keeping.profile.boards[Profile.JOURNEY].snapshot.state
	sheet.body.append(cards.note({key = "journey.holdings.won", values = {count = state.tally.get("wins", 0)}}, "ink"))
	return sheet


func options() -> Dictionary:
	return {title = app.say("journey.options.title"), body = cards.options()}


# `held` gives the count of each thing by its id, or null for one that is not counted.
func section(title: String, sort: String, held: Dictionary) -> Array:
	var parts = []
	for id in held:
		var count = null if held[id] == null else ui.label(str(held[id]), 20, "ink", 0, "font-title")
		parts.append(cards.named(sort, Data.byId(walk.book[sort + "s"], id), count))
	return [cards.heading(title)] + parts if parts else []


static func uncounted(ids: Array) -> Dictionary:
	var held = {}
	for id in ids:
		held[id] = null
	return held


func satchel() -> Dictionary:
	var state = walk.state
	var inPlay = state.get("match")
	var body = []
	var ranks = {}
	if inPlay:
		body += [] if inPlay.briefing.has("puzzle") else cards.seals()
		body += section(
			"journey.systems.trials.name", "trial", uncounted([inPlay.trial] if inPlay.has("trial") else [])
		)
		body += section("journey.systems.omens.name", "omen", uncounted(inPlay.omens))
		body += section("journey.cursed", "curse", uncounted(inPlay.curses))
	for upgrade in walk.book.upgrades:
		if walk.count("rank." + upgrade.id) > 0:
			ranks[upgrade.id] = walk.count("rank." + upgrade.id)
	body += section("journey.satchel.curses", "curse", uncounted(state.curses))
	body += section("journey.systems.boons.name", "boon", uncounted(state.satchel.keys()) if inPlay else state.satchel)
	body += section("journey.systems.relics.name", "relic", uncounted(state.relics))
	body += section("journey.systems.upgrades.name", "upgrade", ranks)
	return {
		title = app.say("journey.satchel." + ("board" if inPlay else "title")),
		body = body if body else [cards.note("journey.satchel.none")]
	}


func deeds() -> Dictionary:
	var body = []
	for deed in walk.book.deeds:
		var end = cards.tick() if walk.count("done." + deed.id) > 0 else null
		body.append(cards.thing(ui.emblem("deed", deed, 40), app.say(deed.name), cards.goal(deed.goal), end))
	return {title = app.say("journey.deeds.title"), body = body}


func helpItem(item: Dictionary) -> Control:
	var faces = item.get("faces", ["picture/" + item.picture] if item.has("picture") else [])
	var pictures = []
	for face in faces:
		pictures.append(ui.picture(face, 44 if faces.size() < 3 else 108.0 / faces.size()))
	var symbols = ui.row(pictures, 0) if pictures else null
	var room = cards.width() - (symbols.get_combined_minimum_size().x + 10 if symbols else 0)
	return ui.row([symbols, ui.label(app.say(item.text), 15, "ink", room)], 10)


func help() -> Dictionary:
	var body = []
	for chapter in app.data.help:
		var system = chapter.title.trim_prefix("journey.systems.").trim_suffix(".name")
		if app.data.journey.staging.has(system) and app.keeping.profile.ledger.get("met." + system, 0) == 0:
			continue
		body.append(cards.heading(chapter.title))
		for item in chapter.items:
			body.append(helpItem(item))
	return {title = app.say("help.title"), body = body}


func settings() -> Dictionary:
	var languages = []
	for language in app.data.languages:
		languages.append([language.name, ["setSetting", "language", language.code], language == app.words.language])
	var motions = []
	for motion in ["full", "less"]:
		motions.append(
			[app.say("settings." + motion), ["setSetting", "motion", motion], app.isCalm() == (motion == "less")]
		)
	var body = [
		ui.choices(app.say("settings.language"), languages, cards.width()) if languages.size() > 1 else null,
		ui.choices(app.say("settings.motion"), motions, cards.width()),
		button("saves.title", "satchel", ["openSheet", "progress"]),
		button("credits.title", "star", ["openSheet", "credits"]),
	]
	return {title = app.say("settings.title"), body = body}


func codeField(text: String) -> LineEdit:
	var field = LineEdit.new()
	var style = app.art.box(app.art.colour("paper-deep"), 10, app.art.colour("ink-soft"), 1)
	for margin in 4:
		style.set_default_margin(margin, 11)
	field.add_stylebox_override("normal", style)
	field.add_stylebox_override("focus", app.focusRing)
	field.add_font_override("font", app.art.font(15))
	for part in ["font_color", "cursor_color"]:
		field.add_color_override(part, app.art.colour("ink"))
	field.text = text
	field.connect("text_changed", app, "typeCode")
	field.connect("text_entered", app, "enterCode")
	field.set_meta("action", ["typeCode"])
	field.add_to_group("buttons")
	return field


func progress() -> Dictionary:
	var body = [
		ui.label(app.say("saves.export"), 15, "ink", cards.width()),
		button("saves.copy", "", ["copyCode"]),
		ui.label(app.say("saves.import"), 15, "ink", cards.width()),
		codeField(app.typed),
		button("saves.load", "", ["loadCode"]),
		button("saves.erase", "", ["openSheet", "erase"], "alert"),
	]
	if app.keeping.profile.get("replaced", {}).has(Profile.JOURNEY):
		body.insert(body.size() - 1, button("saves.bringBack", "", ["bringBack"]))
	return {title = app.say("saves.title"), body = body}


func credits() -> Dictionary:
	var body = [cards.note({key = "credits.version", values = {version = app.data.version}})]
	for credit in app.data.credits:
		var lines = PoolStringArray(
			Data.defined({by = credit.by, licence = credit.get("licence"), at = credit.get("address")}).values()
		)
		body.append(ui.entry(null, credit.what, lines.join(", "), cards.width()))
	return {title = app.say("credits.title"), body = body}
