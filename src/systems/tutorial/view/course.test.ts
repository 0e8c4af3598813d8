import { expect, it } from 'vitest';
import { dice } from '../../../../test/support/dice.ts';
import { engineFor } from '../../../../test/support/engine.ts';
import { createGame } from '../../../player/game.ts';
import { profileToSave } from '../../../player/saves/boards.ts';
import tutorialHooks from './page.ts';

const steps = [
  { text: 'read' },
  { text: 'roll', point: ['right'] },
  { text: 'touch', point: ['dud'], until: 'tap' },
  { text: 'undo', control: 'undo' },
  { text: 'bye' },
];
const data = {
  id: 'dice',
  code: '',
  languages: [{ code: 'en' }],
  saved: {},
  renamed: { game: [], levels: {}, fields: {} },
  tutorial: { level: 'main', seed: 'fixed', comesFirst: true, steps },
};
const targets = ['wrong', 'right', 'dud'].map((id, at) => ({ id, x: 60 * at, y: 0, width: 50, height: 50, label: id }));
const board = {
  scene: () => ({ unit: 1, pieces: new Map(), targets }),
  read: ({ type, target }) => (type === 'press' && target !== 'dud' ? { move: { dice: 1 } } : undefined),
};

it('waits at each step for what it points at, saves nothing, and leads into the game once', async () => {
  const hooks = tutorialHooks(data);
  const tabletop = hooks.tabletop({ rules: dice, board, setupFor: () => ({ goal: 100 }) });
  const engine = await engineFor(hooks.game(createGame(data, tabletop)), 10);
  const stepAfter = async (name, payload?) => {
    engine.input.send(name, payload);
    await engine.advance(1);
    return engine.state.play?.coaching?.step;
  };
  expect(await stepAfter('play')).toBe(0);
  expect(await stepAfter('tap', 'right')).toBe(0);
  expect(await stepAfter('tutorial', 'next')).toBe(1);
  expect(await stepAfter('tap', 'wrong')).toBe(1);
  expect(engine.state.play.table.length).toBe(0);
  expect(engine.state.toast.text).toBe('tutorial.followRing');
  expect(await stepAfter('tap', 'right')).toBe(2);
  expect(profileToSave(engine.state).boards).toEqual({});
  // A quick finger comes down and lifts within one frame.
  const at = { x: 140, y: 90 };
  engine.input.send('pointer', { type: 'press', at });
  expect(await stepAfter('pointer', { type: 'release', at })).toBe(3);
  expect(await stepAfter('undo')).toBe(4);
  expect(await stepAfter('tutorial', 'next')).toBeUndefined();
  expect(engine.state.screen).toBe('board');
  await stepAfter('screen', 'title');
  expect(await stepAfter('play')).toBeUndefined();
});
