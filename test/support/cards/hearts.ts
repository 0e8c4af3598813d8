// Whole games of Hearts by bots, checked after every move for lost cards and deadlock, and often for leaks.
import { rules } from '../../../examples/hearts/src/rules.ts';
import { greedyBot } from '../../../src/core/bots/greedy.ts';
import { randomBot } from '../../../src/core/bots/random.ts';
import { sameData } from '../../../src/core/data.ts';
import { Random } from '../../../src/core/random.ts';
import { nextPly } from '../../../src/core/referee.ts';
import { type AnyTable, Table } from '../../../src/core/table.ts';

export const startHearts = (seed: string, goal = 100) => Table.start(rules, { goal }, { seed });
type Hearts = ReturnType<typeof startHearts>;

/** At least 26 points are scored in each hand of 56 moves, so four seats pass 100 within 16 hands. */
const MOST_MOVES = 16 * 56;

/** Whether a seat's view changes when the cards that it may not see are dealt again. */
function leaksTo(table: Hearts, seat: number, random: Random): boolean {
  const zones = [0, 1, 2, 3].filter((other) => other !== seat).flatMap((other) => [`hand${other}`, `passed${other}`]);
  const disguised = table.pose(({ piles, tags }) => {
    const cards = random.shuffle(zones.flatMap((zone) => piles[zone]));
    for (const zone of zones) {
      piles[zone] = cards.splice(0, piles[zone].length);
      tags[zone] = tags[zone].map(({ ids, by }) => ({ by, ids: ids.map((id) => id + 1e6) }));
    }
  });
  const isToldTooMuch = table
    .told(seat)
    .some(
      (event) =>
        'ids' in event ||
        ('face' in event && [event.from, event.to].every((zone) => ['deck', ...zones].includes(zone))),
    );
  return isToldTooMuch || !sameData(disguised.view(seat), table.view(seat));
}

/** The seats in `greedy` play well, and the rest at random. Throws at the first fault. */
export function playHearts(seed: string, greedy: readonly number[]): Hearts {
  const random = Random.seeded(`bots ${seed}`);
  let table = startHearts(seed);
  while (!table.outcome()) {
    const ply = nextPly(table as AnyTable, (seat) => (greedy.includes(seat) ? greedyBot : randomBot), random);
    const played = ply && table.play(ply.move as never, ply.seat);
    if (!played?.ok || table.length > MOST_MOVES) throw new Error(`"${seed}" is stuck at move ${table.length}.`);
    table = played.table;
    const faults = rules.invariants?.(table.state) ?? [];
    if (random.chance(1, 10) && leaksTo(table, random.below(5) - 1, random)) faults.push('A secret is told');
    if (faults.length > 0) throw new Error(`"${seed}", move ${table.length}: ${faults.join('. ')}.`);
  }
  return table;
}
