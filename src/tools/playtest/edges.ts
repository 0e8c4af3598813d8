// The edge test: the awkward paths that players take, and that makers forget to.

import { Random } from '../../core/random.ts';
import { DEVICES } from './browser.ts';
import { Session, type Target } from './session.ts';

const MOST_WAITS = 40;
const WAIT_MS = 500;
const JABS = 12;
const KEYS = ['ArrowLeft', 'ArrowUp', 'Enter', 'ArrowRight', 'Space', 'KeyZ', 'ArrowDown'];
const PLAIN_DATA = "Keep the rules' state as plain JSON, or give the rules `save` and `load`.";

/** Each takes the text of a real save. */
const BREAKAGES: Record<string, (save: string) => string> = {
  'a save that is cut off': (save) => save.slice(0, save.length >> 1),
  'a save from a later version': (save) => JSON.stringify({ ...JSON.parse(save), version: 9999 }),
  'a save with values of the wrong kinds': (save) =>
    JSON.stringify({ ...JSON.parse(save), profile: { levels: [1], boards: { a: 2 }, ledger: 'x', recent: {} } }),
  'a save whose board is damaged': (save) =>
    JSON.stringify(JSON.parse(save), (key, value) => (key === 'snapshot' ? { ...value, state: { a: null } } : value)),
};

const REFUSE_STORAGE = `Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError'); }`;

/** Makes the player's next move, waiting for bots and deadlines if it must. Its motion has only begun. */
async function beginMove({ probe }: Session): Promise<boolean> {
  await probe.hold();
  for (let waits = 0; waits < MOST_WAITS; waits++) {
    await probe.step(WAIT_MS);
    if (await probe.move()) return true;
  }
  return false;
}

/** On a journey, the first few moves only lead to a board. */
async function openAndMove(session: Session, board: string): Promise<void> {
  await session.probe.open(board);
  for (let moves = 0; moves < MOST_WAITS && (await session.probe.status()).pieces === 0; moves++) {
    if (!(await beginMove(session))) return;
  }
  await beginMove(session);
  await session.probe.step(30);
}

async function leaveMidMove(session: Session, board: string): Promise<void> {
  const { probe } = session;
  await openAndMove(session, board);
  await probe.send('screen', 'title');
  await probe.step(WAIT_MS);
  await session.inspect();
  await openAndMove(session, board);
  const position = await probe.position();
  await session.load();
  const { arrivedAt } = await probe.status();
  if (position !== null && arrivedAt !== position)
    session.fail('The board does not come back as it was left', PLAIN_DATA);
  await beginMove(session);
}

async function turnMidMove(session: Session, board: string): Promise<void> {
  const { probe, page } = session;
  await openAndMove(session, board);
  for (const { viewport } of [DEVICES.turned, DEVICES.phone]) {
    const position = await probe.position();
    await page.setViewportSize(viewport);
    await probe.settle();
    await session.inspect();
    if ((await probe.position()) !== position)
      session.fail('The game changes', 'Keep the size of the window out of the rules.');
    await beginMove(session);
  }
}

/** Real drags and keys at random, in the middle of the window, and a finger that is still down as the phone turns. */
async function jab({ page, probe }: Session): Promise<void> {
  const random = Random.seeded('jabs');
  const { width, height } = DEVICES.phone.viewport;
  const wander = () => page.mouse.move(random.below(width), height / 5 + random.below(0.6 * height));
  await probe.release();
  for (let jabs = 0; jabs < JABS; jabs++) {
    await wander();
    await page.mouse.down();
    if (jabs % 3 === 0) await wander();
    if (jabs === JABS - 1) await page.setViewportSize(DEVICES.turned.viewport);
    await page.mouse.up();
    await page.keyboard.press(KEYS[jabs % KEYS.length]);
  }
  await page.setViewportSize(DEVICES.phone.viewport);
  await probe.settle();
}

async function breakSave(session: Session, board: string, breakage: (save: string) => string): Promise<void> {
  const { page } = session;
  await page.evaluate('localStorage.clear()');
  await openAndMove(session, board);
  // The page is first told that it is closing, or it would save over the damage as it goes.
  await page.evaluate("dispatchEvent(new Event('pagehide'))");
  const stored = await page.evaluate<[string, string][]>('Object.entries(localStorage)');
  const [key, save] = stored.find(([name]) => name.endsWith(':save')) ?? [];
  if (!save) return session.fail('Nothing is saved', PLAIN_DATA);
  await page.evaluate(`localStorage.setItem(${JSON.stringify(key)}, ${JSON.stringify(breakage(save))})`);
  await session.load();
  await session.probe.settle();
  await session.inspect();
  await beginMove(session);
}

export async function takeEdges(target: Target): Promise<void> {
  await Session.at(target, DEVICES.phone, async (session) => {
    const { probe, page } = session;
    const all = await probe.boards();
    // The first level, and the last or the journey.
    const boards = [...new Set([...all.slice(0, 1), ...all.slice(-1)])];
    for (const board of boards) {
      await session.attempt(`leaving ${board} mid-move`, () => leaveMidMove(session, board));
      await session.attempt(`turning the phone on ${board}`, () => turnMidMove(session, board));
    }
    await session.attempt('under wild taps and keys', async () => {
      if (boards.length > 0) await probe.open(boards[0]);
      await jab(session);
    });
    for (const board of boards.slice(-1)) {
      for (const [name, breakage] of Object.entries(BREAKAGES)) {
        await session.attempt(`with ${name}`, () => breakSave(session, board, breakage));
      }
      await session.attempt('with storage full', async () => {
        await page.evaluate(`void (${REFUSE_STORAGE})`);
        await openAndMove(session, board);
        await probe.settle();
      });
    }
  });
}
