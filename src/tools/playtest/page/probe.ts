// The extra that lets a test steer a page: it shows any screen, holds or hurries time, and makes a bot's moves.
// It is never in a page that a player is given.

import { hashText, isRecord } from '../../../core/data.ts';
import { suggestion } from '../../../core/referee.ts';
import type { GameData } from '../../../player/game-data.ts';
import { easeScale } from '../../../player/making-way.ts';
import { seeAll } from '../../../player/page/tap-guard.ts';
import { levelsOf } from '../../../player/progress.ts';
import { newProfile } from '../../../player/saves/profile.ts';
import { showStill } from '../../../player/stage-updates.ts';
import type { AppState } from '../../../player/state.ts';
import type { Page, PageHooks } from '../../../player/system.ts';
import { isPlaying, tableOf, withPlay } from '../../../player/world.ts';
import { isStill } from '../../../stage/stage.ts';
import { JOURNEY, journeyOf } from '../../../systems/journey/view/mode-id.ts';
import type { Tutorial } from '../../../systems/tutorial/view/steps.ts';
import { Driver } from '../../driver/driver.ts';
import { scoutJourney } from '../../journey/scout.ts';
import { Atlas } from './atlas.ts';
import { blemishesOf } from './blemishes.ts';
import { Inspector, type Look, type Seen } from './inspector.ts';
import { scoutGame } from './scout.ts';
import { pointOn, tapsToMove } from './taps.ts';
import { scoutTutorial } from './tutorial-scout.ts';

function finishEntrances(): void {
  for (const each of document.getAnimations?.() ?? []) {
    if (each.effect?.getComputedTiming().endTime !== Infinity) each.finish();
  }
}

const decoded = (images: HTMLImageElement[]) => Promise.all(images.map((image) => image.decode?.().catch(() => {})));

const nextFrame = (): Promise<unknown> => new Promise((resolve) => requestAnimationFrame(resolve));

/** For `JSON.stringify`: the order of keys is no part of a position. */
const inOrder = (_: string, value: unknown): unknown =>
  isRecord(value)
    ? Object.keys(value)
        .sort()
        .map((key) => [key, value[key]])
        .filter(([, each]) => each !== undefined)
    : value;

export class Probe {
  private driver?: Driver;
  private say?: Page['shell']['say'];
  private refresh?: Page['refresh'];
  /** One for upright windows and one for the rest, since boards are set up for the window's shape. */
  private readonly atlases = new Map<boolean, Atlas>();
  private inspector?: Inspector;
  private isHeld = false;
  /** How far the game's time is ahead of the engine's, and how much more the next frame adds. */
  private ahead = 0;
  private leap = 0;
  private arrivedAt: string | null = null;

  private readonly thrown: string[] = [];

  constructor(private readonly data: GameData) {
    window.addEventListener('error', ({ message }) => this.thrown.push(message));
    window.addEventListener('unhandledrejection', ({ reason }) => this.thrown.push(String(reason)));
  }

  readonly extra: PageHooks = {
    // The same boards every time, so that a fault can be found again, and all their effects however slow the computer.
    host: (host) => ({ ...host, seed: 'probe', settings: { graphics: 'all', ...host.settings } }),
    game: (game) => ({
      ...game,
      update: (state, api, seconds) => {
        const passed = (this.isHeld ? 0 : seconds) + this.leap / 1000;
        this.ahead += (passed - seconds) * 1000;
        this.leap = 0;
        return game.update(state, { ...api, time: api.time + this.ahead }, passed);
      },
      render: (state, frame) => (this.inspector?.isBlind ? undefined : game.render(state, frame)),
    }),
    start: (page) => {
      this.driver = new Driver(page.engine, { ...page.world, now: () => page.engine.time + this.ahead });
      this.inspector = new Inspector(this.driver, this);
      this.say = page.shell.say;
      this.refresh = page.refresh;
      this.arrivedAt = this.position();
    },
  };

