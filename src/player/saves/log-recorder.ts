// Subscribes the play log to the state. It is written when a board is left or the page is hidden, not after every move.
import { hashText } from '../../core/data.ts';
import type { AnyTable } from '../../core/table.ts';
import { unlessThrown } from '../../core/thrown.ts';
import type { Play } from '../state.ts';
import type { Choice } from '../tabletop.ts';
import { isKept } from '../world.ts';
import { PLAY_LOG_VERSION, type PlayLog, parsePlayLog, withStretch } from './play-log.ts';
import type { SaveRules } from './profile.ts';
import type { KeyValueStore } from './store.ts';

const positionOf = (table: AnyTable): string => hashText(JSON.stringify(table.snapshot()));

export class LogRecorder {
  private file: PlayLog;
  /** The play since the log was last written: from the table `first` to `table`. */
  private stretch?: { choice: Choice; first: AnyTable; table: AnyTable; times: number[]; lastAt: number };

  constructor(
    private readonly shelf: () => KeyValueStore,
    private readonly key: string,
    private readonly game: SaveRules,
  ) {
    this.file = { version: PLAY_LOG_VERSION, game: game.id, logs: [] };
  }

  note(watched: Play | undefined, time: number): void {
    const play = isKept(watched) ? watched : undefined;
    if (this.stretch && !play?.table.hasLogOf(this.stretch.table)) {
      this.read();
      this.stretch = undefined;
    }
    if (!play) return;
    const { choice, table } = play;
    this.stretch ??= { choice, first: table, table, times: [], lastAt: time };
    const { stretch } = this;
    if (table === stretch.table) return;
    const made = Math.max(0, table.length - stretch.first.length);
    // A tap that is taken back makes the log shorter, and one frame can hold several moves.
    stretch.times.splice(made);
    for (; stretch.times.length < made; stretch.lastAt = time) stretch.times.push(Math.round(time - stretch.lastAt));
    stretch.table = table;
  }

  /** Brings the stored log up to date, and returns it. Without storage it lasts as long as the page. */
  read(): PlayLog {
    const { stretch } = this;
    const stored = unlessThrown(() => this.shelf().getItem(this.key));
    const parsed = stored ? parsePlayLog(stored, this.game) : undefined;
    this.file = parsed ?? this.file;
    if (!stretch || stretch.times.length === 0) return this.file;
    const { choice, first, table, times } = stretch;
    this.file = withStretch(
      this.file,
      { choice, log: table.log(), times, reached: positionOf(table) },
      positionOf(first),
    );
    this.stretch = { ...stretch, first: table, times: [] };
    // A log from a later version is left as it is.
    if (parsed || !stored) unlessThrown(() => this.shelf().setItem(this.key, JSON.stringify(this.file)));
    return this.file;
  }

  erase(): void {
    this.stretch = undefined;
    this.file = { ...this.file, logs: [] };
    unlessThrown(() => this.shelf().removeItem(this.key));
  }
}
