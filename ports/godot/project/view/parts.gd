# The parts that screens are built from. An action is a list: the name of one of the app's methods, then its values.

const Drawn = preload("drawn.gd")

const BUTTON_HEIGHT = 48
# A button's fill and ink, by its kind.
const KINDS = {
	main = ["accent", "accent-ink"],
	table = ["bar", "table-ink"],
	paper = ["paper-deep", "ink"],
	pale = ["paper", "ink"],
	chosen = ["ink", "paper"],
	alert = ["alert", "alert-ink"],
}

var app
var art


func _init(owner) -> void:
	app = owner
	art = owner.art


static func holding(container: Control, children: Array) -> Control:
	container.mouse_filter = Control.MOUSE_FILTER_IGNORE
	for child in children:
		if child != null:
			container.add_child(child)
	return container


static func stack(container: BoxContainer, children: Array, gap: int) -> Control:
	container.add_constant_override("separation", gap)
	container.alignment = BoxContainer.ALIGN_CENTER
	return holding(container, children)


static func row(children: Array, gap = 8) -> Control:
	return stack(HBoxContainer.new(), children, gap)


static func column(children: Array, gap = 8) -> Control:
	return stack(VBoxContainer.new(), children, gap)


static func padded(child: Control, across: int, down: int) -> Control:
	var margins = MarginContainer.new()
	for side in ["left", "right", "top", "bottom"]:
		margins.add_constant_override("margin_" + side, across if side in ["left", "right"] else down)
	return holding(margins, [child])


static func centred(child: Control) -> Control:
	return holding(CenterContainer.new(), [child])


static func growing(child: Control) -> Control:
	child.size_flags_horizontal = Control.SIZE_EXPAND_FILL
	return child


# Pins a control to a point of its parent, given as shares of the parent's size, and lets it grow away from the edges.
static func pinned(child: Control, share: Vector2, offset = Vector2.ZERO) -> Control:
	for margin in [MARGIN_RIGHT, MARGIN_BOTTOM, MARGIN_LEFT, MARGIN_TOP]:
		child.set_anchor_and_margin(margin, share[margin % 2], offset[margin % 2])
	var ways = {0: Control.GROW_DIRECTION_END, 1: Control.GROW_DIRECTION_BOTH, 2: Control.GROW_DIRECTION_BEGIN}
	child.grow_horizontal = ways[int(share.x * 2)]
	child.grow_vertical = ways[int(share.y * 2)]
	return child


static func filling(child: Control) -> Control:
	child.anchor_right = 1
	child.anchor_bottom = 1
	return child


static func plate(child: Control, style: StyleBox, across = 0, down = 0) -> Control:
	var back = Panel.new()
	back.add_stylebox_override("panel", style)
	return holding(MarginContainer.new(), [holding(back, []), padded(child, across, down)])


# With a width, it wraps.
func label(text: String, size = 16, ink = "ink", width = 0, token = "font") -> Label:
	var made = Label.new()
	made.text = text
	made.add_font_override("font", art.font(size, token))
	made.add_color_override("font_color", art.colour(ink))
	made.add_constant_override("line_spacing", 0)
	made.autowrap = width > 0
	made.rect_min_size.x = width
	return made


func middle(text: String, size: int, ink: String, width: float, token = "font") -> Label:
	var made = label(text, size, ink, width, token)
	made.align = Label.ALIGN_CENTER
	return made


func drawPicture(canvas: Control, name: String, tint: Color) -> void:
	art.drawFitted(canvas, name, canvas.area(), tint)


func picture(name: String, side: float, tint = Color.white) -> Control:
	var made = Drawn.new(self, "drawPicture", [name, tint], Vector2(side, side))
	made.size_flags_horizontal = Control.SIZE_SHRINK_CENTER
	made.size_flags_vertical = Control.SIZE_SHRINK_CENTER
	return made


func icon(name: String, side = 22, ink = "ink") -> Control:
	return picture("icon/" + name, side, art.colour(ink))


# A thing's picture, or a medallion with the sign of its sort.
func emblem(sort: String, thing, side: float) -> Control:
	if thing != null and thing.has("picture"):
		return picture("picture/" + thing.picture, side)
	if sort == "life":
		return icon("heart-filled", side, "life")
	var fill = {
		boon = "boon", event = "boon", omen = "omen", chamber = "omen", curse = "alert"
	}.get(sort, "accent-deep")
	var rim = int(side * 0.18)
	var made = plate(icon(sort, side - 2 * rim, "emblem-ink"), art.box(art.colour(fill), side / 2), rim, rim)
	made.size_flags_vertical = Control.SIZE_SHRINK_CENTER
	made.size_flags_horizontal = Control.SIZE_SHRINK_CENTER
	return made


