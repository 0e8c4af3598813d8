// Whole games by bots, checked after every move for lost cards and deadlock, and often for leaks.
import { greedyBot } from '../../../src/core/bots/greedy.ts';
import { randomBot } from '../../../src/core/bots/random.ts';
import { Random } from '../../../src/core/random.ts';
import { type cardGame, plies } from './games.ts';
import { leakIn } from './leaks.ts';

/** Far more than a game that reaches its limit of turns needs. */
const MOST_MOVES = 5000;
/** Looking for a leak costs several times as much as all the rest, so it is done at one move in this many. */
const LEAK_EVERY = 5;

/** Games go round the player counts, the variants and three mixes of bots, and deadlines fall now and then. Gives the faults. */
export function soak({ game, rules, start }: Awaited<ReturnType<typeof cardGame>>, games: number, from = 0): string[] {
  const { fewest, most } = game.content.players;
  const faults: string[] = [];
  for (let index = from; index < from + games; index++) {
    const seats = fewest + (index % (most - fewest + 1));
    const random = Random.seeded(`soak ${index}`);
    const careless = [0, 1, seats][random.below(3)];
    const variants = game.content.variants.map(({ id }) => id).filter(() => random.chance(1, 2));
    for (const ply of plies(
      start(seats, `soak ${index}`, variants),
      (seat) => (seat < careless ? randomBot : greedyBot),
      3,
    )) {
      const seat = random.below(seats + 1) - 1;
      const leak = random.chance(1, LEAK_EVERY) ? leakIn(game, ply, seat, random) : undefined;
      const found = (rules.invariants?.(ply.after.state) ?? []).concat(
        leak ? `A secret changes ${leak} of seat ${seat}.` : [],
      );
      if (ply.after.length > MOST_MOVES) found.push('It does not end.');
      faults.push(...found.map((fault) => `Game ${index}, move ${ply.after.length}: ${fault}`));
      if (found.length > 0) break;
    }
  }
  return faults;
}
