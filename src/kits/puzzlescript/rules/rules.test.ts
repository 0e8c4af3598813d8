import { expect, it } from 'vitest';
import { sourceOf } from '../../../../test/support/puzzlescript/games.ts';
import { checkRules } from '../../../core/conformance.ts';
import { AUTHORITY } from '../../../core/rules.ts';
import { Table } from '../../../core/table.ts';
import { compile } from '../index.ts';
import { createRules } from './rules.ts';
import { namesOn } from './runtime/snapshot.ts';

const FALL = { rules: 'down [ Crate ] -> [ > Crate ] again', levels: '*P.\n...\n...\n...' };

function open(parts, entry = 0) {
  const { program } = compile(sourceOf(parts)).game;
  const rules = createRules(program);
  const start = Table.start(rules, { entry }, { seed: 's' });
  const step = (table, type) =>
    type === 'undo' ? table.undo() : table.play({ type }, type === 'again' || type === 'tick' ? AUTHORITY : 0);
  const after = (moves, from = start) => moves.split(' ').reduce((table, type) => step(table, type).table, from);
  const where = (table, name) =>
    namesOn(table.state.board, program.catalogue)
      .flatMap((row, y) => row.flatMap((cell, x) => (cell.includes(name) ? `${x},${y}` : [])))
      .join(' ');
  return { rules, start, step, after, where };
}

it('meets the rules contract', () => {
  const { rules } = open({
    prelude: 'realtime_interval 1\nzoomscreen 3x3',
    rules: `${FALL.rules}\nrandom [ Gem ] -> [ randomdir Gem ]\nlate [ Wall ] -> [ randomdir Wall ]\nlate [ Player Target ] -> checkpoint message Saved`,
    levels: '*P.G\n.O..\n..#.\n....',
  });
  expect(checkRules(rules, { entry: 0 }, { games: 3, mostMoves: 60 })).toEqual([]);
});

it('makes again turns deadlines, and takes no key meanwhile', () => {
  const { rules, after, step, where } = open(FALL);
  expect(rules.deadline(after('right').state)).toEqual({ id: 'again 0', ms: 150, move: { type: 'again' } });
  expect(step(after('right'), 'left').ok).toBe(false);
  expect(rules.deadline(after('right again again').state)).toBeUndefined();
  expect(where(after('right again again undo'), 'crate')).toBe('0,0');
});

it('keeps the timer of a tick through a move', () => {
  const { rules, start, after } = open({ prelude: 'realtime_interval 0.25' });
  expect(rules.deadline(after('right').state)).toEqual(rules.deadline(start.state));
  expect(rules.deadline(after('tick').state)).toMatchObject({ id: 'tick 1', ms: 250 });
});

it('undoes a restart during an again chain back to before the move', () => {
  const { after, where, step } = open({
    ...FALL,
    rules: `[ action Player ] [ Wall ] -> [ Player ] [ Crate ]\n${FALL.rules}`,
    levels: '#P.\n...\n...',
  });
  const undone = after('right action restart undo');
  expect([where(undone, 'player'), where(undone, 'wall')]).toEqual(['2,0', '0,0']);
  expect(step(after('undo', undone), 'undo').ok).toBe(false);
});

it('rewinds neither the generator nor the checkpoint', () => {
  const { after, where } = open({
    rules: 'random [ Gem ] -> [ Gem ]\nlate [ Player Target ] -> checkpoint',
    levels: 'PO.G',
  });
  expect(after('right undo').state.draws).toBe(1);
  expect(where(after('right undo restart'), 'player')).toBe('1,0');
});

it('holds up a win until a message is dismissed', () => {
  const { after } = open({
    rules: 'late [ Player Target ] -> message Found',
    wins: 'some Player on Target',
    levels: 'PO',
  });
  expect([after('right').state.message, after('right').outcome()]).toEqual(['Found', undefined]);
  expect(after('right dismiss').outcome()).toEqual({ winners: [0] });
});

it('says what moved and what sounded', () => {
  const { after } = open({ sounds: 'Player move 7' });
  expect(after('right').events).toMatchObject([
    { type: 'moved', object: 2, from: { x: 0, y: 0 }, to: { x: 1, y: 0 } },
    { type: 'sound', seed: '7' },
  ]);
});

it.each([
  ['flickscreen 3x1', [0, 3, 3, 3, 6]],
  ['zoomscreen 3x1', [1, 2, 3, 4, 4]],
])('follows the player under %s', (prelude, places) => {
  const { after } = open({ prelude, levels: '.P.....' });
  expect(
    places.map(
      (_, index) =>
        after(
          Array(index + 1)
            .fill('right')
            .join(' '),
        ).state.camera.x,
    ),
  ).toEqual(places);
});

const SAVED = {
  version: 1,
  entry: 0,
  scene: { words: [0, 0, 84, 2, 0, 16], camera: { x: 0, y: 0 } },
  restartPoint: { words: [0, 0, 84, 2, 0, 4], camera: { x: 0, y: 0 } },
  message: null,
  movements: [],
  again: false,
  won: false,
  seed: 'kept',
  draws: 0,
  steps: 1,
  ticks: 0,
};

it('reads a save of version 1, and refuses one that does not fit', () => {
  const { rules, where } = open({});
  const state = rules.load(SAVED, { entry: 0 });
  expect(where({ state }, 'player')).toBe('1,0');
  expect(rules.save(state)).toEqual(SAVED);
  const outside = { ...SAVED.scene, words: [2, 0, 1] };
  for (const change of [{ version: 2 }, { scene: outside }, { draws: 'many' }, { entry: 5 }]) {
    expect(() => rules.load({ ...SAVED, ...change }, { entry: 0 })).toThrow();
  }
});
