// A page that was built with the probe, as Node sees it: each of the probe's methods, called from afar.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Probe } from './page/probe.ts';

/** For the `extras` of a build. */
export const PROBE = 'tools/playtest/page/probe.ts';

/** Whatever can run an expression in a page. */
interface Evaluator {
  evaluate(expression: string): Promise<unknown>;
}

type Methods = Omit<Probe, 'extra'>;

export type RemoteProbe = {
  [Name in keyof Methods]: (...values: Parameters<Methods[Name]>) => Promise<Awaited<ReturnType<Methods[Name]>>>;
};

const LOOK_EVERY_MS = 40;
const MOST_LOOKS = 750;

/** Waits for the game to start, unless it `hasFailed`. The result lasts through reloads, but wait again after each. */
async function of(page: Evaluator, hasFailed = () => false): Promise<RemoteProbe> {
  for (let looks = 0; !(await page.evaluate('!!window.baizeProbe && baizeProbe.isReady()')); looks++) {
    if (looks === MOST_LOOKS || hasFailed()) throw new Error('The game does not start');
    await sleep(LOOK_EVERY_MS);
  }
  const call =
    (name: string) =>
    (...values: unknown[]) =>
      page.evaluate(`baizeProbe.${name}(${values.map((value) => JSON.stringify(value) ?? 'undefined')})`);
  // `await` would take an object with a `then` for a promise, and call it.
  return new Proxy({} as RemoteProbe, { get: (_, name: string) => (name === 'then' ? undefined : call(name)) });
}

export const RemoteProbe = { of };
