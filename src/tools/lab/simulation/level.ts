// Plays single boards. It plays in place with events off, and reaches the very states that a table would.

import { imagine, type Mover, moverAfter } from '../../../core/bots/bot.ts';
import type { Entry } from '../../../core/log.ts';
import { Random } from '../../../core/random.ts';
import { AUTHORITY, countSeats, type Outcome, quietTurn, type Seat } from '../../../core/rules.ts';
import type { LoadedGame } from '../../driver/driver.ts';
import { choiceOn } from '../../driver/screens.ts';
import { type Batch, type SeededGame, STARS } from '../experiment.ts';
import { botFor, triesAnything } from './bots.ts';
import { addRatio, addValue, Shares, type Tally } from './tally.ts';

/** Deadlines alone could keep a game going for ever, so they are limited too. */
const DEADLINES_PER_MOVE = 100;
const GREEDY = { bot: 'greedy' } as const;

/** Sees each turn of the measured seat, and may narrow its moves or note its choice. */
interface Watcher {
  allow(state: unknown, moves: unknown[], seat: Seat): unknown[];
  chose?(state: unknown, move: unknown): void;
}

function playOut(loaded: LoadedGame, batch: Batch, setup: unknown, game: SeededGame, watcher?: Watcher) {
  const { rules } = loaded.tabletop;
  const { experiment } = batch;
  const random = Random.seeded(game.seed);
  const thoughts = Random.seeded(`bot ${game.seed}`);
  const state = rules.start(setup, quietTurn(random));
  const seats = countSeats(rules, state);
  // The measured bot takes each seat in turn, so that its rate is free of any seat's advantage.
  const mine = game.index % seats;
  const seated = Array.from({ length: seats }, (_, seat) =>
    seat === mine ? experiment : (experiment.opponent ?? GREEDY),
  );
  const bots = seated.map((who) => botFor(loaded, who));
  const entries: Entry<unknown>[] = [];
  let last: Seat = -1;
  let hasWaited = false;
  let moves = 0;
  let steps = 0;
  let outcome = rules.outcome(state);
  while (!outcome && moves < batch.mostMoves && steps++ < batch.mostMoves * DEADLINES_PER_MOVE) {
    const mover: Mover<unknown> | undefined = moverAfter(rules, state, last, hasWaited);
    if (!mover) break;
    const seat: Seat = mover.seat;
    hasWaited = seat === AUTHORITY;
    let move = mover.moves[0];
    if (seat !== AUTHORITY) {
      const offered = rules.candidates && triesAnything(seated[seat]) ? rules.moves(state, seat) : mover.moves;
      const allowed = seat === mine && watcher ? watcher.allow(state, offered, seat) : offered;
      move = bots[seat](rules, imagine(rules, state, seat, thoughts), allowed, seat, thoughts);
      if (seat === mine) watcher?.chose?.(state, move);
      last = seat;
      moves++;
    }
    if (batch.record) entries.push({ seat, move });
    rules.play(state, move, quietTurn(random, seat));
    outcome = rules.outcome(state);
  }
  return { state, seats, outcome, moves, entries, won: Number(outcome?.winners.includes(mine) ?? false) };
}

/**
 * Plays a game, and then again without each item that was used. The twins agree up to that first use, so the difference
 * is the item's doing, and not that of the positions in which it tends to be played.
 */
function playWithItems(loaded: LoadedGame, batch: Batch, setup: unknown, game: SeededGame, shares: Shares) {
  const usedBy = (state: unknown, move: unknown) => loaded.tabletop.items?.usedBy(state, move);
  const uses = new Map<string, number>();
  const note = (id: string | undefined, times: number) => id !== undefined && uses.set(id, (uses.get(id) ?? 0) + times);
  const played = playOut(loaded, batch, setup, game, {
    allow(state, moves, seat) {
      for (const move of loaded.tabletop.rules.moves(state, seat)) note(usedBy(state, move), 0);
      return moves;
    },
    chose: (state, move) => note(usedBy(state, move), 1),
  });
  for (const [id, times] of uses) {
    shares.add(`uses item ${id}`, times);
    if (times === 0) continue;
    const without = playOut(loaded, batch, setup, game, {
      allow(state, moves) {
        const others = moves.filter((move) => usedBy(state, move) !== id);
        return others.length > 0 ? others : moves;
      },
    });
    shares.add(`worth item ${id}`, played.won - without.won);
  }
  return played;
}

function tallyWin(tally: Tally, { score, stars, merit = score }: Outcome): void {
  // Three figures keep a histogram small, however many games there are.
  if (score !== undefined) addValue(tally, 'scores', Number(score.toPrecision(3)));
  if (stars === undefined) return;
  if (merit !== undefined) addValue(tally, 'merits', Number(merit.toPrecision(3)));
  for (const least of STARS) addRatio(tally, `stars ${least}`, Number(stars >= least));
}

export function levelSimulator(loaded: LoadedGame, batch: Batch, tally: Tally) {
  const { tabletop } = loaded;
  const { experiment } = batch;
  const choice = choiceOn(experiment);
  const setup =
    experiment.kind === 'event' && tabletop.venue
      ? tabletop.venue.setupFor(experiment.id, {
          options: choice.options,
          screen: choice.screen,
          effects: [],
          boons: {},
        })
      : tabletop.setupFor(choice);
  const pace = experiment.player?.pace.board;

  return (game: SeededGame) => {
    const shares = new Shares();
    const { state, seats, outcome, moves, entries, won } =
      batch.items && tabletop.items
        ? playWithItems(loaded, batch, setup, game, shares)
        : playOut(loaded, batch, setup, game);
    shares.add(`${experiment.kind} ${experiment.id}`, won);
    if (!outcome) addRatio(tally, 'unfinished', 1);
    if (tabletop.canBeWon) {
      const verdict = tabletop.canBeWon(tabletop.rules.start(setup, quietTurn(Random.seeded(game.seed))));
      addRatio(tally, 'winnable', Number(verdict === true));
      addRatio(tally, 'perhaps winnable', Number(verdict !== false));
    }
    if (won || seats > 1) addValue(tally, 'moves', moves);
    if (won && outcome) tallyWin(tally, outcome);
    if (pace) addValue(tally, 'seconds', Math.round((moves * pace) / 1000));
    if (seats > 1) {
      for (let seat = 0; seat < seats; seat++)
        addRatio(tally, `seat ${seat}`, Number(!!outcome?.winners.includes(seat)));
      addRatio(tally, 'draws', Number(outcome?.winners.length === 0));
    }
    return { shares, state, entries, times: entries.map(({ seat }) => (seat === AUTHORITY ? 0 : (pace ?? 0))) };
  };
}
