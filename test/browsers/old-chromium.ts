// A real Chromium 56, the oldest that can be installed, driven through its debugging port. Playwright cannot attach to it.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath, pathToFileURL } from 'node:url';
import WebSocket from 'ws';
import { installFromDebian, run } from '../../scripts/setup.js';
import { freePort } from '../support/ports.ts';
import { APIS, NEWER_EVENTS, OLDEST } from './compatibility.ts';
import { fromConda, openScreen, until } from './old-engines.ts';

const LIBRARIES = [
  'libgl1',
  'libgl1-mesa-dri',
  'libegl1',
  'libnss3',
  'libasound2',
  'libxtst6',
  'libxss1',
  'libxcomposite1',
  'libxcursor1',
  'libxdamage1',
  'libxi6',
  'libxrandr2',
  'libpci3',
  'fonts-liberation',
];

/** Gives its Python. It takes about 700 MB. */
function installOldChromium(): string {
  const python = fromConda('chromium-56', ['pyqt=5.9', 'qt=5.9'], 'bin/python');
  const works = () => run(python, ['-c', 'import PyQt5.QtWebEngineWidgets']);
  if (!works() && !(installFromDebian(LIBRARIES) && works())) throw new Error('Chromium 56 does not start: see above.');
  return python;
}

/** Runs in the page before its own script, and takes away what came after WebView 51. */
const AGE = `(function (apis, events) {
  apis.forEach(function (api) {
    var owner = api.owner ? window[api.owner] : window;
    [owner, owner && owner.prototype, api.owner === 'Window' && window].forEach(function (holder) {
      if (holder) delete holder[api.name];
    });
  });
  events.forEach(function (event) {
    [window, Document.prototype, HTMLElement.prototype, SVGElement.prototype].forEach(function (holder) { delete holder['on' + event]; });
  });
  var listen = EventTarget.prototype.addEventListener;
  EventTarget.prototype.addEventListener = function (type) {
    if (events.indexOf(type) < 0) listen.apply(this || window, arguments);
  };
})(${JSON.stringify(APIS.filter(({ since }) => since > OLDEST && since <= 56))}, ${JSON.stringify(NEWER_EVENTS)})`;

async function start() {
  const python = installOldChromium();
  const screen = await openScreen();
  const port = await freePort();
  const env = { ...process.env, DISPLAY: screen.display, QTWEBENGINE_REMOTE_DEBUGGING: `127.0.0.1:${port}` };
  const flags = ['--touch-events=enabled', '--disable-gpu', ...(process.getuid?.() === 0 ? ['--no-sandbox'] : [])];
  const script = fileURLToPath(new URL('old-chromium.py', import.meta.url));
  const window = spawn(python, [script, ...flags], { env, stdio: 'ignore' });
  const stop = () => {
    window.kill('SIGKILL');
    screen.close();
  };
  try {
    const [tab] = await until('its page', async () => {
      const tabs = await (await fetch(`http://127.0.0.1:${port}/json/list`)).json();
      return tabs.length > 0 && tabs;
    });
    const socket = new WebSocket(tab.webSocketDebuggerUrl, { perMessageDeflate: false });
    await once(socket, 'open');
    return { socket, stop };
  } catch (thrown) {
    stop();
    throw thrown;
  }
}

export async function openOldChromium() {
  const { socket, stop } = await start();
  const faults: string[] = [];
  const waiting = new Map();
  socket.on('error', (error) => faults.push(error.message));
  socket.on('message', (text) => {
    const { id, method, params, result, error } = JSON.parse(text);
    waiting.get(id)?.(result, error);
    if (method === 'Runtime.exceptionThrown')
      faults.push(params.exceptionDetails.exception?.description ?? params.exceptionDetails.text);
    if (method === 'Log.entryAdded' && params.entry.level === 'error') faults.push(params.entry.text);
  });
  const send = (method: string, params = {}) =>
    new Promise((resolve, reject) => {
      const id = waiting.size + 1;
      waiting.set(id, (result, error) => (error ? reject(new Error(`${method}: ${error.message}`)) : resolve(result)));
      socket.send(JSON.stringify({ id, method, params }));
    });
  const evaluate = async (expression: string) =>
    (await send('Runtime.evaluate', { expression, returnByValue: true })).result.value;
  // Of this version's ways to send touches, only this one goes on to make a click of a tap, as a phone does.
  const touch = (type: string, { x, y }) =>
    send('Input.emulateTouchFromMouseEvent', {
      type,
      x: Math.round(x),
      y: Math.round(y),
      button: 'left',
      clickCount: 1,
      timestamp: Date.now() / 1000,
    });

  for (const domain of ['Page', 'Runtime', 'Log']) await send(`${domain}.enable`);
  await send('Emulation.setTouchEmulationEnabled', { enabled: true, configuration: 'mobile' });
  await send('Page.addScriptToEvaluateOnLoad', { scriptSource: AGE });
  return {
    faults,
    evaluate,
    /** Waits until an expression is truthy, and gives it. */
    waitFor: (expression: string) => until(expression, () => evaluate(expression)),
    async open(path: string) {
      const url = pathToFileURL(path).href;
      await send('Page.navigate', { url });
      await until('the page', () =>
        evaluate(`location.href === ${JSON.stringify(url)} && document.readyState === 'complete'`),
      );
    },
    /** Puts a finger down at the first point, moves it through the others, and lifts it. */
    async stroke(...points: { x: number; y: number }[]) {
      for (const [index, point] of points.entries()) {
        await touch(index === 0 ? 'mousePressed' : 'mouseMoved', point);
        await sleep(40);
      }
      await touch('mouseReleased', points.at(-1));
    },
    close() {
      socket.terminate();
      stop();
    },
  };
}
