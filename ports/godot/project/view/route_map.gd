extends Control
# A route's drawn map: its stops along a path, the chambers beside them, and what has been won at each.

const Data = preload("../core/data.gd")
const Drawn = preload("drawn.gd")
const Route = preload("../journey/route.gd")

# The least gap between stops, and the room to scroll the map's ends clear of the purse and the dock.
const GAP = 76
const ABOVE = 56
const BELOW = 140
const WALK_SECONDS = 0.9

var app
var walk
var sheet: Control
var pin: Control
var path = Curve2D.new()
# How far along the path the traveller is and is bound, counted in stops.
var walked = -1.0
var here = 0
var pulled = 0.0


func _init(owner, from: int) -> void:
	app = owner
	walk = app.keeping.table.walk
	walked = from
	sheet = Drawn.new(self, "drawSheet", [], sizeOfMap())
	add_child(sheet)
	var stops = walk.book.map.stops
	for index in stops.size():
		var handle = (pointOf(stops[min(index + 1, stops.size() - 1)]) - pointOf(stops[max(index - 1, 0)])) / 5
		path.add_point(pointOf(stops[index]), -handle, handle)


func sizeOfMap() -> Vector2:
	var route = walk.book.map
	var shape = Vector2(1, route.height / 100.0)
	var points = []
	var gap = INF
	for stop in route.stops + route.chambers:
		var point = Vector2(stop.at[0], stop.at[1]) * shape / 100
		for other in points:
			gap = min(gap, point.distance_to(other))
		points.append(point)
	var window = app.rect_size
	var fitting = min(window.x - (400 if app.isWide() else 0), max(620 if app.isWide() else 720, window.y / shape.y))
	return (shape * max(fitting, min(1800, GAP / max(gap, 0.001)))).round()


func pointOf(stop: Dictionary) -> Vector2:
	return Vector2(stop.at[0], stop.at[1]) * sheet.rect_min_size / 100


func chambersShown() -> Array:
	return walk.book.map.chambers if walk.hasArrived("chambers") else []


func drawWay(points: PoolVector2Array, ink: String, isSolid: bool) -> void:
	sheet.draw_polyline(points, app.art.colour("shadow"), 12)
	if isSolid:
		sheet.draw_polyline(points, app.art.colour(ink), 5, true)
		return
	var dot = app.art.box(app.art.colour(ink, 0.8), 3)
	var travelled = 0.0
	for index in range(1, points.size()):
		travelled += points[index].distance_to(points[index - 1])
		if travelled >= 11:
			travelled -= 11
			sheet.draw_style_box(dot, Rect2(points[index] - Vector2(2.5, 2.5), Vector2(5, 5)))


func drawSheet(_canvas) -> void:
	var art = app.art
	var route = walk.book.map
	var radius = art.look.radius * 1.5
	var ground = art.box(art.colour("table-light"), radius)
	ground.shadow_color = art.colour("shadow", 0.6)
	ground.shadow_size = 20
	sheet.draw_style_box(ground, sheet.area())
	if route.has("map"):
		art.drawFilling(sheet, "picture/" + route.map, sheet.area(), radius, radius)
	sheet.draw_style_box(art.box(Color.transparent, radius + 2, art.colour("sheen"), 3), sheet.area().grow(2))
	for index in route.stops.size() - 1:
		var steps = int(max(2, pointOf(route.stops[index]).distance_to(pointOf(route.stops[index + 1])) / 2))
		var points = PoolVector2Array()
		for step in steps + 1:
			points.append(path.interpolate(index, float(step) / steps))
		drawWay(points, "accent" if index < here else "table-ink", index < here)
	for chamber in chambersShown():
		var way = Curve2D.new()
		way.bake_interval = 2
		way.add_point(pointOf(Data.byId(route.stops, chamber.beside)))
		way.add_point(pointOf(chamber))
		drawWay(way.get_baked_points(), "accent" if chamber in Route.openChambers(walk) else "table-ink", false)


func place(part: Control, centre: Vector2) -> void:
	sheet.add_child(part)
	part.rect_size = part.get_combined_minimum_size()
	var corner = (centre - part.rect_size / 2).round()
	part.rect_position = Vector2(clamp(corner.x, 2, sheet.rect_min_size.x - part.rect_size.x - 2), corner.y)


func nameOf(stop: Dictionary, record: Dictionary) -> Control:
	var ui = app.ui
	var text = app.say(stop.name)
	var isAhead = record.wins == 0
	var width = min(104, app.art.font(12).get_string_size(text).x + 2)
	var pips = []
	for seal in stop.seals if not isAhead and walk.hasArrived("seals") else []:
		var fill = app.art.colour("accent" if seal.id in record.seals else "sheen")
		pips.append(ui.plate(ui.row([]), app.art.box(fill, 4), 4, 4))
	var words = ui.middle(text, 12, "accent-ink" if isAhead else "table-ink", width)
	var style = app.art.box(app.art.colour("accent" if isAhead else "table"), 10)
	return ui.plate(ui.column([words, ui.row(pips, 3) if pips else null], 0), style, 8, 3 if pips else 1)


