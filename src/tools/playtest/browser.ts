// Starts the maker's own browser, unseen, and opens pages in it.
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { Fault, type Place } from '../../content/diagnostics.ts';
import { messageOf } from '../../core/thrown.ts';
import { findBrowser } from './installed.js';

const GET_ONE =
  'Install one (google.com/chrome), or run "npx playwright-core install chromium", or set CHROME_PATH to its program.';

export const firstLineOf = (thrown: unknown): string => messageOf(thrown).split('\n')[0].replace(/\.$/, '');

/**
 * The first line is for speed: even unseen, the address bar's pop-ups take a second of work for every window. The flag
 * replaces Playwright's own, so the rest repeat those of its features that steady a page or keep the browser off the network.
 */
const DISABLED = [
  'WebUIOmniboxPopup,WebUIOmniboxAimPopup',
  'AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,PaintHolding,ThirdPartyStoragePartitioning',
  'AimEnabled,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,PreconnectToSearch',
];

export const FLAGS = ['--disable-gpu', '--disable-quic', `--disable-features=${DISABLED}`];

export const launch = (executablePath: string, args: string[] = []): Promise<Browser> =>
  chromium.launch({
    executablePath,
    args: [...FLAGS, ...args],
  });

/** A missing browser is blamed on `place`. */
export async function withBrowser<Result>(place: Place, work: (browser: Browser) => Promise<Result>): Promise<Result> {
  const path = await findBrowser().catch((thrown) => {
    throw new Fault(place, `${firstLineOf(thrown)}.`);
  });
  if (!path) throw new Fault(place, `This needs Chrome, Chromium or Edge, and none was found. ${GET_ONE}`);
  const browser = await launch(path).catch(() => {
    throw new Fault(place, `This needs Chrome, Chromium or Edge, and ${path} does not start as one. ${GET_ONE}`);
  });
  try {
    return await work(browser);
  } finally {
    await browser.close();
  }
}

/** Gathers a page's errors, and anything that it loads. */
export function faultsOf(page: Page): string[] {
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.stack || error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (request) => {
    if (!request.isNavigationRequest() && !/^(data|blob):/.test(request.url())) faults.push(`loaded ${request.url()}`);
  });
  return faults;
}

export interface Device extends BrowserContextOptions {
  readonly viewport: { width: number; height: number };
}

const phone = (width: number, height: number): Device => ({
  viewport: { width, height },
  hasTouch: true,
  isMobile: true,
});

export const DEVICES = {
  small: phone(320, 568),
  phone: phone(360, 780),
  turned: phone(780, 360),
  desktop: { viewport: { width: 1440, height: 900 } },
} satisfies Record<string, Device>;

/** The windows in which `check --play` looks at every screen. */
export const WINDOWS: readonly Device[] = [
  DEVICES.small,
  phone(568, 320),
  phone(360, 640),
  phone(844, 390),
  { viewport: { width: 1920, height: 1080 } },
];

export const sizeOf = ({ viewport }: Device): string => `${viewport.width}x${viewport.height}`;
