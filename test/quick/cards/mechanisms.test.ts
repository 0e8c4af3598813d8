// Each mechanism that content can use, tried with a card of the test games.
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { greedyBot } from '../../../src/core/bots/greedy.ts';
import { randomBot } from '../../../src/core/bots/random.ts';
import { checkRules } from '../../../src/core/conformance.ts';
import { Random } from '../../../src/core/random.ts';
import { setupOf } from '../../../src/kits/cards/rules/rules.ts';
import { checkGame } from '../../../src/tools/build/build.ts';
import { cardGame, DECK_BUILDER, MECHANISMS, plies, SHEDDING } from '../../support/cards/games.ts';
import { situationIn } from '../../support/cards/situations.ts';
import { soak } from '../../support/cards/soak.ts';
import { copyOf, ROOT } from '../../support/folders.ts';
import { released } from '../../support/release.ts';

const [mechanisms, shedding, builder, example] = await Promise.all(
  [MECHANISMS, SHEDDING, DECK_BUILDER, 'examples/cards'].map(cardGame),
);
const posed = (zones, options = {}) => situationIn(mechanisms, zones, { next: 'token token token', ...options });
const player = (play, seat) => play.table().state.players[seat];

describe('a partner', () => {
  it('boosts the card that follows it, adds its own effects, and is one play with it', () => {
    const play = posed({ 'hand:0': 'rage jab gem' }).do(0, 'lay', 'rage');
    expect(play.refusal(0, 'pair', 'gem')).toBe('cards.refused.join');
    play.do(0, 'pair', 'jab', 'hand:1').do(1, 'pass');
    expect([play.lives(), player(play, 0).points, play.table().state.playsLeft]).toEqual([[5, 2, 5], 1, 2]);
  });

  it('is not laid with nothing to go with, can be taken back, and may be needed', () => {
    expect(posed({ 'hand:0': 'rage cannon' }).refusal(0, 'lay', 'rage')).toBe('cards.refused.lonely');
    const play = posed({ 'hand:0': 'rage cannon gem' });
    expect(play.refusal(0, 'lay', 'cannon', 'hand:1')).toBe('cards.refused.alone');
    play.do(0, 'lay', 'rage').do(0, 'pair', 'cannon', 'hand:1').do(0, 'withdraw');
    expect(play.in('hand:0').sort()).toEqual(['cannon', 'gem', 'rage']);
  });

  it('stays attached, whether it is played with the card or later', () => {
    const play = posed({ 'hand:0': 'case case gem' }).do(0, 'lay', 'case').do(0, 'pair', 'gem');
    play.do(1, 'pass').do(2, 'pass').do(0, 'lay', 'case', 'slot:0:left');
    expect(play.in('slot:0:left')).toEqual(['gem', 'case', 'case']);
  });

  it('is discarded when its card leaves, unless that goes to another slot', () => {
    const play = posed({ 'hand:0': 'swap', 'slot:0:left': 'gem case' }).do(0, 'lay', 'swap');
    play.do(0, 'choose', 'gem', 'slot:0:left');
    expect([play.in('hand:0'), play.in('discard')]).toEqual([['gem'], ['case', 'swap']]);
    const thaw = (state) => Object.assign(state.piles[mechanisms.game.slotsOf(1)[0]][1], { frozen: 1 });
    const theft = posed({ 'hand:0': 'grab', 'slot:1:left': 'gem case' }, { more: thaw });
    expect(theft.do(0, 'lay', 'grab', 'slot:1:left').do(1, 'pass').in('slot:0:left')).toEqual(['gem', 'case']);
  });
});

