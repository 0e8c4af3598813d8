// The target `desktop`: an Electron project, with the source of a small native program for Linux inside it.

import { type App, numbersIn } from '../app.ts';
import type { Files } from '../port.ts';
import type { Order, Target } from '../target.ts';
import { jsonOf, template } from '../templates.ts';
import { macIcon, windowsIcon } from './icons.ts';

const TOOLS = { electron: '^45.0.0', '@electron/packager': '^20.0.0' };
const SYSTEMS = {
  windows: '--platform=win32 --arch=x64',
  mac: '--platform=darwin --arch=arm64,x64',
  linux: '--platform=linux --arch=x64',
};

/** Packing breaks Electron's own signature, and Apple Silicon calls an app "damaged" unless it has a whole one. */
const SIGN_AD_HOC = 'codesign --force --deep --sign - out/*-darwin-*/*.app';

/** Only the id and the slug, which are plain ASCII, ever go on a command line. */
function projectOf({ id, slug, title, tagline, author, version, colour, isOnline, isDebug }: App) {
  const bundleId = id.replaceAll('_', '-');
  const pack = `electron-packager . --out=out --overwrite --icon=icon --ignore=/linux --executable-name=${slug} --app-bundle-id=${bundleId}`;
  const packing = Object.entries(SYSTEMS).map(([name, flags]) => [name, `${pack} ${flags}`]);
  return {
    name: slug,
    // It becomes the name of a folder.
    productName: title.replace(/[<>:"/\\|?* ]+/g, ' ').replace(/^[. ]+|[. ]+$/g, '') || slug,
    description: tagline || title,
    version: numbersIn(version).join('.'),
    author: { name: author ?? title },
    private: true,
    main: 'main.cjs',
    scripts: { start: 'electron .', ...Object.fromEntries(packing), postmac: SIGN_AD_HOC },
    devDependencies: TOOLS,
    baize: { id, title, colour, online: isOnline, debug: isDebug },
  };
}

/** Any byte but the plainest is written in octal, which leaves no quote, escape or trigraph. */
function stringInC(text: string): string {
  const bytes = Buffer.from(text).toString('latin1');
  return `"${bytes.replace(/[^\w .#-]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, '0')}`)}"`;
}

const headerOf = ({ id, title, colour, isDebug }: App) => `// Written from game.jsonc.
#define GAME_ID ${stringInC(id)}
#define GAME_TITLE ${stringInC(title)}
#define GAME_COLOUR ${stringInC(colour)}
#define GAME_DEBUG ${Number(isDebug)}
`;

function launcherOf({ id, name, names, tagline }: App): string {
  const line = (key: string, text: string) => `${key}=${text.replaceAll('\\', '\\\\')}\n`;
  const others = Object.entries(names).filter(([code]) => /^[a-z]+(-[A-Z]{2})?$/.test(code));
  return [
    '[Desktop Entry]\nType=Application\nCategories=Game;\n',
    line('Name', name),
    ...others.map(([code, text]) => line(`Name[${code.replace('-', '_')}]`, text)),
    tagline && line('Comment', tagline),
    ...['Exec', 'Icon', 'StartupWMClass'].map((key) => line(key, id)),
  ].join('');
}

async function make({ app, page }: Order): Promise<Files> {
  return {
    'README.md': template('desktop/README.md'),
    '.gitignore': 'node_modules/\nout/\nlinux/bin/\n',
    'package.json': jsonOf(projectOf(app)),
    'main.cjs': template('desktop/main.cjs'),
    'index.html': page(),
    'icon.png': await app.icon.plain(512),
    'icon.ico': await windowsIcon(app.icon),
    'icon.icns': await macIcon(app.icon),
    'linux/main.c': template('desktop/main.c'),
    'linux/game.h': headerOf(app),
    'linux/game.desktop': launcherOf(app),
    'linux/Makefile': `PROGRAM = ${app.slug}\nID = ${app.id}\n\n${template('desktop/rules.mk')}`,
  };
}

export const desktop: Target = {
  make,
  advice: () =>
    'In it, "npm install" and "npm start" run it with Electron, and "make -C linux" builds a small Linux program.',
};
