extends Control
# A card of paper over a veil: a picture, a title, a body that scrolls if it must, and a foot.

const PADDING = 16

var app
var paper: Control
var scroller = ScrollContainer.new()
var body: Control
# What closing it does, if it can be closed.
var closing = null


static func widthFor(owner) -> float:
	return min(owner.rect_size.x - 20, 480) - 2 * PADDING


# `parts` may have a `head`, a `body`, a `foot` and a `close` action, and must have a `title`.
func _init(owner, parts: Dictionary) -> void:
	app = owner
	closing = parts.get("close")
	var ui = app.ui
	var width = widthFor(app)
	var head = parts.get("head")
	if head != null and app.isShort():
		head.free()
		head = null
	var inset = 0 if head != null or closing == null else 40
	var title = ui.padded(
		ui.middle(parts.title, 26, "ink", width - 2 * inset, "font-title"), PADDING + inset, 4 if head else 8
	)
	body = ui.growing(ui.padded(ui.column(parts.get("body", []), 10), PADDING, 4))
	scroller.add_child(body)
	scroller.scroll_horizontal_enabled = false
	scroller.follow_focus = true
	scroller.scroll_deadzone = 10
	var foot = ui.padded(ui.column(parts.get("foot", [])), PADDING, 8 if parts.has("foot") else 0)
	var style = app.art.box(app.art.colour("paper"), radiusFor(app))
	style.shadow_color = app.art.colour("shadow", 0.6)
	style.shadow_size = 18
	paper = ui.plate(ui.column([head if head else ui.row([]), title, scroller, foot, ui.row([])], 8), style)
	if closing != null:
		var close = ui.pinned(
			ui.roundButton("menu.close", "close", closing, "pale" if head else "paper"), Vector2(1, 0), Vector2(-8, 8)
		)
		paper.add_child(ui.holding(Control.new(), [close]))
	add_child(ui.filling(ui.centred(paper)))


static func radiusFor(owner) -> float:
	return owner.art.look.radius * 1.4


func _ready() -> void:
	var bar = scroller.get_v_scrollbar()
	for part in ["scroll", "grabber", "grabber_highlight", "grabber_pressed"]:
		bar.add_stylebox_override(part, StyleBoxEmpty.new() if part == "scroll" else thumb())
	var room = app.rect_size.y - 20 - paper.get_combined_minimum_size().y
	if app.lessonShown != null and not app.isShort():
		room -= 2 * app.lessonShown.get_combined_minimum_size().y
	scroller.rect_min_size.y = clamp(body.get_combined_minimum_size().y, 0, max(60, room))


func thumb() -> StyleBox:
	var style = app.art.box(app.art.colour("ink-soft", 0.5), 2)
	style.expand_margin_left = 8
	style.expand_margin_right = -4
	style.content_margin_top = 12
	style.content_margin_bottom = 12
	return style


func appear() -> void:
	var tween = Tween.new()
	add_child(tween)
	modulate.a = 0
	tween.interpolate_property(self, "modulate:a", 0.0, 1.0, 0.16)
	tween.start()


# Keys scroll a card that has nothing in it to move between.
func _input(event: InputEvent) -> void:
	for pair in [["ui_page_down", 240], ["ui_page_up", -240], ["ui_down", 40], ["ui_up", -40]]:
		if event.is_action_pressed(pair[0], true) and (abs(pair[1]) > 40 or app.buttonsIn(body).empty()):
			scroller.scroll_vertical += pair[1]


func _draw() -> void:
	draw_rect(Rect2(Vector2.ZERO, rect_size), app.art.colour("veil"))
