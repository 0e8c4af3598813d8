# Using a boon. It costs no move, and one that would do nothing is refused, so the player keeps it.

const Cascade = preload("cascade.gd")
const Data = preload("../core/data.gd")
const Effect = preload("../effects/effect.gd")
const Field = preload("field.gd")
const Piece = preload("piece.gd")
const State = preload("state.gd")
const Swaps = preload("swaps.gd")
const Verbs = preload("verbs.gd")
const Wave = preload("wave.gd")


static func kindAimedAt(state: Dictionary, at: int) -> int:
	return Piece.NO_KIND if at == Effect.NO_AIM or state.pieces[at] & Piece.INERT else Piece.kindOf(state.pieces[at])


static func wouldAct(state: Dictionary, index: int, at: int) -> bool:
	return Effect.canAct(Verbs, Field.new(state, kindAimedAt(state, at)), state.setup.boons[index].effects, at)


static func isAimed(state: Dictionary, boon: String) -> bool:
	return Effect.needsAim(Verbs, Data.byId(state.setup.boons, boon).effects)


static func refuseBoon(state: Dictionary, move: Dictionary):
	var index = Data.indexOfId(state.setup.boons, move.boon)
	if index < 0:
		return "refused.illegal"
	if state.boonsForbidden:
		return "match.refused.forbidden"
	if state.boons[index] <= 0:
		return "match.refused.spent"
	if not (Swaps.isSquare(state, move.get("at")) if isAimed(state, move.boon) else not move.has("at")):
		return "refused.illegal"
	return null if wouldAct(state, index, move.get("at", Effect.NO_AIM)) else "match.refused.useless"


static func useBoon(state: Dictionary, turn, move: Dictionary) -> void:
	var index = Data.indexOfId(state.setup.boons, move.boon)
	var at = move.get("at", Effect.NO_AIM)
	state.boons[index] -= 1
	state.counts[State.BOONS_USED] += 1
	Wave.beginWave(turn)
	turn.wave.cause = turn.emit({type = "boon", square = at, boon = move.boon})
	Cascade.runEffects(state, turn, state.setup.boons[index].effects, at, kindAimedAt(state, at))
