import { describe, expect, it } from 'vitest';
import { smallGame } from '../../../../test/support/patience.ts';
import { checkRules } from '../../../core/conformance.ts';
import { Random } from '../../../core/random.ts';
import { quietTurn } from '../../../core/rules.ts';
import { Table } from '../../../core/table.ts';
import { faceText, UNSEEN } from './cards.ts';
import { dealt, facesOf } from './deal.ts';
import { choosing, dealNumber } from './dealer.ts';
import { gameFrom } from './game.ts';
import { faultsOf } from './game-faults.ts';
import { GAMES } from './games.ts';
import { DRAW, refusalOf, transfer } from './moves.ts';
import { positionFrom, writtenFrom } from './notation.ts';
import { isStuck } from './outlook.ts';
import { playMove } from './play.ts';
import { rules } from './rules.ts';
import { concluding, finish, MEGABYTE, searchFrom } from './solver/solver.ts';
import { verbs } from './verbs.ts';

const setupOf = (description, difficulty = 'any') => ({ game: gameFrom(description), difficulty });
const opened = (name, seed = 'a') =>
  Table.start(rules, setupOf(GAMES[name]), { seed }).play({ type: 'deal', shuffle: 0 }).table;
const cards = (text: string) => text.split(' ').filter(Boolean);

/** A position of a game of spades and hearts, ace to three, with any rules. Piles are parted by `|`. */
function small(description, tableau: string, rest = {}) {
  const piles = tableau.split('|').map(cards);
  const whole = { ...description, tableau: { ...description.tableau, piles: piles.map(({ length }) => length) } };
  return positionFrom(gameFrom({ pack: { suits: ['hearts', 'spades'], ranks: 3 }, ...whole }), {
    tableau: piles,
    ...rest,
  });
}

describe('the rules', () => {
  it.each(Object.keys(GAMES))('keep the contract in %s', (name) => {
    expect(faultsOf(GAMES[name])).toEqual([]);
    expect(checkRules(rules, setupOf(GAMES[name]), { games: 1, mostMoves: 12 })).toEqual([]);
  });

  it('keep the contract in random games', () => {
    for (let index = 0; index < 25; index++) {
      const description = smallGame(Random.seeded(`rules ${index}`));
      expect(checkRules(rules, setupOf(description), { games: 1, mostMoves: 15 })).toEqual([]);
    }
  });

  it.each([
    [{ build: 'alternate' }, '3S 2H AH|3H 2S AS|', 0, 1, 1, 'build.alternate'],
    [{ build: 'suit' }, '3S AH 2H|AS 2S 3H|', 0, 1, 1, undefined],
    [{ runs: 'none' }, 'AH 3S 2H|3H 2S AS|', 0, 2, 2, 'covered'],
    [{ runs: 'built' }, 'AH 3S 2H|3H 2S AS|', 0, 2, 2, undefined],
    [{ runs: 'suit' }, 'AH 3S 2H|3H 2S AS|', 0, 2, 2, 'covered'],
    [{ runs: 'any' }, 'AH 3S 2H|3H 2S AS|', 0, 2, 3, undefined],
    [{ runs: 'any' }, 'ah 3S 2H|3H 2S AS|', 0, 2, 3, 'covered'],
    [{ runs: 'cells' }, 'AH 3S 2H|3H 2S AS|', 0, 2, 2, 'room'],
    [{ runs: 'cells' }, 'AH 3S 2H|3H 2S AS||', 0, 2, 2, undefined],
    [{ spaces: 'king' }, 'AH 3S 2H|3H 2S AS|', 0, 2, 1, 'space.king'],
    [{ spaces: 'king' }, 'AH 2H 3S|3H 2S AS|', 0, 2, 1, undefined],
    [{ spaces: 'none' }, 'AH 2H 3S|3H 2S AS|', 0, 2, 1, 'space.none'],
  ])('with %o, in %s, answer pile %i to %i with %i cards: %s', (tableau, piles, from, to, count, reason) => {
    const move = transfer(`tableau${from}`, `tableau${to}`, count);
    expect(refusalOf(small({ tableau }, piles), move)).toBe(reason && `patience.refused.${reason}`);
  });

  it('deal by threes, redeal in the same order, and stop when the redeals are spent', () => {
    const position = small({ stock: { draw: 3, redeals: 1 } }, '3S 3H', { stock: cards('AS 2S AH 2H') });
    const wastes = [1, 2, 3, 4, 5].map(() => {
      playMove(position, DRAW);
      return writtenFrom(position).waste.join(' ');
    });
    expect(wastes).toEqual(['2H AH 2S', '2H AH 2S AS', '', '2H AH 2S', '2H AH 2S AS']);
    expect(refusalOf(position, DRAW)).toBe('patience.refused.stock');
  });

  it('take a whole suit away, and turn up the card under it', () => {
    const position = small({ win: 'suits', tableau: { build: 'any', runs: 'suit' } }, 'ah 3S 2S|3H 2H AS');
    playMove(position, transfer('tableau1', 'tableau0'));
    expect(writtenFrom(position)).toMatchObject({
      tableau: [['AH'], ['3H', '2H']],
      foundations: [[], ['AS', '2S', '3S']],
    });
  });

  it('call a game stuck only if dealing can show no card to play', () => {
    const at = (draw) =>
      small({ tableau: { build: 'none' }, stock: { draw, redeals: 'unlimited' } }, 'AH 2H 3H 3S', {
        stock: cards('2S AS'),
      });
    expect([isStuck(at(1)), isStuck(at(2))]).toEqual([false, true]);
  });

  it('give a deal the same cards for good, since saves and logs hold only its number', () => {
    expect(facesOf(gameFrom(GAMES.freecell), 1).slice(0, 8).map(faceText).join(' ')).toMatchInlineSnapshot(
      `"8S 10C 6S 3S 6D 7S AC 6H"`,
    );
  });
});

