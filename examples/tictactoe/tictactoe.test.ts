import { ConstantClock, checkRules, createEngine } from 'baize';
import { loadGame } from 'baize/tools';
import { expect, it } from 'vitest';
import { rules } from './src/rules.ts';

const game = await loadGame(new URL('.', import.meta.url));

async function against(opponent) {
  const engine = createEngine({ game, width: 360, height: 780, clock: new ConstantClock(20) });
  await engine.initialize();
  const { debug } = engine;
  engine.apply((state) => debug.openLevel(debug.setOption(state, 'opponent', opponent)));
  async function send(action, ...payloads) {
    for (const payload of payloads) {
      engine.input.send(action, payload);
      await engine.advance(100);
    }
  }
  return { engine, debug, send, squares: () => debug.rulesState(engine.state).squares };
}

it('meets the rules contract', () => expect(checkRules(rules, null, { games: 30 })).toEqual([]));

it('lets two friends play to a result', async () => {
  const { engine, debug, send } = await against('friend');
  await send('tap', '0', '3', '3', '1', '4', '2');
  expect([debug.outcome(engine.state), debug.screen(engine.state)]).toEqual([{ winners: [0] }, 'result']);
});

it("has a bot that blocks, and an undo that goes back to the player's own turn", async () => {
  const { engine, debug, send, squares } = await against('bot');
  engine.apply((state) => debug.setSquare(debug.setSquare(state, 0, 0), 4, 1));
  const before = squares();
  await send('tap', '1');
  expect(squares()[2]).toBe(1);
  await send('undo', undefined);
  expect(squares()).toEqual(before);
});

it('has an expert that thinks over several frames, and sees a fork coming', async () => {
  const { engine, debug, squares } = await against('expert');
  engine.apply((state) => debug.setSquare(debug.setSquare(state, 0, 0), 4, 1));
  engine.input.send('tap', '8');
  await engine.advance(40);
  expect(squares().filter((seat) => seat === 1)).toHaveLength(1);
  await engine.advance(40);
  expect([1, 3, 5, 7].filter((edge) => squares()[edge] === 1)).toHaveLength(1);
});

it('goes on alike from a posed situation and the same one reached by play', async () => {
  const [played, posed] = [await against('friend'), await against('friend')];
  await played.send('tap', '4');
  posed.engine.apply((state) => posed.debug.setTurn(posed.debug.setSquare(state, 4, 0), 1));
  expect(posed.debug.log(posed.engine.state)).toMatchObject({ entries: [], from: { state: { turn: 1 } } });
  for (const square of ['0', '8']) {
    expect(posed.debug.rulesState(posed.engine.state)).toEqual(played.debug.rulesState(played.engine.state));
    await Promise.all([played.send('tap', square), posed.send('tap', square)]);
  }
  expect(posed.squares()).toEqual([1, null, null, null, 0, null, null, null, 0]);
});
