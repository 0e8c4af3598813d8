extends SceneTree
# Runs the game in its window, and keeps a file in the folder WATCH that says what a player sees and where. A file there
# named "ask" asks for a screenshot, a touch or the clipboard; nothing else comes in but through the window.

var folder = OS.get_environment("WATCH")
var app
var count = 0
var pasted = ""


func _initialize():
	OS.low_processor_usage_mode_sleep_usec = 16000
	app = load("res://main.tscn").instance()
	root.add_child(app)


func textsIn(node):
	var texts = [node.text] if node is Label else []
	for child in node.get_children():
		texts += textsIn(child)
	return texts


func touch(points):
	for index in points.size():
		var isEnd = index == 0 or index == points.size() - 1
		var event = InputEventScreenTouch.new() if isEnd else InputEventScreenDrag.new()
		event.position = Vector2(points[index][0], points[index][1])
		if isEnd:
			event.pressed = index == 0
		Input.parse_input_event(event)


func obey():
	var file = File.new()
	if file.open(folder + "/ask", File.READ) != OK:
		return
	var asked = parse_json(file.get_as_text())
	if asked.has("touch"):
		touch(asked.touch)
	elif asked.has("clipboard"):
		OS.clipboard = asked.clipboard
	elif asked.has("paste"):
		pasted = OS.clipboard
	else:
		VisualServer.force_draw()
		var image = root.get_texture().get_data()
		image.flip_y()
		image.convert(Image.FORMAT_RGB8)
		image.save_png(asked.shot)
	Directory.new().remove(folder + "/ask")


func _idle(_delta):
	obey()
	count += 1
	var seen = {count = count, card = app.cardKey, buttons = [], texts = textsIn(app)}
	seen.pasted = pasted
	seen.size = [app.rect_size.x, app.rect_size.y]
	seen.screen = app.screenKey[0] if app.screenKey else ""
	seen.isStill = not app.isStale and not app.isBusy() and (app.card == null or app.card.modulate.a == 1)
	for button in app.buttonsIn(app):
		if button.focus_mode != Control.FOCUS_NONE:
			var centre = button.rect_global_position + button.rect_size / 2
			seen.buttons.append({action = button.get_meta("action"), at = [centre.x, centre.y]})
	if seen.screen == "board":
		var board = app.screen
		seen.board = {corner = [board.corner.x, board.corner.y], unit = board.unit, pieces = board.view.pieces}
		seen.board.cursor = [board.input.cursor.x, board.input.cursor.y]
		seen.board.lights = board.lights.lit.size()
	var file = File.new()
	file.open(folder + "/draft", File.WRITE)
	file.store_string(to_json(seen))
	file.close()
	Directory.new().rename(folder + "/draft", folder + "/seen")
