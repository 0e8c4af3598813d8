import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openPage } from '../../../test/support/browser.ts';
import { scratch } from '../../../test/support/folders.ts';
import { codeGame, compiled } from '../../../test/support/games.ts';
import { partsOfPage } from '../../../test/support/pages.ts';
import { pageOf } from './html.ts';
import { unpackingScript } from './script.ts';

const NASTY = '</script></style></title><!--<script>alert(1)</script> $& "https://example.com" \u2028 é';

it.each(['plain', 'partly packed', 'packed'])(
  "keeps a maker's text as text, and lets a %s page load nothing",
  async (form) => {
    const code = `export default ({ say }) => {
    window.seen = [${JSON.stringify(NASTY)}, say('game.title')];
    document.body.style.cssText = 'order: 7';
    return { initialize: () => [0, null], update: (state) => state, render() {} };
  };`;
    const style = `body::after { content: '${NASTY}' }`;
    const { game } = await compiled(codeGame({ 'src/game.ts': code, 'style/look.css': style }, { title: NASTY }));
    const unpacker = form === 'plain' ? undefined : await unpackingScript();
    // A part that is very long is left as it is.
    const padded = form === 'partly packed' ? `${game.script}/*${' '.repeat(1_000_000)}*/` : game.script;
    const html = pageOf({ ...game, script: padded, unpacker });
    const path = join(scratch({ 'game.html': html }), 'game.html');
    expect(html.includes('window.seen')).toBe(form !== 'packed');
    const { script, json, style: css } = partsOfPage(html);
    expect(script).toContain('window.seen');
    expect(html + script + json + css).not.toContain('https://');

    const { page, faults } = await openPage(path);
    await page.waitForSelector('canvas');
    expect(await page.evaluate(() => window.seen)).toEqual([NASTY, NASTY]);
    expect(await page.title()).toBe(NASTY);
    expect(await page.evaluate(() => getComputedStyle(document.body, '::after').content)).toContain('</style></title>');
    expect(await page.evaluate(() => getComputedStyle(document.body).order)).toBe('7');
    expect(faults).toEqual([]);
    // With no policy, a page may always fetch a data address.
    expect(
      await page.evaluate(() =>
        fetch('data:,a').then(
          () => 'fetched',
          () => 'refused',
        ),
      ),
    ).toBe('refused');
  },
);
