// Opens a built page in Chrome on the Android phone that adb is connected to. Both ports are on this computer's loopback.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { promisify } from 'node:util';
import { chromium } from 'playwright-core';
import { faultsOf } from '../../src/tools/playtest/browser.ts';
import { until } from '../browsers/old-engines.ts';

/** `program` is the path of adb. With several phones, ANDROID_SERIAL chooses one. */
export async function openOnPhone(program: string, path: string) {
  const adb = async (...words: string[]) => (await promisify(execFile)(program, words)).stdout.trim();
  const server = createServer((_, answer) => answer.setHeader('content-type', 'text/html').end(readFileSync(path)));
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const served = `tcp:${server.address().port}`;
  const address = `http://127.0.0.1:${server.address().port}/`;
  const undoing: (() => unknown)[] = [() => server.close().closeAllConnections()];
  const close = async () => {
    for (const undo of undoing.splice(0).reverse()) await undo();
  };
  try {
    await adb('reverse', served, served);
    undoing.push(() => adb('reverse', '--remove', served));
    await adb('shell', 'am', 'start', '-a', 'android.intent.action.VIEW', '-d', address, 'com.android.chrome');
    const port = await adb('forward', 'tcp:0', 'localabstract:chrome_devtools_remote');
    undoing.push(() => adb('forward', '--remove', `tcp:${port}`));
    const browser = await until('Chrome on the phone', () => chromium.connectOverCDP(`http://127.0.0.1:${port}`));
    undoing.push(() => browser.close());
    // The owner's other tabs are left alone.
    const isOurs = (page) => page.url() === address;
    const page = await until('the game on the phone', async () => browser.contexts()[0].pages().find(isOurs));
    undoing.push(() => page.close());
    return { page, faults: faultsOf(page), context: { close } };
  } catch (thrown) {
    await close();
    throw thrown;
  }
}
