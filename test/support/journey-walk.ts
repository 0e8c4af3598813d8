// Gets a journey from one place to another in Node, so that a browser need only play the moves that are of interest.
import { botMove } from '../../src/core/bots/bot.ts';
import { greedyBot } from '../../src/core/bots/greedy.ts';
import { Random } from '../../src/core/random.ts';
import { MECHANICS } from '../../src/systems/journey/rules/book.ts';
import { poses } from '../../src/systems/journey/rules/debug.ts';

const TRIES = 40;

export const after = (table, ...moves) => moves.reduce((now, move) => now.play(move).table, table);

/** Each table that a bot passes through on the board in play, with the move that it makes there. */
export function* playBoard(start, seed: string) {
  const random = Random.seeded(seed);
  for (let table = start.pose(Boolean, Random.seeded(seed)); table.state.step.type === 'board';) {
    const move = botMove(greedyBot, table, 0, random);
    yield { table, move };
    table = after(table, move);
  }
}

/** The board one move from a win. If the bot cannot find one, it is one move from a loss. */
export function brink(start) {
  let last;
  for (let attempt = 0; attempt < TRIES; attempt++) {
    last = [...playBoard(start, `attempt ${attempt}`)].at(-1);
    if (after(last.table, last.move).state.step.won) break;
  }
  return last;
}

/** The map, for a player who has met every system, had every lesson and has money to spend. */
export function seasoned(outset, book) {
  const taught = outset.pose((state) => {
    for (const system of MECHANICS) poses.setLedger(state, `met.${system}`, 2);
    for (const { id } of book.lessons) poses.setLedger(state, `learnt.${id}`, 1);
  });
  return quiet(
    after(taught, { type: 'continue' }).pose((state) => {
      for (const { id, lasting } of book.currencies) {
        if (lasting) poses.setLedger(state, `purse.${id}`, 900);
        else poses.setPurse(state, id, 900);
      }
    }),
  );
}

export const quiet = (table) => table.pose(poses.clearNews);

export const movesOf = (table, type: string) => table.moves().filter((move) => move.type === type);

/** A board of this level in place of the first one ahead, under these omens. */
export function boardOf(map, level: string, omens: string[] = []) {
  const briefing = movesOf(map, 'go')
    .map((move) => after(map, move))
    .find(({ state }) => state.step.type === 'briefing');
  const posed = briefing.pose(({ step }) => Object.assign(step, { level, omens }));
  return after(posed, { type: 'begin', omens });
}
