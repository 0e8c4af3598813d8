// Prints a card game, and reads the PDF back with Poppler.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { beforeAll, expect, it } from 'vitest';
import { ensureBrowser } from '../../scripts/browser.js';
import { packageGame } from '../../src/tools/package/package.ts';
import { put, scratch } from '../support/folders.ts';
import { gameWith, hasTools, packaged, run } from './support.ts';

const hasPoppler = hasTools('command -v pdftoppm', ['poppler-utils']);
const filled = (colour) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 5 7"><path d="M0 0h5v7H0z" fill="${colour}"/></svg>`;

beforeAll(ensureBrowser);

it.runIf(hasPoppler)('writes every copy of every card, with its back behind it', async () => {
  const game = put(gameWith({}, 'cards'), {
    'content/cards/acorn.jsonc': { name: 'Acorn', face: 'red', deck: 'nuts', copies: 1 },
    'content/decks/nuts.jsonc': { name: 'Nuts', colour: '#000', back: 'blue', order: 9999, every: 5 },
    'images/red.svg': filled('#f00'),
    'images/blue.svg': filled('#00f'),
  });
  const out = scratch();
  const { path, advice } = await packaged(game, { for: 'print', out, paper: 'letter' });
  expect(advice).toContain('43 cards on 5 sheets');
  expect(await run(out, 'pdfinfo', path)).toMatch(/Pages: +10\n.*\(letter\)/s);
  await run(out, 'pdftoppm', '-png', '-r', '72', '-l', '2', path, 'page');
  const colourAt = async (page, left) => {
    const pixel = await sharp(join(out, page)).extract({ left, top: 150, width: 1, height: 1 }).raw().toBuffer();
    return [...pixel].map((value) => Math.round(value / 255));
  };
  expect(await colourAt('page-01.png', 128)).toEqual([1, 0, 0]);
  expect(await colourAt('page-02.png', 612 - 128)).toEqual([0, 0, 1]);
});

it("refuses a game with no cards, and leaves a maker's own PDF alone", async () => {
  const out = join(scratch({ 'rules.pdf': '%PDF-1.4 mine' }), 'rules.pdf');
  const faultOf = async (place) => (await packageGame(gameWith(), { for: 'print', out: place })).diagnostics[0].message;
  expect(await faultOf(scratch())).toMatch(/no cards to print/);
  expect(await faultOf(out)).toMatch(/left as it is/);
  expect(readFileSync(out, 'utf8')).toBe('%PDF-1.4 mine');
});
