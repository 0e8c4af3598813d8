// The rules, in situations posed with the example's cards.
import { describe, expect, it } from 'vitest';
import { AUTHORITY } from '../../../src/core/rules.ts';
import { posesFor, readingsFor } from '../../../src/kits/cards/rules/debug.ts';
import { accept, cardGame } from '../../support/cards/games.ts';
import { situationIn } from '../../support/cards/situations.ts';

const example = await cardGame('examples/cards');
const { game, rules, start } = example;
const poses = posesFor(game);
const read = readingsFor(game);

/** Nothing but toads is to be drawn next. */
const situation = (zones, seats = 3, more = (_state) => {}) =>
  situationIn(example, zones, { seats, more, next: 'toad toad toad' });

const brewing = (others) =>
  situation({ 'hand:0': 'nettle broom salt mirror', ...others })
    .do(0, 'lay', 'nettle')
    .do(0, 'pay', 'broom');

describe('a scoring play', () => {
  it('lies in the centre for all to see until it is paid for, and can be taken back', () => {
    const play = situation({ 'hand:0': 'nettle broom' }).do(0, 'lay', 'nettle');
    expect(play.table().view(2).piles[0].cards).toMatchObject([{ design: 'nettle' }]);
    expect(play.awaited()).toEqual({ what: 'payment', seats: [0] });
    play.do(0, 'withdraw');
    expect(play.in('hand:0')).toEqual(['broom', 'nettle']);
    expect(play.table().state.playsLeft).toBe(2);
  });

  it('cannot be taken back for ever, and gains no time by it', () => {
    const play = situation({ 'hand:0': 'nettle broom' });
    const { id } = rules.deadline(play.table().state);
    for (let time = 0; time < game.book.takeBacks; time++) play.do(0, 'lay', 'nettle').do(0, 'withdraw');
    expect(rules.deadline(play.do(0, 'lay', 'nettle').table().state).id).toBe(id);
    expect(play.refusal(0, 'withdraw')).toBe('refused.illegal');
  });

  it('waits for every other seat, even those with no cards', () => {
    const play = brewing({});
    expect(play.awaited()).toEqual({ what: 'answer', seats: [1, 2] });
    expect(play.do(2, 'pass').in('slot:0:herb')).toEqual([]);
    expect(play.do(1, 'pass').in('slot:0:herb')).toEqual(['nettle']);
    expect(play.in('discard')).toEqual(['broom']);
  });

  it('wins with a third slot only once the window has closed', () => {
    const play = brewing({ 'slot:0:beast': 'snail', 'slot:0:sky': 'moonbeam' }).do(1, 'pass');
    expect(play.table().outcome()).toBeUndefined();
    expect(play.do(2, 'pass').table().outcome()).toEqual({ winners: [0] });
  });

  it.each([
    ['curdle', 'discard'],
    ['gust', 'hand:0'],
  ])('is sent by %s to %s', (hex, zone) => {
    const play = brewing({ 'hand:1': hex }).do(1, 'lay', hex, 'centre').do(0, 'pass');
    expect(play.in(zone)).toContain('nettle');
    expect(play.in('slot:0:herb')).toEqual([]);
    expect(play.awaited()).toEqual({ what: 'play', seats: [0] });
  });

  it("is stolen into the thief's slot, or hand if that is full", () => {
    const steal = (more) =>
      brewing({ 'hand:1': 'spirit-away bat', ...more })
        .do(1, 'lay', 'spirit-away', 'centre')
        .do(1, 'pay', 'bat')
        .do(0, 'pass');
    expect(steal({}).in('slot:1:herb')).toEqual(['nettle']);
    expect(steal({ 'slot:1:herb': 'clover' }).in('hand:1')).toEqual(['nettle']);
  });

  it('goes on waiting for the rest once an attack is cancelled', () => {
    const play = brewing({ 'hand:1': 'curdle gust' }).do(1, 'lay', 'curdle', 'centre').do(0, 'lay', 'salt');
    expect(play.awaited()).toEqual({ what: 'answer', seats: [2] });
    expect(play.do(2, 'pass').in('slot:0:herb')).toEqual(['nettle']);
  });

  it("turns a reflected attack on the attacker's slots", () => {
    const play = brewing({ 'hand:1': 'curdle', 'slot:1:sky': 'moonbeam' }).do(1, 'lay', 'curdle', 'centre');
    play.do(0, 'lay', 'mirror').do(1, 'pass').do(2, 'pass');
    expect([play.in('slot:0:herb'), play.in('slot:1:sky')]).toEqual([['nettle'], []]);
  });
});

