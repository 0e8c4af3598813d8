extends Control
# Shows the state of the app, which extends this: the screen, what lies over it, and which control has the keys.

const Art = preload("art.gd")
const Backdrop = preload("backdrop.gd")
const Board = preload("board.gd")
const Card = preload("card.gd")
const Cards = preload("cards.gd")
const Hud = preload("hud.gd")
const Lessons = preload("../journey/lessons.gd")
const Parts = preload("parts.gd")
const Route = preload("../journey/route.gd")
const RouteMap = preload("route_map.gd")
const Sheets = preload("sheets.gd")
const Steps = preload("steps.gd")
const Title = preload("title.gd")

const TOAST_SECONDS = 2.6

var data: Dictionary
var keeping
var words
# Whether the journey is in front, and not the title.
var isOpen = false
var sheets = []
# The offers ticked in a briefing.
var taken = {trials = [], omens = []}
# Whether keys were used last, so that the focus is shown.
var isKeyed = false

var art
var ui
var cards
var focusRing: StyleBoxFlat
var backdrop
var layers = {}
var screen: Control
var screenKey = []
var card: Control
var cardKey = ""
var lessonShown: Control
var travelled = -1
var isStale = false
var troubleTold = ""
var toastTimer = Timer.new()


func prepare() -> void:
	art = Art.new(data)
	ui = Parts.new(self)
	cards = Cards.new(self)
	focusRing = art.box(Color.transparent, art.look.radius + 2, Color.transparent, 3)
	focusRing.set_expand_margin_all(3)
	backdrop = Backdrop.new(art)
	add_child(ui.filling(backdrop))
	for name in ["screen", "hud", "card", "lesson", "toast"]:
		layers[name] = ui.filling(ui.holding(Control.new(), []))
		add_child(layers[name])
	add_child(toastTimer)
	toastTimer.one_shot = true
	toastTimer.connect("timeout", self, "empty", [layers.toast])


func say(phrase, values = {}) -> String:
	return words.say(phrase, values)


func isWide() -> bool:
	return rect_size.x > rect_size.y * 1.2


# Such as a phone on its side.
func isShort() -> bool:
	return isWide() and rect_size.y < 520


func empty(parent: Node) -> void:
	for child in parent.get_children():
		parent.remove_child(child)
		child.queue_free()


func tell(text: String) -> void:
	empty(layers.toast)
	var line = ui.middle(text, 16, "paper", min(min(rect_size.x, 560) - 64, art.font(16).get_string_size(text).x + 2))
	layers.toast.add_child(
		ui.pinned(
			ui.plate(line, art.box(art.colour("ink"), 18, art.colour("paper"), 2), 16, 9),
			Vector2(0.5, 0),
			Vector2(0, 68)
		)
	)
	toastTimer.start(TOAST_SECONDS + text.length() * 0.02)


# The controls are built again once the event in hand is done with.
func refresh() -> void:
	if not isStale:
		isStale = true
		call_deferred("rebuild")


func showScreen(walk) -> void:
	var key = ["title", keeping.isBegun(), words.language.code, rect_size]
	if walk and walk.state.has("match"):
		key = ["board", keeping.table, walk.state.match.serial]
	elif walk:
		key = ["outset"] if walk.state.step.type == "outset" else ["map", keeping.table, rect_size]
	if key == screenKey:
		return
	screenKey = key
	if screen is RouteMap:
		travelled = screen.here if walk else -1
	empty(layers.screen)
	art.textures.clear()
	match key[0]:
		"title":
			screen = Title.build(self)
		"board":
			screen = Board.new(self, walk.state.match)
		"map":
			screen = RouteMap.new(self, travelled)
		_:
			screen = Control.new()
	layers.screen.add_child(ui.filling(screen))
	backdrop.scenery = Route.stopVisited(walk).get("scenery") if screen is Board else null
	backdrop.update()


