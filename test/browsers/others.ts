// Firefox and WebKit, driven through plain WebDriver. They answer to the same calls as the old Chromium.
import { spawn } from 'node:child_process';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { freePort } from '../support/ports.ts';
import { geckodriver, openScreen, until, webKitDriver } from './old-engines.ts';

/** `command` starts the driver, which then listens at `address`. */
async function drive(
  [program, ...words]: string[],
  capabilities: object,
  env: object,
  { afterwards = () => {}, address = '127.0.0.1' } = {},
) {
  const port = await freePort();
  const driver = spawn(program, [...words, `--port=${port}`], {
    env: { ...process.env, ...env },
    stdio: 'ignore',
    detached: true,
  });
  const stop = () => {
    // With the browser, which is in its group.
    process.kill(-driver.pid, 'SIGKILL');
    afterwards();
  };
  async function ask(path: string, body?: object, method = body ? 'POST' : 'GET') {
    const answer = await fetch(`http://${address}:${port}${path}`, {
      method,
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
    });
    const { value } = await answer.json();
    if (!answer.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }
  try {
    await until(program, () => ask('/status'));
    const alwaysMatch = { ...capabilities, timeouts: { script: 300_000 } };
    const session = `/session/${(await ask('/session', { capabilities: { alwaysMatch } })).sessionId}`;
    await ask(`${session}/window/rect`, { width: 500, height: 860 }).catch(() => {});
    const run = (script: string) => ask(`${session}/execute/sync`, { script, args: [] });
    return {
      /** WebDriver passes on no errors. The probe gathers them. */
      faults: [],
      run,
      signal: (name: NodeJS.Signals) => process.kill(-driver.pid, name),
      evaluate: (expression: string) => run(`return ${expression}`),
      open: (path: string) => ask(`${session}/url`, { url: pathToFileURL(path).href }),
      /** Presses the mouse at the first point, moves it through the others, and lets go. */
      stroke(...points: { x: number; y: number }[]) {
        const [first, ...rest] = points.map((point) => ({ type: 'pointerMove', duration: 0, ...point }));
        const actions = [first, { type: 'pointerDown', button: 0 }, ...rest, { type: 'pointerUp', button: 0 }];
        return ask(`${session}/actions`, { actions: [{ type: 'pointer', id: 'mouse', actions }] });
      },
      close: () => ask(session, undefined, 'DELETE').finally(stop),
    };
  } catch (thrown) {
    stop();
    throw thrown;
  }
}

/** `net` is a network namespace to run it in. */
export function openFirefox(net?: { enter: string[]; innerAddress: string }) {
  const driver = geckodriver();
  const binary = join(dirname(driver), 'FirefoxApp', 'firefox');
  const command = net ? [...net.enter, driver, `--host=${net.innerAddress}`] : [driver];
  return drive(command, { 'moz:firefoxOptions': { binary, args: ['-headless'] } }, {}, { address: net?.innerAddress });
}

export async function openWebKit() {
  const driver = webKitDriver();
  const screen = await openScreen();
  // There is no graphics card, and drawing as if there were one is slow.
  return drive(
    [driver],
    {},
    { DISPLAY: screen.display, WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
    { afterwards: screen.close },
  );
}
