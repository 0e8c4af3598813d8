// What this device remembers of online games: a guest's token, and a host's whole party. Each is stored on its own, so
// two tabs can be two players, and only a tab's own storage says which is its own, so that a reload carries straight on.
import { parseJson } from '../../../core/data.ts';
import { unlessThrown } from '../../../core/thrown.ts';
import { isCount, isText, isToken, maybe, shaped } from '../rules/protocol.ts';

const VISIT_VERSION = 1;
const KEPT_MS = 14 * 24 * 3600 * 1000;
const MOST_VISITS = 8;

export interface Visit {
  readonly token: string;
  /** The room on the relay, if there is one. */
  readonly code?: string;
  /** The host's name, to know the game by. */
  readonly hostName?: string;
  /** Only a host has these: the key to the room, and the party. */
  readonly key?: string;
  readonly party?: unknown;
}

type Stored = Visit & { readonly version: number; readonly at: number };

const isStored = shaped({
  version: (version) => version === VISIT_VERSION,
  at: isCount,
  token: isToken,
  code: maybe(isText),
  hostName: maybe(isText),
  key: maybe(isText),
});

interface Storages {
  local(): Storage;
  tab(): Storage;
  /** Milliseconds since 1970. */
  date(): number;
}

export class Visits {
  private readonly prefix: string;

  constructor(
    game: string,
    private readonly storages: Storages,
  ) {
    this.prefix = `baize:${game}:online`;
  }

  get name(): string {
    return unlessThrown(() => this.storages.local().getItem(`${this.prefix}-name`)) ?? '';
  }

  set name(name: string) {
    unlessThrown(() => this.storages.local().setItem(`${this.prefix}-name`, name));
  }

  keyOf({ token }: Visit): string {
    return `${this.prefix}:${token}`;
  }

  /** The latest first. Any that are damaged, or from a later version, are left as they are. */
  all(): Visit[] {
    return this.stored().filter(({ at }) => this.storages.date() - at < KEPT_MS);
  }

  /** The one that this tab had open. */
  current(): Visit | undefined {
    const token = unlessThrown(() => this.storages.tab().getItem(this.prefix));
    return this.stored().find((visit) => visit.token === token);
  }

  /** Makes a visit this tab's own, and clears away old ones. */
  begin(visit: Visit | undefined): void {
    unlessThrown(() => this.storages.tab().setItem(this.prefix, visit?.token ?? ''));
    const kept = this.all()
      .slice(0, MOST_VISITS)
      .concat(visit ?? []);
    for (const old of this.stored()) if (!kept.some(({ token }) => token === old.token)) this.forget(old);
  }

  /** Says whether it could be stored. */
  keep(visit: Visit): boolean {
    const text = JSON.stringify({ ...visit, version: VISIT_VERSION, at: this.storages.date() });
    return unlessThrown(() => this.storages.local().setItem(this.keyOf(visit), text) ?? true) ?? false;
  }

  forget(visit: Visit): void {
    unlessThrown(() => this.storages.local().removeItem(this.keyOf(visit)));
  }

  private stored(): Stored[] {
    const read = (shelf: Storage): unknown[] =>
      Array.from({ length: shelf.length }, (_, index) => shelf.key(index) ?? '')
        .filter((key) => key.startsWith(`${this.prefix}:`))
        .map((key) => parseJson(shelf.getItem(key) ?? ''));
    const stored = (unlessThrown(() => read(this.storages.local())) ?? []).filter(isStored) as Stored[];
    return stored.sort((a, b) => b.at - a.at);
  }
}
