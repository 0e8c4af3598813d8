# The board's timetable: values that glide, and calls that wait for their time.

var time = 0.0
# When the present beat ends. Lights may outlast it.
var until = 0.0
var tracks = []


# `curve` is as for Godot's `ease`: 1 is steady, above 1 speeds up, below 1 slows, and below -1 does both.
func glide(delay: float, seconds: float, target: Dictionary, key: String, to, curve = 1.0) -> void:
	tracks.append({start = time + delay, seconds = seconds, target = target, key = key, to = to, curve = curve})
	hold(delay + seconds)


func later(delay: float, target, method: String, values: Array) -> void:
	tracks.append({start = time + delay, target = target, method = method, values = values})
	hold(delay)


func hold(seconds: float) -> void:
	until = max(until, time + seconds)


func isBusy() -> bool:
	return time < until or not tracks.empty()


func advance(seconds: float) -> void:
	time += seconds
	var running = tracks
	tracks = []
	for track in running:
		if time < track.start:
			tracks.append(track)
		elif track.has("method"):
			track.target.callv(track.method, track.values)
		else:
			var share = (time - track.start) / track.seconds
			track.from = track.get("from", track.target[track.key])
			track.target[track.key] = track.to if share >= 1 else lerp(track.from, track.to, ease(share, track.curve))
			if share < 1:
				tracks.append(track)