describe('a slot', () => {
  it('that is spare does not count towards winning', () => {
    const play = posed({ 'hand:0': 'shield gem', 'slot:0:left': 'gem' }).do(0, 'lay', 'shield');
    expect(play.table().outcome()).toBeUndefined();
    expect(play.do(0, 'lay', 'gem').do(1, 'pass').do(2, 'pass').table().outcome()).toEqual({ winners: [0] });
  });

  it('cannot be aimed at while it is protected, though its neighbour can', () => {
    const play = posed({ 'hand:0': 'smash', 'slot:1:left': 'gem case', 'slot:2:left': 'gem' });
    expect(play.refusal(0, 'lay', 'smash', 'slot:1:left')).toBe('cards.refused.aim');
    expect(play.refusal(0, 'lay', 'smash', 'slot:2:left')).toBeUndefined();
  });

  it('can protect its owner once, from every effect of a card', () => {
    const play = posed({ 'hand:0': 'quake', 'slot:1:porch': 'shield' }).do(0, 'lay', 'quake');
    play.do(1, 'pass').do(2, 'pass');
    expect([play.lives(), player(play, 1).skips, player(play, 2).skips]).toEqual([[5, 5, 4], 0, 1]);
    expect(play.in('slot:1:porch')).toEqual([]);
  });

  it('keeps a drawn event, which acts each turn until its condition ends it', () => {
    const play = posed({}, { seats: 2, next: 'gem gem gem gem gem leak' }).do(0, 'end');
    expect([play.in('slot:1:porch'), play.lives()]).toEqual([['leak'], [5, 5]]);
    play.do(1, 'end').do(0, 'end');
    expect([play.in('slot:1:porch'), play.lives()]).toEqual([['leak'], [5, 4]]);
    play.do(1, 'end').do(0, 'end');
    expect([play.in('slot:1:porch'), play.lives()]).toEqual([[], [5, 3]]);
  });
});

describe('a choice', () => {
  it('takes cards of a type from the discard pile, and ends when there are no more', () => {
    const play = posed({ 'hand:0': 'dig dig', discard: 'jab gem smash grab' }).do(0, 'lay', 'dig');
    expect(play.refusal(0, 'choose', 'gem', 'discard')).toBe('refused.illegal');
    play.do(0, 'choose', 'jab', 'discard').do(0, 'choose', 'grab', 'discard');
    play.do(0, 'lay', 'dig').do(0, 'choose', 'smash', 'discard');
    expect([play.in('hand:0'), play.awaited().what]).toEqual([['jab', 'grab', 'smash'], 'play']);
  });

  it('names a card, whatever the other holds', () => {
    const play = posed({ 'hand:0': 'ask ask', 'hand:1': 'gem jab' });
    play.do(0, 'lay', 'ask', 'hand:1').do(0, 'name', 'grab');
    expect(play.table().told(2)).toContainEqual(expect.objectContaining({ type: 'lacked', seat: 1, design: 'grab' }));
    expect(play.do(0, 'lay', 'ask', 'hand:1').do(0, 'name', 'jab').in('hand:0')).toEqual(['jab']);
  });

  it("orders a deck's top cards, which nobody else sees", () => {
    const play = posed({ 'hand:0': 'peek' }, { next: 'gem jab leak' }).do(0, 'lay', 'peek');
    expect(JSON.stringify([play.table().view(1), play.table().told(1)])).not.toMatch(/gem|jab|leak/);
    for (const design of ['jab', 'leak', 'gem']) play.do(0, 'choose', design, 'own-tray:0');
    expect(play.in('deck:main').slice(-3)).toEqual(['jab', 'leak', 'gem']);
  });

  it('is made by lot when time runs out', () => {
    const play = posed({ 'hand:0': 'peek' }).do(0, 'lay', 'peek').timeOut();
    expect([play.in('own-tray:0'), play.awaited().what]).toEqual([[], 'play']);
  });

  it('names the mark that must follow, until a card does', () => {
    const zones = { 'hand:0': 'rainbow fog-winter', 'hand:1': 'day-1-spring day-2-winter', discard: 'day-1-spring' };
    const play = situationIn(shedding, zones, { seats: 2 }).do(0, 'lay', 'rainbow').do(0, 'name', 'winter');
    expect(play.refusal(1, 'lay', 'day-1-spring')).toBe('cards.refused.follow');
    expect(play.do(1, 'lay', 'day-2-winter').table().state.mark).toBeUndefined();
  });
});

