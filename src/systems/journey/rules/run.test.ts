import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  bookOf,
  charm,
  give,
  route,
  run,
  season,
  setupOf,
  stop,
  thing,
  traveller,
  venue,
} from '../../../../test/support/journey.ts';
import { checkRules } from '../../../core/conformance.ts';
import { Random } from '../../../core/random.ts';
import { journeyRules } from './rules.ts';
import { layOut } from './run-map.ts';

const EVERY_PLACE = { board: 2, haunt: 1, shop: 1, well: 1, cache: 1 };

it('lays out paths that never cross, where every spot is on a way from the first row to the great board', async () => {
  const size = (max) => fc.integer({ min: 1, max });
  await fc.assert(
    fc.property(size(5), size(10), size(12), fc.string(), (lanes, paths, rows, seed) => {
      const spots = layOut(
        run({ lanes, paths }),
        season('s', { rows: Array(rows).fill(EVERY_PLACE) }),
        Random.seeded(seed),
      );
      const links = spots.flatMap((from) => from.next.map((id) => [from, spots.find((spot) => spot.id === id)]));
      expect(links.every(([from, to]) => to.row === from.row + 1)).toBe(true);
      expect(
        links.some(([a, b]) => links.some(([c, d]) => a.row === c.row && a.lane < c.lane && b.lane > d.lane)),
      ).toBe(false);
      expect(spots.filter((spot) => spot.next.length === 0)).toEqual([spots.at(-1)]);
      expect(spots.every((spot) => spot.row === 0 || links.some(([, to]) => to === spot))).toBe(true);
      expect(spots.filter((spot) => spot.row === 0)).toHaveLength(Math.min(lanes, paths));
    }),
    { seed: 7 },
  );
});

describe('a run', () => {
  it('goes through its seasons, each ending in a great board', () => {
    const player = traveller(bookOf({ map: run() }));
    const boards = [];
    while (player.state.step.type === 'map') {
      boards.push(`${player.state.season} ${player.begin().state.match.briefing.level}`);
      player.finish().do('continue');
    }
    expect(boards.join()).toBe('spring plain,spring plain,spring great,autumn plain,autumn plain,autumn great');
    expect(player.state).toMatchObject({
      step: { type: 'end', won: true },
      purse: { coins: 60 },
      ledger: { journeys: 1 },
    });
  });

  it('climbs with the row, and further on a tall screen', () => {
    const climb = [
      { verb: 'lengthen', amount: 0, upTo: 4, tall: 1 },
      { verb: 'addMoves', amount: 9, upTo: 9 },
    ];
    const book = bookOf({ map: run({ seasons: [season('only', { climb, levels: ['easy', 'hard'] })] }) });
    const boardsOn = (screen) => {
      const player = traveller(book, { screen });
      return [0, 1, 2].map(() => {
        const { briefing, board } = player.begin().state.match;
        player.finish().do('continue');
        return `${briefing.level} ${board.goal}`;
      });
    };
    expect(boardsOn({ width: 9, height: 6 })).toEqual(['easy 3', 'hard 5', 'great 7']);
    expect(boardsOn({ width: 6, height: 9 })).toEqual(['easy 4', 'hard 6', 'great 8']);
  });

  it('deals a lost board again for a life, by difficulty, and ends with the last', () => {
    const book = bookOf({ map: run(), difficulties: { easy: { lives: 5, mercy: [] } } });
    const player = traveller(book).lose();
    expect(player.state).toMatchObject({ lives: 1, step: { type: 'briefing' } });
    expect(player.lose().state.step).toEqual({ type: 'end', won: false });
    expect(traveller(book, { options: { difficulty: 'easy' } }).state.lives).toBe(5);
  });

  it('deals a board afresh once, keeping the boons that are left', () => {
    const player = traveller(bookOf({ map: run(), startBoons: { hop: 2 } })).begin();
    const { deal } = player.do('board', { move: 'hop' }).state.match.board;
    expect(player.do('redeal').state.match.board).toMatchObject({ steps: 0, boons: { hop: 1 } });
    expect([player.state.match.board.deal === deal, player.offers('redeal'), player.state.lives]).toEqual([
      false,
      [],
      2,
    ]);
    expect(player.finish().state.satchel).toEqual({ hop: 1 });
  });

  it('shows plain boards in the stead of places whose system has not arrived', () => {
    const map = run({ seasons: [season('only', { rows: [{ board: 1 }, { shop: 1 }, { well: 1 }] })] });
    const player = traveller(
      bookOf({ map, staging: { shops: { fact: 'wins' }, events: { fact: 'wins', atLeast: 9 } } }),
    );
    const places = () => [...new Set(player.state.spots.map(({ row, place }) => `${row} ${place}`))];
    expect(places()).toEqual(['0 board', '1 board', '2 board', '3 board']);
    player.win();
    expect(places()).toEqual(['0 board', '1 shop', '2 board', '3 board']);
  });

  it('still puts back a place that was renamed while a plain board stood in for it', () => {
    const mapWith = (id) => run({ seasons: [season('only', { rows: [{ board: 1 }, { [id]: 1 }] })] });
    const staging = { shops: { fact: 'wins' } };
    const places = run().places.map((place) => (place.id === 'shop' ? { ...place, id: 'stall' } : place));
    const later = bookOf({ map: { ...mapWith('stall'), places }, staging, renamed: { places: { shop: 'stall' } } });
    const { state } = traveller(bookOf({ map: mapWith('shop'), staging }))
      .under(later)
      .win();
    expect(state.spots.find(({ row }) => row === 1).place).toBe('stall');
  });

  it('is the same daily for everyone, whatever their screen, options, upgrades and luck', () => {
    const upgrades = [charm('boots', { on: 'deal', effects: [{ verb: 'addMoves', amount: 1 }] })];
    const book = bookOf({ map: run(), upgrades, difficulties: { easy: { lives: 5, mercy: [] } } });
    const other = { screen: { width: 1, height: 2 }, options: { difficulty: 'easy' }, ledger: { 'rank.boots': 1 } };
    const [one, two] = [{}, other].map((setup) => traveller(book, { ...setup, daily: '2031-04-09' }, 'daily'));
    two.table = two.table.pose(Boolean, Random.seeded('other luck'));
    const seen = ({ state }) => [state.spots, state.lives, state.match.board, state.match.modifiers];
    expect(seen(two.begin())).toEqual(seen(one.begin()));
  });

  it('keeps its place when a kind of place is taken out of the game', () => {
    const seasons = (rows) => [season('only', { rows: Array(3).fill(rows) })];
    const player = traveller(bookOf({ map: run({ seasons: seasons({ haunt: 1 }) }) })).win();
    const map = run({ seasons: seasons({ board: 1 }) });
    const resumed = player.under(bookOf({ map: { ...map, places: map.places.slice(0, 1) } }));
    expect([resumed.state.path, resumed.offers('go')]).toEqual([player.state.path, player.offers('go')]);
  });

  it('shows nobody the seed that shops and events are drawn from', () => {
    const { table } = traveller(bookOf({ map: run() }));
    expect(JSON.stringify([table.view(), table.rules.guess(table.view(), Random.seeded(''))])).not.toContain(
      table.state.seed,
    );
  });
});

