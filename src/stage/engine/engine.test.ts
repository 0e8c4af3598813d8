import { describe, expect, it, vi } from 'vitest';
import { ConstantClock, ScriptedClock } from './clocks.ts';
import { createEngine } from './engine.ts';

function counting(changes = {}, options = {}) {
  const game = {
    initialize({ input, diagnostics }) {
      input.bind('jump', ['Space', 'KeyW', 'Ctrl+KeyJ']);
      diagnostics.watch('frames', (state) => state.frames);
      return [{ frames: 0, seconds: 0, held: 0, actions: [] }, null];
    },
    update: (state, { input }, seconds) => ({
      frames: state.frames + 1,
      seconds: state.seconds + seconds,
      held: state.held + Number(input.isDown('jump')),
      actions: state.actions.concat(input.actions),
    }),
    render() {},
    ...changes,
  };
  return createEngine({ game, width: 200, height: 100, clock: new ConstantClock(10), ...options });
}

async function started(changes?, options?) {
  const engine = counting(changes, options);
  await engine.initialize();
  return engine;
}

describe('starting', () => {
  it.each([[undefined], [{}], [[]], [[1]], [[1, 2, 3]], ['ab'], [{ 0: 1, 1: 2, length: 2 }]])(
    'rejects %j, naming the pair',
    (given) => expect(started({ initialize: () => given })).rejects.toThrow('[state, debug]'),
  );

  it('hands out the very surface, and reads no member of it', async () => {
    const traps = { get: vi.fn(), has: vi.fn(), ownKeys: vi.fn() };
    const surface = new Proxy({}, traps);
    const engine = await started({ initialize: async () => [0, surface], update: (state) => state + 1 });
    await engine.advance(2);
    expect(engine.debug === surface).toBe(true);
    for (const trap of Object.values(traps)) expect(trap).not.toHaveBeenCalled();
  });

  it('starts once, and says so if it has not', async () => {
    const initialize = vi.fn(() => [0, null]);
    const engine = counting({ initialize });
    expect(() => engine.state).toThrow('initialize');
    await expect(engine.advance(1)).rejects.toThrow('initialize');
    await Promise.all([engine.initialize(), engine.initialize()]);
    expect(initialize).toHaveBeenCalledTimes(1);
    expect(engine.debug).toBe(null);
  });
});

describe('frames', () => {
  it('advances exactly, by the clock', async () => {
    const engine = await started({}, { clock: new ScriptedClock([250, 500]) });
    await engine.advance(0);
    await engine.advance(3);
    expect(engine.state).toMatchObject({ frames: 3, seconds: 1 });
    expect(engine.time).toBe(1000);
    for (const bad of [-1, 0.5, Number.NaN]) await expect(engine.advance(bad)).rejects.toThrow(RangeError);
    expect(() => new ConstantClock(0)).toThrow(RangeError);
  });

  it('replaces the state, and tells subscribers only of a change', async () => {
    const engine = await started();
    const heard = vi.fn();
    const stop = engine.subscribe(heard);
    engine.apply((state) => state);
    expect(engine.apply((state) => ({ ...state, frames: 7 })).frames).toBe(7);
    expect(() => engine.apply(() => undefined)).toThrow('not returned');
    stop();
    await engine.advance(1);
    expect(engine.state.frames).toBe(8);
    expect(heard).toHaveBeenCalledTimes(1);
  });

  it('renders after each update when it has a canvas', async () => {
    const render = vi.fn();
    const context = { setTransform() {} };
    const engine = await started({ render }, { canvas: { getContext: () => context } });
    await engine.advance(2);
    expect(render.mock.calls.map(([state, frame]) => [state.frames, frame.width, frame.context])).toEqual([
      [1, 200, context],
      [2, 200, context],
    ]);
  });

  it.each([
    ['a wall clock', undefined],
    ['a constant clock', new ConstantClock(4)],
  ])('follows real time with %s until it is stopped', async (_, clock) => {
    vi.useFakeTimers({ toFake: ['setTimeout', 'performance'] });
    const engine = await started({}, { clock });
    const running = engine.run();
    await vi.advanceTimersByTimeAsync(1000);
    engine.stop();
    await running;
    await vi.advanceTimersByTimeAsync(1000);
    vi.useRealTimers();
    expect(engine.state.seconds).toBeCloseTo(1, 1);
  });

  it('stops running when the game throws', async () => {
    const engine = await started({ update: () => null.x }, { clock: undefined });
    await expect(engine.run()).rejects.toThrow(TypeError);
  });
});

describe('input', () => {
  it('gives each action to one frame, in order, with its payload', async () => {
    const engine = await started();
    engine.input.send('pick', { at: 3 });
    engine.input.press('jump');
    engine.input.press('jump');
    await engine.advance(3);
    engine.input.release('jump');
    await engine.advance(1);
    expect(engine.state).toMatchObject({ held: 3, actions: [{ name: 'pick', payload: { at: 3 } }, { name: 'jump' }] });
  });

  it('holds an action while any of its keys is down, and never holds a shortcut', async () => {
    const { input } = await started();
    expect([input.keyDown('Space'), input.keyDown('KeyW'), input.keyDown('KeyQ'), input.keyDown('KeyW', true)]).toEqual(
      [true, true, false, false],
    );
    input.keyUp('Space');
    expect(input.isDown('jump')).toBe(true);
    input.keyUp();
    expect(input.keyDown('KeyJ', true)).toBe(true);
    expect(input.isDown('jump')).toBe(false);
  });
});

it('has an overlay of named values and frame times, which a key toggles', async () => {
  const engine = await started();
  engine.input.keyDown('Backquote');
  await engine.advance(2);
  expect(engine.diagnostics.visible).toBe(true);
  expect(engine.diagnostics.lines(engine.state)).toEqual([
    'frame: 10.0 ms, worst 10.0',
    expect.stringMatching(/^script: /),
    'frames: 2',
  ]);
});
