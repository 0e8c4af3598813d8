// The extra that the studio puts into a game's page, and no built game has. It hands the running game to the studio,
// whose frame the page is in.

import type { GameData } from '../../../player/game-data.ts';
import type { Page, PageHooks } from '../../../player/system.ts';
import { type Clock, WallClock } from '../../../stage/engine/clocks.ts';
import type { Engine } from '../../../stage/engine/engine.ts';
import { createTracer, type Recorder } from '../../trace/reels.ts';
import { Preview } from './preview.ts';
import { Stand } from './stand.ts';

export interface Probe {
  readonly engine: Engine<unknown>;
  readonly data: GameData;
  /** Adds to the next frame, even while time stands still. */
  step(ms: number): void;
  /** These are missing on the bare engine. */
  readonly preview?: Preview;
  readonly stand?: Stand;
  readonly recorder?: Recorder;
}

/** What the studio leaves on a frame for the page inside it. */
export interface Dock {
  readonly isStand: boolean;
  readonly isSilent: boolean;
  /** How fast time runs: 1 is real time, and 0 stands still. */
  speed(): number;
  loaded(address: string): HTMLImageElement | undefined;
  /** The first screen is up, and no frame has run yet. */
  arrive(probe: Probe): void;
  complain(message: string): void;
}

export type Docked = Element & { dock?: Dock };

class PacedClock implements Clock {
  readonly isWall = true;
  owed = 0;
  private readonly wall = new WallClock();

  constructor(private readonly dock: Dock) {}

  tick(): number {
    const ms = this.wall.tick() * this.dock.speed() + this.owed;
    this.owed = 0;
    return ms;
  }
}

/** Nothing that is posed on the stand may reach the try-out save, or another seat's page. */
function keepStorageInMemory(): void {
  for (const name of ['localStorage', 'sessionStorage']) {
    const items = new Map<string, string>();
    const value = {
      getItem: (key: string) => items.get(key) ?? null,
      setItem: (key: string, text: string) => items.set(key, text),
      removeItem: (key: string) => items.delete(key),
    };
    Object.defineProperty(window, name, { value });
  }
}

/** Whatever a game's code asks for, it has the keyboard only once the maker has clicked in it. */
function leaveKeyboardToStudio(): void {
  const { focus } = HTMLElement.prototype;
  HTMLElement.prototype.focus = function (options) {
    if (document.hasFocus()) focus.call(this, options);
  };
  window.addEventListener('keydown', (event) => {
    if (event.key !== 's' || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    window.parent.dispatchEvent(new KeyboardEvent('keydown', { key: 's', ctrlKey: true }));
  });
}

export default function probe(data: GameData): PageHooks {
  const dock = (window.frameElement as Docked | null)?.dock;
  if (!dock) return {};
  window.addEventListener('error', ({ message }) => dock.complain(message));
  window.addEventListener('unhandledrejection', ({ reason }) => dock.complain(String(reason)));
  // The frames of one tab share its history, and Back belongs to the studio.
  Object.assign(history, { pushState() {}, back() {}, go() {} });
  leaveKeyboardToStudio();
  if (dock.isStand) keepStorageInMemory();

  const clock = new PacedClock(dock);
  const step = (ms: number): void => {
    clock.owed += ms;
  };
  const recorder = createTracer(data);
  const stand = dock.isStand ? new Stand() : undefined;
  return {
    ...recorder.extra,
    clock,
    loaded: dock.loaded,
    tabletop(given) {
      const tabletop = stand?.adapt(given) ?? given;
      return recorder.extra.tabletop?.(tabletop) ?? tabletop;
    },
    host(host) {
      // The stand is for looking at motion, whatever the maker's own computer prefers.
      const settings = {
        ...host.settings,
        ...(stand && { motion: 'full', graphics: 'all' }),
        ...(dock.isSilent && { sound: 'off' }),
      };
      return { ...host, settings } as typeof host;
    },
    start(page: Page) {
      recorder.extra.start?.(page);
      const preview = new Preview(page);
      stand?.mount(preview);
      dock.arrive({ engine: page.engine as Engine<unknown>, data, step, preview, stand, recorder });
    },
    startBare: (engine) => dock.arrive({ engine, data, step }),
  };
}
