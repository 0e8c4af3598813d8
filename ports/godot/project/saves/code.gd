# A save as a line of text that survives being pasted into a message: `BZ2.`, the packed save in base64, `.` and a checksum.

const Data = preload("../core/data.gd")
const Profile = preload("profile.gd")

const CODE_VERSION = 2
const LONGEST_CODE = 2000000
const LONGEST_SAVE = 5000000
# What JavaScript calls white space, with soft hyphens, spaces of no width and the marks of a quotation.
const SPACES = "[>\\s\\x{a0}\\x{ad}\\x{1680}\\x{2000}-\\x{200b}\\x{2028}\\x{2029}\\x{202f}\\x{205f}\\x{3000}\\x{feff}]+"


# Three bytes give the text's length, and the rest are a zlib stream.
static func pack(ascii: String) -> PoolByteArray:
	var size = ascii.length()
	var bytes = PoolByteArray([size >> 16, (size >> 8) & 255, size & 255])
	bytes.append_array(ascii.to_ascii().compress(File.COMPRESSION_DEFLATE))
	return bytes


static func unpack(bytes: PoolByteArray) -> PoolByteArray:
	var size = (bytes[0] << 16) | (bytes[1] << 8) | bytes[2] if bytes.size() > 3 else 0
	if size == 0 or size > LONGEST_SAVE:
		return PoolByteArray()
	return bytes.subarray(3, -1).decompress(size, File.COMPRESSION_DEFLATE)


static func makeCode(profile: Dictionary, game: Dictionary) -> String:
	var boards = {}
	for slot in profile.recent:
		if not profile.boards.has(slot):
			continue
		var board = profile.boards[slot]
		boards[slot] = Data.merged(
			board, {choice = Data.merged(board.choice, {ledger = null}), from = null, entries = []}
		)
	var ascii = Profile.writeSave(Data.merged(profile, {boards = boards, recent = boards.keys(), replaced = null}), game)
	var body = Marshalls.raw_to_base64(pack(ascii)).replace("=", "")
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
	if int(found.get_string(1)) > 1:
		bytes = unpack(bytes)
	return Profile.new().readSave(bytes.get_string_from_ascii(), game)
