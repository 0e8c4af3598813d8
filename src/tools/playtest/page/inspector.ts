// Looks over many screens in one go. It waits only for promises, so the browser, whose painting is most of the cost of
// showing a screen, paints nothing meanwhile.
import type { Settings } from '../../../player/settings.ts';
import type { Driver } from '../../driver/driver.ts';
import type { Blemish } from './blemishes.ts';
import { actsTwice, buttonsInFront, kindOf, nameOf } from './double-taps.ts';

const BETWEEN_TAPS_MS = 120;

export interface Look {
  /** The size of controls. */
  readonly size: string;
  /** Which buttons are tapped twice: each that has not been yet, or one of each kind that has not been in this window. */
  readonly taps?: 'each' | 'kinds';
}

/** What is wrong with a screen. */
export interface Seen {
  readonly screen: string;
  readonly blemishes: Blemish[];
  /** The stack of what it threw. */
  readonly error?: string;
}

/** What the inspector needs of the probe. */
interface Steering {
  /** Shows a screen at rest, and gives whether this window has such a screen. */
  glance(screen: string): Promise<boolean>;
  /** Goes to the title, with these settings. */
  goHome(settings: Settings): Promise<void>;
  blemishes(): Blemish[];
  step(ms: number): Promise<void>;
}

const inTurn = <Item>(items: readonly Item[], work: (item: Item) => unknown): Promise<unknown> =>
  items.reduce<Promise<unknown>>((before, item) => before.then(() => work(item)), Promise.resolve());

export class Inspector {
  /** While it is set, the canvas is not drawn on. A screen's first showing in a window is enough to find a face's errors. */
  isBlind = false;
  private readonly tapped = new Set<string>();

  constructor(
    private readonly driver: Driver,
    private readonly probe: Steering,
  ) {}

  lookAt(screens: readonly string[], { size, taps }: Look): Promise<Seen[]> {
    const { probe } = this;
    const { settings } = this.driver.state;
    const seen: Seen[] = [];
    return probe
      .goHome({ ...settings, size })
      .then(() => inTurn(screens, (screen) => this.lookOver(screen, taps).then((each) => seen.push(each))))
      .then(() => probe.goHome(settings))
      .then(() => {
        this.isBlind = false;
        return seen;
      });
  }

  private lookOver(screen: string, taps: Look['taps']): Promise<Seen> {
    const blemishes: Blemish[] = [];
    this.isBlind = taps === undefined;
    return this.probe
      .glance(screen)
      .then((isThere) => {
        this.isBlind = true;
        if (isThere) blemishes.push(...this.probe.blemishes());
        return isThere && taps && this.doubleTapAll(screen, taps, blemishes);
      })
      .then(
        () => ({ screen, blemishes }),
        (thrown) => ({ screen, blemishes, error: String(thrown?.stack ?? thrown) }),
      );
  }

  /** Adds to `found` the buttons of the screen whose second tap acts. */
  private doubleTapAll(screen: string, taps: Look['taps'], found: Blemish[]): Promise<unknown> {
    const { width } = this.driver.state.size;
    const keyOf = (button: Element): string =>
      `${kindOf(button)} ${taps === 'each' ? nameOf(button).replace(/\d+/g, '') : width}`;
    const keys = Array.from(new Set(buttonsInFront().map(keyOf))).filter((key) => !this.tapped.has(key));
    return inTurn(keys, (key) => {
      this.tapped.add(key);
      return Promise.resolve(key === keys[0] || this.probe.glance(screen)).then(() => {
        const button = buttonsInFront().find((each) => keyOf(each) === key);
        return button && this.doubleTap(button, found);
      });
    });
  }

  private doubleTap(button: HTMLElement, found: Blemish[]): Promise<unknown> {
    const { driver, probe } = this;
    const { settings } = driver.state;
    const what = nameOf(button);
    return actsTwice(button, driver.engine.input, () => probe.step(BETWEEN_TAPS_MS)).then((isTwice) => {
      if (isTwice) found.push({ kind: 'actsTwice', what });
      const hasLeftMark = driver.state.settings !== settings || driver.state.screen === 'extra';
      return hasLeftMark ? probe.goHome(settings) : undefined;
    });
  }
}
