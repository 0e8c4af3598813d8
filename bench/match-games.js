// Greedy games of match on an 8 by 8 board, for either version's rules.

const badge = (id, ...effects) => ({ id, weight: 10, effects });

const setup = {
  plan: { width: 8, height: 8, floor: Array(64).fill(2), covered: Array(64).fill(0) },
  thickest: 3,
  kinds: ['a', 'b', 'c', 'd', 'e'],
  moves: 30,
  goals: { floor: true, collect: [], score: 0 },
  stars: [10_000, 20_000],
  points: { piece: 10, cascade: 5, layer: 20, special: 60, spareMove: 250 },
  covers: [{ id: 'ice', layers: 1, brokenBy: ['match', 'blast'], canMatch: true, canMove: false, spreads: false }],
  badges: [
    badge('pop', { verb: 'clear', where: 'around' }),
    badge('sweep', { verb: 'work', where: 'row' }),
    badge('gift', { verb: 'makeSpecial', what: 'burst', where: 'board', count: 1 }),
    badge('time', { verb: 'addMoves' }),
    badge('coin', { verb: 'give', what: 'coins', amount: 5 }),
    badge('silt', { verb: 'thicken', where: 'around', count: 3 }),
    badge('frost', { verb: 'cover', what: 'ice', where: 'board', count: 2 }),
  ],
  badgeChance: 3,
  boons: [],
  influences: [],
  currencies: ['coins'],
};

/** Gives a function that plays one game, and gives the number of whole moves that it tried. */
export function gamePlayer({ createRules, quietTurn, Random }) {
  const rules = createRules();
  const turn = quietTurn(Random.seeded('bench'));

  return () => {
    let state = rules.start(setup, turn);
    let tried = 0;
    while (!rules.outcome(state)) {
      let best;
      let bestScore = -1;
      for (const move of rules.moves(state, 0)) {
        const after = rules.copy(state);
        rules.play(after, move, turn);
        tried++;
        if (after.score > bestScore) [best, bestScore] = [move, after.score];
      }
      // The move is played again, since a bot may not keep the luck of the copy that it liked best.
      state = rules.copy(state);
      rules.play(state, best, turn);
      tried++;
    }
    if (state.score === 0) throw new Error('No piece was cleared.');
    return tried;
  };
}
