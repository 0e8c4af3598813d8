# What lies over the map: the menu, the purse, and the dock with the way on.

const Route = preload("../journey/route.gd")


static func starsWon(walk) -> int:
	var sum = 0
	for stop in walk.book.map.stops + walk.book.map.chambers:
		sum += Route.recordAt(walk, stop.id).stars
	return sum


static func purse(app, walk) -> Control:
	var ui = app.ui
	var amounts = []
	if walk.state.lives != null:
		amounts.append([ui.emblem("life", null, 22), walk.state.lives])
	if starsWon(walk) > 0:
		amounts.append([ui.icon("star-filled", 22, "accent"), starsWon(walk)])
	for currency in walk.book.currencies:
		if walk.purseOf(currency.id) > 0 or walk.count("earned." + currency.id) > 0:
			amounts.append([ui.emblem("currency", currency, 22), walk.purseOf(currency.id)])
	var parts = []
	for amount in amounts:
		parts.append(ui.row([amount[0], ui.label(str(amount[1]), 18, "table-ink", 0, "font-title")], 4))
	var made = ui.plate(ui.row(parts, 12), app.art.box(app.art.colour("bar"), 20), 10, 7)
	made.visible = not parts.empty()
	return ui.pinned(made, Vector2(1, 0), Vector2(-8, 13))


static func hasSatchel(walk) -> bool:
	for system in ["boons", "relics", "upgrades"]:
		if not walk.book[system].empty() and walk.hasArrived(system):
			return true
	return not walk.state.curses.empty()


static func doors(app, walk) -> Control:
	var open = []
	if app.can({type = "stall"}):
		open.append(app.ui.roundButton("journey.stall.title", "shop", ["play", {type = "stall"}]))
	if hasSatchel(walk):
		open.append(app.ui.roundButton("journey.satchel.title", "satchel", ["openSheet", "satchel"]))
	if not walk.book.deeds.empty() and walk.hasArrived("deeds"):
		open.append(app.ui.roundButton("journey.deeds.title", "deed", ["openSheet", "deeds"]))
	return app.ui.row(open, 12)


static func dock(app, walk) -> Control:
	var ui = app.ui
	var next = Route.nextStop(walk)
	var width = clamp((app.rect_size.x - 620) / 2 - 40, 180, 264) if app.isWide() else 264
	var onwards = ui.button(
		app.say("journey.complete.title"), "flag", ["openSheet", "finish"], "main", width
	) if not next else null
	var postcard = null
	if next:
		onwards = ui.button(app.say(next.name), "play", ["play", {type = "go", to = next.id}], "main", width)
	if next and app.isWide() and not app.isShort() and next.has("scenery") and next.has("text"):
		var words = ui.padded(ui.middle(app.say(next.text), 15, "ink", width - 20), 10, 8)
		var parts = ui.column([app.cards.scenery(next.scenery, 140, app.art.look.radius), words], 0)
		postcard = ui.plate(parts, app.art.box(app.art.colour("paper"), app.art.look.radius))
	onwards.rect_min_size.x = width
	var whole = ui.column([doors(app, walk), postcard, onwards], 10)
	return ui.pinned(whole, Vector2(1, 1), Vector2(-16, -24)) if app.isWide() else ui.pinned(
		whole, Vector2(0.5, 1), Vector2(0, -16)
	)


static func build(app, walk) -> Array:
	var menu = app.ui.pinned(
		app.ui.roundButton("menu.title", "menu", ["openSheet", "menu"]), Vector2.ZERO, Vector2(9, 9)
	)
	if walk.state.has("match") or walk.state.step.type == "outset":
		return [menu]
	return [menu, purse(app, walk)] + ([dock(app, walk)] if walk.state.step.type == "map" else [])
