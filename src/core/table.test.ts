import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dice } from '../../test/support/dice.ts';
import { after } from '../../test/support/tables.ts';
import { throughJson } from './data.ts';
import { AUTHORITY } from './rules.ts';
import { LOG_ENTRIES, SAVED_STEPS, Table, UNDO_STEPS } from './table.ts';

const start = (rules = dice, goal = 1e9) => Table.start(rules, { goal }, { seed: 'table', content: 'abc' });
const roll = (table, times = 1) => Array.from({ length: times }).reduce((each) => after(each.play({ dice: 1 })), table);

function undoDepth(table) {
  let depth = 0;
  for (let played = table.undo(); played.ok; played = played.table.undo()) depth++;
  return depth;
}

describe('a table', () => {
  it('holds its state by value', () => {
    const table = start();
    const before = table.snapshot();
    expect(roll(table).snapshot()).toEqual(roll(table).snapshot());
    expect(table.snapshot()).toEqual(before);
    expect(roll(table).state.total).toBeGreaterThan(0);
  });

  it('refuses an illegal move with a reason', () => {
    const table = start();
    for (const move of [{ dice: 3 }, { dice: 1, extra: 1 }, {}, null, undefined, 'dice', [1]]) {
      expect(table.play(move)).toEqual({ ok: false, reason: 'refused.illegal' });
    }
    for (const seat of [1, 0.5, -2, Number.NaN]) expect(table.play({ dice: 1 }, seat).reason).toBe('refused.turn');
    expect(roll(start(dice, 1)).play({ dice: 1 }).reason).toBe('refused.over');
    expect(table.log().entries).toEqual([]);
  });

  it('numbers events through a game, with their parents', () => {
    const table = after(roll(start()).play({ dice: 2 }));
    expect(table.events.map(({ id, parent }) => [id, parent])).toEqual([
      [3, undefined],
      [4, 3],
      [5, 3],
    ]);
  });

  it('logs an undo, and rolls the same again after it', () => {
    const once = roll(start());
    const undone = after(roll(once).undo());
    expect(undone.state).toEqual(once.state);
    expect(roll(undone).state).toEqual(roll(once).state);
    expect(undone.log().entries.at(-1)).toEqual({ seat: 0, undo: true });
    expect(start().undo().reason).toBe('refused.nothingToUndo');
  });

  it('lets rules ration undo, and refuses it by default where there are secrets', () => {
    const rationed = {
      ...dice,
      restore(now, earlier) {
        earlier.undos = (now.undos ?? 0) + 1;
        return earlier.undos > 2 ? 'spent' : undefined;
      },
    };
    expect(undoDepth(roll(start(rationed), 5))).toBe(2);
    expect(roll(start({ ...dice, view: () => ({}) })).undo().reason).toBe('refused.undo');
  });

  it("lets only the authority play a deadline's move, and undoes it with the step before", () => {
    const table = roll(start({ ...dice, deadline: () => ({ id: 1, ms: 10, move: { dice: 5 } }) }));
    expect(table.play({ dice: 5 }).ok).toBe(false);
    expect(table.play({ dice: 1 }, AUTHORITY).ok).toBe(false);
    expect(after(after(table.play({ dice: 5 }, AUTHORITY)).undo()).state.total).toBe(0);
  });

  it('replays and resumes any mix of moves and undos', async () => {
    await fc.assert(
      fc.property(fc.array(fc.integer({ min: 0, max: 2 }), { maxLength: 500, size: 'max' }), (choices) => {
        const table = choices.reduce(
          (each, count) => (count ? each.play({ dice: count }) : each.undo()).table ?? each,
          start(),
        );
        expect(Table.replay(dice, throughJson(table.log())).snapshot()).toEqual(table.snapshot());
        const resumed = Table.resume(dice, throughJson(table.save()));
        expect(resumed.snapshot()).toEqual(table.snapshot());
        expect(undoDepth(resumed)).toBeGreaterThanOrEqual(Math.min(SAVED_STEPS, undoDepth(table)));
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it('resumes from the snapshot when the log no longer leads there', () => {
    const table = roll(start(), 5);
    const changed = { ...dice, play: (state) => state.total++ };
    const resumed = Table.resume(changed, throughJson(table.save()));
    expect(resumed.state).toEqual(table.state);
    expect(resumed.undo().ok).toBe(false);
  });

  it('names what is wrong with a log', () => {
    const log = roll(start(), 2).log();
    expect(() => Table.replay(dice, { ...log, version: 2 })).toThrow(/Update Baize/);
    expect(() => Table.replay(dice, { ...log, entries: [log.entries[0], { seat: 0, move: 7 }] })).toThrow(/Entry 2/);
  });

  it('starts a new log at a pose', () => {
    const posed = roll(start(), 3).pose((state) => Object.assign(state, { total: 100 }));
    expect(posed.log().entries).toEqual([]);
    expect(posed.undo().ok).toBe(false);
    expect(Table.replay(dice, roll(posed).log()).state).toEqual(roll(posed).state);
  });

  it('bounds its log, its undo and its save in an endless game, and still replays', () => {
    const table = after(after(roll(start(), LOG_ENTRIES + 2).undo()).undo());
    expect(table.length).toBeLessThan(5);
    expect(undoDepth(table)).toBeGreaterThanOrEqual(UNDO_STEPS - 2);
    expect(undoDepth(table)).toBeLessThanOrEqual(2 * UNDO_STEPS);
    expect(Table.replay(dice, throughJson(table.log())).snapshot()).toEqual(table.snapshot());
    expect(JSON.stringify(table.save()).length).toBeLessThan(2000);
  });
});
