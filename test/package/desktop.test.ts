// Compiles the Linux program and plays it on a display of its own, and runs the Electron project against a stand-in.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { runInNewContext } from 'node:vm';
import { beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { put, scratch } from '../support/folders.ts';
import { gameWith, hasTools, packaged, run, TITLE } from './support.ts';

const isReady = hasTools(
  'pkg-config --exists webkit2gtk-4.1 && for tool in cc make Xvfb xdotool desktop-file-validate; do command -v $tool || exit 1; done',
  'gcc make pkg-config libwebkit2gtk-4.1-dev xvfb xdotool desktop-file-utils'.split(' '),
);

/** Added to the game, to tell the test what is on the screen. The debug program prints the page's console. */
const REPORTER = `
setInterval(() => {
  const button = [...document.querySelectorAll('.title .main, [data-target="0"]')].pop();
  // A button ignores clicks until it has been on show for a moment.
  if (button?.hasAttribute('data-unseen')) return;
  const box = button?.getBoundingClientRect();
  const isSaved = Object.keys(localStorage).some((key) => /"boards":\\{"/.test(localStorage[key]));
  console.log('SEEN ' + JSON.stringify({ kind: button?.className, label: button?.textContent, x: box && box.left + 30, y: box && box.top + 15, isSaved }));
}, 200);
`;

const folder = join(scratch(), 'mon jeu é');
beforeAll(async () => {
  const game = gameWith({ tagline: 'Back\\slash', version: '2.1' });
  put(game, {
    'src/game.ts': `${readFileSync(join(game, 'src/game.ts'))}if (typeof document !== 'undefined') ${REPORTER}`,
  });
  await packaged(game, { for: 'desktop', out: folder, debug: true });
});

describe('the Electron project', () => {
  async function start(changes = {}) {
    const page = Object.assign(new EventEmitter(), { setWindowOpenHandler: vi.fn(), getURL: () => 'file:///a.html' });
    const window = { webContents: page, loadFile: vi.fn() };
    const browsing = {
      webRequest: { onBeforeRequest: vi.fn() },
      setPermissionRequestHandler() {},
      setPermissionCheckHandler: vi.fn(),
      setSpellCheckerEnabled() {},
    };
    const app = Object.assign(new EventEmitter(), {
      getPath: (name) => name,
      setPath: vi.fn(),
      commandLine: { appendSwitch() {} },
      requestSingleInstanceLock: () => true,
      whenReady: async () => {},
    });
    const BrowserWindow = new Proxy(class {}, { construct: (_, [options]) => Object.assign(window, { options }) });
    const Menu = { setApplicationMenu() {}, buildFromTemplate() {} };
    const electron = { app, BrowserWindow, Menu, session: { defaultSession: browsing } };
    const load = createRequire(join(folder, 'main.cjs'));
    const project = load('./package.json');
    const modules = { electron, './package.json': { baize: { ...project.baize, ...changes } } };
    const require = (name) => modules[name] ?? load(name);
    runInNewContext(readFileSync(join(folder, project.main), 'utf8'), { require, process, __dirname: folder });
    await vi.waitFor(() => expect(window.loadFile).toHaveBeenCalledWith(join(folder, 'index.html')));
    const [[filter]] = browsing.webRequest.onBeforeRequest.mock.calls;
    const passed = [];
    for (const url of [
      'file:///a.html',
      'blob:null/1',
      'https://example.org/',
      'wss://example.org/',
      'file://example.org/a',
    ]) {
      filter({ url, resourceType: 'other' }, ({ cancel }) => cancel || passed.push(url));
    }
    return { app, window, page, project, passed, browsing };
  }

  it('opens the page in a sandbox, keeps saves by the id, and blocks the network', async () => {
    const { app, window, page, project, passed } = await start();
    expect(project).toMatchObject({ name: 'tiny-game-debug', version: '2.1.0' });
    expect(window.options).toMatchObject({ title: `${TITLE} (debug)`, webPreferences: { sandbox: true } });
    expect(app.setPath).toHaveBeenCalledWith('userData', join('appData', 'baize.games.tiny_game.debug'));
    expect(passed).toEqual(['file:///a.html', 'blob:null/1']);
    const leaving = { url: 'https://example.org/', preventDefault: vi.fn() };
    page.emit('will-navigate', leaving);
    expect(leaving.preventDefault).toHaveBeenCalled();
  });

  it('says no to checks of every permission that it would refuse if asked', async () => {
    const [[check]] = (await start()).browsing.setPermissionCheckHandler.mock.calls;
    expect(['fullscreen', 'media', 'geolocation', 'hid'].filter((name) => check(null, name))).toEqual(['fullscreen']);
  });

  it('signs both Mac apps ad hoc once they are packed', async () => {
    const { scripts } = (await start()).project;
    const apps = ['arm64', 'x64'].map((chip) => `out/My Game-darwin-${chip}/My Game.app`);
    const packed = scratch(Object.fromEntries(apps.map((app) => [`${app}/Contents/Info.plist`, ''])));
    const signed = await run(packed, 'sh', '-c', `codesign() { printf '%s\\n' "$@"; }; ${scripts.postmac}`);
    expect(signed.trim().split('\n')).toEqual(['--force', '--deep', '--sign', '-', ...apps]);
  });

  it('lets an online game open sockets, and no more', async () => {
    expect((await start({ online: true })).passed).toEqual(['file:///a.html', 'blob:null/1', 'wss://example.org/']);
  });
});

it.skipIf(!isReady)(
  'makes a Linux program that writes a file, and whose save survives a restart',
  { timeout: 300_000 },
  async () => {
    const home = scratch();
    await run(folder, 'make', '-C', 'linux', 'install', `PREFIX=${home}`, 'CFLAGS=-Wall -Wextra -Werror');
    await run(home, 'desktop-file-validate', 'share/applications/baize.games.tiny_game.debug.desktop');

    const display = spawn('Xvfb', ['-displayfd', '1', '-nolisten', 'tcp', '-screen', '0', '1100x720x24']);
    onTestFinished(() => void display.kill());
    const DISPLAY = `:${String(await once(display.stdout, 'data')).trim()}`;
    const xdotool = (...words) =>
      run(home, 'env', `DISPLAY=${DISPLAY}`, 'LC_ALL=C.UTF-8', 'xdotool', ...words.map(String));

    function launch() {
      const env = {
        PATH: process.env.PATH,
        HOME: home,
        DISPLAY,
        NO_AT_BRIDGE: '1',
        DBUS_SESSION_BUS_ADDRESS: 'disabled:',
        WEBKIT_DISABLE_COMPOSITING_MODE: '1',
      };
      const program = spawn(join(home, 'bin/baize.games.tiny_game.debug'), { env });
      onTestFinished(() => void program.kill());
      let printed = '';
      for (const stream of [program.stdout, program.stderr]) {
        stream.on('data', (text) => {
          printed += text;
        });
      }
      const seen = () => JSON.parse([...printed.matchAll(/SEEN (\{.*\})/g)].at(-1)?.[1] ?? JSON.stringify(printed));
      return { program, seen, shows: (what) => expect.poll(seen, { timeout: 60_000 }).toMatchObject(what) };
    }

    const first = launch();
    await first.shows({ label: 'Play', isSaved: false });
    const window = (await xdotool('search', '--onlyvisible', '--classname', 'tiny_game')).trim();
    expect(await xdotool('getwindowname', window)).toBe(`${TITLE} (debug)\n`);
    for (const next of [{ kind: 'target' }, { isSaved: true }]) {
      const { x, y } = first.seen();
      await xdotool('mousemove', '--window', window, Math.round(x), Math.round(y), 'click', 1);
      await first.shows(next);
    }

    await xdotool('mousemove', '--window', window, 12, 320, 'click', 1);
    const dialog = async () => (await xdotool('search', '--onlyvisible', '--name', '^tiny-game')).trim();
    await xdotool('windowfocus', await vi.waitFor(dialog, { timeout: 60_000, interval: 300 }), 'key', 'ctrl+a');
    await xdotool('type', `${home}/trace`);
    await xdotool('key', 'Return');
    await expect.poll(() => readFileSync(join(home, 'trace'), 'utf8'), { timeout: 60_000 }).toContain('tiny-game');

    const ended = once(first.program, 'close');
    await xdotool('windowfocus', window, 'key', 'ctrl+q');
    expect(await ended).toEqual([0, null]);

    await launch().shows({ label: 'Continue', isSaved: true });
  },
);
