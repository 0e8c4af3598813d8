import { describe, expect, it } from 'vitest';
import { compiled } from '../support/games.ts';
import { withJourney } from '../support/journey-content.ts';

const hooked = (hook) => ({ 'relics/charm': { hooks: [hook] } });
const deed = (goal) => ({ 'deeds/first': { goal } });
const look = (slot) => ({ slot, price: 1, tokens: { table: '#000' } });

describe("a journey's faults are reported at their place, with a cure", () => {
  it.each([
    [deed({ fact: 'wnis' }), /deeds\/first\.jsonc:4:\d+: .*no fact "wnis"\. Did you mean "wins"\?/],
    [deed({ fact: 'boonsUsed' }), /Did you mean "total\.boonsUsed"\?/],
    [deed({ not: { fact: 'board.boonsUsed' } }), /No board is in play.*"last\.boonsUsed"/],
    [deed({ any: [{ fact: 'purse' }] }), /"purse" needs "of"/],
    [deed({ fact: 'found', of: 'charn' }), /Did you mean "charm"\?/],
    [deed({ fact: 'wins', all: [{ fact: 'wins' }] }), /exactly one of/],
    [deed({ all: [{ all: [{ fact: 'wins', atleast: 2 }] }] }), /Did you mean "atLeast"\?/],
    [deed({ fact: 'wins', atLeast: 3, atMost: 2 }), /can never hold/],
    [hooked({ on: 'cleared', effects: [{ verb: 'addMoves' }] }), /"addMoves" cannot act here\. Use it in a hook on/],
    [hooked({ on: 'deal', effects: [{ verb: 'giveBoon', what: 'lfit' }] }), /Did you mean "lift"\?/],
    [hooked({ on: 'afterMove', effects: [{ verb: 'clear', where: 'row' }] }), /needs a spot to aim at/],
    [hooked({ on: 'prices' }), /needs "percent"/],
    [hooked({ on: 'lost', every: 2, effects: [{ verb: 'changeLives' }] }), /takes no "every"/],
    [{ 'stops/mill': { level: '2-cold-hart' } }, /Did you mean "2-cold-heart"\?/],
    [{ 'stops/mill': { level: '2-cold-heart', music: 'waltz' } }, /no piece "waltz"/],
    [{ 'stops/spare': { level: '2-cold-heart' } }, /warning: This is left out\. List it under journey\.route\.stops/],
    [{ 'looks/a': look('table'), 'looks/b': look('page') }, /The look "a", in the slot "table", changes this too/],
    [{ 'looks/a': { slot: 'page', tokens: { table: 'red;} body{' } } }, /Write a colour/],
    [{ 'events/well': { choices: { go: { name: 'Go', otherwise: {} } } } }, /can never happen/],
    [{ 'sounds/mach': { name: undefined } }, /Nothing plays a sound called "mach"\. Did you mean "match"\?/],
    [{ 'music/air': { name: undefined, sections: [{ chords: [1], tune: '1 2 3' }] } }, /3 half beats, and a bar has 8/],
    [{ 'music/air': { name: undefined, recording: 'air.mp3' } }, /no file "sounds\/air\.mp3"/],
  ])('%j', async (files, fault) => {
    expect((await compiled(withJourney('match', 'route', {}, files))).faults).toEqual([expect.stringMatching(fault)]);
  });

  it.each([
    [{ run: undefined }, {}, /"route" or a "run"/],
    [{ difficulties: { relaxd: {} } }, {}, /Did you mean "relaxed"\?/],
    [{ renamed: { relics: { old: 'gone' } } }, {}, /"gone"/],
    [{}, { 'seasons/thaw': { great: 'market' } }, /ends in a great board/],
    [
      {},
      { 'places/market': { blocks: [{ block: 'reward', effects: [{ verb: 'changeLives' }] }] } },
      /Put it after a board/,
    ],
  ])('on a run: %j %j', async (changes, files, fault) => {
    expect((await compiled(withJourney('match', 'run', changes, files))).faults).toEqual([
      expect.stringMatching(fault),
    ]);
  });
});

it("writes a look's colours as old phones can read them", async () => {
  const files = { 'looks/a': { slot: 'page', tokens: { bar: '#ff800080', ink: '#123' } } };
  const { game } = await compiled(withJourney('match', 'route', {}, files));
  expect(game.data.journey.looks[0].tokens).toEqual({ bar: 'rgba(255,128,0,0.502)', ink: '#123' });
});
