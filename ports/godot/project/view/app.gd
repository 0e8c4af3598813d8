extends "screens.gd"
# The game: it reads the content, fits the window, and carries out every action that a control sends.

const Bar = preload("bar.gd")
const Data = preload("../core/data.gd")
const Keeping = preload("../saves/keeping.gd")
const Words = preload("words.gd")

const SMALLEST = Vector2(320, 320)

var settings: Dictionary
# The code in the field for loading one.
var typed = ""


func _ready() -> void:
	data = Data.parse(Keeping.Store.readText("res://game.json"))
	keeping = Keeping.new(data)
	settings = keeping.store.loadSettings()
	prepare()
	speak()
	OS.min_window_size = SMALLEST
	get_tree().connect("screen_resized", self, "fitWindow", [], CONNECT_DEFERRED)
	connect("resized", self, "refresh")
	fitWindow()


func speak() -> void:
	words = Words.new(data.languages, [settings.get("language", ""), OS.get_locale()])
	OS.set_window_title(say("game.title"))


# Screens are laid out in the web game's CSS pixels, however fine the screen is.
func fitWindow() -> void:
	var window = OS.window_size
	var density = OS.get_screen_dpi() / (160.0 if OS.has_feature("mobile") else 110.0)
	var ratio = max(1, min(floor(density * 4) / 4, min(window.x, window.y) / 360))
	var size = (window / ratio).floor()
	if size != rect_size or ratio != art.ratio:
		art.ratio = ratio
		get_tree().set_screen_stretch(SceneTree.STRETCH_MODE_2D, SceneTree.STRETCH_ASPECT_IGNORE, size)
	refresh()


func isCalm() -> bool:
	return Data.sameData(settings.get("motion"), "less")


func goalOf(condition: Dictionary) -> Dictionary:
	return data.goals[Data.stringify(condition)]


func can(move: Dictionary) -> bool:
	return keeping.table.refuse(move) == null


func _input(event: InputEvent) -> void:
	if event.is_pressed():
		isKeyed = event is InputEventKey or event is InputEventJoypadButton
		focusRing.border_color = art.colour("focus") if isKeyed else Color.transparent
	if event.is_action_pressed("ui_cancel"):
		accept_event()
		act(["goBack"])


func _notification(what: int) -> void:
	if what == NOTIFICATION_WM_GO_BACK_REQUEST:
		if isOpen or not sheets.empty():
			act(["goBack"])
		else:
			get_tree().quit()


# Controls that are about to be replaced may no longer fit the state.
func act(action: Array) -> void:
	if isStale:
		return
	var values = action.duplicate()
	callv(values.pop_front(), values)
	refresh()


func goBack() -> void:
	if card and card.closing != null:
		act(card.closing)
	elif screen is Board and screen.input.aiming != null:
		screen.input.aiming = null
	elif isOpen:
		openSheet("menu")


# Looks are worn only in the web game, so news of them is passed over. They are kept all the same.
func passOverLooks() -> void:
	var news = keeping.table.walk.state.news
	while not news.empty() and (news[0]["is"] == "look" or (news[0]["is"] == "system" and news[0].id == "looks")):
		keeping.play({type = "read"})


func open() -> void:
	var area = Bar.areaFor(self, 0).size
	randomize()
	if not keeping.open({width = int(area.x), height = int(area.y)}, "%d %d" % [OS.get_unix_time(), randi()]):
		tell(say("saves.changed"))
	isOpen = true
	passOverLooks()


func play(move: Dictionary) -> void:
	keeping.play(move)
	if move.type != "learn":
		taken = {trials = [], omens = []}
	if keeping.table == null:
		goHome()
	else:
		passOverLooks()


func confirm(move: Dictionary) -> void:
	sheets = []
	play(move)


func take(list: String, id: String) -> void:
	if id in taken[list]:
		taken[list].erase(id)
	else:
		taken[list] = (taken[list] if list == "omens" else []) + [id]


func pressBoon(id: String) -> void:
	if screen.isReady():
		screen.input.pressBoon(id)


func openSheet(name: String) -> void:
	sheets.append(name)


func closeSheet() -> void:
	sheets.pop_back()


func goHome() -> void:
	isOpen = false
	sheets = []
	taken = {trials = [], omens = []}
	# The board must not run on once its journey is gone.
	screen.set_process(false)
	screenKey = []


func setSetting(id: String, value: String) -> void:
	settings[id] = value
	keeping.store.saveSettings(settings)
	speak()


func copyCode() -> void:
	OS.clipboard = keeping.makeCode()
	tell(say("saves.copied"))


func typeCode(text: String) -> void:
	typed = text


func enterCode(_text: String) -> void:
	act(["loadCode"])


# With nothing in the field it takes the clipboard, since a phone's keyboard may not paste into Godot.
func loadCode() -> void:
	var code = typed if typed != "" else OS.clipboard
	if keeping.isReplacedBy(code):
		typed = code
		openSheet("replace")
	else:
		acceptCode(code)


func bringBack() -> void:
	keeping.bringBack()
	tell(say("saves.broughtBack"))
	goHome()


func acceptCode(code = typed) -> void:
	var outcome = keeping.loadCode(code)
	tell(say("saves." + outcome))
	if outcome == "loaded":
		typed = ""
		goHome()


func erase() -> void:
	keeping.erase()
	goHome()
