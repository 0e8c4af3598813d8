// A guest has no state, only what its seat has been told. A mirror dresses that as a table, so that the board, its
// animations and its sounds work just as they do in a game on one device.
import { greedyBot } from '../../../core/bots/greedy.ts';
import type { Json } from '../../../core/data.ts';
import { Random } from '../../../core/random.ts';
import { type AnyRules, copyState, loadState, type Rules, type Turn } from '../../../core/rules.ts';
import { type AnyTable, Table } from '../../../core/table.ts';
import type { Sight } from '../rules/protocol.ts';

interface Mirrored {
  sight: Sight;
  view: unknown;
}

/** A table stamps each event with an id of its own, so the host's are carried inside. */
type Carried = { told: unknown };

/** A mirror's log is of no use, and begins again when it is this long. */
const LONGEST_LOG = 200;

export class Mirror {
  private readonly rules: Rules<Sight, Mirrored, Sight, Carried, unknown>;

  constructor(
    private readonly real: AnyRules,
    setup: unknown,
    seats: number,
  ) {
    const take = (sight: Sight, { emit }: Turn<Carried>): Mirrored => {
      for (const told of sight.events) emit({ told });
      return { sight, view: real.view ? sight.view : loadState(real, sight.view as Json, setup) };
    };
    this.rules = {
      start: take,
      play: (state, sight, turn) => Object.assign(state, take(sight, turn)),
      copy: (state) => ({ ...(state as Mirrored) }),
      refuse: () => undefined,
      isStep: () => false,
      seats: () => seats,
      moves: ({ sight }) => sight.moves as Sight[],
      view: ({ view }) => view,
      tell: ({ told }) => told as never,
      outcome: ({ sight }) => (sight as Sight).outcome,
    };
  }

  /** The table that shows a sight. It carries on from the one `before`, if there is one. */
  tableOf(sight: Sight, before?: AnyTable): AnyTable {
    const played = before && before.length < LONGEST_LOG ? before.play(sight) : undefined;
    return played?.ok ? played.table : (Table.start(this.rules, sight, { seed: '' }) as AnyTable);
  }

  /** The move that a greedy bot would make, knowing no more than the seat does. */
  suggest(table: AnyTable): unknown {
    const { real } = this;
    const { sight, view } = table.state as Mirrored;
    if (sight.moves.length === 0) return undefined;
    const random = Random.seeded(`hint ${sight.step}`);
    const state = real.guess ? real.guess(view, random) : copyState(real, view);
    return greedyBot(real, state, sight.moves, sight.seat, random);
  }
}
