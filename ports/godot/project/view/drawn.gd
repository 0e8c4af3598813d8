extends Control
# A control that another object draws: it calls `method(self, ...values)` on the painter.

var painter
var method: String
var values: Array


func _init(by, name: String, given = [], size = Vector2.ZERO) -> void:
	painter = by
	method = name
	values = given
	rect_min_size = size
	mouse_filter = MOUSE_FILTER_IGNORE


func _draw() -> void:
	painter.callv(method, [self] + values)


func area() -> Rect2:
	return Rect2(Vector2.ZERO, rect_size)
