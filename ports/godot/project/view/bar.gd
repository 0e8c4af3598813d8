extends Control
# The bars around the board: moves, goals, the score with its stars, and boons.

const Goals = preload("../rules/goals.gd")
const Route = preload("../journey/route.gd")
const State = preload("../rules/state.gd")

const FEW_MOVES = 3
const HEIGHT = 52
const BOON = 60
const RAIL = 120

var board
var app


func _init(owner) -> void:
	board = owner
	app = board.app
	mouse_filter = MOUSE_FILTER_IGNORE


# How many boons fit in a line: along the bottom, or in a wide window down the right.
static func boonsInLine(owner) -> int:
	return int(max(1, ((owner.rect_size.y - 70) if owner.isWide() else owner.rect_size.x) / BOON))


static func areaFor(owner, boons: int) -> Rect2:
	var whole = Rect2(Vector2.ZERO, owner.rect_size)
	var tray = max(1, ceil(float(boons) / boonsInLine(owner))) * BOON + 12
	if owner.isShort():
		return whole.grow_individual(-RAIL, -4, -tray, -4)
	return whole.grow_individual(-tray, -68, -tray, -12) if owner.isWide() else whole.grow_individual(0, -64, 0, -tray)


# Each goal, as how much of it is left.
static func goalGauges(content: Dictionary, view: Dictionary) -> Array:
	var goals = view.setup.goals
	var gauges = []
	if goals.floor:
		var whole = view.floorLeft + view.counts[State.FLOOR_WORKED]
		gauges.append({label = "match.bar.floor", face = "floor/1", left = view.floorLeft, whole = whole})
	for goal in goals.collect:
		var id = view.setup.kinds[goal.kind]
		var left = goal.count - view.counts[State.COLLECTED + goal.kind]
		gauges.append({label = content.kinds[id].name, face = "piece/%s////" % id, left = left, whole = goal.count})
	if goals.score > 0:
		gauges.append({label = "match.bar.toScore", left = goals.score - view.score, whole = goals.score})
	return gauges


func boonButton(id: String, uses: int) -> Control:
	var ui = app.ui
	var art = app.art
	var isAiming = board.input.aiming == id
	var style = art.box(art.colour("paper" if isAiming else "bar"), 16, art.colour("accent"), 3 if isAiming else 0)
	var face = ui.picture("emblem/boons/" + id, 42)
	var count = ui.plate(
		ui.label(str(uses), 13, "accent-ink", 0, "font-title"), art.box(art.colour("accent"), 10), 6, 1
	)
	face.add_child(ui.pinned(count, Vector2(1, 0), Vector2(8, -9)))
	var made = ui.pressable(
		face, style, ["pressBoon", id] if uses > 0 and not board.view.boonsForbidden else null, 5, 5
	)
	made.get_child(0).hint_tooltip = app.say(app.data.content.boons[id].name)
	return made


func refresh() -> void:
	app.empty(self)
	var boons = board.view.setup.boons
	var grid = GridContainer.new()
	var inLine = boonsInLine(app)
	grid.columns = int(max(1, ceil(float(boons.size()) / inLine))) if app.isWide() else inLine
	for way in ["hseparation", "vseparation"]:
		grid.add_constant_override(way, 8)
	for index in boons.size():
		grid.add_child(boonButton(boons[index].id, board.inPlay.board.boons[index]))
	var place = [Vector2(1, 0.5), Vector2(-12, 0)] if app.isWide() else [Vector2(0.5, 1), Vector2(0, -12)]
	add_child(app.ui.pinned(app.ui.holding(grid, []), place[0], place[1]))
	update()


func write(text: String, at: Vector2, size: int, token: String, room: float, anchor = 0.5) -> void:
	var font = app.art.font(app.art.fittingSize(text, size, token, room), token)
	app.art.drawText(self, text, at, font, app.art.colour("table-ink"), anchor)


func drawMeter(area: Rect2, share: float) -> Rect2:
	var meter = Rect2(area.position.x + 10, area.end.y - 16, area.size.x - 20, 8)
	draw_style_box(app.art.box(app.art.colour("sheen"), 4), meter)
	if share > 0:
		var filled = Vector2(max(8, meter.size.x * min(1, share)), 8)
		draw_style_box(app.art.box(app.art.colour("accent"), 4), Rect2(meter.position, filled))
	return meter


