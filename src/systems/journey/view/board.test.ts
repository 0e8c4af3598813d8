import { readFileSync } from 'node:fs';
import { parse } from 'jsonc-parser';
import { describe, expect, test, vi } from 'vitest';
import { bookOf, charm, give, run, thing, traveller, venue } from '../../../../test/support/journey.ts';
import { pose } from '../../../stage/scene.ts';
import { MECHANICS } from '../rules/book.ts';
import { JOURNEY_FACTS } from '../rules/context.ts';
import { COUNTERS, COUNTERS_OF, SCOPES } from '../rules/ledger.ts';
import { isCovered, journeyBoard } from './board.tsx';
import { journeyHelp } from './help.ts';

const VIEWPORT = { width: 360, height: 644, pixelRatio: 1 };
const TICK = { type: 'tick', isDown: () => false };
const action = (name) => ({ type: 'action', name });

/** A journey on its first board, with the view's state kept as the app keeps it. */
function seated(book, kitBoard = {}) {
  const inner = {
    ui: () => ({ follows: 0 }),
    follow: ({ follows }) => ({ follows: follows + 1 }),
    scene: (_, { height }) => ({ unit: 1, pieces: new Map([['piece', pose('face', 0, height)]]), targets: [] }),
    read: () => ({ move: 'step' }),
    plan: vi.fn(({ after }) => [{ name: 'planned', steps: [], view: after }]),
    ...kitBoard,
  };
  const board = journeyBoard(book, { board: inner }, venue);
  const player = traveller(book);
  const self = {
    board,
    inner,
    ui: board.ui(player.table.view(0), { level: '', resumed: false }),
    beats: [],
    scene: (viewport = VIEWPORT) => board.scene(player.table.view(0), viewport, self.ui),
    do(type, rest = {}) {
      const [before, from] = [player.table.view(0), self.scene()];
      const { table } = player.do(type, rest);
      const change = { cause: 'move', events: table.told(0), before, after: table.view(0) };
      self.ui = board.follow(self.ui, change);
      self.beats = board.plan({ ...change, from, to: self.scene(), viewport: VIEWPORT }, self.ui);
      return self;
    },
    begin: () => self.do('go', player.offers('go')[0]).do('begin', { omens: [] }),
    now: (idle = 0) => ({
      view: player.table.view(0),
      ui: self.ui,
      viewport: VIEWPORT,
      idle,
      moves: () => player.table.moves(),
    }),
    read: (gesture, idle?) => board.read(gesture, self.now(idle)),
  };
  return self;
}

const BELL = charm('bell', { on: 'afterMove', effects: give(1) }, { found: { all: [] } });

