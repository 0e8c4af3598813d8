// The smoke test: every screen of a game, in a window of one size.
import { type Device, sizeOf } from './browser.ts';
import { Session, type Target } from './session.ts';

export interface Shot {
  readonly screen: string;
  readonly png: Buffer;
}

/** Gives a picture of each screen, if they are wanted. */
export async function visitScreens(target: Target, device: Device, wantsShots: boolean): Promise<Shot[]> {
  const shots: Shot[] = [];
  await Session.at(target, device, async (session) => {
    const { probe, page } = session;
    let screens: string[] = [];
    await session.attempt('as a bot plays', async () => {
      screens = await probe.screens(true);
    });
    const visit = (screen: string, reach: () => Promise<boolean>) =>
      session.attempt(`${screen} at ${sizeOf(device)}`, async () => {
        if (!(await reach())) return;
        await session.inspect();
        if (wantsShots) shots.push({ screen, png: await page.screenshot({ caret: 'initial' }) });
      });
    let online: [string, string][] = [];
    for (const screen of screens) await visit(screen, () => probe.show(screen));
    await session.attempt('on going back to the title', async () => {
      if (screens.includes('title') && (await probe.show('title'))) online = await probe.onlineScreens();
    });
    for (const [screen, key] of online) await visit(screen, () => probe.press(key));
  });
  return shots;
}
