// What the board reads in an online game: the host's latest word on the table, for this page's seat alone.
import { greedyBot } from '../../../core/bots/greedy.ts';
import type { Json } from '../../../core/data.ts';
import { Random } from '../../../core/random.ts';
import { type AnyRules, copyState, loadState } from '../../../core/rules.ts';
import type { RemoteTable } from '../../../player/state.ts';
import type { SeatView } from '../rules/protocol.ts';

type Told = RemoteTable & { readonly round: number };

export function remoteTable(rules: AnyRules, setup: unknown, seats: number, told: SeatView): Told {
  // Rules that keep no secrets have no view: their whole state is sent, in the form in which it is saved.
  const view = rules.view ? told.view : loadState(rules, told.view as Json, setup);
  return {
    round: told.round,
    seats,
    length: told.step,
    outcome: () => told.outcome,
    moves: () => told.moves.slice(),
    view: () => view,
    told: () => told.events,
    past: () => told.past?.slice() ?? [{ events: told.events }],
    hasLogOf: (other) => (other as Partial<Told>).round === told.round,
    suggest() {
      if (told.moves.length === 0) return undefined;
      const random = Random.seeded(`hint ${told.step}`);
      const state = rules.guess ? rules.guess(view, random) : copyState(rules, view);
      return greedyBot(rules, state, told.moves, told.seat, random);
    },
  };
}
