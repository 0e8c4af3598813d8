// A worker's share of a trial. Each game's seed comes from its number, so it does not matter who plays it.
import { type LoggedGame, recordOf } from '../replay.ts';
import type { Trial } from '../trial.ts';
import { journeyPlayer } from './journey.ts';
import { levelPlayer } from './level.ts';
import { choiceFor, type Stand } from './stand.ts';
import { addRatio, addValue, emptyTally, type Tally } from './tally.ts';

export interface Manner {
  readonly seed: string;
  /** A board that is not over after so many moves is lost. */
  readonly mostMoves: number;
  /** Whether to weigh each card, boon and relic, which plays every board several times. */
  readonly items: boolean;
  /** Whether to keep each game's result by its number, for comparing with another version. */
  readonly paired: boolean;
  readonly record: boolean;
}

export interface Batch extends Manner {
  readonly trial: Trial;
  readonly from: number;
  readonly to: number;
}

export interface Game {
  readonly index: number;
  readonly seed: string;
}

export function playBatch(stand: Stand, batch: Batch): { tally: Tally; logs: LoggedGame[] } {
  const { trial } = batch;
  const tally = emptyTally();
  const logs: LoggedGame[] = [];
  const play = (trial.kind === 'journey' ? journeyPlayer : levelPlayer)(stand, batch, tally);
  for (let index = batch.from; index < batch.to; index++) {
    const seed = `${batch.seed} ${trial.id} ${index}`;
    const { shares, ...played } = play({ index, seed });
    for (const [name, [part, whole]] of shares) {
      addRatio(tally, name, part, whole);
      if (!batch.paired) continue;
      addValue(tally, `parts ${name}`, index, part);
      addValue(tally, `wholes ${name}`, index, whole);
    }
    if (batch.record && trial.kind !== 'event') logs.push(recordOf(stand, choiceFor(trial), seed, played));
  }
  return { tally, logs };
}
