# The title screen.

const Drawn = preload("drawn.gd")


static func lettering(app, width: float) -> Control:
	var style = app.art.look.title
	var text = app.say("game.title")
	var size = style.size
	for word in text.split(" "):
		size = app.art.fittingSize(word, size, "font-title", width)
	var layers = []
	for shadow in style.shadows + [{x = 0, y = 0, colour = style.colour}]:
		var layer = app.ui.middle(text, size, "table-ink", width, "font-title")
		var colour = app.art.colourOf(shadow.colour)
		layer.add_color_override("font_color", colour)
		layer.add_color_override("font_color_shadow", colour)
		layer.add_constant_override("shadow_offset_x", shadow.x)
		layer.add_constant_override("shadow_offset_y", shadow.y)
		layers.append(layer)
	return app.ui.holding(MarginContainer.new(), layers)


static func build(app) -> Control:
	var ui = app.ui
	var size = app.rect_size
	var isShort = app.isShort()
	var width = min(size.x - 24, 640) if not isShort else size.x / 2
	var cover = null
	if app.data.has("cover"):
		cover = Drawn.new(ui, "drawPicture", ["picture/" + app.data.cover, Color.white], Vector2(width, size.y * 0.34))
	var hasTagline = str(app.data.languages[0].lines.get("game.tagline", "")) != ""
	var tagline = ui.middle(app.say("game.tagline"), 17, "table-ink", width) if hasTagline else null
	var play = ui.button(app.say("title.continue" if app.keeping.isBegun() else "title.play"), "play", ["open"], "main")
	play.rect_min_size.x = min(290, size.x - 40)
	var others = [
		ui.roundButton("help.title", "help", ["openSheet", "help"]),
		ui.roundButton("settings.title", "settings", ["openSheet", "settings"]),
	]
	var parts = [
		ui.column([cover, lettering(app, width), tagline], 10),
		ui.centred(ui.column([play, ui.row(others, 16)], 22)),
	]
	return ui.centred(ui.row(parts, 24) if isShort else ui.column(parts, 36))
