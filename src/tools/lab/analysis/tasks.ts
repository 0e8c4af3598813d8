// What a worker is asked of one of the analyser's games. Each plays it afresh, since the seed alone decides it.
import { formatLine } from '../../trace/format.ts';
import type { Stand } from '../playing/stand.ts';
import { Analysis } from './analysis.ts';
import { Film } from './film.ts';
import { Seeker } from './place.ts';
import { traceGame } from './playing.ts';

export const analysisTasks = {
  async analyse(stand: Stand, { seed }: { seed: string }) {
    const analysis = new Analysis();
    await traceGame(stand, seed, analysis.take);
    return analysis.summary();
  },

  async record(stand: Stand, { seed }: { seed: string }) {
    const lines: string[] = [];
    await traceGame(stand, seed, (line) => lines.push(`${formatLine(line)}\n`));
    return lines.join('');
  },

  async film(stand: Stand, { seed, time }: { seed: string; time: number }) {
    const film = new Film(time);
    await traceGame(stand, seed, film.take, film.isFull);
    return film.stills;
  },

  async seek(stand: Stand, { seed, move }: { seed: string; move: number }) {
    const seeker = new Seeker(move);
    await traceGame(stand, seed, seeker.take, seeker.isThere);
    return { situation: seeker.situation, move: seeker.move };
  },
};
