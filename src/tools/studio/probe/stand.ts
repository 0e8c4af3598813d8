// One seat's page on the stand. It holds a posed position and every table that its scene leads to, and shows any of
// them on the real board. Tables and stages are values, so going back is only a matter of showing an earlier one.

import type { Call, Situation } from '../../../content/situation.ts';
import type { Entry } from '../../../core/log.ts';
import { clamp, upTo } from '../../../core/numbers.ts';
import { deadlineOf, nextPly } from '../../../core/referee.ts';
import { AUTHORITY } from '../../../core/rules.ts';
import { type AnyTable, enter } from '../../../core/table.ts';
import { unlessThrown } from '../../../core/thrown.ts';
import { seatAt } from '../../../player/debug-surface.ts';
import { firstUi } from '../../../player/opening.ts';
import { showStill, showTable } from '../../../player/stage-updates.ts';
import type { AnyTabletop, Choice } from '../../../player/tabletop.ts';
import { isPlaying, type Playing, tableOf, withPlay } from '../../../player/world.ts';
import { EMPTY_SCENE } from '../../../stage/scene.ts';
import { advanceStage, isStill, type Stage } from '../../../stage/stage.ts';
import { callOn, namesOf, type Played, playScene, pose, Unposable } from '../../driver/situation.ts';
import type { Preview } from './preview.ts';
import { tapsFor } from './taps.ts';

/** A beat of the move on show. Times are milliseconds from the move's start. */
interface Bar {
  readonly name: string;
  readonly start: number;
  readonly end: number;
  readonly isExclusive: boolean;
  readonly event?: number;
  readonly motions: readonly string[];
  readonly pieces: number;
}

/** How long the board rests between the moves of a scene. */
const REST_MS = 400;

export class Stand {
  /** Whether the game's own bots and deadlines may move. Only one of the pages on the stand lets them. */
  isLive = false;
  scene: Played[] = [];
  /** How many of the scene's moves have been played. */
  at = 0;
  /** The stage as the move on show began. */
  private shot?: Stage<unknown>;
  private posed?: Playing;
  private seat?: number;
  private preview!: Preview;
  private readonly taps = new WeakMap<AnyTable, Map<string, string[] | undefined>>();

  /** The tabletop with one person at it, who is never asked to pass the device, and with a hold on its bots. */
  adapt<Adapted extends AnyTabletop>(tabletop: Adapted): Adapted {
    const { board, modes } = tabletop;
    const others = (): number[] => upTo(this.seats).filter((at) => at !== this.seat);
    return {
      ...tabletop,
      modes: modes?.map((mode) => this.adapt(mode)),
      bots: (choice) => (this.seat === undefined ? (tabletop.bots?.(choice) ?? []) : others()),
      board: {
        ...board,
        holds: (moment) => !this.isLive || moment.outcome !== undefined || (board.holds?.(moment) ?? false),
        read: (gesture, moment) => {
          const reaction = board.read(gesture, moment);
          // A move that a board makes by itself would cut the scene short.
          return gesture.type === 'tick' && !this.isLive && reaction?.move !== undefined ? undefined : reaction;
        },
      },
    };
  }

  mount(preview: Preview): void {
    this.preview = preview;
  }

  get isOpen(): boolean {
    return this.posed !== undefined;
  }

  get seats(): number {
    return this.posed?.play.table.seats ?? 1;
  }

  /** Poses a situation and works out its scene. After a fault in a move, the scene is what came before it. */
  open(situation: Situation, seat: number, choice?: Choice): Unposable | undefined {
    const { state, world } = this.preview;
    [this.seat, this.posed, this.shot, this.scene, this.at] = [undefined, undefined, undefined, [], 0];
    try {
      this.posed = pose(
        this.preview,
        { ...state, play: undefined, profile: { ...state.profile, boards: {} } },
        situation,
        choice,
      );
      this.seat = Math.min(seat, this.seats - 1);
      playScene(world, tableOf(this.posed.play), situation.moves ?? [], this.scene);
      return undefined;
    } catch (thrown) {
      if (thrown instanceof Unposable) return thrown;
      throw thrown;
    }
  }

  sit(seat: number): void {
    this.seat = Math.min(seat, this.seats - 1);
  }

  tableAt(at: number): AnyTable {
    return (this.scene[at - 1] ?? (this.posed as Playing).play).table;
  }

  /** Shows the position after so many moves: at rest, or with the last of them about to play. */
  goTo(at: number, plays: boolean): void {
    if (!this.posed) return;
    const isNext = plays && at === this.at + 1 && this.preview.state.play?.table === this.tableAt(this.at);
    this.at = clamp(at, 0, this.scene.length);
    const table = this.tableAt(this.at);
    const { size, settings } = this.preview.state;
    const { world } = this.preview;
    const resting = (on: AnyTable) =>
      seatAt(world, { ...(this.posed as Playing), size, settings, cues: [] }, on) as Playing;
    let state = isNext ? (this.preview.state as Playing) : resting(this.tableAt(this.at - 1));
    const entry = this.scene[this.at - 1]?.entry;
    if (entry) state = showTable(world, state, table, 'undo' in entry ? 'undo' : 'move');
    else if (!table.log().from) {
      state = showTable(world, withPlay(state, { stage: { ...state.play.stage, scene: EMPTY_SCENE } }), table, 'start');
    }
    this.shot = state.play.stage;
    this.preview.put(plays ? state : withPlay(state, { stage: advanceStage(this.shot, this.length + 1).stage }));
  }

