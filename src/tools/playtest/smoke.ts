// The smoke test: every screen of a game, in a window of one size.
import { type Device, sizeOf } from './browser.ts';
import { Sitting, type Trial } from './sitting.ts';

export interface Shot {
  readonly screen: string;
  readonly png: Buffer;
}

/** Gives a picture of each screen, if they are wanted. */
export async function visitScreens(trial: Trial, device: Device, wantsShots: boolean): Promise<Shot[]> {
  const shots: Shot[] = [];
  await Sitting.at(trial, device, async (sitting) => {
    const { probe, page } = sitting;
    let screens: string[] = [];
    await sitting.attempt('as a bot plays', async () => {
      screens = await probe.screens(true);
    });
    const visit = (screen: string, reach: () => Promise<boolean>) =>
      sitting.attempt(`${screen} at ${sizeOf(device)}`, async () => {
        if (!(await reach())) return;
        await sitting.inspect();
        if (wantsShots) shots.push({ screen, png: await page.screenshot({ caret: 'initial' }) });
      });
    let online: [string, string][] = [];
    for (const screen of screens) await visit(screen, () => probe.show(screen));
    await sitting.attempt('on going back to the title', async () => {
      if (screens.includes('title') && (await probe.show('title'))) online = await probe.onlineScreens();
    });
    for (const [screen, key] of online) await visit(screen, () => probe.press(key));
  });
  return shots;
}
