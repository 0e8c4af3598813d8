# The parts that cards are made from: their heads, gains, seals and options.

const Card = preload("card.gd")
const Drawn = preload("drawn.gd")
const Gains = preload("../journey/gains.gd")
const Ground = preload("ground.gd")
const Moves = preload("../journey/moves.gd")
const Route = preload("../journey/route.gd")
const Staging = preload("../journey/staging.gd")
const Verbs = preload("../journey/verbs.gd")

const HEAD = 150

var app
var ui
var art


func _init(owner) -> void:
	app = owner
	ui = app.ui
	art = app.art


func width() -> float:
	return Card.widthFor(app)


func drawScenery(canvas: Control, name, radius: float) -> void:
	if name != null:
		art.drawFilling(canvas, "picture/" + name, canvas.area(), radius)
		return
	var style = art.box(art.colour("table-light"), radius)
	style.corner_radius_bottom_left = 0
	style.corner_radius_bottom_right = 0
	canvas.draw_style_box(style, canvas.area())


func scenery(name, height: float, radius: float) -> Control:
	return Drawn.new(self, "drawScenery", [name, radius], Vector2(0, height))


func drawRays(canvas: Control) -> void:
	var centre = canvas.rect_size / 2
	for ray in 12:
		var points = [centre]
		for side in [-0.12, 0.12]:
			points.append(centre + Vector2(centre.y, 0).rotated(ray * TAU / 12 + side) * Vector2(1.8, 1))
		canvas.draw_polygon(points, [Color(1, 1, 1, 0.7), Color(1, 1, 1, 0), Color(1, 1, 1, 0)])


# The head of a card: the scenery of the stop, with anything in front of it.
func head(front = null, shines = false, name = null) -> Control:
	var stop = Route.stopVisited(app.keeping.table.walk)
	var made = scenery(stop.get("scenery") if stop else name, HEAD, Card.radiusFor(app))
	if shines:
		made.add_child(ui.filling(Drawn.new(self, "drawRays")))
	if front != null:
		made.add_child(ui.filling(ui.centred(front)))
	return made


func drawPreview(canvas: Control, plan: Dictionary) -> void:
	var unit = floor((canvas.rect_size.x - 14) / (max(plan.width, plan.height) + 0.4))
	var corner = ((canvas.rect_size - Vector2(plan.width, plan.height) * unit) / 2).round()
	canvas.draw_style_box(art.box(art.colour("bar", 0.8), 16), canvas.area())
	Ground.drawFrame(canvas, art, plan, corner, unit)
	Ground.drawLayers(canvas, art, plan, corner, unit)


func preview(plan: Dictionary) -> Control:
	return Drawn.new(self, "drawPreview", [plan], Vector2.ONE * (124 if width() > 400 else 92))


func note(phrase, ink = "ink-soft"):
	return null if phrase == null else ui.middle(app.say(phrase), 16, ink, width())


func heading(key: String, aside = "") -> Control:
	var name = ui.label(app.say(key), 18, "ink", 0, "font-title")
	return ui.row([ui.growing(name), ui.label(aside, art.fittingSize(aside, 13, "font", width() * 0.6), "ink-soft")])


func onwards(key: String, symbol: String, move: Dictionary, values = {}) -> Control:
	return ui.button(app.say(key, values), symbol, ["play", move], "main", width())


# A thing on a plate. With an action, or "none" for one that cannot be pressed now, it is a button.
func thing(symbol, name: String, text: String, end = null, action = null, isTaken = false) -> Control:
	var content = ui.entry(symbol, name, text, width() - 20, end)
	var style = art.box(art.colour("paper-deep"), art.look.radius * 0.8, art.colour("ink"), 2 if isTaken else 0)
	if action == null:
		return ui.plate(content, style, 10, 8)
	var made = ui.pressable(content, style, action if action is Array else null, 10, 8)
	made.rect_min_size.y = ui.BUTTON_HEIGHT
	return made


func named(sort: String, given: Dictionary, end = null, action = null, isTaken = false) -> Control:
	var text = app.say(given.text) if given.has("text") else goal(given.goal) if given.has("goal") else ""
	return thing(ui.emblem(sort, given, 40), app.say(given.name), text, end, action, isTaken)


