extends Control
# What lies behind every screen: the page's background, or a stop's scenery.

# A side so long that no picture is made smaller for it.
const WHOLE = 16384

var art
var scenery = null


func _init(given) -> void:
	art = given
	mouse_filter = MOUSE_FILTER_IGNORE


# A length of CSS along one axis, or 0 for "auto".
func lengthOf(word: String, whole: float) -> float:
	var units = {"%": whole / 100, "vh": rect_size.y / 100, "vw": rect_size.x / 100}
	for unit in units:
		if word.ends_with(unit):
			return word.to_float() * units[unit]
	return word.to_float()


func sizeOf(words: Array, natural: Vector2) -> Vector2:
	var room = rect_size / natural
	if "cover" in words or "contain" in words:
		return natural * (max(room.x, room.y) if "cover" in words else min(room.x, room.y))
	var given = words + ["auto", "auto"]
	var size = Vector2(lengthOf(given[0], rect_size.x), lengthOf(given[1], rect_size.y))
	if size.x > 0 and size.y > 0:
		return size
	return natural * max(size.x / natural.x, size.y / natural.y) if size != Vector2.ZERO else natural


func drawLayer(layer: Dictionary) -> void:
	var texture = art.texture(layer.picture, WHOLE)
	var natural = Vector2(layer.natural[0], layer.natural[1]) if layer.has("natural") else texture.get_size()
	var size = sizeOf(layer.size, natural).ceil()
	if size.x * art.ratio * 2 < texture.get_width():
		texture = art.texture(layer.picture, max(size.x, size.y))
	var corner = ((rect_size - size) * Vector2(layer.at[0], layer.at[1])).round()
	var counts = [1, 1]
	for axis in 2:
		if layer.repeat[axis]:
			corner[axis] = fposmod(corner[axis], size[axis]) - size[axis]
			counts[axis] = int(ceil(rect_size[axis] / size[axis])) + 1
	for x in counts[0]:
		for y in counts[1]:
			draw_texture_rect(texture, Rect2(corner + size * Vector2(x, y), size), false)


func _draw() -> void:
	var whole = Rect2(Vector2.ZERO, rect_size)
	draw_rect(whole, art.colourOf(art.look.background.colour))
	if scenery != null:
		art.drawFilling(self, "picture/" + scenery, whole)
		draw_rect(whole, art.colour("table", 0.3))
		return
	for layer in art.look.background.layers:
		drawLayer(layer)
