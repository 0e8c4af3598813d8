// A worker's share of an experiment. Each game's seed comes from its number, so it does not matter who plays it.

import type { LoadedGame } from '../../driver/driver.ts';
import { choiceOn } from '../../driver/screens.ts';
import { journeySimulator } from '../../journey/simulate.ts';
import type { Batch } from '../experiment.ts';
import { type LoggedGame, recordOf } from '../replay.ts';
import { levelSimulator } from './level.ts';
import { addRatio, addValue, emptyTally, type Tally } from './tally.ts';

export function playBatch(loaded: LoadedGame, batch: Batch): { tally: Tally; logs: LoggedGame[] } {
  const { experiment } = batch;
  const tally = emptyTally();
  const logs: LoggedGame[] = [];
  const play = (experiment.kind === 'journey' ? journeySimulator : levelSimulator)(loaded, batch, tally);
  for (let index = batch.from; index < batch.to; index++) {
    const seed = `${batch.seed} ${experiment.id} ${index}`;
    const { shares, ...played } = play({ index, seed });
    for (const [name, [part, whole]] of shares) {
      addRatio(tally, name, part, whole);
      if (!batch.paired) continue;
      addValue(tally, `parts ${name}`, index, part);
      addValue(tally, `wholes ${name}`, index, whole);
    }
    if (batch.record && experiment.kind !== 'event') logs.push(recordOf(loaded, choiceOn(experiment), seed, played));
  }
  return { tally, logs };
}
