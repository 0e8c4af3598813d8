// Lays the pictures of a game's screens side by side, to be judged at a glance.
import type { Browser } from 'playwright-core';
import { escapeHtml } from '../build/html.ts';
import type { Device } from './browser.ts';
import type { Shot } from './smoke.ts';

const WIDTH = 1920;
const GAP = 16;

const STYLE = `body{margin:${GAP / 2}px;background:#202124;color:#e8eaed;font:15px sans-serif}
figure{display:inline-block;margin:${GAP / 2}px;vertical-align:top}img{display:block;width:100%;margin-top:4px}
figcaption{overflow:hidden;white-space:nowrap;text-overflow:ellipsis}`;

/** As many pictures as it takes, each with few enough screens to be read on a monitor. */
export async function contactSheets(browser: Browser, { viewport }: Device, shots: Shot[]): Promise<Buffer[]> {
  const [columns, rows] = viewport.width < viewport.height ? [6, 2] : [3, 4];
  const width = (WIDTH - GAP) / columns - GAP;
  const figure = ({ screen, png }: Shot) =>
    `<figure style="width:${Math.floor(width)}px"><figcaption>${escapeHtml(screen)}</figcaption><img src="data:image/png;base64,${png.toString('base64')}"></figure>`;
  const page = await browser.newPage({ viewport: { width: WIDTH, height: 100 } });
  const sheets: Buffer[] = [];
  for (let from = 0; from < shots.length; from += columns * rows) {
    const figures = shots.slice(from, from + columns * rows).map(figure);
    await page.setContent(`<!doctype html><style>${STYLE}</style>${figures.join('')}`);
    sheets.push(await page.screenshot({ fullPage: true }));
  }
  await page.close();
  return sheets;
}
