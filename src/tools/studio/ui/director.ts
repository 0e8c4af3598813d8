// Directs the stand: one situation, played in step on a page for each seat on show.
// Whatever it keeps from a page is copied through JSON, or the page could never be freed.

import { fieldOf } from '../../../content/field-name.ts';
import type { Call, Situation } from '../../../content/situation.ts';
import { sameData, throughJson } from '../../../core/data.ts';
import type { Entry } from '../../../core/log.ts';
import { clamp } from '../../../core/numbers.ts';
import type { Size } from '../../../stage/scene.ts';
import { screenOf, windowFor } from '../../driver/screens.ts';
import { missOf } from '../../presets/expectations.ts';
import type { Menu } from '../probe/preview.ts';
import type { Probe } from '../probe/probe.ts';
import type { Stand } from '../probe/stand.ts';
import type { Opening } from '../protocol.ts';
import { device } from './frames.tsx';
import { FRAME_MS } from './pace.tsx';
import { Watched } from './store.ts';

interface Settings {
  seat: number;
  showsAll: boolean;
  /** Who plays on once the scene is over. */
  bots: 'others' | 'all' | 'none';
  speed: number;
  /** Time stands still. */
  isPaused: boolean;
  /** The scene's next move comes by itself. */
  isRunning: boolean;
  repeats: boolean;
}

const UNOPENED: Opening = { situation: {} };

class Director extends Watched {
  opening = UNOPENED;
  /** The opening's, with the moves that have been played since. */
  situation: Situation = {};
  at = 0;
  fault = '';
  menu?: Menu;
  settings: Settings = {
    seat: 0,
    showsAll: false,
    bots: 'others',
    speed: 1,
    isPaused: false,
    isRunning: true,
    repeats: false,
  };
  /** By frame. With one frame it shows the chosen seat, and with more each shows the seat of its number. */
  private readonly probes = new Map<number, Probe>();

  get probe(): Probe | undefined {
    return this.probes.get(this.settings.showsAll ? this.settings.seat : 0) ?? this.probes.get(0);
  }

  /** The page of the chosen seat, if the situation could be posed. */
  get lead(): Stand | undefined {
    return this.probe?.stand?.isOpen ? this.probe.stand : undefined;
  }

  get moves(): number {
    return this.lead?.scene.length ?? 0;
  }

  get isPlaying(): boolean {
    return !this.settings.isPaused && this.settings.isRunning;
  }

  set(changes: Partial<Settings>): void {
    this.settings = { ...this.settings, ...changes };
    if ('seat' in changes || 'showsAll' in changes) {
      for (const [frame, { stand }] of this.probes) stand?.sit(this.seatIn(frame));
      this.show(this.at, false);
    }
    this.changed();
  }

  open(opening: Opening): void {
    const { situation, move = 0, repeats = Boolean(situation.moves?.length) } = opening;
    const { size = situation.screen ?? 'tall' } = opening;
    device.set(windowFor(size));
    [this.opening, this.situation] = [opening, situation];
    this.at = repeats ? Math.max(0, move - 1) : move;
    const { seat = situation.seat ?? 0 } = opening;
    this.settings = { ...this.settings, seat, repeats, isPaused: false, isRunning: true };
    for (const frame of this.probes.keys()) this.pose(frame);
    this.changed();
  }

  /** Starts a plain board, with some of the present choices changed. */
  setUp(changes: Situation): void {
    const { level, journey, options, seed } = this.situation;
    const situation = { level, journey, options, seed, screen: screenOf(device.value), ...changes };
    this.open({ situation, seat: this.settings.seat });
  }

  /** A board that has been posed or played on must stay as it was set up. */
  resize(size: Size): void {
    const { poses = [], moves = [], position } = this.situation;
    device.set(size);
    if (!this.opening.preset && !position && poses.length + moves.length === 0) this.setUp({});
  }

  /** The situation that begins after so many of the moves, with the rest as its scene. */
  from(at: number): Situation {
    const { level, journey, options, screen, seed, position, poses } = this.situation;
    const { lead } = this;
    // The opening of a daily board or a journey cannot be had again from its seed alone.
    const isOwn = this.opening.choice?.daily !== undefined || this.opening.choice?.ledger !== undefined;
    const start =
      lead && (at > 0 || (isOwn && !position && !poses?.length))
        ? { position: lead.tableAt(at).snapshot() }
        : { position, poses };
    const moves = lead?.scene.slice(at).map(({ entry }) => entry);
    return throughJson({
      level,
      journey,
      options,
      screen,
      seed,
      seat: this.settings.seat || undefined,
      ...start,
      moves,
    });
  }

  /** Poses the position on show. Throws if the pose is refused. */
  addPose(call: Call): void {
    this.lead?.call('poses', call);
    const here = this.from(this.at);
    this.setPoses([...(here.poses ?? []), call], here);
  }

  setPoses(poses: readonly Call[], base = this.from(0)): void {
    const { choice } = this.opening;
    this.open({ situation: { ...base, poses, moves: [] }, choice, size: screenOf(device.value) });
  }

