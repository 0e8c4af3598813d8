// What a worker is asked of one of the analyser's games. Each plays it afresh, since the seed alone decides it.
import type { LoadedGame } from '../../driver/driver.ts';
import { formatLine } from '../../trace/format.ts';
import { Analysis } from './analysis.ts';
import { Film } from './film.ts';
import { Seeker } from './seeker.ts';
import { traceGame } from './trace-game.ts';

export const analysisTasks = {
  async analyse(loaded: LoadedGame, { seed }: { seed: string }) {
    const analysis = new Analysis();
    await traceGame(loaded, seed, analysis.take);
    return analysis.summary();
  },

  async record(loaded: LoadedGame, { seed }: { seed: string }) {
    const lines: string[] = [];
    await traceGame(loaded, seed, (line) => lines.push(`${formatLine(line)}\n`));
    return lines.join('');
  },

  async film(loaded: LoadedGame, { seed, time }: { seed: string; time: number }) {
    const film = new Film(time);
    await traceGame(loaded, seed, film.take, film.isFull);
    return film.stills;
  },

  async seek(loaded: LoadedGame, { seed, move }: { seed: string; move: number }) {
    const seeker = new Seeker(move);
    await traceGame(loaded, seed, seeker.take, seeker.isThere);
    return { found: seeker.found, move: seeker.move };
  },
};
