# Draws what lies under the pieces: the frame with the finished floor, and the layers over it.

const Plans = preload("../rules/plans.gd")

# How far the frame reaches beyond the squares.
const FRAME = 0.17


static func centreOf(shape: Dictionary, square: int) -> Vector2:
	return Vector2(posmod(square, shape.width) + 0.5, floor(float(square) / shape.width) + 0.5)


static func drawFrame(canvas: CanvasItem, art, shape: Dictionary, corner: Vector2, unit: float) -> void:
	var squares = Plans.squaresOf(shape)
	var bands = [
		["match-outline", FRAME, 0.05],
		["match-outline", FRAME, 0],
		["match-rim", FRAME - 0.03, 0],
		["match-frame", 0.055, 0]
	]
	for band in bands:
		var reach = round(band[1] * unit)
		var style = art.box(art.colour(band[0]), reach)
		style.corner_detail = 5
		for square in squares:
			var at = corner + (centreOf(shape, square) + Vector2(-0.5, band[2] - 0.5)) * unit
			canvas.draw_style_box(style, Rect2(at, Vector2(unit, unit)).grow(reach))
	for square in squares:
		var centre = centreOf(shape, square)
		art.drawFace(canvas, "floor/0", corner + centre * unit, unit)
		if int(centre.x + centre.y) % 2 == 0:
			canvas.draw_rect(
				Rect2(corner + (centre - Vector2(0.46, 0.46)) * unit, Vector2(0.92, 0.92) * unit), Color(1, 1, 1, 0.05)
			)


static func drawLayers(canvas: CanvasItem, art, shape: Dictionary, corner: Vector2, unit: float) -> void:
	for square in shape.floor.size():
		if shape.floor[square] > 0:
			art.drawFace(canvas, "floor/%d" % shape.floor[square], corner + centreOf(shape, square) * unit, unit)