  /** A game on the bare engine has only its canvas. */
  isReady(): boolean {
    return this.driver !== undefined || document.querySelector('canvas.bare') !== null;
  }

  /** One screen of each form, and with `variants` every level, event and shop too. */
  screens(variants = false): string[] {
    if (!this.driver) return ['game'];
    const { screens } = this.scouted();
    return Array.from(screens.keys()).filter((name) => variants || !screens.get(name)?.isVariant);
  }

  /** Shows a screen, and holds time there. It gives false if this window's size leaves no such screen. */
  show(name: string): Promise<boolean> {
    const isThere = this.pose(name);
    return this.settle().then(() => isThere);
  }

  /** Shows each screen in turn, unseen, and gives what is wrong with it. */
  lookAt(screens: readonly string[], look: Look): Seen[] | Promise<Seen[]> {
    return this.inspector?.lookAt(screens, look) ?? [{ screen: screens[0], blemishes: this.blemishes() }];
  }

  /** As `show`, but it waits for no frame of the browser's. */
  glance(name: string): Promise<boolean> {
    if (!this.driver) return this.show(name);
    return Promise.resolve(name)
      .then(() => this.pose(name))
      .then((isThere) =>
        decoded(Array.from(document.images).filter(({ complete }) => !complete))
          .then(() => this.step())
          .then(() => this.refresh?.())
          .then(() => this.finishMotion())
          .then(() => isThere),
      );
  }

  /** A system's own screen stays until it is backed out of. */
  goHome(settings: AppState['settings']): Promise<void> {
    const backOut = this.state.screen === 'extra' ? this.send('back') : Promise.resolve();
    return backOut.then(() => this.put(this.scouted().home, settings)).then(() => this.step());
  }

  /** Presses the button that a line of the game's words names, and gives whether there was one. */
  press(key: string): Promise<boolean> {
    const label = this.say?.(key);
    const button = Array.from(document.querySelectorAll('button')).find(
      (each) => each.getAttribute('aria-label') === label,
    );
    button?.click();
    return this.settle().then(() => button !== undefined);
  }

  /** The screens of online play, each with the button that leads to it. Hosting would reach a relay, if there is one. */
  onlineScreens(): [screen: string, key: string][] {
    const online = this.data.online as { relay?: string } | undefined;
    const screens: [string, string][] = [
      ['online-door', 'online.title'],
      ['online-lobby', 'online.host'],
    ];
    return online ? screens.slice(0, online.relay ? 1 : 2) : [];
  }

  /** Waits for pictures and for the canvas, and takes entrances to their ends. */
  settle(): Promise<unknown> {
    return nextFrame()
      .then(() => decoded(Array.from(document.images)))
      .then(() => this.finishMotion())
      .then(nextFrame)
      .then(finishEntrances)
      .then(seeAll);
  }

  blemishes() {
    return blemishesOf(this.data);
  }

  hold(): void {
    this.isHeld = true;
  }

  release(): void {
    this.isHeld = false;
  }

  /** Runs one frame of this many milliseconds, at once. */
  step(ms = 0): Promise<void> {
    this.leap = ms;
    return this.started.step();
  }

  /** Sends one of the shell's or the board's actions, and runs a frame. */
  send(name: string, payload?: unknown): Promise<void> {
    return this.started.step({ name, payload });
  }

  /** Chooses a setting of the device. */
  set(id: string, value: string): Promise<void> {
    return this.send('setting', { id, value });
  }

  /** The levels, and the journey if there is one. */
  boards(): string[] {
    const game = this.driver?.world.tabletop;
    return game
      ? levelsOf(game)
          .map(({ id }) => id)
          .concat(journeyOf(game) ? [JOURNEY] : [])
      : [];
  }

  /** Deals one of `boards`, locked or not. */
  open(board: string, seed = 'probe'): void {
    this.started.put(withPlay(this.started.deal(board, seed), { handover: false }));
  }