func goal(condition: Dictionary) -> String:
	var text = app.say(app.goalOf(condition))
	return text.left(1).to_upper() + text.right(1)


func tick(isMet = true) -> Control:
	return ui.icon("tick" if isMet else "close", 24, "good" if isMet else "alert")


func amount(kind: String, id: String, text: String, ink = "ink") -> Control:
	var symbol = ui.emblem(kind, Gains.thingOf(app.data.journey, kind, id), 24)
	return ui.row([symbol, ui.label(text, 17, ink, 0, "font-title")], 3)


func nameOf(kind: String, id: String) -> String:
	var found = Gains.thingOf(app.data.journey, kind, id)
	return app.say(found.name if found else "journey.any." + kind)


# What effects say that they will give or take, before any charm has its say.
func promises(effects: Array) -> Array:
	var walk = app.keeping.table.walk
	var parts = []
	for effect in effects:
		var verb = Verbs.VERBS.get(effect.verb, ["", 0])
		var isHidden = Gains.SYSTEM_OF.has(verb[0]) and not walk.hasArrived(Gains.SYSTEM_OF[verb[0]])
		if verb[1] != 0 and not isHidden and (verb[0] != "life" or walk.state.lives != null):
			parts.append(amount(verb[0], effect.get("what", ""), "%+d" % (verb[1] * effect.get("amount", 1))))
	return parts


func gains(all: Array):
	if all.empty():
		return null
	var grid = GridContainer.new()
	grid.columns = int(min(all.size(), width() / 96))
	for gain in all:
		var isBad = (gain.kind == "curse") == (gain.amount > 0)
		var text = app.say(
			"journey.cursed" if isBad else "journey.lifted"
		) if gain.kind == "curse" else "%+d" % gain.amount
		var lines = [
			ui.emblem(gain.kind, Gains.thingOf(app.data.journey, gain.kind, gain.id), 40),
			ui.middle(text, 19, "alert" if isBad else "good", 84, "font-title"),
			ui.middle(nameOf(gain.kind, gain.id), 13, "ink-soft", 84),
		]
		grid.add_child(ui.plate(ui.column(lines, 0), art.box(art.colour("paper-deep"), 14), 4, 8))
	return ui.centred(ui.holding(grid, []))


# Each is `[label, value]`, or with a face as well.
func figures(all: Array) -> Control:
	var parts = []
	var room = min(130, width() / all.size() - 8)
	for figure in all:
		var face = ui.picture(figure[2], 30) if figure.size() > 2 and figure[2] else null
		var value = ui.row([face, ui.label(str(figure[1]), 26, "ink", 0, "font-title")], 4)
		parts.append(ui.column([ui.middle(app.say(figure[0]), 13, "ink-soft", room), value], 0))
	return ui.row(parts)


# The seals of the stop being visited, or `only` some.
func seals(only = null) -> Array:
	var walk = app.keeping.table.walk
	var stop = Route.stopVisited(walk)
	var lines = []
	for seal in stop.seals if stop and walk.hasArrived("seals") else []:
		if only == null or seal.id in only:
			var end = tick() if seal.id in Route.recordAt(walk, stop.id).seals else null
			lines.append(ui.entry(ui.emblem("seal", null, 26), "", goal(seal.goal), width(), end))
	return lines


func options() -> Array:
	var walk = app.keeping.table.walk
	var open = {}
	for move in Moves.optionMoves(walk):
		open[move.id] = true
	var isStaging = false
	for system in Staging.SYSTEMS:
		isStaging = isStaging or not walk.hasArrived(system)
	var parts = []
	for option in app.data.options:
		if open.has(option.id) and (option.id != "pace" or isStaging):
			var values = []
			for value in option.values:
				var action = ["play", {type = "option", id = option.id, value = value.id}]
				values.append([app.say(value.name), action, walk.state.options[option.id] == value.id])
			parts.append(ui.choices(app.say(option.name), values, width()))
	return parts
