// A player's progress: its shape, its defaults, and how one of any age is read. Everything is keyed by id.
import { copyData, currentName, isRecord, type Json, own, parseJson } from '../../core/data.ts';
import type { Entry, Snapshot } from '../../core/log.ts';
import type { GameData } from '../game-data.ts';
import type { Choice } from '../tabletop.ts';

const SAVE_VERSION = 1;

export interface LevelRecord {
  readonly wins: number;
  readonly losses: number;
  readonly stars: number;
  readonly best: number;
  /** Only in a game with statistics. */
  readonly streak?: number;
  readonly bestStreak?: number;
  readonly fewestMoves?: number;
}

/** A board in progress. Its setup is not kept, but made again from the choice and checked against `content`. */
export interface SavedBoard {
  readonly choice: Choice;
  readonly content: string;
  readonly seed: string;
  readonly snapshot: Snapshot;
  /** The way here, for undo: from the start of the game, or from a snapshot. */
  readonly from?: Snapshot;
  readonly entries: readonly Entry<unknown>[];
  /** Set if it has only been looked at, so that nothing is lost with it. */
  readonly isUntouched?: true;
}

export const withoutUndo = (board: SavedBoard): SavedBoard => ({ ...board, from: undefined, entries: [] });

type ById<T> = Readonly<Record<string, T>>;

export interface Profile {
  readonly levels: ById<LevelRecord>;
  /** The daily boards by date, and a mode's daily games by date and its id. */
  readonly days: ById<LevelRecord>;
  readonly options: ById<string>;
  /** The game's own saved fields. */
  readonly fields: ById<Json>;
  /** The lifetime counts that modes keep. */
  readonly ledger: ById<number>;
  /** By slot: see `slotOf`. */
  readonly boards: ById<SavedBoard>;
  /** The boards that a loaded code took the place of, so that they can be brought back. */
  readonly replaced?: ById<SavedBoard>;
  /** The slots last played, newest first. */
  readonly recent: readonly string[];
}

/** What a save needs to know of its game. */
export type SaveRules = Pick<GameData, 'id' | 'saved' | 'renamed'>;

export const NO_RECORD: LevelRecord = { wins: 0, losses: 0, stars: 0, best: 0 };

const DAILY = '@daily';

/** Whether a choice's `level`, or a slot, is a mode's. */
export const isMode = (id: string): boolean => id[0] === '@' && id !== DAILY;

/** Each level and each mode has a slot. So has the daily board, and each mode's daily game. */
export const slotOf = ({ level, daily }: Pick<Choice, 'level' | 'daily'>): string =>
  daily ? (isMode(level) ? level : '') + DAILY : level;

/** The board in a slot, if it has been played on. */
export const playedIn = ({ boards }: Profile, slot: string): SavedBoard | undefined =>
  own(boards, slot)?.isUntouched ? undefined : own(boards, slot);

export const newProfile = ({ saved }: Pick<GameData, 'saved'>): Profile => ({
  levels: {},
  days: {},
  options: {},
  fields: copyData(saved),
  ledger: {},
  boards: {},
  recent: [],
});

export type SaveReading =
  /** `isWhole` is false if some part was of the wrong kind and has its default instead. */
  { profile: Profile; isWhole: boolean } | { fault: 'damaged' | 'newer' | 'otherGame' };

class Reader {
  isWhole = true;

  /** A value of the same kind as its default. */
  like<T>(value: unknown, fallback: T): T {
    if (value === undefined) return fallback;
    if (typeof value === typeof fallback && value !== null && Array.isArray(value) === Array.isArray(fallback)) {
      return value as T;
    }
    this.isWhole = false;
    return fallback;
  }

  byId<T>(value: unknown, renamed: ById<string>, read: (item: unknown) => T | undefined): Record<string, T> {
    const stored = this.like<Record<string, unknown>>(value, {});
    const items: Record<string, T> = {};
    for (const id of Object.keys(stored)) {
      const name = currentName(id, renamed);
      const item = read(stored[id]);
      // An entry under the present name is newer than one under an old name.
      if (item !== undefined && name !== '__proto__' && (name === id || !own(stored, name))) items[name] = item;
    }
    return items;
  }

  readonly record = (value: unknown): LevelRecord => {
    const record: Record<string, unknown> = { ...this.like(value, {}) };
    const statistics = ['streak', 'bestStreak', 'fewestMoves'].filter((field) => field in record);
    for (const field of Object.keys(NO_RECORD).concat(statistics)) record[field] = this.like(record[field], 0);
    return record as unknown as LevelRecord;
  };

  board(value: unknown, renamed: ById<string>): SavedBoard | undefined {
    const board = this.like(value, {}) as SavedBoard;
    const { choice } = board;
    const hasChoice = isRecord(choice) && isRecord(choice.options) && isRecord(choice.screen);
    if (!hasChoice || typeof choice.level !== 'string' || typeof board.seed !== 'string' || !isRecord(board.snapshot)) {
      this.isWhole = false;
      return undefined;
    }
    const level = currentName(choice.level, renamed);
    return { ...board, choice: { ...choice, level }, entries: this.like(board.entries, []) };
  }
}

export const writeSave = (profile: Profile, game: SaveRules): string =>
  JSON.stringify({ version: SAVE_VERSION, game: game.id, profile });

/** Fields that this version does not know, and progress in levels that are gone, are kept as they are. */
export function readSave(text: string, game: SaveRules): SaveReading {
  const save = parseJson(text);
  if (!isRecord(save) || typeof save.version !== 'number') return { fault: 'damaged' };
  if (save.version > SAVE_VERSION) return { fault: 'newer' };
  if (!isRecord(save.profile) || typeof save.game !== 'string') return { fault: 'damaged' };
  if (save.game !== game.id && !game.renamed.game.includes(save.game)) return { fault: 'otherGame' };
  const stored = save.profile;
  const { levels, fields } = game.renamed;
  const reader = new Reader();
  const boards = (value: unknown) => reader.byId(value, levels, (board) => reader.board(board, levels));
  const profile: Profile = {
    ...stored,
    levels: reader.byId(stored.levels, levels, reader.record),
    days: reader.byId(stored.days, {}, reader.record),
    options: reader.byId(stored.options, {}, (value) => reader.like(value, '')),
    fields: { ...copyData(game.saved), ...reader.byId(stored.fields, fields, (value) => value as Json) },
    ledger: reader.byId(stored.ledger, {}, (value) => reader.like(value, 0)),
    boards: boards(stored.boards),
    ...('replaced' in stored && { replaced: boards(stored.replaced) }),
    recent: reader.like<unknown[]>(stored.recent, []).map((slot) => currentName(String(slot), levels)),
  };
  return { profile, isWhole: reader.isWhole };
}