describe('other plays', () => {
  it('bounce between mirrors', () => {
    const play = situation({ 'hand:0': 'snuff mirror', 'hand:2': 'mirror' }).do(0, 'lay', 'snuff', 'hand:2');
    expect(play.do(2, 'lay', 'mirror').do(0, 'lay', 'mirror').do(2, 'pass').lives()).toEqual([3, 3, 2]);
  });

  it('need their twin, if they are pairs', () => {
    const play = situation({ 'hand:0': 'black-cat black-cat bat', 'slot:1:sky': 'thunder' });
    expect(play.refusal(0, 'lay', 'bat', 'hand:1')).toBe('cards.refused.pair');
    expect(play.do(0, 'lay', 'black-cat', 'slot:1:sky').refusal(0, 'pair', 'bat')).toBe('cards.refused.partner');
    expect(play.do(0, 'pair', 'black-cat').do(1, 'pass').in('slot:0:sky')).toEqual(['thunder']);
    expect(play.in('discard')).toEqual(['black-cat', 'black-cat']);
  });

  it('are refused with the reason', () => {
    const play = situation({ 'hand:0': 'salt curdle nettle snuff', 'hand:1': 'toad', 'slot:0:herb': 'clover' });
    const reasons = ['salt', 'curdle', 'nettle', 'snuff'].map((design) => play.refusal(0, 'lay', design));
    expect(reasons).toEqual(['onlyAnswers', 'noAim', 'full', 'aim'].map((reason) => `cards.refused.${reason}`));
    expect(play.refusal(1, 'lay', 'toad')).toBe('refused.turn');
    expect(situation({ 'hand:0': 'toad' }).refusal(0, 'lay', 'toad')).toBe('cards.refused.cost');
  });

  it('put a player out, and the last one in wins', () => {
    const dying = (seats) =>
      situation({ 'hand:0': 'snuff', 'hand:1': 'bat', 'slot:1:sky': 'thunder' }, seats, (state) =>
        poses.setPlayer(state, 1, 'lives', 1),
      )
        .do(0, 'lay', 'snuff', 'hand:1')
        .do(1, 'pass');
    expect(dying(2).table().outcome()).toEqual({ winners: [0] });
    expect(dying(3).in('discard').toSorted()).toEqual(['bat', 'snuff', 'thunder']);
    expect(dying(3).do(0, 'end').awaited().seats).toEqual([2]);
  });

  it('make a player miss one turn', () => {
    const play = situation({ 'hand:0': 'slumber' }).do(0, 'lay', 'slumber', 'hand:1').do(1, 'pass').do(0, 'end');
    expect([play.awaited().seats, play.table().state.players[1].skips]).toEqual([[2], 0]);
  });
});

describe('draws', () => {
  it('play a hazard at once, which its victim may answer', () => {
    const drawn = () => situation({ 'hand:0': 'grimoire salt', 'deck:pantry': 'boil-over' }).do(0, 'lay', 'grimoire');
    expect(drawn().in('centre')).toEqual(['grimoire', 'boil-over']);
    expect(drawn().do(0, 'pass').lives()).toEqual([2, 3, 3]);
    expect(drawn().do(0, 'lay', 'salt').lives()).toEqual([3, 3, 3]);
  });

  it('never deal a hazard', () => {
    const dealt = Array.from({ length: 30 }, (_, seed) => start(6, `${seed}`).events).flat();
    const designs = dealt.filter(({ why }) => why === 'deal').map(({ secret }) => game.design(secret[0].design).played);
    expect(new Set(designs)).toEqual(new Set(['turn', 'answer']));
  });

  it('gather the discard pile when the deck is empty', () => {
    const play = situation({ 'hand:0': 'grimoire' }, 3, (state) => {
      for (const design of read.cardsIn(state, 'deck:pantry')) {
        poses.moveCard(state, design, game.design(design).played === 'drawn' ? 'discard' : 'hand:2', 'deck:pantry');
      }
    }).do(0, 'lay', 'grimoire');
    expect(play.table().events.filter(({ why }) => why === 'gather')).toHaveLength(6);
    expect([play.in('discard').length, play.in('deck:pantry').length]).toEqual([0, 4]);
  });

  it('hold simultaneous picks until all are in, and send an omen back under its deck', () => {
    const hands = { 'hand:0': 'tea-leaves bat', 'hand:1': 'salt gust', 'hand:2': 'mirror' };
    const play = situation({ ...hands, 'deck:omens': 'whirlwind' }).do(0, 'lay', 'tea-leaves');
    expect(play.awaited()).toEqual({ what: 'pass', seats: [0, 1, 2] });
    expect(play.do(2, 'pick', 'mirror').do(1, 'pick', 'gust').in('hand:1')).toEqual(['salt', 'gust']);
    play.do(0, 'pick', 'bat');
    expect([0, 1, 2].map((seat) => play.in(`hand:${seat}`))).toEqual([['mirror', 'toad'], ['salt', 'bat'], ['gust']]);
    expect([play.in('deck:omens')[0], play.in('discard')]).toEqual(['whirlwind', ['tea-leaves']]);
  });
});

describe('time', () => {
  it('is a move that only the authority can make, and only for the present wait', () => {
    const table = brewing({}).table();
    const { move, ms } = rules.deadline(table.state);
    expect(ms).toBe(game.book.seconds.window * 1000);
    expect(table.play(move, 1).ok).toBe(false);
    expect(accept(table, move, AUTHORITY).play(move, AUTHORITY).ok).toBe(false);
  });

  it('has a default for every wait', () => {
    expect(brewing({}).timeOut().in('slot:0:herb')).toEqual(['nettle']);
    const unpaid = situation({ 'hand:0': 'nettle broom' }).do(0, 'lay', 'nettle').timeOut();
    expect([unpaid.in('hand:0'), unpaid.awaited().seats]).toEqual([expect.arrayContaining(['nettle']), [1]]);
    const halfPaid = situation({ 'hand:0': 'dragon-breath broom bat' })
      .do(0, 'lay', 'dragon-breath')
      .do(0, 'pay', 'bat');
    expect(halfPaid.timeOut().in('discard')).toEqual(['bat', 'broom']);
    const full = situation({ 'hand:0': 'bat bat bat gust gust gust salt salt' }).timeOut();
    expect(full.awaited()).toEqual({ what: 'discard', seats: [0] });
    expect(full.timeOut().in('hand:0')).toHaveLength(game.book.turn.keep);
  });

  it('ends a game in which nobody ever moves', () => {
    let table = start(4);
    while (!table.outcome() && table.length < 2000) table = accept(table, rules.deadline(table.state).move, AUTHORITY);
    expect(table.outcome()).toBeDefined();
  });
});
