// A whole game of 1,000 tiles by the rules alone. A few taps in a page would never meet its slowest move, which comes when
// the search for a dead end has a hard position.
import { THOUSAND } from './games.js';

const KINDS = 36;

function nextMove(table) {
  const pairs = table.moves().filter(({ tiles }) => tiles);
  if (pairs.length === 0 || table.state.doomed || table.length === 30) return { type: 'shuffle' };
  return table.length % 100 === 7 ? { type: 'hint' } : pairs[(7 * table.length) % pairs.length];
}

/** In milliseconds. */
export async function slowestMove(version) {
  const [{ rules }, { Table }] = await Promise.all(
    ['kits/mahjong/rules/rules.js', 'core/table.js'].map((path) => version.module(path)),
  );
  const groups = [...Array(KINDS).keys()];
  const setup = { places: THOUSAND, groups, dealing: { variety: KINDS, bury: 30 }, warns: true };
  let table = Table.start(rules, setup, { seed: 'a' });
  let slowest = 0;
  while (!table.outcome()) {
    const move = nextMove(table);
    const began = performance.now();
    const played = table.play(move);
    slowest = Math.max(slowest, performance.now() - began);
    if (!played.ok) throw new Error(`Move ${table.length + 1} is refused: ${played.reason}.`);
    table = played.table;
  }
  if (table.outcome().winners.length === 0) throw new Error('The board of 1,000 tiles was not cleared.');
  return slowest;
}
