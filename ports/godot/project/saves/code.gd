# A save as a line of text that survives being pasted into a message: `BZ1.` + base64 of the save + `.` + a checksum.

const Data = preload("../core/data.gd")
const Profile = preload("profile.gd")

const CODE_VERSION = 1
const LONGEST_CODE = 2000000
# What JavaScript calls white space, with soft hyphens and spaces of no width.
const SPACES = "[\\s\\x{a0}\\x{ad}\\x{1680}\\x{2000}-\\x{200b}\\x{2028}\\x{2029}\\x{202f}\\x{205f}\\x{3000}\\x{feff}]+"


# Unlike the web game's, it holds the latest board beside the journey even when the journey was played last, because
# this port cannot take that board up, and it would otherwise be lost on the way through.
static func makeCode(profile: Dictionary, game: Dictionary) -> String:
	var boards = {}
	var hasBoard = false
	for slot in profile.recent:
		if not profile.boards.has(slot) or (hasBoard and slot != Profile.JOURNEY):
			continue
		hasBoard = hasBoard or slot != Profile.JOURNEY
		var board = profile.boards[slot]
		boards[slot] = Data.merged(
			board, {choice = Data.merged(board.choice, {ledger = null}), from = null, entries = []}
		)
	var ascii = Profile.writeSave(Data.merged(profile, {boards = boards, recent = boards.keys()}), game)
	var body = Marshalls.raw_to_base64(ascii.to_ascii()).replace("=", "")
	return "BZ%d.%s.%s" % [CODE_VERSION, body, Data.hashText(body)]


static func parseCode(text: String, game: Dictionary) -> Dictionary:
	var bare = "" if text.length() > LONGEST_CODE else Data.pattern(SPACES).sub(text, "", true)
	var found = Data.pattern("BZ(\\d{1,3})\\.([A-Za-z0-9+/]++)\\.([0-9a-f]{8})").search(bare)
	if found and int(found.get_string(1)) > CODE_VERSION:
		return {fault = "newer"}
	var body = found.get_string(2) if found else ""
	if body == "" or body.length() % 4 == 1 or Data.hashText(body) != found.get_string(3):
		return {fault = "damaged"}
	var bytes = Marshalls.base64_to_raw(body + ["", "", "==", "="][body.length() % 4])
	return Profile.new().readSave(bytes.get_string_from_ascii(), game)