func addMarker(stop: Dictionary, number: int, isOpen: bool) -> void:
	var ui = app.ui
	var art = app.art
	var record = Route.recordAt(walk, stop.id)
	var isChamber = stop.has("beside")
	var side = 44 if not isOpen else 48 if isChamber else 56
	var ink = "ink" if isOpen else "table-ink"
	var face
	if isOpen and stop.has("picture"):
		face = ui.emblem("board", stop, side * 0.64)
	elif isChamber:
		face = ui.icon("chamber" if isOpen else "lock", 22, ink)
	else:
		face = ui.label(str(number), 24 if isOpen else 19, ink, 0, "font-title")
	var edge = "sheen" if not isOpen else "omen" if isChamber else "accent-deep" if record.wins > 0 else "accent"
	var rim = art.colour("table").blend(art.colour(edge))
	var style = art.box(art.colour("paper" if isOpen else "table"), side / 2 - 1, rim, 3)
	style.shadow_color = art.colour("accent", 0.6) if isOpen and record.wins == 0 else art.colour("shadow", 0.6)
	style.shadow_size = 8 if isOpen else 4
	var marker
	if isOpen or (isChamber and stop.has("opens") and Route.isWon(walk, stop.beside)):
		var wants = null if isOpen else app.say("journey.toOpen", {goal = app.goalOf(stop.opens)})
		marker = ui.pressable(
			ui.centred(face), style, ["play", {type = "go", to = stop.id}] if isOpen else ["tell", wants], 0, 0
		)
		marker.get_child(0).connect("focus_entered", self, "reveal", [pointOf(stop)])
	else:
		marker = ui.plate(ui.centred(face), style)
	marker.rect_min_size = Vector2(side, side)
	place(marker, pointOf(stop))
	if record.wins > 0:
		place(ui.stars(record.stars, 20), pointOf(stop) - Vector2(0, side / 2 + 5))
	if isOpen:
		var tag = nameOf(stop, record)
		place(tag, pointOf(stop))
		tag.rect_position.y = round(pointOf(stop).y + side / 2 - 3)


func drawPin(canvas: Control) -> void:
	app.art.drawFitted(canvas, "icon/pin-filled", canvas.area(), app.art.colour("life"))
	app.art.drawFitted(canvas, "icon/pin", canvas.area(), app.art.colour("emblem-ink"))


# The traveller keeps still until the map is back in front, so that the walk is seen.
func refresh(isInFront: bool) -> void:
	app.empty(sheet)
	var stops = walk.book.map.stops
	var open = Route.openStops(walk) + Route.openChambers(walk)
	var isNew = pin == null
	here = Route.openStops(walk).size() - 1
	var all = stops + chambersShown()
	for index in all.size():
		addMarker(all[index], index + 1, all[index] in open)
	pin = Drawn.new(self, "drawPin", [], Vector2(34, 34))
	sheet.add_child(pin)
	sheet.update()
	if walked < 0 or walked > here or app.isCalm():
		walked = here
	placePin(isNew)
	set_process(isInFront and walked < here)


func placePin(isFollowed: bool) -> void:
	var at = path.interpolatef(walked)
	var isOverStars = walked == here and Route.isWon(walk, walk.book.map.stops[here].id)
	pin.rect_position = at - Vector2(17, 78 if isOverStars else 62)
	if isFollowed:
		scrollTo(app.rect_size / 2 - at)


func _process(delta: float) -> void:
	walked = min(here, walked + delta / WALK_SECONDS)
	placePin(true)
	set_process(walked < here)


func reveal(point: Vector2) -> void:
	if app.isKeyed:
		scrollTo(app.rect_size / 2 - point)


func scrollTo(wanted: Vector2) -> void:
	var spare = app.rect_size - sheet.rect_min_size
	var ends = [28, 28] if app.isWide() else [ABOVE, BELOW]
	var x = spare.x / 2 if spare.x >= 0 else clamp(wanted.x, spare.x, 0)
	var y = (spare.y + ends[0] - ends[1]) / 2 if spare.y >= ends[0] + ends[1] else clamp(
		wanted.y, spare.y - ends[1], ends[0]
	)
	sheet.rect_position = Vector2(x, y).round()


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouseMotion and event.button_mask & BUTTON_MASK_LEFT:
		scrollTo(sheet.rect_position + event.relative)
		pulled += event.relative.length()
		if pulled > 12:
			# A drag that began on a stop is no tap on it.
			sheet.propagate_notification(NOTIFICATION_SCROLL_BEGIN)
	elif event is InputEventMouseButton and event.pressed:
		pulled = 0.0
		var way = {BUTTON_WHEEL_UP: 1, BUTTON_WHEEL_DOWN: -1}.get(event.button_index, 0)
		scrollTo(sheet.rect_position + Vector2(0, 70 * way * (event.factor if event.factor > 0 else 1)))
	elif event is InputEventPanGesture:
		scrollTo(sheet.rect_position - event.delta * 12)
