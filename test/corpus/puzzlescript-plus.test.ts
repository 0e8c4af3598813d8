// Every recorded play of PuzzleScript Plus must match its reference at every step, headless and at a page's table.
import { expect, test } from 'vitest';
import { AUTHORITY } from '../../src/core/rules.ts';
import { Table } from '../../src/core/table.ts';
import { readSource } from '../../src/kits/puzzlescript/content/input.ts';
import { compile } from '../../src/kits/puzzlescript/index.ts';
import { roaming } from '../../src/kits/puzzlescript/rules/plus/roaming.ts';
import { createPlusRules } from '../../src/kits/puzzlescript/rules/plus/rules.ts';
import { PlusSession } from '../../src/kits/puzzlescript/rules/plus/session.ts';
import { Levels } from '../../src/kits/puzzlescript/rules/runtime/levels.ts';
import { namesOn } from '../../src/kits/puzzlescript/rules/runtime/snapshot.ts';
import { hashBoard, readCases } from './puzzlescript-data.ts';

const replays = readCases('plus/replays');
const compiled = new Map();
const compileOnce = (source) => compiled.get(source) ?? compiled.set(source, compile(source)).get(source);

/**
 * A play that starts at a message has no board yet. The recorder showed the one left from the replay before, which no
 * source could give: that is checked, and an empty board is expected in its place.
 */
function hashesOf({ id, trace }) {
  if (!trace.screens[0].startsWith('message')) return trace.hashes;
  expect(trace.hashes[0]).toBe(replays.find((replay) => replay.id === id - 1).trace.hashes.at(-1));
  return trace.hashes.with(0, hashBoard([]));
}

test('there are 104 replays', () => expect(replays).toHaveLength(104));

test.each(replays)('$file', (replay) => {
  const { source, level, seed, inputs, trace } = replay;
  const { game, diagnostics } = compileOnce(source);
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(game.catalogue.plus).toBeDefined();
  const play = game.load(level, { seed });
  let before = { turns: 0, draws: 0 };
  let screen = '';
  for (const [step, hash] of hashesOf(replay).entries()) {
    if (step > 0) play.input(inputs[step - 1]);
    screen = trace.screens[step] ?? screen;
    const again = play.turns - before.turns - Math.min(step, 1);
    const shown = /end|menu/.test(play.screen) ? play.screen : `${play.screen} ${play.entry}`;
    const expected = [hash, trace.again[step] ?? 0, trace.draws[step] ?? 0, screen];
    expect([hashBoard(play.board()), again, play.draws - before.draws, shown], `step ${step}`).toEqual(expected);
    before = { turns: play.turns, draws: play.draws };
  }
});

test.each(replays)('$file, at a table that is saved and resumed halfway', (replay) => {
  const { source, level, seed, inputs } = replay;
  const { program, catalogue } = compileOnce(source).game;
  // A replay may press action in a game whose page would not.
  catalogue.metadata.noAction = false;
  const session = new PlusSession(new Levels(program));
  const rules = roaming(createPlusRules(session), session, catalogue.plus);
  const { deadline } = rules;
  // It may tick, too, in a game that is not realtime.
  rules.deadline = (state) => deadline(state) ?? { id: 0, ms: 1, move: { type: 'tick' } };
  let table = Table.start(rules, { entry: level, seed, whole: { solved: [], code: '' } }, { seed: '' });
  const attempt = (played) => {
    if (played.ok) table = played.table;
  };
  const isAtMessage = () => 'message' in catalogue.entries[table.state.entry];
  for (const [step, hash] of hashesOf(replay).entries()) {
    const [type, x, y] = inputs[step - 1]?.split(' ') ?? [];
    if (type === 'undo') attempt(table.undo());
    else if (isAtMessage()) type === 'action' && attempt(table.play({ type: 'dismiss' }));
    else if (type) attempt(table.play(x ? { type, x: +x, y: +y } : { type }, type === 'tick' ? AUTHORITY : 0));
    while (!table.state.plus.left && !isAtMessage() && (table.state.message || table.state.again || table.state.won)) {
      const { message } = table.state;
      table = (message ? table.play({ type: 'dismiss' }) : table.play(deadline(table.state).move, AUTHORITY)).table;
    }
    if (step === inputs.length >> 1) table = Table.resume(rules, JSON.parse(JSON.stringify(table.save())));
    expect(hashBoard(namesOn(table.state.board, catalogue)), `step ${step}`).toBe(hash);
  }
});

test('an exported page of a game in Plus gives up its source, font and all', () => {
  const { source } = replays.find(({ features }) => features.includes('custom_font'));
  const page = `<!DOCTYPE html><script>var sourceCode=${JSON.stringify(source)};compile(["restart"],sourceCode);</script>`;
  const { text } = readSource({ file: 'page.html', name: 'page.html', bytes: Buffer.from(page) });
  expect(compile(text).game.catalogue).toEqual(compile(source.replaceAll('\r', '')).game.catalogue);
});