describe('hidden cards', () => {
  it('are in no view and no event', () => {
    const table = opened('klondike-3');
    expect(table.view().faces.filter((face) => face !== UNSEEN)).toHaveLength(7);
    expect(table.told()[0].shown).toHaveLength(7);
    expect(table.play(DRAW).table.told()[0].shown).toHaveLength(3);
  });

  it('are guessed by a bot from the cards that it has not seen', () => {
    const table = opened('klondike-3');
    const { faces } = rules.guess(table.view(), Random.seeded('guess'));
    expect(faces.toSorted()).toEqual(table.state.faces.toSorted());
    expect(faces.filter((face, card) => face === table.state.faces[card]).length).toBeLessThan(14);
  });
});

it('chooses deals that can be won, and harder ones when asked', () => {
  const workOf = (difficulty) =>
    ['a', 'b', 'c'].map((seed) => {
      const { state } = Table.start(rules, setupOf(GAMES.golf, difficulty), { seed });
      const { shuffle, isProved } = finish(choosing(state));
      const search = searchFrom(dealt(state.game, dealNumber(state.seed, shuffle)), 64 * MEGABYTE);
      search.run(1e6);
      expect([isProved, search.verdict]).toEqual([true, 'winnable']);
      return search.tried;
    });
  const [easy, hard] = [workOf('easy'), workOf('hard')];
  expect(easy.map((work, index) => work < hard[index])).toEqual([true, true, true]);
});

it('says so when it finds no deal that can be won', () => {
  const hopeless = setupOf({ tableau: { piles: [52], build: 'none' } }, 'easy');
  expect(finish(choosing(Table.start(rules, hopeless, { seed: 'a' }).state)).isProved).toBe(false);
});

it('leaves every game whole after any verb, and unchanged after one that does nothing', () => {
  const acted = new Set<string>();
  for (const name of Object.keys(GAMES))
    for (const [verb, act] of Object.entries(verbs))
      for (const amount of [2, -1]) {
        const before = opened(name).state;
        const state = rules.copy(before);
        if (act(state, amount, quietTurn(Random.seeded(verb)))) acted.add(verb);
        else expect(state).toEqual(before);
        expect(rules.invariants(state)).toEqual([]);
        expect(() => finish(concluded(state))).not.toThrow();
      }
  expect([...acted].sort()).toEqual(Object.keys(verbs).sort());
});

/** Throws if the solver finds a win that the changed rules refuse. */
function concluded(state) {
  const search = searchFrom(state, MEGABYTE);
  search.run(400);
  return concluding(state, search);
}
