# The state of a board: a dictionary with the fields of TypeScript's `State`, so that a save means the same to both.

const COUNTED = [
	"movesMade",
	"piecesCleared",
	"floorWorked",
	"coversBroken",
	"specialsMade",
	"specialsFired",
	"specialsCombined",
	"badgesFired",
	"boonsUsed",
	"shuffles",
	"longestCascade",
]
enum {
	MOVES_MADE,
	CLEARED,
	FLOOR_WORKED,
	COVERS_BROKEN,
	SPECIALS_MADE,
	SPECIALS_FIRED,
	SPECIALS_COMBINED,
	BADGES_FIRED,
	BOONS_USED,
	SHUFFLES,
	LONGEST_CASCADE,
	COLLECTED,
}


static func copy(state: Dictionary) -> Dictionary:
	var result = state.duplicate()
	for key in result:
		if result[key] is Array:
			result[key] = result[key].duplicate()
	return result
