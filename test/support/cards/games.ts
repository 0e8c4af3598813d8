// Card games for tests: their rules, and games of them played by bots.
import { resolve } from 'node:path';
import { formatDiagnostic } from '../../../src/content/diagnostics.ts';
import { type Bot, botMove } from '../../../src/core/bots/bot.ts';
import { throughJson } from '../../../src/core/data.ts';
import { Random } from '../../../src/core/random.ts';
import { AUTHORITY } from '../../../src/core/rules.ts';
import { Table } from '../../../src/core/table.ts';
import { rulesFor, setupOf } from '../../../src/kits/cards/rules/rules.ts';
import {
  awaitedIn,
  type Event,
  type Move,
  type Setup,
  type State,
  type View,
} from '../../../src/kits/cards/rules/state.ts';
import type { Content } from '../../../src/kits/cards/view/content.ts';
import { Game } from '../../../src/kits/cards/view/game.ts';
import { compileGame } from '../../../src/tools/build/compile.ts';
import { play } from '../tables.ts';

type CardsTable = Table<Setup, State, Move, Event, View>;

export async function cardGame(folder: string) {
  const { game: compiled, diagnostics } = await compileGame(resolve(import.meta.dirname, '../../..', folder));
  if (!compiled) throw new Error(diagnostics.map(formatDiagnostic).join('\n'));
  const game = new Game(throughJson(compiled.data.content) as Content);
  const rules = rulesFor(game);
  const start = (seats: number, seed = 'test', variants: string[] = []): CardsTable =>
    Table.start(rules, setupOf(game.book, seats, variants), { seed });
  return { game, rules, start };
}

/** The games that are made to try the kit's mechanisms. */
export const SHEDDING = 'test/samples/shedding';
export const DECK_BUILDER = 'test/samples/deck-builder';
export const MECHANISMS = 'test/samples/card-mechanisms';

export const accept = (table: CardsTable, move: Move, seat: number): CardsTable => play(table, move, seat);

export interface Ply {
  before: CardsTable;
  seat: number;
  move: Move;
  after: CardsTable;
}

/** Any of the seats that are awaited moves next, and `timeouts` times in 100 the deadline falls instead. */
export function* plies(table: CardsTable, botFor: (seat: number) => Bot, timeouts = 0): Generator<Ply> {
  const random = Random.seeded(`bots ${table.seed}`);
  for (let before = table; !before.outcome();) {
    const seat = random.chance(timeouts, 100) ? AUTHORITY : random.pick(awaitedIn(before.state).seats);
    const move =
      seat === AUTHORITY ? before.rules.deadline?.(before.state)?.move : botMove(botFor(seat), before, seat, random);
    if (!move) throw new Error(`Deadlock after ${before.length} moves of the game "${table.seed}".`);
    const after = accept(before, move, seat);
    yield { before, seat, move, after };
    before = after;
  }
}