describe('an effect', () => {
  it('differs as an answer, and a window takes one answer after another', () => {
    const play = posed({ 'hand:0': 'gem', 'hand:1': 'smash smash' }).do(0, 'lay', 'gem').do(2, 'pass');
    for (const _ of [1, 2]) play.do(1, 'lay', 'smash', 'hand:0').do(0, 'pass');
    expect([play.lives(), play.awaited()]).toEqual([[3, 5, 5], { what: 'answer', seats: [1, 2] }]);
    expect(play.do(1, 'pass').do(2, 'pass').in('slot:0:left')).toEqual(['gem']);
  });

  it.each([
    [2, { 'slot:0:left': 'gem' }, 3],
    [3, { 'slot:0:left': 'gem' }, 3],
    [2, {}, 2],
  ])('acts only if its condition holds: %i lives, %j', (lives, slots, after) => {
    const more = (state) => Object.assign(state.players[0], { lives });
    expect(
      posed({ 'hand:0': 'mercy', ...slots }, { more })
        .do(0, 'lay', 'mercy')
        .lives()[0],
    ).toBe(after);
  });

  it('freezes a card in hand for a turn, and only its holder is told which', () => {
    const play = posed({ 'hand:0': 'chill', 'hand:1': 'gem' }, { seats: 2, next: 'jab jab jab' });
    play.do(0, 'lay', 'chill', 'hand:1');
    expect([0, 1].map((seat) => JSON.stringify(play.table().told(seat)).includes('gem'))).toEqual([false, true]);
    expect(play.do(0, 'end').refusal(1, 'lay', 'gem')).toBe('cards.refused.frozen');
    expect(play.do(1, 'end').do(0, 'end').refusal(1, 'lay', 'gem')).toBeUndefined();
  });

  it('freezes a card in a slot, which counts again once it thaws', () => {
    const zones = { 'hand:0': 'ice', 'hand:1': 'gem', 'slot:1:left': 'gem' };
    const play = posed(zones, { seats: 2, next: 'jab jab jab jab' }).do(0, 'lay', 'ice', 'slot:1:left').do(0, 'end');
    play.do(1, 'lay', 'gem').do(0, 'pass').do(1, 'end').do(0, 'end');
    expect(play.table().outcome()).toBeUndefined();
    expect(play.do(1, 'end').table().outcome()).toEqual({ winners: [1] });
  });

  it('ends the turn, and reverses the order', () => {
    const play = posed({ 'hand:0': 'turn stop jab' }).do(0, 'lay', 'turn').do(0, 'lay', 'stop');
    expect([play.awaited().seats, play.do(2, 'end').awaited().seats]).toEqual([[2], [1]]);
  });

  it('splits a deck, so that players choose their pile, and joins it again', () => {
    const play = posed({ 'hand:0': 'cut', 'hand:1': 'mend' }, { next: 'jab gem' }).do(0, 'lay', 'cut').do(0, 'end');
    expect(
      play
        .table()
        .moves(1)
        .filter(({ type }) => type === 'draw'),
    ).toHaveLength(2);
    expect(play.do(1, 'draw', 'half:main').in('hand:1')).toEqual(['mend', 'gem']);
    expect(play.do(1, 'lay', 'mend').in('half:main')).toEqual([]);
  });
});

describe('a turn', () => {
  it('has a limit for a type', () => {
    const play = posed({ 'hand:0': 'jab jab' }, { seats: 2 }).do(0, 'lay', 'jab', 'hand:1').do(1, 'pass');
    expect(play.refusal(0, 'lay', 'jab', 'hand:1')).toBe('cards.refused.limit');
    expect(play.do(0, 'end').do(1, 'end').refusal(0, 'lay', 'jab', 'hand:1')).toBeUndefined();
  });

  it('lets its player draw when they choose, or else as it ends', () => {
    const play = posed({}, { variants: ['patient'] }).do(0, 'end');
    expect([play.in('hand:0'), play.in('hand:1')]).toEqual([['token'], []]);
    expect(play.do(1, 'draw', 'deck:main').refusal(1, 'draw', 'deck:main')).toBe('refused.illegal');
    expect(play.do(1, 'end').in('hand:1')).toEqual(['token']);
  });

  it('draws only once for a player who draws and then gives up', () => {
    const play = situationIn(shedding, { 'hand:0': 'fog-winter', 'hand:1': 'fog-winter', 'hand:2': 'rain-winter' });
    play.do(0, 'draw', 'deck:year').do(0, 'end').do(1, 'end');
    expect([play.in('hand:0').length, play.in('hand:1').length]).toEqual([2, 2]);
  });
});