it.each([
  ['route', route({ eventChance: 60, chambers: [stop('den', { beside: 'a' })] })],
  ['run', run({ seasons: ['a', 'b'].map((id) => season(id, { rows: Array(3).fill(EVERY_PLACE) })) })],
])('meets the rules contract as a %s with every system', (_, map) => {
  const hook = (on, effects) => ({ on, effects });
  const book = bookOf({
    map,
    usual: { lives: map.shape === 'run' ? 30 : undefined, mercy: [hook('stuck', [{ verb: 'addMoves', amount: 1 }])] },
    staging: { trials: { fact: 'losses' } },
    relics: [
      charm('purse', hook('afterMove', give(3))),
      charm('bag', hook('deal', [{ verb: 'giveBoon', what: 'any' }]), { found: { fact: 'losses' } }),
    ],
    upgrades: [charm('ledger', { on: 'gains', percent: 10 }, { currency: 'coins', prices: [1, 2] })],
    omens: [charm('thief', hook('afterMove', [{ verb: 'takeBoon', what: 'any' }]))],
    curses: [charm('toll', hook('boardStarts', [{ verb: 'take', what: 'coins', amount: 5 }]))],
    trials: [thing('any', { goal: { fact: 'board.stars' }, reward: [{ verb: 'giveRelic', what: 'any' }] })],
    events: [
      thing('well', {
        weight: 1,
        choices: [thing('try', { cost: {}, puzzle: 'easy', effects: [{ verb: 'changeLives', amount: -1 }] })],
      }),
    ],
    looks: [thing('dusk', { slot: 'table', price: 1, currency: 'coins' })],
    deeds: [thing('first', { goal: { fact: 'wins' }, reward: give(1, 'gems') })],
    lessons: [{ id: 'tap', when: 'board' }],
  });
  expect(checkRules(journeyRules(book, venue), setupOf(), { games: 25, mostMoves: 150 })).toEqual([]);
});
