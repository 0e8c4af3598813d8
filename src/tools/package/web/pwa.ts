// The target `pwa`: a folder for any web host, from which a browser installs the game and plays it offline.

import { escapeHtml } from '../../build/html.ts';
import { type App, hashOf } from '../app.ts';
import type { Files } from '../port.ts';
import type { Order, Target } from '../target.ts';
import { jsonOf, template } from '../templates.ts';

const SIDES = [192, 512];
/** The share of a maskable icon that no launcher cuts off. */
const SAFE = 0.8;
const MANIFEST = 'manifest.webmanifest';
const APPLE_ICON = 'icons/apple-touch-icon.png';

/** The manifest's icons count as the page's own pictures. */
const ALLOWED = { 'manifest-src': "'self'", 'worker-src': "'self'", 'img-src': "'self' data: blob:" };

async function manifestAndIcons(app: App): Promise<Files> {
  const files: Files = { [APPLE_ICON]: await app.icon.maskable(180, 1) };
  const icons = [];
  for (const side of SIDES) {
    for (const purpose of ['any', 'maskable']) {
      const src = `icons/${purpose === 'any' ? 'icon' : purpose}-${side}.png`;
      files[src] = await (purpose === 'any' ? app.icon.plain(side) : app.icon.maskable(side, SAFE));
      icons.push({ src, sizes: `${side}x${side}`, type: 'image/png', purpose });
    }
  }
  files[MANIFEST] = jsonOf({
    id: app.id,
    name: app.title,
    short_name: app.name,
    description: app.tagline || undefined,
    lang: app.language.code,
    dir: app.language.rightToLeft ? 'rtl' : 'ltr',
    // Not every host answers a folder's address with its index.
    start_url: './index.html',
    scope: './',
    display: 'standalone',
    background_color: app.colour,
    theme_color: app.colour,
    categories: ['games'],
    icons,
  });
  return files;
}

async function make({ app, page }: Order): Promise<Files> {
  const files = await manifestAndIcons(app);
  const worker = template('web/worker.js');
  const pageWith = (stamp: string) =>
    page({
      allowed: ALLOWED,
      head: `<link rel="manifest" href="${MANIFEST}">
<link rel="apple-touch-icon" href="${APPLE_ICON}">
<meta name="apple-mobile-web-app-title" content="${escapeHtml(app.name)}">
<meta name="theme-color" content="${app.colour}">
<meta name="description" content="${escapeHtml(app.tagline || app.title)}">
<meta name="build" content="${stamp}">
`,
    });
  const stamp = hashOf([pageWith(''), worker, ...Object.values(files)].map(hashOf).join());
  const kept = { 'index.html': pageWith(stamp), ...files };
  return {
    ...kept,
    'sw.js': `const STAMP = '${stamp}';\nconst FILES = ${JSON.stringify(Object.keys(kept))};\n\n${worker}`,
  };
}

export const pwa: Target = {
  extras: ['tools/package/web/bridge.ts'],
  make,
  advice: (isZip) =>
    isZip
      ? 'On itch.io, upload it to an HTML project and tick "This file will be played in the browser".'
      : 'Copy the folder to any web host that has https. For itch.io, give --out a name that ends in .zip.',
};