  /** A preset's file has been saved again, or is still as it was. */
  notice(presets: ReadonlyArray<{ id: string; preset: Situation }>): void {
    const { preset } = presets.find(({ id }) => id === this.opening.preset) ?? {};
    if (preset && !sameData(preset, this.opening.situation)) {
      this.open({ preset: this.opening.preset, situation: preset, size: screenOf(device.value) });
    }
  }

  attach(frame: number, probe: Probe): void {
    if (this.opening === UNOPENED) this.setUp({});
    this.probes.set(frame, probe);
    this.menu = probe.preview && throughJson(probe.preview.menu());
    this.pose(frame);
    this.changed();
  }

  detach(frame: number): void {
    this.probes.delete(frame);
  }

  togglePlay(): void {
    const { isPlaying } = this;
    this.set({ isPaused: isPlaying, isRunning: true });
  }

  /** Goes to a move by hand. Time goes on, so that another move can be tried from there. */
  scrub(at: number, plays = false): void {
    this.settings = { ...this.settings, isRunning: false, isPaused: false };
    this.show(at, plays);
  }

  seek(ms: number): void {
    this.set({ isPaused: true });
    for (const stand of this.stands()) stand.seek(ms);
  }

  /** A frame on or back, over the edge of a move if need be. */
  step(frames: 1 | -1): void {
    const { lead } = this;
    if (!lead) return;
    if (frames > 0 && lead.playhead >= lead.length && this.at < this.moves) this.show(this.at + 1, true);
    if (frames < 0 && lead.playhead <= 0 && this.at > 0) this.show(this.at - 1, false);
    if (frames < 0) this.seek(lead.playhead - FRAME_MS);
    else for (const probe of this.probes.values()) probe.step(FRAME_MS);
    this.set({ isPaused: true });
  }

  play(entry: Entry<unknown>): void {
    this.settings = { ...this.settings, repeats: false, isRunning: true };
    this.spread([entry]);
  }

  /** Once a frame: passes on what has been played on any page, and moves the scene on. */
  tick(): void {
    for (const stand of this.stands()) this.listenTo(stand);
    const { lead, settings } = this;
    if (!lead) return;
    const isOver = this.at >= this.moves;
    const repeats = settings.repeats && this.moves > 0;
    const letsGamePlay = settings.bots === 'others' || (settings.bots === 'none' && lead.seats === 1);
    for (const stand of this.stands()) stand.isLive = stand === lead && isOver && !repeats && letsGamePlay;
    if (!this.isPlaying || !lead.isRested(lead.scene[this.at]?.entry)) return;
    if (!isOver) this.show(this.at + 1, true);
    else if (settings.repeats) this.show(Math.max(0, (this.opening.move ?? 0) - 1), !this.opening.move);
    else if (settings.bots === 'all') this.spread([lead.botEntry() ?? []].flat());
  }

  private listenTo(stand: Stand): void {
    const news = stand.news();
    if (news === 'left') this.show(0, true);
    else if (news === 'back') this.show(this.at - 1, false);
    else if (news.length > 0) {
      this.settings = { ...this.settings, repeats: false, isRunning: true };
      this.spread(throughJson(news), stand);
    }
  }

  /** Puts new moves in place of the rest of the scene, on every page but the one that they came from. */
  private spread(entries: Entry<unknown>[], source?: Stand): void {
    if (entries.length === 0) return;
    for (const stand of this.stands()) if (stand !== source) stand.follow(this.at, entries);
    const { scene = [] } = source ?? this.lead ?? {};
    this.at = scene.length;
    this.situation = { ...this.situation, moves: throughJson(scene.map(({ entry }) => entry)) };
    this.opening = { ...this.opening, move: undefined };
    this.fault = '';
    this.changed();
  }

  private stands(): Stand[] {
    return [...this.probes.values()].flatMap(({ stand }) => (stand?.isOpen ? stand : []));
  }

  private seatIn(frame: number): number {
    return this.settings.showsAll ? frame : this.settings.seat;
  }

  private show(at: number, plays: boolean): void {
    this.at = clamp(at, 0, this.moves);
    for (const stand of this.stands()) stand.goTo(this.at, plays);
    this.changed();
  }

  /** A level whose id changes with each edit is known by its number, on the stand and in the presets captured there. */
  private numberLevel(): void {
    const index = this.menu?.levels.findIndex(({ id, isHashed }) => isHashed && id === this.situation.level) ?? -1;
    if (index < 0) return;
    this.situation = { ...this.situation, level: String(index + 1) };
    this.opening = { ...this.opening, choice: undefined };
  }

  private pose(frame: number): void {
    const { stand } = this.probes.get(frame) ?? {};
    if (!stand) return;
    this.numberLevel();
    const fault = stand.open(this.situation, this.seatIn(frame), this.opening.choice);
    this.fault = fault ? `${fault.path.length > 0 ? `${fieldOf(fault.path)}: ` : ''}${missOf(fault).message}` : '';
    if (!stand.isOpen) return;
    this.at = Math.min(this.at, stand.scene.length);
    this.settings = { ...this.settings, seat: Math.min(this.settings.seat, stand.seats - 1) };
    stand.goTo(this.at, this.at === 0 && frame === 0 && !this.settings.showsAll);
  }
}

export const director = new Director();
