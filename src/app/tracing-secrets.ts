// Which faces a move has hidden from the seat on show. It is worked out from the rules' views alone, so a game need not say.
import { imagine } from '../bots/bot.ts';
import { lend } from '../core/data.ts';
import { Random } from '../core/random.ts';
import type { AnyTable } from '../shell/state.ts';
import type { AnyTabletop } from '../shell/tabletop.ts';
import type { Scene } from '../stage/scene.ts';
import { type Playing, viewportOf } from './world.ts';

/** A face that turns up in this many guesses is known to the seat, however it knows. */
const GUESSES = 3;

const facesIn = ({ pieces }: Scene): string[] => Array.from(pieces.values(), ({ face }) => face);

export function secretsOf({ rules, board }: AnyTabletop, before: Playing, after: Playing): string[] {
  const { table, seat, choice } = after.play;
  const { view, guess } = rules;
  if (!view || !guess) return [];

  /** What the other seats see. With no other seat, it is what the board would show of the state itself. */
  const elsewhere = (state: AnyTable['state']): Set<string> => {
    const others = Array.from({ length: table.seats }, (_, other) => other).filter((other) => other !== seat);
    const faces = new Set<string>();
    for (const seen of others.length > 0 ? others.map((other) => view(state, other)) : [state]) {
      const ui = board.ui?.(seen, { level: choice.level, resumed: true });
      for (const face of facesIn(board.scene(seen, viewportOf(after), ui))) faces.add(face);
    }
    return faces;
  };

  const own = new Set(facesIn(before.play.stage.scene).concat(facesIn(after.play.stage.scene)));
  // Most moves show nothing that is not in one of their own two scenes.
  const passing: Array<{ piece: string; face: string }> = [];
  after.play.stage.tracks.forEach((tracks, piece) => {
    for (const { from, motion } of tracks) {
      const { face, blend } = motion.at(from, 0.5);
      for (const shown of new Set([from.face, face, blend?.face ?? face, motion.at(from, 1).face])) {
        if (!own.has(shown)) passing.push({ piece, face: shown });
      }
    }
  });
  try {
    const hidden = passing.length > 0 ? elsewhere(table.state) : own;
    const suspects = passing.filter(({ face }) => hidden.has(face));
    const earlier = suspects.length > 0 ? elsewhere(before.play.table.state) : own;
    const isExcused = ({ piece, face }: (typeof passing)[number]): boolean => {
      const [was, now] = [before, after].map(({ play }) => play.stage.scene.pieces.get(piece)?.face);
      const isOwn =
        table.seats > 1 && ((was !== undefined && !earlier.has(was)) || (now !== undefined && !hidden.has(now)));
      // Rules that choose what to tell may show the like of a piece that a seat already held, as when it plays one of two.
      return isOwn || (rules.tell !== undefined && earlier.has(face));
    };
    const secrets = Array.from(new Set(suspects.filter((suspect) => !isExcused(suspect)).map(({ face }) => face)));
    if (secrets.length === 0) return secrets;
    const random = Random.seeded('secrets');
    const guesses = Array.from({ length: GUESSES }, () => elsewhere(lend(imagine(rules, table.state, seat, random))));
    return secrets.filter((face) => !guesses.every((faces) => faces.has(face)));
  } catch {
    // The state of a game for one need not have the shape of its view.
    return [];
  }
}
