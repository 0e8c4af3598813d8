// Runs the solver beside the game, a little in each frame, and remembers what it has proved about this deal.
import { facesOf } from '../rules/deal.ts';
import { type Chosen, choosing } from '../rules/dealer.ts';
import type { CardMove } from '../rules/moves.ts';
import { playMove } from '../rules/play.ts';
import { copyPosition, type Position, type Seen } from '../rules/position.ts';
import type { Verdict } from '../rules/solver/search.ts';
import { concluding, PAGE_BYTES, type Sliced, searchFrom, searching } from '../rules/solver/solver.ts';
import type { View } from '../rules/state.ts';

export interface Advice {
  readonly verdict: Verdict;
  /** The first move of a win. */
  readonly move?: CardMove;
}

/** Moves that the solver tries in a frame: few while a tap may come, and more while the player waits for it. */
export const WORK = { still: 1000, awaited: 4000 };
/** In moves tried. It is more than any deal was given to be proved, so a winnable deal always has a first hint. */
const MOST_WORK = 600_000;

/** A frame that takes longer than this is felt: as a jerk by one who waits, and sooner by one who taps. */
const SLOW_FRAME_MS = { awaited: 40, still: 22 };
const LEAST_SHARE = 1 / 8;

const keyOf = ({ game, piles, down, redeals }: Seen): string =>
  JSON.stringify([piles, down.map(Number), redeals, game]);

/** The board is given only what the player has seen, but the deal's number says where every card is. */
export const unveiled = (view: View): Position => ({ ...copyPosition(view), faces: facesOf(view.game, view.deal) });

export class Adviser {
  private time = 0;
  /** How much of the work that is asked for is done. It starts low, since the device's speed is not yet known. */
  private share = 2 * LEAST_SHARE;
  private deal = 0;
  private readonly known = new Map<string, Advice>();
  private job?: { readonly key: string; readonly work: Sliced<unknown>; result?: unknown };
  private latest?: { readonly view: View; readonly key: string };

  /** Told the engine's time in every frame. A device that falls behind is given less work in each, until it keeps up. */
  keepPace(time: number, isAwaited = true): void {
    const isSlow = time - this.time > SLOW_FRAME_MS[isAwaited ? 'awaited' : 'still'];
    this.share = Math.max(LEAST_SHARE, Math.min(1, this.share * (isSlow ? 0.6 : 1.1)));
    this.time = time;
  }

  /** The shuffle to deal, or nothing until enough `work` has been done. */
  choose(view: View, work: number): Chosen | undefined {
    return this.run(`${view.seed} ${view.difficulty} ${this.keyFor(view)}`, () => choosing(view), work);
  }

  /** What is known of a position, or nothing until enough `work` has been done. */
  advise(view: View, work: number): Advice | undefined {
    if (view.deal !== this.deal) {
      this.known.clear();
      this.deal = view.deal;
    }
    const key = this.keyFor(view);
    return this.known.get(key) ?? this.run(`${view.deal} ${key}`, () => this.solving(unveiled(view)), work);
  }

  private keyFor(view: View): string {
    if (this.latest?.view !== view) this.latest = { view, key: keyOf(view) };
    return this.latest.key;
  }

  /** Only one job is kept, so only one search holds memory. */
  private run<Result>(key: string, begin: () => Sliced<Result>, work: number): Result | undefined {
    if (this.job?.key !== key) this.job = { key, work: begin() };
    const { job } = this;
    for (let done = 0; job.result === undefined && done < work * this.share;) {
      const slice = job.work.next();
      if (slice.done) job.result = slice.value;
      else done += slice.value;
    }
    return job.result as Result | undefined;
  }

  /** Every position on the way to a win is noted, so that one hint after another leads there and never in a circle. */
  private *solving(position: Position): Sliced<Advice> {
    const key = keyOf(position);
    const search = searchFrom(position, PAGE_BYTES);
    yield* searching(search, () => search.tried >= MOST_WORK);
    const solution = yield* concluding(position, search);
    const line: Array<[string, Advice]> = [[key, { verdict: solution.verdict }]];
    for (const move of solution.verdict === 'winnable' ? solution.moves : []) {
      line.push([keyOf(position), { verdict: 'winnable', move }]);
      playMove(position, move);
      yield 25;
    }
    for (const [reached, advice] of line) this.known.set(reached, advice);
    return this.known.get(key) as Advice;
  }
}
