// Which faces a move has hidden from the seat on show. It is worked out from the rules' views alone, so a game need not say.
import { imagine } from '../../core/bots/bot.ts';
import { lend } from '../../core/data.ts';
import { upTo } from '../../core/numbers.ts';
import { Random } from '../../core/random.ts';
import type { Seat } from '../../core/rules.ts';
import type { AnyTable } from '../../core/table.ts';
import type { AnyTabletop } from '../../player/tabletop.ts';
import { type Playing, tableOf, viewportOf } from '../../player/world.ts';
import type { Scene } from '../../stage/scene.ts';

type State = AnyTable['state'];

/** A face that turns up in this many guesses is known to the seat, however it knows. */
const GUESSES = 6;

const facesIn = ({ pieces }: Scene): string[] => Array.from(pieces.values(), ({ face }) => face);

/** What a move's steps show that is in neither of its own two scenes. For most moves that is nothing. */
function passingFaces(before: Playing, after: Playing): Array<{ piece: string; face: string }> {
  const own = new Set(facesIn(before.play.stage.scene).concat(facesIn(after.play.stage.scene)));
  const passing: Array<{ piece: string; face: string }> = [];
  after.play.stage.tracks.forEach((tracks, piece) => {
    for (const { from, motion } of tracks) {
      const { face, blend } = motion.at(from, 0.5);
      for (const shown of new Set([from.face, face, blend?.face ?? face, motion.at(from, 1).face])) {
        if (!own.has(shown)) passing.push({ piece, face: shown });
      }
    }
  });
  return passing;
}

export function secretsOf({ rules, board }: AnyTabletop, before: Playing, after: Playing): string[] {
  const { seat, choice } = after.play;
  const table = tableOf(after.play);
  const { view, guess } = rules;
  const passing = view && guess ? passingFaces(before, after) : [];
  if (!view || passing.length === 0) return [];
  const others = upTo(table.seats).filter((other) => other !== seat);
  const random = Random.seeded('secrets');

  /** What some seats see. With none, it is what the board would show of the state itself. */
  const seenBy = (seats: readonly Seat[], state: State): Set<string> => {
    const faces = new Set<string>();
    for (const seen of seats.length > 0 ? seats.map((each) => view(state, each)) : [state]) {
      const ui = board.ui?.(seen, { level: choice.level, resumed: true });
      for (const face of facesIn(board.scene(seen, viewportOf(after), ui))) faces.add(face);
    }
    return faces;
  };

  /** Whether a seat can tell that some others see a face. */
  const canTell = (guesser: Seat, seats: readonly Seat[], state: State, face: string): boolean =>
    Array.from({ length: GUESSES }).every(() => seenBy(seats, lend(imagine(rules, state, guesser, random))).has(face));

  /** A piece whose face was, or now is, this seat's own secret may take on any look. */
  const isOwn = (piece: string): boolean =>
    [before, after].some(({ play }) => {
      const face = play.stage.scene.pieces.get(piece)?.face;
      return face !== undefined && others.some((other) => !canTell(other, [seat], tableOf(play).state, face));
    });

  try {
    const hidden = seenBy(others, table.state);
    const suspects = passing.filter(({ face }) => hidden.has(face));
    // Rules with `tell` may show a face that the seat already held, as when it plays one of two identical cards.
    const held = rules.tell && suspects.length > 0 ? seenBy(others, tableOf(before.play).state) : undefined;
    const secrets = suspects.filter(
      ({ piece, face }) => !held?.has(face) && !canTell(seat, others, table.state, face) && !isOwn(piece),
    );
    return Array.from(new Set(secrets.map(({ face }) => face)));
  } catch {
    // The state of a game for one need not have the shape of its view.
    return [];
  }
}