func drawStar(canvas: Control, area: Rect2, isLit: bool) -> void:
	art.drawFitted(canvas, "icon/star-filled", area, art.colour("accent" if isLit else "table"))
	art.drawFitted(canvas, "icon/star", area, art.colour("accent-deep") if isLit else art.colour("table-ink", 0.7))


func drawStars(canvas: Control, count: int, side: float) -> void:
	for index in 3:
		var corner = Vector2(index * side, 0 if index == 1 else side * 0.25)
		drawStar(canvas, Rect2(corner, Vector2(side, side)), index < count)


func stars(count: int, side: float) -> Control:
	return Drawn.new(self, "drawStars", [count, side], Vector2(3, 1.25) * side)


# Anything, over a button that is as large as it is. With no action it is disabled.
func pressable(content: Control, style: StyleBoxFlat, action, across = 12, down = 8) -> Control:
	var made = Button.new()
	for state in ["normal", "disabled", "hover", "pressed"]:
		var shade = style.duplicate()
		if state in ["hover", "pressed"]:
			shade.bg_color = style.bg_color.lightened(0.12) if state == "hover" else style.bg_color.darkened(0.1)
		made.add_stylebox_override(state, shade)
	made.add_stylebox_override("focus", app.focusRing)
	# So that a finger can scroll a list by its buttons.
	made.mouse_filter = Control.MOUSE_FILTER_PASS
	made.disabled = action == null
	var whole = holding(MarginContainer.new(), [made, padded(content, across, down)])
	if action == null:
		made.focus_mode = Control.FOCUS_NONE
		whole.modulate.a = 0.55
	else:
		made.mouse_default_cursor_shape = Control.CURSOR_POINTING_HAND
		made.set_meta("action", action)
		made.add_to_group("buttons")
		made.connect("pressed", app, "act", [action])
	return whole


func button(text: String, symbol: String, action, kind = "paper", room = 240) -> Control:
	var isMain = kind == "main"
	var token = "font-title" if isMain else "font"
	var words = label(text, art.fittingSize(text, 21 if isMain else 17, token, room - 56), KINDS[kind][1], 0, token)
	var style = art.box(art.colour(KINDS[kind][0]), art.look.radius)
	if isMain:
		style.border_width_bottom = 4
		style.border_color = art.colour("accent-deep")
		style.expand_margin_bottom = 3
	var made = pressable(row([icon(symbol, 22, KINDS[kind][1]) if symbol else null, words]), style, action, 12, 4)
	made.rect_min_size.y = BUTTON_HEIGHT + (8 if isMain else 0)
	if isMain:
		made.get_child(0).add_to_group("first")
	return made


func roundButton(name: String, symbol: String, action, kind = "table") -> Control:
	var style = art.box(art.colour(KINDS[kind][0]), 23)
	var made = pressable(icon(symbol, 22, KINDS[kind][1]), style, action, 12, 12)
	made.get_child(0).hint_tooltip = app.say(name)
	return made


# One of several values. Each is `[text, action, isChosen]`.
func choices(title: String, values: Array, width: float) -> Control:
	var grid = GridContainer.new()
	grid.columns = int(min(4, values.size()))
	var room = (width - 8) / grid.columns - 12
	for value in values:
		var kind = KINDS["chosen" if value[2] else "paper"]
		var text = label(value[0], art.fittingSize(value[0], 15, "font", room), kind[1])
		var style = art.box(art.colour(kind[0]), max(0, art.look.radius - 4))
		grid.add_child(growing(pressable(centred(text), style, value[1], 4, 11)))
	var tray = plate(holding(grid, []), art.box(art.colour("paper-deep"), art.look.radius), 3, 3)
	return column([label(title, 15), tray], 4)


# A picture, a name and a line, with anything else at its end.
func entry(symbol, name: String, text: String, width: float, end = null) -> Control:
	var room = width
	for part in [symbol, end]:
		room -= part.get_combined_minimum_size().x + 10 if part else 0
	var lines = [label(name, 16, "ink", room) if name else null, label(text, 14, "ink-soft", room) if text else null]
	return row([symbol, growing(column(lines, 0)), end], 10)
