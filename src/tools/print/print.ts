// `baize package --for print`: has a browser draw a game's cards, and writes them as a PDF to print and cut.
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { Fault, type Place } from '../../content/diagnostics.ts';
import { counted, quote } from '../../content/names.ts';
import { sum } from '../../core/numbers.ts';
import type { Compiled } from '../build/compile.ts';
import { shown } from '../build/disk.ts';
import { lineOf, pageOf } from '../build/html.ts';
import { refuseToOverwrite, writeFiles } from '../build/write.ts';
import { firstLineOf, withBrowser } from '../playtest/browser.ts';
import { type Card, PAPERS, type Paper, pagesOf } from './layout.ts';
import type { Printer } from './page.ts';
import { type Jpeg, PDF_MARK, pdfOf } from './pdf.ts';

declare const baizePrinter: Printer;

const MOST_CARDS = 5000;

const noCards = (place: Place) =>
  new Fault(
    place,
    'This game has no cards to print. A game with rules of its own lists them in its board\'s "printed".',
  );

async function cardsIn(page: Page, game: Compiled): Promise<Card[]> {
  const { place } = game.code;
  await page.setContent(pageOf(game));
  const listed = await page.evaluate(() => baizePrinter.cards());
  const count = sum(listed.map(({ copies = 1 }) => copies));
  if (!(count > 0)) throw noCards(place);
  if (count > MOST_CARDS)
    throw new Fault(place, `This game has ${count} cards, and at most ${MOST_CARDS} are printed.`);
  const [missing] = await page.evaluate(() => baizePrinter.loadPictures());
  if (missing) throw new Fault(place, `The browser cannot show the picture ${quote(missing)}. Save it again.`);
  const faces = new Map<string, Jpeg>();
  for (const name of new Set(listed.flatMap(({ front, back }) => [front, back]))) {
    const { address, ...size } = await page.evaluate((face) => baizePrinter.draw(face), name);
    faces.set(name, { ...size, bytes: Buffer.from(address.split(',')[1], 'base64') });
  }
  return listed.flatMap(({ front, back, copies = 1 }) =>
    Array<Card>(copies).fill({ front: faces.get(front) as Jpeg, back: faces.get(back) as Jpeg }),
  );
}

function drawCards(game: Compiled): Promise<Card[]> {
  const { place } = game.code;
  return withBrowser(place, async (browser) => {
    const page = await browser.newPage({ locale: game.data.languages[0].code });
    // A page that fails as it starts would never answer.
    const failed = new Promise<never>((_, reject) => page.on('pageerror', reject));
    return Promise.race([cardsIn(page, game), failed]).catch((thrown) => {
      throw thrown instanceof Fault ? thrown : new Fault(place, `The cards cannot be drawn (${firstLineOf(thrown)}).`);
    });
  });
}

/** `game` was compiled with page.ts among its extras. `stem` names the file, unless `out` does. */
export async function printCards(game: Compiled, stem: string, out = 'out', paper: Paper = 'a4') {
  if (game.kit.bare) throw noCards(game.code.place);
  const path = /\.pdf$/i.test(out) ? out : join(out, `${stem}-print.pdf`);
  refuseToOverwrite(path, PDF_MARK, 'a PDF that Baize made');
  const cards = await drawCards(game);
  const pages = pagesOf(cards, paper);
  const pdf = pdfOf(lineOf(game.data, 'game.title'), PAPERS[paper], pages);
  writeFiles([[path, pdf]]);
  const held = `${counted(cards.length, 'card')} on ${counted(pages.length / 2, 'sheet')}`;
  return {
    path: shown(path),
    files: [{ path: shown(path), bytes: pdf.length }],
    advice: `It has ${held}. Print it at actual size on both sides, turned on the long edge, and cut along the marks.`,
  };
}
