// A board for the dice rules, in which faults are planted, and a way to play one move of it and analyse the trace.
import { createGame } from '../../../src/player/game.ts';
import { ConstantClock } from '../../../src/stage/engine/clocks.ts';
import { createEngine } from '../../../src/stage/engine/engine.ts';
import { glide } from '../../../src/stage/motions.ts';
import { pose } from '../../../src/stage/scene.ts';
import { Analysis } from '../../../src/tools/lab/analysis/analysis.ts';
import { formatLine } from '../../../src/tools/trace/format.ts';
import { Tracer, watched } from '../../../src/tools/trace/recorder.ts';
import { dice } from '../../support/dice.ts';

export const data = {
  id: 'dice',
  code: '',
  languages: [{ code: 'en', lines: {} }],
  saved: {},
  renamed: { game: [], levels: {}, fields: {} },
};

/** Every face is 40 pixels square. The counter rests at HOME until the first roll, and then at AWAY. */
export const HOME = pose('counter', 100, 100);
export const AWAY = pose('counter', 200, 100);

export const sceneOf = (pieces) => ({ unit: 1, pieces: new Map(Object.entries(pieces)), targets: [] });

/** `before` and `after` are the scenes' pieces, and `beats` is the plan between them. */
export function tabletopOf({ before = { counter: HOME }, after = { counter: AWAY }, beats, rules = dice, board = {} }) {
  const opening = ({ to }) =>
    Array.from(to.pieces, ([piece, rest]) => ({ piece, enters: { ...rest, alpha: 0 }, motion: glide(rest) }));
  return {
    rules,
    setupFor: () => ({ goal: 100 }),
    board: {
      scene: ({ total }) => sceneOf(total === 0 ? before : after),
      face: () => ({ width: 40, height: 40 }),
      read: () => undefined,
      plan(change) {
        if (change.cause === 'start') return [{ name: 'open', steps: opening(change) }];
        return typeof beats === 'function' ? beats(change) : beats;
      },
      ...board,
    },
  };
}

/** Opens the board, and then takes each action and waits so many milliseconds. */
export async function traceOf(tabletop, script = [['move', { dice: 1 }, 2000]], clock = new ConstantClock(10)) {
  const lines = [];
  const analysis = new Analysis();
  const tracer = new Tracer(data, tabletop, (line) => {
    lines.push(line);
    analysis.take(line);
  });
  const engine = createEngine({
    game: watched(createGame(data, tabletop), tracer.watch),
    width: 360,
    height: 780,
    clock,
  });
  await engine.initialize();
  for (const [name, payload, ms] of [['play', undefined, 300], ...script]) {
    engine.input.send(name, payload);
    for (const until = engine.time + ms; engine.time < until;) await engine.advance(1);
  }
  return { lines, findings: analysis.findings, text: () => lines.map((line) => `${formatLine(line)}\n`).join('') };
}
