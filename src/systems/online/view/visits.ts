// What this device remembers of online games: a guest's token, and a host's whole party. Each is stored on its own, so
// two tabs can be two players, and only a tab's own storage says which is its own, so that a reload carries straight on.
// Visits are read from localStorage, and each has a copy in a durable store, which mends localStorage after a crash.
import { parseJson } from '../../../core/data.ts';
import { unlessThrown } from '../../../core/thrown.ts';
import { isCount, isText, isToken, maybe, shaped } from '../rules/protocol.ts';
import type { DurableStore } from './durable-store.ts';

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
  readonly durable: DurableStore;
  /** Milliseconds since 1970. */
  date(): number;
}

export class Visits {
  private readonly prefix: string;
  /** The latest `at` so far. Each is later than the last even if the clock goes back, so it tells which copy is newer. */
  private latest = 0;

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

  /** Takes back whatever localStorage lost in a crash. Call it before anything is read. */
  recover(): Promise<void> {
    return this.storages.durable.readAll().then((texts) => {
      const local = this.stored();
      for (const copy of texts.map((text) => parseJson(text)).filter(isStored) as Stored[]) {
        const isLost = !local.some(({ token, at }) => token === copy.token && at >= copy.at);
        if (isLost) this.writeLocal(copy, JSON.stringify(copy));
      }
    });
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

  /** Says whether it would outlast a reload. `onDurable` is called once it would outlast a crash too, or never can. */
  keep(visit: Visit, onDurable?: () => void): boolean {
    this.latest = Math.max(this.storages.date(), this.latest + 1);
    const text = JSON.stringify({ ...visit, version: VISIT_VERSION, at: this.latest });
    void this.storages.durable.write(this.keyOf(visit), text).then(onDurable);
    return this.writeLocal(visit, text);
  }

  forget(visit: Visit): void {
    void this.storages.durable.write(this.keyOf(visit));
    unlessThrown(() => this.storages.local().removeItem(this.keyOf(visit)));
  }

  /** The party that this browser hosts in a room, if it does. */
  hostedIn(room: string | undefined): Visit | undefined {
    return this.all().find(({ code, party }) => party && room && code === room);
  }

  private writeLocal(visit: Visit, text: string): boolean {
    return unlessThrown(() => this.storages.local().setItem(this.keyOf(visit), text) ?? true) ?? false;
  }

  private stored(): Stored[] {
    const read = (shelf: Storage): unknown[] =>
      Array.from({ length: shelf.length }, (_, index) => shelf.key(index) ?? '')
        .filter((key) => key.startsWith(`${this.prefix}:`))
        .map((key) => parseJson(shelf.getItem(key) ?? ''));
    const stored = (unlessThrown(() => read(this.storages.local())) ?? []).filter(isStored) as Stored[];
    for (const { at } of stored) this.latest = Math.max(this.latest, at);
    return stored.sort((a, b) => b.at - a.at);
  }
}