func showLesson(walk) -> void:
	empty(layers.lesson)
	var lesson = Lessons.lessonNow(walk) if walk and sheets.empty() and not isBusy() else null
	lessonShown = null
	if lesson == null:
		return
	var close = ui.centred(
		ui.roundButton("menu.close", "close", ["play", {type = "learn", lesson = lesson.id}], "pale")
	)
	var isLow = walk.state.step.type == "board"
	var width = min(rect_size.x - (24 if isLow else 72), 480)
	var place = [Vector2(0.5, 0), Vector2(0, 6)] if rect_size.x > 620 else [Vector2(1, 0), Vector2(-6, 6)]
	if isLow and isWide():
		width = clamp(screen.corner.x - 40, 220, 380)
		place = [Vector2(0, 1), Vector2(12, -12)]
	elif isLow:
		place = [Vector2(0.5, 1), Vector2(0, -12 if screen.view.boons.empty() else -76)]
	var symbol = ui.emblem("hint", lesson, 38) if width > 320 else null
	var line = ui.label(say(lesson.text), 15, "ink", width - (120 if symbol else 76))
	var style = art.box(art.colour("paper"), art.look.radius, art.colour("accent"), 3)
	lessonShown = ui.pinned(ui.plate(ui.row([symbol, line, close], 6), style, 12, 7), place[0], place[1])
	layers.lesson.add_child(lessonShown)


func isBusy() -> bool:
	return screen is Board and screen.isBehind


func showCard(walk) -> void:
	var scrolled = card.scroller.scroll_vertical if card else 0
	var key = ""
	var parts = null
	if not sheets.empty():
		key = sheets.back()
		parts = Sheets.new(self).call(key)
		parts.close = ["closeSheet"]
	elif walk and not walk.state.news.empty() and not walk.state.has("match"):
		key = "news"
		parts = Steps.new(self).news(walk.state.news[0])
	elif walk and not walk.state.step.type in ["map", "board"] and not isBusy():
		key = walk.state.step.type
		parts = Steps.new(self).call(key, walk.state.step)
	elif walk and walk.state.get("match", {}).has("isLastChance") and not isBusy():
		key = "lastChance"
		parts = Sheets.new(self).lastChance()
	empty(layers.card)
	card = Card.new(self, parts) if parts else null
	if card:
		layers.card.add_child(ui.filling(card))
		if key == cardKey:
			card.scroller.get_v_scrollbar().max_value = scrolled + rect_size.y
			card.scroller.scroll_vertical = scrolled
		elif cardKey == "":
			card.appear()
	cardKey = key


func buttonsIn(part: Node) -> Array:
	var found = []
	for button in get_tree().get_nodes_in_group("buttons"):
		if part.is_a_parent_of(button):
			found.append(button)
	return found


# Only what is in front can have the keys. They stay with the same action if it is still there.
func giveFocus(action) -> void:
	var open = buttonsIn(card) + buttonsIn(layers.lesson) if card else buttonsIn(self)
	var chosen = open[0] if open else null
	for button in buttonsIn(self):
		button.focus_mode = FOCUS_ALL if button in open else FOCUS_NONE
		if button in open and button.is_in_group("first"):
			chosen = button
	if screen is Board:
		screen.focus_mode = FOCUS_NONE if card else FOCUS_ALL
		chosen = chosen if card else screen
	for button in open:
		if action != null and str(button.get_meta("action")) == str(action):
			chosen = button
	if chosen:
		chosen.grab_focus()


func rebuild() -> void:
	isStale = false
	var walk = keeping.table.walk if isOpen else null
	var focused = get_focus_owner()
	var action = focused.get_meta("action") if focused and focused.has_meta("action") else null
	var before = cardKey
	showScreen(walk)
	showLesson(walk)
	showCard(walk)
	if screen.has_method("refresh"):
		screen.refresh(card == null)
	empty(layers.hud)
	for part in Hud.build(self, walk) if walk else []:
		layers.hud.add_child(part)
	giveFocus(action if before == cardKey else null)
	if keeping.store.trouble != troubleTold:
		troubleTold = keeping.store.trouble
		tell(say("trouble." + troubleTold))
