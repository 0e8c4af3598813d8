// Plays a page for a long time, in rounds, and says what has not stopped growing.
import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession, Page } from 'playwright-core';
import { RemoteProbe } from '../../src/tools/playtest/remote-probe.ts';

/** How far each measure may rise in the second half of a soak, above the most that it reached in the first. */
const SLACK = {
  // The compiler goes on making code for a long while, and the play log fills up to its limit.
  heapBytes: 600_000,
  elements: 30,
  listeners: 10,
  // Each of the 40 notes that may be sounding has two.
  audioNodes: 80,
  audioBuffers: 8,
  // A rare face may be drawn for the first time however late.
  canvases: 20,
  canvasPixels: 600_000,
};

/** Runs in the page. It shows every screen, plays single boards and then any journey, and ends at the title. */
async function playRound({ round, moves }) {
  const probe = window.baizeProbe;
  for (const screen of probe.screens()) {
    void probe.show(screen);
    await probe.step();
  }
  const boards = probe.boards();
  let [made, waits, opened] = [0, 0, 0];
  const open = () =>
    probe.open(made < moves / 2 ? boards[(round + opened) % boards.length] : boards.at(-1), `${round} ${opened++}`);
  for (open(); made < moves;) {
    if (opened > moves) throw new Error('No move can be made.');
    const hasMoved = await probe.move();
    made += Number(hasMoved);
    waits = hasMoved ? 0 : waits + 1;
    // Once in the middle of the motion, and once past its end.
    for (const ms of [150, 3000]) await probe.step(ms);
    if (probe.status().screen !== 'board' || waits > 30 || (hasMoved && made === moves >> 1)) {
      waits = 0;
      open();
    }
    if (hasMoved && made % 20 === 0) await new Promise(requestAnimationFrame);
  }
  // A browser holds on to what last had the focus, so every round leaves the same board behind.
  probe.open(boards[0]);
  await probe.step(3000);
  await probe.send('screen', 'title');
  await probe.settle();
}

/** Applies `read` to the list of every object of a class that is still alive. */
async function living(session: CDPSession, kind: string, read: (all: unknown[]) => unknown) {
  const objectGroup = 'soak';
  const { result } = await session.send('Runtime.evaluate', { expression: `${kind}.prototype`, objectGroup });
  const { objects } = await session.send('Runtime.queryObjects', { prototypeObjectId: result.objectId, objectGroup });
  const functionDeclaration = `function () { return (${read})(this); }`;
  const answer = await session.send('Runtime.callFunctionOn', {
    objectId: objects.objectId,
    functionDeclaration,
    returnByValue: true,
  });
  await session.send('Runtime.releaseObjectGroup', { objectGroup });
  return answer.result.value;
}

/** Runs in the page. The browser's own count of nodes takes in those inside pictures, which it loads as it likes. */
function census(targets) {
  const all = (kind) => targets.filter((each) => each instanceof kind && !Object.hasOwn(each, 'constructor'));
  const canvases = all(HTMLCanvasElement);
  return {
    elements: all(Element).length,
    canvases: canvases.length,
    canvasPixels: canvases.reduce((sum, { width, height }) => sum + width * height, 0),
    notes: all(AudioBufferSourceNode).length,
  };
}

/** Garbage that is made after a collection can only raise a metric, so each is the least of a few readings. */
async function leastMetrics(session: CDPSession) {
  const readings = [];
  for (let count = 0; count < 3; count++) {
    await session.send('HeapProfiler.collectGarbage');
    // The audio thread lets go of collected nodes in its own time, and only while the sound is on.
    await sleep(60);
    readings.push(...(await session.send('Performance.getMetrics')).metrics);
  }
  return (wanted: string) => Math.min(...readings.filter(({ name }) => name === wanted).map(({ value }) => value));
}

async function measure(session: CDPSession, probe: RemoteProbe): Promise<typeof SLACK> {
  const least = await leastMetrics(session);
  // Notes neither start nor end while they are counted.
  await probe.set('sound', 'off');
  // Each of these collects the garbage first.
  const audioBuffers = await living(session, 'AudioBuffer', (all) => all.length);
  const { notes, ...counted } = await living(session, 'EventTarget', census);
  const { metrics } = await session.send('Performance.getMetrics');
  await probe.set('sound', 'on');
  // A sounding note has a listener, and is counted among the audio nodes.
  const listeners = metrics.find(({ name }) => name === 'JSEventListeners').value - notes;
  return {
    heapBytes: least('JSHeapUsedSize'),
    listeners,
    audioNodes: least('AudioHandlers'),
    audioBuffers,
    ...counted,
  };
}

/** After `fresh` rounds, the same deals come round again. */
export async function soak(page: Page, rounds: number, moves: number, fresh = rounds) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable');
  const probe = await RemoteProbe.of(page);
  // A real press, which lets the sound start.
  await page.click('.title .button.main');
  await probe.hold();
  const readings = [];
  for (let round = 0; round < rounds; round++) {
    await page.evaluate(playRound, { round: round % fresh, moves: Math.ceil(moves / rounds) });
    readings.push(await measure(session, probe));
  }
  const [early, late] = [readings.slice(0, rounds / 2), readings.slice(rounds / 2)];
  const most = (half, name) => Math.max(...half.map((reading) => reading[name]));
  return { readings, growing: Object.keys(SLACK).filter((name) => most(late, name) - most(early, name) > SLACK[name]) };
}
