extends Control
# The board in play. It shows a copy of the state, which the beats of each move bring up to date.

const Bar = preload("bar.gd")
const Beats = preload("beats.gd")
const Drawn = preload("drawn.gd")
const Ground = preload("ground.gd")
const Lights = preload("lights.gd")
const Listing = preload("../rules/listing.gd")
const Motion = preload("motion.gd")
const Piece = preload("../rules/piece.gd")
const Plans = preload("../rules/plans.gd")
const Reader = preload("input.gd")
const State = preload("../rules/state.gd")

const LARGEST_SQUARE = 92
const HINT_SECONDS = 6.0

var app
var inPlay: Dictionary
var view: Dictionary
# By serial: `{ piece, at, size }`, with `at` in squares.
var sprites = {}
var unit = 1.0
var corner = Vector2.ZERO
var motion = Motion.new()
var lights
var beats
var input
var bar
var frame
# Whether a move is being shown, so that the board is behind the rules.
var isBehind = false
var idle = 0.0


func _init(owner, current: Dictionary) -> void:
	app = owner
	inPlay = current
	focus_mode = FOCUS_ALL
	catchUp()
	lights = Lights.new(app, motion)
	beats = Beats.new(self)
	input = Reader.new(self)
	frame = Drawn.new(self, "drawFrame")
	frame.show_behind_parent = true
	bar = Bar.new(self)
	add_child(frame)
	add_child(app.ui.filling(bar))
	layOut()
	if view.counts[State.MOVES_MADE] == 0 and app.keeping.table.walk.state.step.type == "board":
		beats.deal()


func layOut() -> void:
	var area = Bar.areaFor(app, view.boons.size())
	var squares = Vector2(view.width, view.height)
	var fitting = area.size / (squares + Vector2.ONE * (2 * Ground.FRAME + 0.12))
	unit = max(1, floor(min(LARGEST_SQUARE, min(fitting.x, fitting.y)) * app.art.ratio) / app.art.ratio)
	corner = (area.position + (area.size - squares * unit) / 2).floor()
	frame.update()
	update()


func refresh(_isInFront: bool) -> void:
	bar.refresh()
	layOut()


func addSprite(serial: int, piece: int, square: int) -> Dictionary:
	sprites[serial] = {piece = piece, at = Ground.centreOf(view, square), size = 1.0}
	return sprites[serial]


func spriteAt(square: int) -> Dictionary:
	return sprites[view.serials[square]]


func catchUp() -> void:
	view = State.copy(inPlay.board)
	sprites = {}
	for square in Plans.squaresOf(view):
		addSprite(view.serials[square], view.pieces[square], square)


func showTally(tally: Dictionary) -> void:
	for key in tally:
		view[key] = tally[key]
	bar.update()


# A swap made during a move would be made on a board that the player has yet to see.
func isReady() -> bool:
	return not isBehind and app.keeping.table.walk.state.step.type == "board"


# Null if the move is played, and otherwise the reason that it is not.
func attempt(move: Dictionary):
	var reason = app.keeping.play({type = "board", move = move})
	idle = 0.0
	if reason == null:
		motion.advance(max(0, motion.until - motion.time) + 0.001)
		beats.waiting = app.keeping.table.events.duplicate()
		isBehind = true
		app.refresh()
	return reason


func hint() -> void:
	idle = HINT_SECONDS / 2
	var swaps = Listing.listSwaps(view)
	var swap = swaps[view.nextSerial % swaps.size()] if swaps else null
	if swap and input.selected < 0 and input.aiming == null:
		beats.nudge(swap.from, swap.to, 0.16)


func _process(delta: float) -> void:
	var wasMoving = isBehind or motion.isBusy() or not lights.lit.empty()
	motion.advance(delta * (2.5 if app.isCalm() and isBehind else 1.0))
	while isBehind and not motion.isBusy():
		isBehind = not beats.waiting.empty()
		if isBehind:
			beats.nextBeat()
		else:
			catchUp()
			app.refresh()
	idle = idle + delta if isReady() and focus_mode == FOCUS_ALL else 0.0
	if idle > HINT_SECONDS:
		hint()
	if wasMoving:
		update()


func _gui_input(event: InputEvent) -> void:
	if event is InputEventMouse:
		if isReady():
			input.readPointer(event)
	elif input.readKey(event):
		accept_event()
	if not event is InputEventMouseMotion:
		update()


func faceOf(piece: int) -> String:
	var setup = view.setup
	var parts = ["piece", "", "", "", "", ""]
	if Piece.kindOf(piece) != Piece.NO_KIND:
		parts[1] = setup.kinds[Piece.kindOf(piece)]
	if Piece.specialOf(piece) != Piece.PLAIN:
		parts[2] = Piece.SPECIALS[Piece.specialOf(piece) - 1]
	if Piece.badgeOf(piece) > 0:
		parts[3] = setup.badges[Piece.badgeOf(piece) - 1].id
	if Piece.isCovered(piece):
		parts[4] = setup.covers[Piece.coverOf(piece) - 1].id
		parts[5] = str(Piece.layersOf(piece))
	return PoolStringArray(parts).join("/")


func drawFrame(canvas: Control) -> void:
	Ground.drawFrame(canvas, app.art, view, corner, unit)


func _draw() -> void:
	var art = app.art
	Ground.drawLayers(self, art, view, corner, unit)
	var lifted = spriteAt(input.selected) if input.selected >= 0 else null
	if lifted:
		art.drawFace(self, "cursor", corner + beats.at(input.selected) * unit, unit)
	# Held pieces lie over the rest, which fall behind them.
	for held in [0, Piece.FIXED]:
		for serial in sprites:
			var sprite = sprites[serial]
			if (sprite.piece & Piece.FIXED) == held and sprite.at.y > -0.3:
				var scale = Vector2.ONE * sprite.size * (1.12 if sprite == lifted else 1.0)
				art.drawFace(
					self,
					faceOf(sprite.piece),
					corner + sprite.at * unit,
					unit,
					scale,
					min(1, (sprite.at.y + 0.3) / 0.7)
				)
	if has_focus() and app.isKeyed:
		draw_style_box(
			art.box(Color.transparent, unit * 0.2, art.colour("focus"), 4),
			Rect2(corner + input.cursor * unit, Vector2(unit, unit))
		)
	lights.draw(self)
