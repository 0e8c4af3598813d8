# Progress and settings on this device, as files in Godot's folder for the game. They have the web game's formats.

const Data = preload("../core/data.gd")
const Profile = preload("profile.gd")

const SAVE = "user://save.json"
const SETTINGS = "user://settings.json"

# The last part of the key of a line that the player should be shown, such as "full".
var trouble = ""
# True if a save could be neither read nor copied aside, so that it must not be written over.
var isGuarded = false


static func readText(path: String) -> String:
	var file = File.new()
	return file.get_as_text() if file.open(path, File.READ) == OK else ""


# It is written beside its place and then moved in, so that a crash leaves the last one whole.
static func writeText(path: String, text: String) -> bool:
	var file = File.new()
	var draft = path + ".new"
	if file.open(draft, File.WRITE) != OK:
		return false
	file.store_string(text)
	file.close()
	return readText(draft) == text and Directory.new().rename(draft, path) == OK


func setAside() -> void:
	var number = 1
	while File.new().file_exists("%s.aside-%d" % [SAVE, number]):
		number += 1
	isGuarded = Directory.new().rename(SAVE, "%s.aside-%d" % [SAVE, number]) != OK


func loadProfile(game: Dictionary) -> Dictionary:
	if not File.new().file_exists(SAVE):
		return Profile.newProfile(game)
	var reading = Profile.new().readSave(readText(SAVE), game)
	var profile = reading.get("profile", Profile.newProfile(game))
	if not reading.get("isWhole", false):
		trouble = "newer" if reading.get("fault") == "newer" else "unreadable"
		setAside()
		saveProfile(profile, game)
	return profile


func saveProfile(profile: Dictionary, game: Dictionary) -> void:
	if not isGuarded and not writeText(SAVE, Profile.writeSave(profile, game)):
		trouble = "full"


func loadSettings() -> Dictionary:
	var stored = Data.parseExactly(readText(SETTINGS))
	return stored.values if stored is Dictionary and stored.get("values") is Dictionary else {}


func saveSettings(values: Dictionary) -> void:
	writeText(SETTINGS, Data.stringify({version = 1, values = values}, true))