func drawGoal(area: Rect2, gauge: Dictionary) -> void:
	var isRoomy = area.size.x >= 76
	var head = area.position + (Vector2(22, 19) if isRoomy else Vector2(area.size.x / 2, 16))
	var tail = area.position + (Vector2(area.size.x - 10, 19) if isRoomy else Vector2(area.size.x / 2, 40))
	if gauge.has("face"):
		app.art.drawFace(self, gauge.face, head, 24)
	else:
		write(app.say(gauge.label), head - Vector2(12 if isRoomy else 0, 0), 12, "font", 36, 0.0 if isRoomy else 0.5)
	if gauge.left > 0:
		write(str(gauge.left), tail, 18, "font-title", area.size.x - (56 if isRoomy else 6), 1.0 if isRoomy else 0.5)
	else:
		app.art.drawFitted(
			self,
			"icon/tick",
			Rect2(tail - Vector2(20 if isRoomy else 10, 10), Vector2(20, 20)),
			app.art.colour("accent")
		)
	if isRoomy:
		drawMeter(area, 1 - float(gauge.left) / max(1, gauge.whole))


func drawScore(area: Rect2) -> void:
	var score = Goals.finalScore(board.view)
	var stars = board.view.setup.stars
	var isRoomy = area.size.x >= 104
	if isRoomy:
		write(app.say("match.bar.score"), area.position + Vector2(10, 19), 12, "font", area.size.x - 68, 0.0)
	var at = area.position + Vector2(area.size.x - 10 if isRoomy else area.size.x / 2, 19)
	write(str(score), at, 18, "font-title", 56, 1.0 if isRoomy else 0.5)
	var full = float(max(1, stars.back()))
	var meter = drawMeter(area, score / full)
	for needed in stars:
		app.ui.drawStar(
			self,
			Rect2(meter.position + Vector2(meter.size.x * needed / full - 10, -5), Vector2(17, 17)),
			score >= needed
		)


# Moves, then each goal, then the score. In a short window they run down the left.
func areasFor(goals: int) -> Array:
	var areas = []
	if app.isShort():
		var height = min(HEIGHT + 4, (rect_size.y - 66) / (goals + 2))
		for index in goals + 2:
			areas.append(Rect2(8, 62 + index * height, RAIL - 12, height - 4))
		return areas
	var room = min(rect_size.x - 68, 70 + 170 * (goals + 1))
	var x = max(62, (rect_size.x - room) / 2)
	var moves = 60 if goals < 3 else 50
	var share = (room - moves) / (goals + 1.0 + (0.0 if goals == 1 else 0.5))
	for index in goals + 2:
		var width = moves if index == 0 else share if index <= goals else room - moves - goals * share
		areas.append(Rect2(round(x), 6, round(width - 4), HEIGHT))
		x += width
	return areas


func _draw() -> void:
	var view = board.view
	var goals = goalGauges(app.data.content, view)
	var areas = areasFor(goals.size())
	for index in areas.size():
		var fill = "alert" if index == 0 and view.moves <= FEW_MOVES else "bar"
		draw_style_box(app.art.box(app.art.colour(fill), min(16, app.art.look.radius)), areas[index])
	var top = areas[0].position + Vector2(areas[0].size.x / 2, 0)
	write(app.say("match.bar.moves"), top + Vector2(0, 14), 12, "font", areas[0].size.x - 8)
	write(str(view.moves), top + Vector2(0, 34), 22, "font-title", areas[0].size.x - 8)
	for index in goals.size():
		drawGoal(areas[index + 1], goals[index])
	drawScore(areas.back())
	var stop = Route.stopVisited(app.keeping.table.walk) if app.keeping.table else null
	if stop and areas[0].position.x > 220:
		var room = areas[0].position.x - 84
		var font = app.art.font(app.art.fittingSize(app.say(stop.name), 22, "font-title", room), "font-title", 2)
		app.art.drawText(
			self, app.say(stop.name), Vector2(68, 32), font, app.art.colour("table-ink"), 0.0, app.art.colour("table")
		)
