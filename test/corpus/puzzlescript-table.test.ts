// The replays again, through the rules that a page uses: with deadlines for again turns, and the table's undo.
import { expect, test } from 'vitest';
import { AUTHORITY } from '../../src/core/rules.ts';
import { Table } from '../../src/core/table.ts';
import { compile } from '../../src/kits/puzzlescript/index.ts';
import { createRules } from '../../src/kits/puzzlescript/rules/rules.ts';
import { namesOn } from '../../src/kits/puzzlescript/rules/runtime/snapshot.ts';
import { hashBoard, readCases } from './puzzlescript-data.ts';

const orElse = (played, table) => (played.ok ? played.table : table);

/** Dismisses messages and runs out again turns. */
function settle(table) {
  for (let now = table; ;) {
    const { message, again, won } = now.state;
    if (won || (message === undefined && !again)) return now;
    now = (message === undefined ? now.play({ type: 'again' }, AUTHORITY) : now.play({ type: 'dismiss' })).table;
  }
}

test.each(readCases('replays'))('$file', ({ source, level, seed, inputs, trace }) => {
  const { program } = compile(source).game;
  // A replay may tick, or press action, in a game whose page would not.
  Object.assign(program.catalogue.metadata, { realtimeMs: 100, noAction: false });
  let table = Table.start(createRules(program), { entry: level, seed: seed ?? '' }, { seed: '' });
  for (const [step, input] of [undefined, ...inputs].entries()) {
    if (input === 'undo') table = orElse(table.undo(), table);
    else if (input) table = orElse(table.play({ type: input }, input === 'tick' ? AUTHORITY : 0), table);
    table = settle(table);
    if (table.state.won) return;
    expect(hashBoard(namesOn(table.state.board, program.catalogue)), `step ${step}`).toBe(trace.hashes[step]);
  }
});
