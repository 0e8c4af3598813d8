// Keeps a profile in the browser's storage, which may be blocked, full, shared with another tab, or hold a save that this
// version cannot read. In no case is the game stopped or anything stored lost.
import { mergeArrival, mergeChanges } from './merge.ts';
import { newProfile, type Profile, readSave, type SaveRules, writeSave } from './profile.ts';

export type KeyValueStore = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

/** What has gone wrong. The player is told by the line `trouble.<name>`. */
export type Trouble = 'blocked' | 'full' | 'unreadable' | 'newer' | 'namesake';

export interface Stored {
  profile: Profile;
  trouble?: Trouble;
}

const MOST_ASIDE = 20;

const troubleOf = (error: unknown): Trouble => (/quota/i.test(String((error as Error)?.name)) ? 'full' : 'blocked');

export class Store {
  readonly key: string;
  readonly logKey: string;
  /** What this tab last read or wrote, as a profile and as text. */
  private base: Profile;
  private text: string | null = null;

  /** `shelf` is a function because merely naming `localStorage` throws where it is blocked. */
  constructor(
    private readonly shelf: () => KeyValueStore,
    private readonly game: SaveRules,
    private readonly name: string,
  ) {
    this.key = this.keyFor(game.id);
    this.logKey = `${this.key}:play-log`;
    this.base = newProfile(game);
  }

  load(): Stored {
    const stored = this.sync(this.base);
    try {
      return { ...stored, profile: this.withLeftovers(stored.profile) };
    } catch (error) {
      return { trouble: troubleOf(error), ...stored };
    }
  }

  /** Takes in what other tabs have written, without writing. */
  sync(mine: Profile): Stored {
    try {
      return this.catchUp(mine);
    } catch (error) {
      return { profile: mine, trouble: troubleOf(error) };
    }
  }

  /** Writes the profile, joined with what other tabs have written, and returns that. */
  save(mine: Profile): Stored {
    let stored: Stored = { profile: mine };
    try {
      stored = this.catchUp(mine);
      this.write(stored.profile);
      return stored;
    } catch (error) {
      return { profile: stored.profile, trouble: troubleOf(error) };
    }
  }

  private keyFor(id: string): string {
    return `baize:${id}:${this.name}`;
  }

  private write(profile: Profile): void {
    const text = writeSave(profile, this.game);
    this.makeRoomFor(() => this.shelf().setItem(this.key, text));
    this.text = text;
    this.base = profile;
  }

  /** Progress matters more than the play log, which gives way to it if that is enough. */
  private makeRoomFor(write: () => void): void {
    try {
      write();
    } catch (error) {
      const log = this.shelf().getItem(this.logKey);
      if (log === null) throw error;
      this.shelf().removeItem(this.logKey);
      try {
        write();
      } catch {
        this.shelf().setItem(this.logKey, log);
        throw error;
      }
    }
  }

  private catchUp(mine: Profile): Stored {
    const text = this.shelf().getItem(this.key);
    if (text === null || text === this.text) return { profile: mine };
    const reading = readSave(text, this.game);
    const isWhole = 'profile' in reading && reading.isWhole;
    // If this throws, the stored text is not marked as read, so no later save writes over it either.
    if (!isWhole) this.setAside(text);
    this.text = text;
    if ('fault' in reading) return { profile: mine, trouble: reading.fault === 'newer' ? 'newer' : 'unreadable' };
    const profile = mergeChanges(this.base, mine, reading.profile);
    this.base = reading.profile;
    return isWhole ? { profile } : { profile, trouble: 'unreadable' };
  }

  private asideKeys(): string[] {
    return Array.from({ length: MOST_ASIDE }, (_, index) => `${this.key}:aside:${index}`);
  }

  private setAside(text: string): void {
    const shelf = this.shelf();
    const keys = this.asideKeys();
    if (keys.some((key) => shelf.getItem(key) === text)) return;
    const free = keys.find((key) => shelf.getItem(key) === null);
    if (!free) throw { name: 'QuotaExceededError' };
    this.makeRoomFor(() => shelf.setItem(free, text));
  }

  /** Takes in what an older version set aside, and on a first visit what was saved under the game's earlier ids. */
  private withLeftovers(present: Profile): Profile {
    const shelf = this.shelf();
    const formerKeys = shelf.getItem(this.key) === null ? this.game.renamed.game.map((id) => this.keyFor(id)) : [];
    let profile = present;
    for (const key of formerKeys.concat(this.asideKeys())) {
      const reading = readSave(shelf.getItem(key) ?? '', this.game);
      const isFormer = formerKeys.includes(key);
      if ('fault' in reading || !(reading.isWhole || isFormer)) continue;
      profile = mergeArrival(newProfile(this.game), reading.profile, profile);
      // A former id's save stays where it is, for the copy of the game that still has that id.
      if (!isFormer && !this.save(profile).trouble) shelf.removeItem(key);
    }
    return profile;
  }
}
