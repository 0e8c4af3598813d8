// Chromium and Firefox invite each other, and one end is frozen for a minute, as a phone freezes a browser while its owner
// carries the code through a chat. All the pairs wait out the same minute.
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { openFirefox } from '../browsers/others.ts';
import { linksPage } from '../support/links-page.ts';
import { canMakeNamespace, namespace } from '../support/namespace.ts';

const FROZEN_MS = 60_000;
const { file } = linksPage();

async function chromiumIn(net) {
  const { browser, signal } = await net.launch();
  const page = await browser.newPage();
  await page.goto(pathToFileURL(file).href);
  return { name: 'Chromium', signal, evaluate: (expression) => page.evaluate(expression) };
}

async function firefoxIn(net) {
  const firefox = await openFirefox(net);
  onTestFinished(firefox.close);
  await firefox.open(file);
  return { name: 'Firefox', ...firefox };
}

it.skipIf(!canMakeNamespace())(
  'connects every pair after a minute in which one end is frozen',
  { timeout: 300_000 },
  async () => {
    const net = await namespace();
    const frozen = [await chromiumIn(net), await firefoxIn(net)];
    const awake = [await chromiumIn(net), await firefoxIn(net)];
    const pairs = frozen.flatMap((still) =>
      awake.flatMap((other) => [
        { name: `frozen ${still.name} invites ${other.name}`, host: still, guest: other },
        { name: `${other.name} invites frozen ${still.name}`, host: other, guest: still },
        {
          name: `${other.name} takes the reply of ${still.name} while that is frozen`,
          host: other,
          guest: still,
          isPrompt: true,
        },
      ]),
    );
    const signal = (some, name) => some.map((browser) => browser.signal(name));
    onTestFinished(() => void signal(frozen, 'SIGCONT'));
    const accept = ({ host, invite, reply }) => host.evaluate(`byCode['${invite}'].accept('${reply}')`);
    const answer = async (pair) =>
      Object.assign(pair, { reply: await pair.guest.evaluate(`answer('${pair.invite}')`) });

    for (const pair of pairs) pair.invite = await pair.host.evaluate('invite()');
    for (const pair of pairs) if (frozen.includes(pair.guest)) await answer(pair);
    signal(frozen, 'SIGSTOP');
    for (const pair of pairs) if (awake.includes(pair.guest)) await answer(pair);
    for (const pair of pairs) if (pair.isPrompt) await accept(pair);
    await sleep(FROZEN_MS);
    signal(frozen, 'SIGCONT');
    for (const pair of pairs) if (!pair.isPrompt) await accept(pair);

    async function silent() {
      const names = [];
      for (const { name, guest, reply } of pairs) {
        if (!(await guest.evaluate(`(byCode['${reply}'].link.send('${name}?'), heard.includes('${name}?!'))`)))
          names.push(name);
      }
      return names;
    }
    await expect.poll(silent, { timeout: 30_000, interval: 500 }).toEqual([]);
  },
);
