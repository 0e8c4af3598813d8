// The play log: the games last played on a device, move by move. A player can watch one again, or save them all as a file
// for the maker to study.
import { isRecord, parseJson } from '../../core/data.ts';
import type { Log } from '../../core/log.ts';
import type { Choice } from '../tabletop.ts';
import type { SaveRules } from './profile.ts';

export const PLAY_LOG_VERSION = 1;
/** The oldest games make way past this many characters, so that the log never crowds out the save. */
const MOST_STORED = 300_000;
/** Of one game only this much is kept, from its start, so that it leaves room for others. */
const MOST_FOR_ONE = 200_000;

export interface PlayedGame {
  choice: Choice;
  log: Log<unknown, unknown>;
  /** The milliseconds before each entry; 0 where that is not known. */
  times: number[];
  /** A hash of its last position. When a game is resumed from that position, its moves are added to this log. */
  reached?: string;
  /** Set if it went on for longer than its log. */
  isCut?: true;
}

export interface PlayLog {
  version: number;
  game: string;
  /** Oldest first. */
  logs: PlayedGame[];
}

const isPlayed = (played: unknown): played is PlayedGame =>
  isRecord(played) &&
  isRecord(played.choice) &&
  isRecord(played.log) &&
  Array.isArray(played.log.entries) &&
  Array.isArray(played.times);

/** Nothing, if the text is not a play log of this game that this version can read. */
export function parsePlayLog(text: string, game: SaveRules): PlayLog | undefined {
  const file = parseJson(text.trim());
  if (!isRecord(file) || file.version !== PLAY_LOG_VERSION || !Array.isArray(file.logs)) return undefined;
  const isOurs = file.game === game.id || game.renamed.game.includes(String(file.game));
  return isOurs ? { version: PLAY_LOG_VERSION, game: game.id, logs: file.logs.filter(isPlayed) } : undefined;
}

function cutToFit(played: PlayedGame): PlayedGame {
  const { log, times } = played;
  if (JSON.stringify(played).length <= MOST_FOR_ONE || times.length === 0) return played;
  const kept = Math.floor(times.length * 0.9);
  const shorter = { log: { ...log, entries: log.entries.slice(0, kept) }, times: times.slice(0, kept) };
  return cutToFit({ ...played, ...shorter, isCut: true });
}

/** Adds a stretch of play: the last `times.length` entries of its log, which began at the position hashed as `began`. */
export function withStretch(file: PlayLog, stretch: PlayedGame, began: string): PlayLog {
  const { seed, content, entries } = stretch.log;
  const known = entries.length - stretch.times.length;
  const earlier = file.logs.find(
    ({ log, reached }) => log.seed === seed && log.content === content && reached === began,
  );
  const joined = earlier
    ? { ...earlier, log: { ...earlier.log, entries: earlier.log.entries.concat(entries.slice(known)) } }
    : { ...stretch, times: Array(known).fill(0) };
  const logs = file.logs.filter((other) => other !== earlier);
  const longer = earlier?.isCut ? earlier : cutToFit({ ...joined, times: joined.times.concat(stretch.times) });
  logs.push({ ...longer, reached: stretch.reached });
  let size = 0;
  const fits = (played: PlayedGame): boolean => {
    const { length } = JSON.stringify(played);
    if (size + length > MOST_STORED) return false;
    size += length;
    return true;
  };
  return { ...file, logs: logs.reverse().filter(fits).reverse() };
}