  /** Takes up moves that were made elsewhere, in place of the scene's from `at` on. */
  follow(at: number, entries: readonly Entry<unknown>[]): void {
    if (!this.posed) return;
    this.scene.length = Math.min(at, this.scene.length);
    for (const entry of entries) if (this.extend(entry)) this.goTo(this.scene.length, true);
  }

  /**
   * The entries that a finger, a bot or a deadline has added here since it was last asked. `back` is a tap that was
   * taken back, and `left` a board that was started again or closed.
   */
  news(): Entry<unknown>[] | 'back' | 'left' {
    const { state } = this.preview;
    if (!this.posed) return [];
    const known = this.tableAt(this.at);
    if (!isPlaying(state) || !state.play.table.hasLogOf(known)) return 'left';
    const [table, { stage }] = [tableOf(state.play), state.play];
    if (table === known) return [];
    if (table.length <= known.length) return 'back';
    const entries = table.log().entries.slice(known.length);
    this.scene.length = this.at;
    for (const entry of entries.slice(0, -1)) this.extend(entry);
    this.at = this.scene.push({ entry: entries[entries.length - 1], table });
    this.shot = stage;
    return entries;
  }

  /** Whether the board has been still for long enough that the next move may come. */
  isRested(next: Entry<unknown> | undefined): boolean {
    const { play } = this.preview.state;
    if (!play || !isStill(play.stage)) return false;
    const due = next?.seat === AUTHORITY ? deadlineOf(tableOf(play))?.ms : undefined;
    return this.preview.engine.time - play.activeAt >= Math.min(due ?? REST_MS, REST_MS);
  }

  /** What players would tap for a move that is made after so many others, in the game's own words. */
  tapped(at: number, seat: number, move: unknown): string[] | undefined {
    const table = this.tableAt(at);
    const known = this.taps.get(table) ?? new Map<string, string[] | undefined>();
    this.taps.set(table, known);
    const key = JSON.stringify([seat, move]);
    if (seat === AUTHORITY || typeof move === 'string' || known.has(key)) return known.get(key);
    const { world } = this.preview;
    const posed = seatAt(world, this.posed as Playing, table) as Playing;
    const ui = firstUi(world, { table, choice: posed.play.choice, seat }, true, posed.settings);
    const targets = unlessThrown(() => tapsFor(world, showStill(posed, { seat, view: table.view(seat), ui }), move));
    return known
      .set(
        key,
        targets?.map(({ label }) => this.preview.say(label)),
      )
      .get(key);
  }

  botEntry(): Entry<unknown> | undefined {
    return nextPly(this.tableAt(this.at));
  }

  /** How long the move on show takes to play. */
  get length(): number {
    const { queue = [], time = 0 } = this.shot ?? {};
    return queue.reduce((latest, { end }) => Math.max(latest, end - time), 0);
  }

  get playhead(): number {
    const stage = this.preview.state.play?.stage;
    if (!stage || !this.shot || isStill(stage)) return this.length;
    return clamp(stage.time - this.shot.time, 0, this.length);
  }

  /** Shows the move on show as it is so many milliseconds in. */
  seek(ms: number): void {
    const { state } = this.preview;
    if (!this.shot || !isPlaying(state)) return;
    this.preview.put(withPlay(state, { stage: advanceStage(this.shot, Math.max(0, ms)).stage }));
  }

  bars(): Bar[] {
    const { queue = [], time = 0 } = this.shot ?? {};
    return queue
      .filter(({ beat }) => beat.steps.length > 0)
      .map(({ beat, start, end }) => ({
        name: beat.name,
        start: Math.max(0, start - time),
        end: Math.max(0, end - time),
        isExclusive: beat.exclusive !== false,
        event: beat.event,
        motions: Array.from(new Set(beat.steps.map(({ motion }) => motion.name))),
        pieces: new Set(beat.steps.map(({ piece }) => piece)).size,
      }));
  }

  names(sort: 'poses' | 'readings'): string[] {
    return this.posed ? namesOf(sort, this.preview.world.tabletop, this.posed.play.choice) : [];
  }

  /** Gives a reading, or tries a pose without keeping it. Throws if it cannot be had. */
  call(sort: 'poses' | 'readings', call: Call): unknown {
    return callOn(this.preview, this.preview.state as Playing, sort, call);
  }

  private extend(entry: Entry<unknown>): boolean {
    const played = enter(this.tableAt(this.scene.length), entry);
    if (played.ok) this.scene.push({ entry, table: played.table });
    return played.ok;
  }
}
