// Every screen of every example on a phone: in each colour mode, size of controls and kind of language, and with notches.
// The usual run gives each screen one colour mode, in turn. The full run gives it all four, and adds other windows.
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { MODES } from '../../src/tools/build/tokens.ts';
import { RemoteProbe } from '../../src/tools/playtest/remote-probe.ts';
import { axeFindings, buildForAccess, layoutFaults, setInsets } from '../support/access.ts';
import { openPage, PHONE } from '../support/browser.ts';
import { FULL } from '../support/folders.ts';

const LONG = { timeout: 1_500_000 };
const NOTCHES = [44, 0, 24, 0];
const NONE = [0, 0, 0, 0];

interface Case {
  language?: string;
  size?: string;
  least?: number;
  insets?: number[];
  viewport?: { width: number; height: number };
}

const CASES: Record<string, Case> = {
  'long words': { language: 'de' },
  'right-to-left words': { language: 'he' },
  'the largest controls, and notches': { size: 'largest', least: 55, insets: NOTCHES },
  ...(FULL && {
    'large controls': { size: 'large', least: 49.5 },
    'notches, on its side': { insets: [0, 24, 16, 44], viewport: { width: 780, height: 360 } },
    'a desktop': { viewport: { width: 1440, height: 900 } },
  }),
};

describe.each(['tictactoe', 'puzzlescript', 'cards', 'match', 'mahjong', 'paddle'])('%s', (name) => {
  let opened;
  let game: RemoteProbe;
  const isBare = name === 'paddle';

  beforeAll(async () => {
    opened = await openPage((await buildForAccess(`examples/${name}`)).path, { ...PHONE, reducedMotion: 'reduce' });
    game = await RemoteProbe.of(opened.page);
  }, LONG.timeout);
  afterAll(() => opened?.context.close());

  async function onEveryScreen(inspect: (index: number) => Promise<string[]>) {
    const found: Record<string, string> = {};
    const screens = await game.screens();
    expect(screens.length).toBeGreaterThan(isBare ? 0 : 8);
    for (const [index, screen] of screens.entries()) {
      if (await game.glance(screen)) for (const fault of await inspect(index)) found[fault] ??= screen;
    }
    expect([found, opened.faults]).toEqual([{}, []]);
  }

  /** A game on the bare engine has no settings, and follows the device. */
  async function wear(mode: string) {
    const colorScheme = mode.includes('dark') ? 'dark' : 'light';
    if (isBare) await opened.page.emulateMedia({ colorScheme, contrast: /contrast/.test(mode) ? 'more' : null });
    else await game.set('colours', mode);
    await opened.page.waitForSelector(`html[data-colours="${mode}"]`);
  }

  test('gives axe nothing to find', LONG, async () => {
    await onEveryScreen(async (index) => {
      const found = await layoutFaults(opened.page);
      for (const mode of FULL || isBare ? MODES : [MODES[index % MODES.length]]) {
        await wear(mode);
        found.push(...(await axeFindings(opened.page)).map((finding) => `${mode}: ${finding}`));
      }
      return found;
    });
  });

  test.for(Object.entries(CASES))('holds its layout with %s', LONG, async ([, conditions]) => {
    const { language = 'en', size = 'normal', least, insets = NONE, viewport = PHONE.viewport } = conditions;
    // Its borders leave the least room.
    await wear('contrast-dark');
    await opened.page.setViewportSize(viewport);
    await setInsets(opened.page, insets);
    if (!isBare) await game.set('language', language).then(() => game.set('size', size));
    await game.settle();
    await onEveryScreen(async () => [
      ...(await game.blemishes()).map(({ kind, what }) => `${kind}: ${what}`),
      ...(await layoutFaults(opened.page, least, insets)),
    ]);
  });
});

test('the way into online play and its lobby hold up as well', LONG, async () => {
  const { path, data } = await buildForAccess('examples/tictactoe');
  const { page, context } = await openPage(path, { ...PHONE, reducedMotion: 'reduce' });
  const game = await RemoteProbe.of(page);
  const found: string[] = [];
  for (const key of ['online.title', 'online.host']) {
    await page.getByRole('button', { name: data.languages[0].lines[key], exact: true }).click();
    await game.step();
    for (const [index, mode] of MODES.entries()) {
      await game.set('colours', mode);
      await game.set('language', ['de', 'he', 'ar', 'en'][index]);
      await game.set('size', index === 3 ? 'largest' : 'normal');
      await game.settle();
      const faults = [...(await axeFindings(page)), ...(await layoutFaults(page))];
      found.push(...faults.map((fault) => `${key}, ${mode}: ${fault}`));
    }
  }
  await context.close();
  expect(found).toEqual([]);
});
