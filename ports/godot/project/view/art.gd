# The game's colours, fonts and pictures. A picture is kept at the size that it has on screen, so that it is sharp.

# Up to this many pixels, a picture is resized exactly. A larger one is only halved.
const SMALL = 300

var look: Dictionary
var pictures: Dictionary
# Pixels of the screen to one of the layout's.
var ratio = 1.0
var fontFiles = {}
var fonts = {}
var textures = {}


func _init(data: Dictionary) -> void:
	look = data.look
	pictures = data.pictures


# From `#rrggbb` or `#rrggbbaa`. Godot 3 would take the first pair for the alpha.
static func colourOf(text: String) -> Color:
	var colour = Color(text.substr(0, 7))
	colour.a = ("0x" + text.substr(7, 2)).hex_to_int() / 255.0 if text.length() == 9 else 1.0
	return colour


func colour(token: String, alpha = 1.0) -> Color:
	var found = colourOf(look.colours.get(token, "#00000000"))
	found.a *= alpha
	return found


func font(size: int, token = "font", outline = 0) -> DynamicFont:
	var key = [size, token, outline]
	if not fonts.has(key):
		var made = DynamicFont.new()
		for path in look.fonts[token]:
			fontFiles[path] = load("res://" + path)
			if made.font_data == null:
				made.font_data = fontFiles[path]
			else:
				made.add_fallback(fontFiles[path])
		made.size = size
		made.outline_size = outline
		made.use_filter = true
		fonts[key] = made
	return fonts[key]


# The size given, or the largest below it at which the text fits the width.
func fittingSize(text: String, size: int, token: String, width: float) -> int:
	var natural = font(size, token).get_string_size(text).x
	return size if natural <= width else int(max(8, size * width / natural))


func box(fill: Color, radius: float, edge = Color.transparent, thickness = 0) -> StyleBoxFlat:
	var style = StyleBoxFlat.new()
	style.bg_color = fill
	style.border_color = edge
	style.set_border_width_all(thickness)
	style.set_corner_radius_all(int(radius))
	style.corner_detail = 12
	return style


# The file itself, where there is one, so that the project runs before the editor has imported it.
func imageOf(name: String) -> Image:
	var path = "res://" + pictures[name].file
	var file = File.new()
	if file.open(path, File.READ) != OK:
		return load(path).get_data()
	var image = Image.new()
	image.call("load_%s_from_buffer" % path.get_extension(), file.get_buffer(file.get_len()))
	return image


# For showing with its longer side about `side` long.
func texture(name: String, side: float) -> Texture:
	var pixels = int(max(1, round(side * ratio)))
	var key = [name, pixels]
	if not textures.has(key):
		var image = imageOf(name)
		image.convert(Image.FORMAT_RGBA8)
		while max(image.get_width(), image.get_height()) >= 2 * max(pixels, SMALL):
			image.shrink_x2()
		var size = image.get_size()
		if pixels <= SMALL and pixels < max(size.x, size.y):
			size = (size * pixels / max(size.x, size.y)).round()
			image.fix_alpha_edges()
			image.resize(int(max(1, size.x)), int(max(1, size.y)), Image.INTERPOLATE_LANCZOS)
		textures[key] = ImageTexture.new()
		textures[key].create_from_image(image, Texture.FLAG_FILTER)
	return textures[key]


# The pictures that a name stands for, from the back. A piece's cover and badge lie over it.
func layersOf(name: String) -> Array:
	if pictures.has(name):
		return [name]
	var parts = name.split("/")
	var layers = []
	if parts[0] == "piece":
		for layer in [[parts[1], parts[2], "", "", ""], ["", "", "", parts[4], parts[5]], ["", "", parts[3], "", ""]]:
			var each = "piece/" + PoolStringArray(layer).join("/")
			if pictures.has(each):
				layers.append(each)
	return layers


# Draws a face about a point, with `unit` to a square. `scale` stretches it without making another texture.
func drawFace(canvas: CanvasItem, name: String, centre: Vector2, unit: float, scale = Vector2.ONE, alpha = 1.0) -> void:
	for layer in layersOf(name):
		var size = Vector2(pictures[layer].width, pictures[layer].height) * unit
		var drawn = texture(layer, max(size.x, size.y))
		size = (size * ratio).round() / ratio * scale
		var corner = centre - size / 2
		if scale == Vector2.ONE:
			corner = (corner * ratio).round() / ratio
		canvas.draw_texture_rect(drawn, Rect2(corner, size), false, Color(1, 1, 1, alpha))


# Draws any picture as large as fits an area, keeping its shape.
func drawFitted(canvas: CanvasItem, name: String, area: Rect2, tint = Color.white) -> void:
	for layer in layersOf(name):
		var drawn = texture(layer, max(area.size.x, area.size.y))
		var size = drawn.get_size() * min(area.size.x / drawn.get_width(), area.size.y / drawn.get_height())
		canvas.draw_texture_rect(drawn, Rect2(area.position + (area.size - size) / 2, size), false, tint)


# Draws a picture cropped to fill an area, with a radius for its top corners and another for its bottom ones.
func drawFilling(canvas: CanvasItem, name: String, area: Rect2, top = 0.0, bottom = 0.0) -> void:
	var drawn = texture(name, max(SMALL + 1, max(area.size.x, area.size.y)))
	var size = drawn.get_size() * max(area.size.x / drawn.get_width(), area.size.y / drawn.get_height())
	var points = PoolVector2Array()
	var places = PoolVector2Array()
	for quarter in 4:
		var radius = bottom if quarter < 2 else top
		var corner = [Vector2(1, 1), Vector2(0, 1), Vector2(0, 0), Vector2(1, 0)][quarter]
		var centre = area.position + Vector2.ONE * radius + (area.size - Vector2.ONE * 2 * radius) * corner
		for step in 9 if radius > 0 else 1:
			var point = centre + Vector2(radius, 0).rotated((quarter + step / 8.0) * PI / 2)
			points.append(point)
			places.append((point - area.position + (size - area.size) / 2) / size)
	canvas.draw_colored_polygon(points, Color.white, places, drawn)


# `anchor` is the share of the text's width that lies left of the point.
func drawText(canvas: CanvasItem, text: String, at: Vector2, face: Font, ink: Color, anchor = 0.5, edge = Color.black):
	var start = at + Vector2(-face.get_string_size(text).x * anchor, (face.get_ascent() - face.get_descent()) / 2)
	face.draw(canvas.get_canvas_item(), start.round(), text, ink, -1, Color(edge.r, edge.g, edge.b, ink.a * ink.a))
