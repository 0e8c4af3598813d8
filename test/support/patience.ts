// For the patience kit's tests: small random games, and a search of the real rules that takes no shortcut.
import { Random } from '../../src/core/random.ts';
import { solve } from '../../src/kits/patience/index.ts';
import { SUITS } from '../../src/kits/patience/rules/cards.ts';
import { dealt } from '../../src/kits/patience/rules/deal.ts';
import { CHOICES, gameFrom } from '../../src/kits/patience/rules/game.ts';
import { faultsOf } from '../../src/kits/patience/rules/game-faults.ts';
import { isWon, legalMoves, refusalOf } from '../../src/kits/patience/rules/moves.ts';
import { positionFrom, writtenFrom } from '../../src/kits/patience/rules/notation.ts';
import { playMove } from '../../src/kits/patience/rules/play.ts';
import { copyPosition, keyOf } from '../../src/kits/patience/rules/position.ts';
import { safeMove } from '../../src/kits/patience/rules/safety.ts';
import { shortcutsFor } from '../../src/kits/patience/rules/solver/shortcuts.ts';

const SHAPES = [
  ['.#.', '#.#'],
  ['..#..', '.#.#.', '#.#.#'],
  ['.#...#.', '#.#.#.#'],
];

function sketch(random: Random) {
  const between = (least, most) => least + random.below(most - least + 1);
  const maybe = (times, part) => (random.chance(times, 10) ? part : undefined);
  const piles = Array.from({ length: between(2, 4) }, () => between(1, 5));
  const faceUp = random.pick([1, 1, 2, 'all']);
  const waste = { to: 'waste', draw: between(1, 3), redeals: random.pick([0, 1, 2, 'unlimited', 'unlimited']) };
  const suits = random.shuffle([...SUITS]).slice(0, random.pick([1, 2, 3, 4, 4, 4]));
  const pack = { suits, copies: suits.length < 3 ? between(1, 3) : 1, ranks: between(3, 6) };
  const laid = random.chance(1, 2) ? { piles, faceUp } : { shape: random.pick(SHAPES), faceUp };
  const family = random.pick(['hole', 'pairs', 'suits', 'klondike', 'klondike', 'any', 'any', 'any']);
  if (family === 'hole') {
    const hole = { wraps: random.chance(1, 2), first: random.pick(CHOICES.first) };
    return { win: 'hole', pack, tableau: laid, stock: maybe(7, {}), hole };
  }
  if (family === 'pairs')
    return { win: 'pairs', pack, tableau: laid, stock: maybe(9, waste), pairs: { total: pack.ranks + between(0, 1) } };
  const spaces = random.pick(CHOICES.spaces);
  const reserve = maybe(3, { cards: between(1, 4), fillsSpaces: random.chance(1, 2) });
  const foundations = { start: random.pick(['empty', 'empty', ...CHOICES.start]), takeBack: random.chance(1, 2) };
  // Games like Klondike take the most shortcuts, and chance alone would seldom make one.
  if (family === 'klondike') {
    const tableau = {
      piles,
      faceUp: 1,
      build: random.pick(['alternate', 'alternate', 'colour']),
      runs: 'built',
      spaces,
    };
    return { pack: { ranks: between(4, 6) }, tableau, stock: maybe(9, waste), reserve, foundations };
  }
  return {
    pack,
    tableau: { piles, faceUp, build: random.pick(CHOICES.build), runs: random.pick(CHOICES.runs), spaces },
    stock: maybe(8, random.chance(1, 2) ? waste : { to: 'tableau', needsFullPiles: random.chance(1, 2) }),
    cells: maybe(3, { count: between(1, 2), filled: between(0, 1) }),
    reserve,
    ...(family === 'suits' ? { win: 'suits' } : { foundations }),
  };
}

/** The description of a game of at most 24 cards, which may use any rule that content can. */
export function smallGame(random: Random) {
  for (;;) {
    const description = sketch(random);
    const { copies, suits, ranks } = gameFrom(description);
    if (copies * suits.length * ranks <= 24 && faultsOf(description).length === 0) return description;
  }
}

/** Whether a position can be won, or nothing if that takes more than `most` positions to learn. */
export function bruteForce(start, most: number): boolean | undefined {
  const met = new Set([keyOf(start)]);
  const waiting = [start];
  while (waiting.length > 0) {
    const position = waiting.pop();
    if (isWon(position)) return true;
    if (met.size > most) return undefined;
    for (const move of legalMoves(position)) {
      const next = copyPosition(position);
      playMove(next, move);
      const key = keyOf(next);
      if (!met.has(key)) waiting.push(next);
      met.add(key);
    }
  }
  return false;
}

export function wins(description, written, moves): boolean {
  const position = positionFrom(gameFrom(description), written);
  for (const move of moves) {
    if (refusalOf(position, move)) return false;
    playMove(position, move);
  }
  return isWon(position);
}

/**
 * Solves a position of each of some random games both ways, after a few random moves. Gives every disagreement, and
 * how many positions of each verdict were compared under each shortcut.
 */
export function crossCheck(seed: string, games: number, most: number) {
  const wrong: unknown[] = [];
  const compared: Record<string, number> = {};
  for (let index = 0; index < games; index++) {
    const random = Random.seeded(`${seed} ${index}`);
    const description = smallGame(random);
    const position = dealt(gameFrom(description), 1 + random.below(1e6));
    for (let left = random.below(3) * random.below(6); left > 0 && legalMoves(position).length > 0; left--)
      playMove(position, random.pick(legalMoves(position)));
    const written = writtenFrom(position);
    const solution = solve(description, written, { budgetMs: Infinity, budgetMoves: 1e6 });
    // A win proves itself, so only the other verdict needs the slow search.
    const canWin = solution.moves ? wins(description, written, solution.moves) : bruteForce(position, most);
    if (canWin === undefined) continue;
    if (solution.verdict !== (canWin ? 'winnable' : 'impossible')) wrong.push({ index, description, written });
    const safe = canWin && safeMove(position);
    if (safe) {
      const after = copyPosition(position);
      playMove(after, safe);
      if (solve(description, writtenFrom(after)).verdict === 'impossible') wrong.push({ index, safe });
    }
    const shortcuts = Object.entries(shortcutsFor(position)).flatMap(([name, isUsed]) => (isUsed ? name : []));
    for (const name of [position.game.win, ...shortcuts])
      compared[`${name} ${solution.verdict}`] = (compared[`${name} ${solution.verdict}`] ?? 0) + 1;
  }
  return { wrong, compared };
}