describe('the start', () => {
  it('gives everyone their card', () => {
    const { piles } = mechanisms.start(4).state;
    for (const seat of [0, 1, 2, 3]) expect(piles[mechanisms.game.handOf(seat)][0].design).toBe('token');
  });

  it.each(['a', 'b', 'c', 'd'])('turns up a plain card', (seed) => {
    expect(shedding.start(3, seed).view(-1).piles[1].cards).toMatchObject([{ design: expect.stringMatching(/^day/) }]);
  });

  it("follows the variants chosen, and one that is off leaves the game's edition as it was", async () => {
    const { state } = mechanisms.start(2, 'a', ['patient']);
    expect([state.players[0].lives, state.piles.flat().some(({ design }) => design === 'stop')]).toEqual([2, false]);
    const files = {
      'content/variants/more.jsonc': { name: 'More', deal: 3 },
      'content/cards/odd.jsonc': { name: 'Odd', variant: 'more', effects: [{ verb: 'arrange' }] },
    };
    const [plain, varied] = await Promise.all(
      [{}, files].map((more) => cardGame(copyOf('src/kits/cards/template', more))),
    );
    expect(setupOf(varied.game.book, 3)).toEqual(setupOf(plain.game.book, 3));
    expect(varied.start(3).state).toEqual(plain.start(3).state);
  });
});

it('Thrice Brewed is the game that was released while its variant is off, so saved boards go on', async () => {
  const old = await cardGame(join(released('examples/cards'), 'examples/cards'));
  expect(setupOf(example.game.book, 3)).toEqual(setupOf(old.game.book, 3));
  expect(example.start(3).state).toEqual(old.start(3).state);
});

it('coins buy from the market, and a player shuffles their own discards into their own deck', () => {
  const zones = { 'hand:0': 'lobster lobster crab gull', market: 'whale skiff seal cat pilot', 'own-deck:0': 'sprat' };
  const play = situationIn(builder, zones);
  expect([play.refusal(0, 'buy', 'whale'), play.refusal(0, 'lay', 'gull')]).toEqual([
    'cards.refused.price',
    'cards.refused.never',
  ]);
  play.do(0, 'lay', 'lobster').do(0, 'lay', 'lobster').do(0, 'lay', 'crab').do(0, 'buy', 'whale');
  expect(player(play, 0)).toMatchObject({ coins: 2, points: 2 });
  expect([play.in('own-discard:0'), play.in('played').length, play.in('market').length]).toEqual([['whale'], 3, 5]);
  play.do(0, 'end');
  expect([play.in('hand:0').length, play.in('own-deck:0').length, player(play, 0).coins]).toEqual([5, 1, 0]);
});

describe.each([
  [MECHANISMS, mechanisms],
  [SHEDDING, shedding],
  [DECK_BUILDER, builder],
  ['examples/cards', example],
])('%s', (folder, tested) => {
  const { game, rules, start } = tested;
  const variants = game.content.variants.map(({ id }) => id);

  it('has no faults, keeps the contract, and ends with no lost card, leak or deadlock', async () => {
    expect(await checkGame(join(ROOT, folder))).toEqual([]);
    expect(checkRules(rules, setupOf(game.book, 3, variants), { games: 1, mostMoves: 40 })).toEqual([]);
    expect(soak(tested, 3)).toEqual([]);
  });

  it("has guesses that are sound, and give the bot's own view", () => {
    const random = Random.seeded('guess');
    for (const { before, seat } of plies(start(3, 'guess', variants), () => greedyBot)) {
      const guessed = rules.guess(before.view(seat), random);
      expect(rules.invariants(guessed)).toEqual([]);
      expect(JSON.stringify(rules.view(guessed, seat))).toBe(JSON.stringify(before.view(seat)));
    }
  });
});

it.each([
  ['shedding game', shedding],
  ['deck-builder', builder],
])('a greedy bot beats a random one at the %s, before the turns run out', (_, { game, start }) => {
  const wins = Array.from({ length: 12 }, (_, index) => {
    const { after } = [
      ...plies(start(2, `duel ${index}`), (seat) => (seat === index % 2 ? greedyBot : randomBot)),
    ].pop();
    return after.outcome().winners.includes(index % 2) && after.state.turns < game.book.mostTurns;
  });
  expect(wins.filter(Boolean).length).toBeGreaterThan(8);
});
