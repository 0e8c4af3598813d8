// One game in one window of the browser, with everything that goes wrong there written down.

import type { Browser, Page } from 'playwright-core';
import type { Place, Report } from '../../content/diagnostics.ts';
import { quote } from '../../content/names.ts';
import type { Traced } from '../build/run.ts';
import { type Device, faultsOf, firstLineOf } from './browser.ts';
import type { Blemish } from './page/blemishes.ts';
import type { Seen } from './page/inspector.ts';
import { RemoteProbe } from './remote-probe.ts';

/** A step that takes longer than this has hung. */
const PATIENCE_MS = 120_000;
const MOST_NAMED = 3;
const LONGEST_ERROR = 200;

interface Finding {
  readonly what: string;
  readonly cure: string;
  readonly isMinor?: boolean;
  /** Of an error in the page. */
  readonly stack?: string;
}

const RESTYLE = 'Shorten the words there, or mend the rule in style/ that moves it.';

function findingOf({ kind, what }: Blemish): Finding {
  if (kind === 'actsTwice') {
    const cure = 'Let only a button that always does the same thing repeat, and leave ".shield" out of style/.';
    return { what: `A double tap on ${quote(what)} acts twice`, cure };
  }
  if (kind === 'covered') return { what: `"${what}"`, cure: RESTYLE, isMinor: true };
  if (kind === 'hidesBoard') return { what: `${quote(what)} hides part of the board`, cure: RESTYLE, isMinor: true };
  if (kind === 'scrolls')
    return { what: 'The page scrolls', cure: 'Look in style/ for something larger than the window.' };
  if (kind === 'offScreen') return { what: `${quote(what)} is off the screen`, cure: RESTYLE };
  if (kind === 'overlaps') return { what: `"${what}" overlap`, cure: RESTYLE, isMinor: true };
  if (kind === 'broken') return { what: `${quote(what)} is broken over two lines`, cure: RESTYLE, isMinor: true };
  if (kind === 'cutShort') return { what: `${quote(what)} is cut short`, cure: RESTYLE, isMinor: true };
  return { what: `The player is shown ${quote(what)}`, cure: 'Add the missing line to text/, or give it its values.' };
}

const errorOf = (stack: string): Finding => ({
  what: `The page stops with "${firstLineOf(stack).slice(0, LONGEST_ERROR)}"`,
  cure: "Mend the game's code, or report it if it has none.",
  stack,
});

/** One fault is reported once, however many screens show it. */
export class Findings {
  private readonly found = new Map<string, Finding & { places: Set<string> }>();

  add(finding: Finding, where: string): void {
    const known = this.found.get(finding.what) ?? { ...finding, places: new Set<string>() };
    this.found.set(finding.what, known);
    known.places.add(where);
  }

  tell(report: Report, place: Place, traced: Traced): void {
    for (const { what, cure, isMinor, stack, places } of this.found.values()) {
      const more = places.size > MOST_NAMED ? `; and ${places.size - MOST_NAMED} more` : '';
      report[isMinor ? 'warn' : 'error'](
        traced.placeIn(stack) ?? place,
        `${what} (${[...places].slice(0, MOST_NAMED).join('; ')}${more}). ${cure}`,
      );
    }
  }
}

export interface Target {
  readonly browser: Browser;
  /** Of the page, built with the probe. */
  readonly address: string;
  readonly findings: Findings;
}

export class Session {
  probe!: RemoteProbe;
  private readonly faults: string[];
  private where = '';
  private hasHung = false;
  /** An error can leave the screens half rendered, and all that come after them too. */
  private hasThrown = false;

  private constructor(
    readonly page: Page,
    private readonly findings: Findings,
  ) {
    this.faults = faultsOf(page);
  }

  /** Opens the game as a new player, and does nothing more if it fails to start. */
  static async at({ browser, address, findings }: Target, device: Device, work: (session: Session) => Promise<void>) {
    const context = await browser.newContext({ ...device, offline: true });
    try {
      context.setDefaultTimeout(PATIENCE_MS);
      const session = new Session(await context.newPage(), findings);
      if (await session.attempt('on starting', () => session.load(address))) await work(session);
    } finally {
      await context.close();
    }
  }

  async load(address = this.page.url()): Promise<void> {
    await (address === this.page.url() ? this.page.reload() : this.page.goto(address));
    this.hasThrown = false;
    this.probe = await RemoteProbe.of(this.page, () => this.faults.length > 0);
  }

  /** Whatever goes wrong in `work` is blamed on `where`. Gives whether it ran to its end. */
  async attempt(where: string, work: () => Promise<unknown>): Promise<boolean> {
    if (this.hasHung) return false;
    this.where = where;
    const timer = setTimeout(() => {
      this.hasHung = true;
      this.fail('The game hangs', 'Look for a loop that never ends.');
      void this.page.close();
    }, PATIENCE_MS);
    const thrown = await work().then(
      () => undefined,
      (error) => String(error?.message ?? error).replace(/^page\.\w+: /, ''),
    );
    clearTimeout(timer);
    const faults = this.faults.splice(0);
    for (const fault of faults.length > 0 || !thrown || this.hasHung ? faults : [thrown]) {
      this.blame(fault, where);
    }
    return thrown === undefined;
  }

  fail(what: string, cure: string): void {
    this.findings.add({ what, cure }, this.where);
  }

  note({ blemishes, error }: Omit<Seen, 'screen'>, where: string): void {
    for (const blemish of blemishes) this.findings.add(findingOf(blemish), where);
    if (error) this.blame(error, where);
  }

  async inspect(): Promise<void> {
    this.note({ blemishes: await this.probe.blemishes() }, this.where);
  }

  /** Waits until the game has fitted itself to the window. After an error, it starts afresh there. */
  async resize({ viewport }: Device): Promise<void> {
    await this.page.setViewportSize(viewport);
    if (this.hasThrown) await this.load();
    await this.probe.settle();
  }

  private blame(stack: string, where: string): void {
    this.hasThrown = true;
    this.findings.add(errorOf(stack), where);
  }
}
