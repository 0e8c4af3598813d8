// A debug build's trace holds what its painter drew, and is the trace that the same input gives with no browser.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { Report } from '../../src/content/diagnostics.ts';
import { Random } from '../../src/core/random.ts';
import { ConstantClock, createEngine } from '../../src/index.ts';
import { createGame, worldOf } from '../../src/player/game.ts';
import { levelsOf } from '../../src/player/progress.ts';
import { compileGame } from '../../src/tools/build/compile.ts';
import { pageOf } from '../../src/tools/build/html.ts';
import { run } from '../../src/tools/build/run.ts';
import { gameModule } from '../../src/tools/build/script.ts';
import { analyseFile } from '../../src/tools/lab/analysis/analyse.ts';
import { Hands } from '../../src/tools/lab/analysis/hands.ts';
import { parseTrace } from '../../src/tools/lab/analysis/trace-file.ts';
import { Viewer } from '../../src/tools/lab/analysis/viewer.ts';
import { createTracer } from '../../src/tools/trace/reels.ts';
import { openPage, PHONE } from '../support/browser.ts';
import { ROOT, scratch } from '../support/folders.ts';

const FRAMES = 600;
const SPY = new URL('../quick/analysis/spy.ts', import.meta.url);

/** Plays with no browser. Gives the trace, and each frame's action. */
async function headless({ kit, code, data: given }) {
  const data = JSON.parse(JSON.stringify(given));
  const { tabletop } = (await run(gameModule(kit, code), code, new Report())).exported(data);
  const recorder = createTracer(data);
  const game = recorder.extra.game(createGame(data, recorder.extra.tabletop(tabletop), { seed: 'traced' }));
  const engine = createEngine({ game, ...PHONE.viewport, clock: new ConstantClock(1000 / 60) });
  const hands = new Hands(worldOf(data, tabletop, engine), Random.seeded('hands'));
  const actions = [];
  await engine.initialize();
  recorder.start();
  while (actions.length < FRAMES) {
    const action = engine.state.play
      ? hands.next(engine.state, engine.time)
      : { name: 'level', payload: levelsOf(tabletop)[0].id };
    if (action) engine.input.send(action.name, action.payload);
    actions.push(action);
    await engine.advance(1);
  }
  return { text: recorder.stop(), actions };
}

/** Engines differ in the last digits of a sine, so numbers need only be this near. */
function firstDifference(a, b, path = '') {
  if (typeof a === 'number' && typeof b === 'number') return Math.abs(a - b) < 1e-4 ? undefined : `${path}: ${a}, ${b}`;
  if (!a || !b || typeof a !== 'object') return a === b ? undefined : `${path}: ${a}, ${b}`;
  for (const key of Object.keys({ ...a, ...b })) {
    const found = firstDifference(a[key], b[key], `${path}/${key}`);
    if (found) return found;
  }
}

const linesOf = (text) => text.trimEnd().split('\n').map(JSON.parse);

it.each(['cards', 'match', 'mahjong'])('traces %s in a page as in Node', { timeout: 300_000 }, async (name) => {
  const { game } = await compileGame(join(ROOT, 'examples', name), { debug: true, extras: [SPY] });
  const folder = scratch({ 'game.html': pageOf(game) });
  const { text, actions } = await headless(game);
  const { page, context, faults } = await openPage(join(folder, 'game.html'), PHONE);
  onTestFinished(() => context.close());
  await page.waitForFunction('window.spy');
  const painted = await page.evaluate(async (actions) => {
    const { engine, painted } = window.spy;
    for (const action of actions) {
      if (action) engine.input.send(action.name, action.payload);
      await engine.advance(1);
    }
    return JSON.stringify(painted.map(([time, poses]) => [time, Array.from(poses)]));
  }, actions);
  const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Save trace').tap()]);
  const path = join(folder, download.suggestedFilename());
  await download.saveAs(path);
  const saved = readFileSync(path, 'utf8');

  expect(firstDifference(linesOf(saved), linesOf(text))).toBeUndefined();
  expect(analyseFile(path)).toMatchObject({ findings: [], moves: expect.toSatisfy((moves) => moves > 0) });

  const paintedAt = new Map(JSON.parse(painted));
  let [viewer, compared] = [undefined, 0];
  parseTrace(saved, path, (line) => {
    if (line.type === 'board') viewer = new Viewer(line, 0);
    viewer?.take(line);
    if (line.type !== 'frame') return;
    const traced = viewer.order
      .filter((piece) => viewer.poses.has(piece))
      .map((piece) => [piece, viewer.poses.get(piece)]);
    expect(firstDifference(traced, paintedAt.get(line.time), `${line.time}`)).toBeUndefined();
    compared++;
  });
  expect([compared > 100, faults]).toEqual([true, []]);
});
