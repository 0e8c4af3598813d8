// The smoke test: every screen of a game in every window, with controls of the usual size and of the largest.
import { type Device, sizeOf } from './browser.ts';
import type { Look } from './page/inspector.ts';
import { Session, type Target } from './session.ts';

export interface Shot {
  readonly screen: string;
  readonly png: Buffer;
}

export interface Tour {
  /** Called as each window's turn begins. */
  onWindow(): void;
  /** Given if pictures are wanted. */
  onShot?(window: Device, shot: Shot): void;
}

/** Screens are looked at in batches, since the browser paints, which is most of its work, only between them. */
const BATCH = 25;

async function lookAtAll(session: Session, screens: readonly string[], where: string, look: Look): Promise<void> {
  for (let from = 0; from < screens.length; from += BATCH) {
    const batch = screens.slice(from, from + BATCH);
    await session.attempt(`${batch[0]} or a screen after it ${where}`, async () => {
      for (const seen of await session.probe.lookAt(batch, look)) session.note(seen, `${seen.screen} ${where}`);
    });
  }
}

async function takeShot({ page }: Session, window: Device, screen: string, { onShot }: Tour): Promise<void> {
  onShot?.(window, { screen, png: await page.screenshot({ caret: 'initial' }) });
}

async function visitWindow(session: Session, window: Device, isFirst: boolean, tour: Tour): Promise<void> {
  const { probe } = session;
  const at = `at ${sizeOf(window)}`;
  let screens: string[] = [];
  let forms: string[] = [];
  await session.attempt('as a bot plays', async () => {
    await session.resize(window);
    screens = await probe.screens(true);
    forms = await probe.screens();
  });
  for (const screen of tour.onShot ? screens : []) {
    await session.attempt(`${screen} ${at}`, async () => {
      if (await probe.show(screen)) await takeShot(session, window, screen, tour);
    });
  }
  // Screens that differ only in their content are seen once at the usual size, and in every window at the largest.
  await lookAtAll(session, isFirst ? screens : forms, at, { size: 'normal', taps: isFirst ? 'each' : 'kinds' });
  await lookAtAll(session, screens, `${at} with the largest controls`, { size: 'largest' });
}

/** These come last, since a lobby stays open. */
async function visitOnline(session: Session, windows: readonly Device[], tour: Tour): Promise<void> {
  const { probe } = session;
  let online: [string, string][] = [];
  await session.attempt('on going back to the title', async () => {
    online = await probe.onlineScreens();
    if (online.length > 0) await probe.show('title');
  });
  for (const [screen, key] of online) {
    let isThere = false;
    await session.attempt(screen, async () => {
      isThere = await probe.press(key);
    });
    for (const window of isThere ? windows : []) {
      for (const size of ['largest', 'normal']) {
        const where = `${screen} at ${sizeOf(window)}${size === 'largest' ? ' with the largest controls' : ''}`;
        await session.attempt(where, async () => {
          await probe.set('size', size);
          await session.resize(window);
          await session.inspect();
          if (size === 'normal') await takeShot(session, window, screen, tour);
        });
      }
    }
  }
}

/** Windows of one kind share a page, which is resized, so that bots need not play to each screen again. */
export async function visitScreens(target: Target, windows: readonly Device[], tour: Tour): Promise<void> {
  for (const hasTouch of [true, false]) {
    const alike = windows.filter((window) => !!window.hasTouch === hasTouch);
    await Session.at(target, alike[0], async (session) => {
      for (const window of alike) {
        tour.onWindow();
        await visitWindow(session, window, window === windows[0], tour);
      }
      await visitOnline(session, alike, tour);
    });
  }
}