describe("the kit's board on a journey", () => {
  test('is covered until it is dealt, and then has its moves wrapped', () => {
    const game = seated(bookOf(), { read: (_, now) => ({ move: now.moves()[0] }) });
    expect([isCovered(game.now()), game.read(TICK), game.scene().pieces.size]).toEqual([true, undefined, 0]);
    game.begin();
    expect(isCovered(game.now())).toBe(false);
    expect(game.read(TICK)).toEqual({ move: { type: 'board', move: 'step' } });
  });

  test('starts afresh on each deal, once the last is swept away', () => {
    const game = seated(bookOf({ map: run() })).begin();
    game.do('board', { move: 'step' });
    expect(game.ui.kit).toEqual({ follows: 1 });
    game.do('redeal');
    expect(game.ui.kit).toEqual({ follows: 0 });
    expect(game.inner.plan.mock.calls.map(([{ cause }]) => cause)).toEqual(['start', 'move', 'start']);
    expect(game.inner.plan.mock.lastCall[0].from.pieces.size).toBe(0);
    expect(game.beats.map(({ name }) => name)).toEqual(['sweep', 'wait', 'planned']);
  });

  test("never sees the journey's own events or moves", () => {
    const lessons = [{ id: 'first', text: 'first', when: 'board' }];
    const game = seated(bookOf({ relics: [BELL], lessons })).begin();
    game.do('learn', { lesson: 'first' });
    expect([game.ui.kit, game.beats]).toEqual([{ follows: 0 }, []]);
    game.do('board', { move: 'step' });
    expect(game.inner.plan.mock.lastCall[0].events).toEqual([]);
    expect(game.ui.working).toEqual(['relic bell']);
    expect(game.beats[0].view.match.board.steps).toBe(1);
  });

  test('leaves room for the strip only in a game that has something to put in it', () => {
    const bottomOf = (book, viewport?) => seated(book).begin().scene(viewport).pieces.get('piece').y;
    expect(bottomOf(bookOf())).toBe(644);
    expect(bottomOf(bookOf({ relics: [BELL] }))).toBe(600);
    expect(bottomOf(bookOf({ relics: [BELL] }), { width: 600, height: 352 })).toBe(352);
  });

  test('has its result wait until it is still and lets go', () => {
    let isHeld = true;
    const game = seated(bookOf(), { read: () => undefined, holds: ({ outcome }) => isHeld && !!outcome });
    game.begin().do('giveUp');
    expect(game.read(TICK, 5000)).toBeUndefined();
    isHeld = false;
    expect(game.read(TICK, 100)).toBeUndefined();
    expect(game.read(TICK, 5000).ui.isSettled).toBe(true);
  });

  test("asks before the game's own Give up costs a life", () => {
    const game = seated(bookOf({ usual: { mercy: [], lives: 1 } })).begin();
    expect(game.read(action('resign'))).toEqual({
      ask: expect.objectContaining({
        text: 'journey.giveUp.askLife',
        losses: ['journey.losses.lastLife'],
        actions: [{ name: 'move', payload: { type: 'board', move: 'step' } }],
      }),
    });
  });

  test('says what the end of a journey takes: the purse and the satchel, but nothing lasting', () => {
    const game = seated(bookOf({ startBoons: { leap: 2 } }));
    const view = { ...game.now().view, purse: { coins: 7 }, ledger: { 'purse.gems': 3 } };
    const { ask } = game.board.read(action('journey.finish'), { ...game.now(), view });
    expect(ask.losses).toMatchObject([{ values: { count: 7, name: { key: 'coins' } } }, { values: { count: 2 } }]);
  });

  test('takes no input under a panel, which Back closes', () => {
    const game = seated(bookOf()).begin();
    const [satchel] = game.board.menu(game.now());
    game.ui = game.read(action(satchel.action)).ui;
    expect(game.ui.panel).toBe('satchel');
    expect(['hint', 'undo', 'restart'].map((name) => game.read(action(name)))).toEqual([undefined, {}, {}]);
    expect(game.read(action('back')).ui.panel).toBeUndefined();
  });
});

test("Back leaves a route's briefing and its stall, but not a run's briefing", () => {
  const back = (book, ...move) =>
    seated(book)
      .do(...move)
      .read(action('back'));
  expect(back(bookOf(), 'go', { to: 'a' })).toEqual({ move: { type: 'continue' } });
  expect(back(bookOf(), 'stall')).toEqual({ move: { type: 'continue' } });
  const book = bookOf({ map: run() });
  expect(back(book, 'go', traveller(book).offers('go')[0])).toBeUndefined();
});

test('How to play has a chapter for each system that the game uses, once it has arrived', () => {
  const book = bookOf({ omens: [thing('fog', { text: 'murky' })], staging: { omens: { fact: 'wins' } } });
  const titles = (ledger) => journeyHelp(book, {}, ledger).map(({ title }) => title.split('.').at(-2));
  expect(titles({})).toEqual(['help', 'boons', 'shops']);
  expect(titles({ 'met.omens': 1 })).toEqual(['help', 'boons', 'shops', 'omens']);
  expect(JSON.stringify(journeyHelp(book, {}, { 'met.omens': 1 }).at(-1))).toContain('murky');
});

test('there are words for every fact, scope and system', () => {
  const { facts, conditions, journey } = parse(readFileSync(new URL('words.jsonc', import.meta.url), 'utf8'));
  for (const fact of [...COUNTERS, ...Object.keys({ ...COUNTERS_OF, ...JOURNEY_FACTS })]) {
    expect(Object.keys(facts[fact] ?? {}), fact).toEqual(['atLeast', 'atMost', 'none']);
  }
  expect(Object.keys(conditions)).toEqual(['list', 'all', 'any', ...SCOPES]);
  expect(Object.keys(journey.systems)).toEqual(MECHANICS);
});
