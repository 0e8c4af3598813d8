import { compile } from 'baize/puzzlescript';
import { expect, test } from 'vitest';
import { checkRules } from '../../../src/core/conformance.ts';
import { UNDO_STEPS } from '../../../src/core/table.ts';
import { inChapters } from '../../../src/kits/puzzlescript/rules/chapters.ts';
import { createRules } from '../../../src/kits/puzzlescript/rules/rules.ts';
import { play, sourceWith } from './support.ts';

const STORY = 'message One\nmessage Two\nPG\n\nmessage Three\nP.G\n\nmessage Four\nmessage Five';
const SOUNDS = 'startlevel 1\nendlevel 2\nshowmessage 3\nclosemessage 4';
const CHECKPOINT = { rules: 'late [ Player Flag ] -> [ Player ] checkpoint', levels: 'PF...G' };

test('a game runs through its messages and levels to the end, with a pause after each win', async () => {
  const { type, hold, wait, read, sounds } = await play({ levels: STORY, sounds: SOUNDS });
  expect([read('levels').length, read('message'), read('pieces').size]).toEqual([2, 'One', 0]);
  await type('ArrowRight', 'KeyZ', 'KeyR');
  await hold(['KeyX'], 1000);
  expect(read('message')).toBe('Two');
  await type('Space', 'ArrowRight');
  await wait(450);
  expect(read('entry')).toBe(2);
  await wait(100);
  expect(read('message')).toBe('Three');
  await type('Enter', 'ArrowRight', 'ArrowRight', 'KeyZ', 'KeyR');
  await wait(450);
  expect(read('entry')).toBe(4);
  await wait(100);
  await type('KeyZ', 'KeyX');
  expect(read('message')).toBe('Five');
  await type('KeyX');
  await wait(600);
  expect(read('screen')).toBe('result');
  expect(sounds.join(' ')).toBe('begin 3 4 3 4 1 2 3 4 1 2 3 4 3 4 end');
});

test('a game of messages alone can be read to its end', async () => {
  const { type, wait, read } = await play({ levels: 'message One\nmessage Two' });
  await type('KeyX', 'KeyX');
  await wait(600);
  expect(read('screen')).toBe('result');
});

test('a rule’s message holds up a win until it is closed', async () => {
  const { type, wait, read } = await play({ rules: 'late [ Player Goal ] -> message Made it', levels: 'PG' });
  await type('ArrowRight');
  await wait(1000);
  expect([read('message'), read('outcome')]).toEqual(['Made it', undefined]);
  await type('KeyX');
  expect(read('outcome')).toBeDefined();
});

test('a checkpoint outlasts leaving the level, and only the menu goes back past it', async () => {
  const { type, send, player } = await play(CHECKPOINT);
  await type('ArrowRight', 'ArrowRight');
  await send('screen', 'title');
  await send('play');
  expect(player().x).toBe(2);
  await type('KeyR');
  expect(player().x).toBe(1);
  await send('restart', true);
  expect(player().x).toBe(0);
});

test('a level is taken up where it was left, at a message or after one', async () => {
  const { type, send, read, player } = await play({ levels: 'message One\nmessage Two\nP...G' });
  const leaveAndReturn = () => send('screen', 'title').then(() => send('play'));
  await type('KeyX');
  await leaveAndReturn();
  expect(read('message')).toBe('Two');
  await type('KeyX', 'ArrowRight');
  await leaveAndReturn();
  expect(player().x).toBe(1);
});

test('a level keeps its id when others are added, and equal maps have ids of their own', async () => {
  const before = (await play({ levels: 'PG\n\nP.G' })).read('levels');
  const after = (await play({ levels: 'GP\n\nmessage New\nP.G\n\nPG\n\nPG' })).read('levels');
  expect([after[2], after[1]]).toEqual(before);
  expect(new Set(after).size).toBe(4);
});

test('chapters meet the rules contract', () => {
  const { game } = compile(sourceWith({ levels: STORY, rules: '[ action Player ] -> [ randomdir Player ] again' }));
  const rules = inChapters(createRules(game.program), game.catalogue.entries);
  for (const entry of [0, 3]) expect(checkRules(rules, { entry }, { games: 10 })).toEqual([]);
});

test('thousands of moves leave nothing on the stage, and a bounded history', async () => {
  const { send, wait, engine } = await play({ levels: 'P..' });
  await send('setting', { id: 'smooth', value: 'on' });
  const saveAfter = async (moves: number) => {
    for (let move = 0; move < moves; move++) await send(move % 2 ? 'left' : 'right');
    return JSON.stringify(engine.state.play.table.save()).length;
  };
  const halfway = await saveAfter(2500);
  expect(await saveAfter(2500)).toBeLessThan(halfway * 1.01);
  expect(engine.state.play.stage.queue.length).toBeLessThan(30);
  await wait(200);
  const { stage, table } = engine.state.play;
  expect([stage.queue.length, stage.tracks.size]).toEqual([0, 0]);
  expect(table.steps.length).toBeLessThanOrEqual(2 * UNDO_STEPS);
});

test('"Start again" in the menu goes back past a checkpoint, where R stops', async () => {
  const game = await play({ rules: 'late [ Player Flag ] -> checkpoint', levels: 'PF..' });
  await game.type('ArrowRight', 'ArrowRight', 'KeyR');
  expect(game.player().x).toBe(1);
  await game.send('fromSheet', 'restart');
  expect(game.player().x).toBe(0);
});