  /** What a greedy bot would play in the player's place. */
  suggest(): unknown {
    const { play } = this.state;
    return (play && suggestion(tableOf(play), play.seat)) ?? null;
  }

  /** Plays that, and gives whether there was a move to play. */
  move(): Promise<boolean> {
    const move = this.suggest();
    const before = this.state.play?.table;
    if (this.state.play?.handover) this.started.engine.input.send('uncover');
    return (move === null ? this.step() : this.send('move', move)).then(
      () => move !== null && this.state.play?.table !== before,
    );
  }

  /** The targets that a finger could tap, one after the other, to make some move. Another `skipped` may find another. */
  taps(skipped = 0): string[] {
    const { state } = this;
    return isPlaying(state) ? tapsToMove(this.started.world, state, skipped) : [];
  }

  /** Where to tap a target, or the first element that a selector finds. */
  pointOf(name: string) {
    seeAll();
    const target = Array.from(document.querySelectorAll('.target')).find(
      (each) => each.getAttribute('data-target') === name,
    );
    return pointOn(target ?? document.querySelector(name));
  }

  /** The page's errors since this was last asked, for a browser that does not pass them on. */
  errors(): string[] {
    return this.thrown.splice(0);
  }

  /** A hash of the game in progress, if there is one. */
  position(): string | null {
    const table = this.driver && this.state.play && tableOf(this.state.play);
    return table && !table.outcome() ? hashText(JSON.stringify(table.snapshot().state, inOrder)) : null;
  }

  status() {
    const { play, trouble, screen, sheets, settings } = this.state;
    return {
      screen: sheets[sheets.length - 1] ?? screen,
      settings,
      trouble: trouble ?? null,
      isStill: !play || isStill(play.stage),
      isOver: play?.table.outcome() !== undefined,
      moves: play?.table.length ?? 0,
      pieces: play?.stage.scene.pieces.size ?? 0,
      /** The position that the page opened at. */
      arrivedAt: this.arrivedAt,
    };
  }

  private get started(): Driver {
    if (!this.driver) throw new Error('The game has not started.');
    return this.driver;
  }

  private get state(): AppState {
    return this.started.state;
  }

  private put(next: AppState, settings = this.state.settings): void {
    const posed = { ...next, size: this.state.size, settings, cues: [] };
    this.started.put(isPlaying(posed) ? showStill(posed, { activeAt: this.started.world.now() }) : posed);
  }

  /** Gives whether there is such a screen in this window. */
  private pose(name: string): boolean {
    if (!this.driver) return true;
    const screen = this.scouted().screens.get(name);
    if (!screen) throw new Error(`There is no screen "${name}".`);
    this.hold();
    // The title is shown first, so that no component keeps its state from the last screen.
    this.put(this.scouted().home);
    this.put(screen.state());
    const button = screen.press ? document.querySelector<HTMLElement>(screen.press) : undefined;
    button?.click();
    return button !== null;
  }

  private finishMotion(): void {
    const state = this.driver?.state;
    if (state && isPlaying(state)) this.started.put(easeScale(state, Infinity));
    finishEntrances();
  }

  private scouted(): Atlas {
    const { world } = this.started;
    const isUpright = this.state.size.height > this.state.size.width;
    const known = this.atlases.get(isUpright);
    if (known) return known;
    const fresh = { sheets: [], profile: newProfile(this.data), play: undefined, toast: undefined, trouble: undefined };
    const atlas = new Atlas(world, { ...this.state, ...fresh, screen: 'title' });
    scoutGame(atlas);
    if (journeyOf(world.tabletop)) scoutJourney(atlas);
    if (this.data.tutorial) scoutTutorial(atlas, this.data.tutorial as Tutorial);
    this.atlases.set(isUpright, atlas);
    return atlas;
  }
}

export default function probe(data: GameData): PageHooks {
  const baizeProbe = new Probe(data);
  Object.assign(window, { baizeProbe });
  return baizeProbe.extra;
}
