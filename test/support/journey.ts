// A tiny kit and a book, for testing the rules of journeys. A board is won by reaching 3 steps before its moves run out.
import { throughJson } from '../../src/core/data.ts';
import { Table } from '../../src/core/table.ts';
import { journeyRules } from '../../src/systems/journey/rules/rules.ts';
import { after } from './tables.ts';

const VERBS = {
  addMoves: (board, amount) => Object.assign(board, { moves: board.moves + amount }),
  lengthen: (board, amount) => Object.assign(board, { goal: board.goal + amount }),
};

export const venue = {
  rules: {
    start(setup, { random }) {
      const board = {
        goal: 3,
        moves: 4,
        steps: 0,
        made: 0,
        used: 0,
        boons: { ...setup.boons },
        deal: random.below(1e6),
      };
      for (const { verb, amount } of setup.effects) VERBS[verb](board, amount);
      return board;
    },
    moves: ({ boons }) => ['step', 'rest', ...Object.keys(boons).filter((id) => boons[id] > 0)],
    play(board, move) {
      if (move in board.boons) {
        board.boons[move]--;
        board.used++;
      } else {
        board.moves--;
        board.made++;
      }
      if (move !== 'rest') board.steps++;
    },
    outcome: ({ steps, goal, moves }) =>
      steps >= goal ? { winners: [0], stars: Math.min(3, 1 + moves) } : moves > 0 ? undefined : { winners: [] },
    rate: (_, move) => Number(move === 'step'),
  },
  setupFor: (level, { effects, boons }) => ({ level, effects, boons }),
  act: (board, effects) => effects.map(({ verb, amount }) => VERBS[verb](board, amount)).length > 0,
  facts: ({ made, used, moves }) => ({ movesMade: made, boonsUsed: used, movesLeft: moves }),
  stuck: ({ moves }) => moves === 0,
  boonsLeft: ({ boons }) => boons,
  earned: () => ({}),
};

export const give = (amount, what = 'coins') => [{ verb: 'give', what, amount }];
export const thing = (id, rest = {}) => ({ id, name: id, ...rest });
export const charm = (id, hook, rest = {}) => thing(id, { weight: 1, bonus: 50, hooks: [hook], ...rest });
export const stop = (id, rest = {}) =>
  thing(id, { level: 'plain', at: [0, 0], reward: give(10), returnReward: give(1), seals: [], ...rest });

export const route = (rest = {}) => ({
  shape: 'route',
  stops: ['a', 'b', 'c'].map((id) => stop(id)),
  chambers: [],
  height: 100,
  stall: 'stall',
  eventChance: 0,
  starReward: [],
  sealReward: [],
  ...rest,
});

const PLACES = {
  board: [{ block: 'board' }, { block: 'reward', effects: give(10) }],
  haunt: [
    { block: 'board', omen: true },
    { block: 'choose', from: 'relics', count: 2 },
  ],
  shop: [{ block: 'shop', shop: 'stall' }],
  well: [{ block: 'event' }],
  cache: [
    { block: 'gift', effects: give(5) },
    { block: 'choose', from: 'boons', count: 2 },
  ],
};

export const season = (id, rest = {}) =>
  thing(id, {
    rows: [{ board: 1 }, { board: 1 }],
    great: 'board',
    levels: ['plain'],
    greatLevels: ['great'],
    climb: [],
    ...rest,
  });

export const run = (rest = {}) => ({
  shape: 'run',
  seasons: [season('spring'), season('autumn')],
  places: Object.entries(PLACES).map(([id, blocks]) => thing(id, { blocks })),
  lanes: 3,
  paths: 4,
  redeals: 1,
  daily: true,
  ...rest,
});

export const bookOf = (rest = {}) => ({
  map: route(),
  levels: ['plain', 'easy', 'hard', 'great'],
  freePlay: true,
  options: { difficulty: ['normal', 'easy'] },
  difficulties: {},
  usual: { mercy: [], lives: rest.map?.shape === 'run' ? 2 : undefined },
  satchel: 3,
  startBoons: {},
  offers: { trials: 2, omens: 2 },
  staging: {},
  renamed: {},
  currencies: [thing('coins', { lasting: false, start: 0 }), thing('gems', { lasting: true, start: 0 })],
  boons: [thing('leap'), thing('hop')],
  shops: [
    thing('stall', { wares: [{ sells: 'boon', what: 'leap', price: 4, currency: 'coins' }], rise: 50, upgrades: true }),
  ],
  ...Object.fromEntries(
    ['relics', 'upgrades', 'omens', 'curses', 'trials', 'events', 'looks', 'deeds', 'lessons'].map((kind) => [
      kind,
      [],
    ]),
  ),
  ...rest,
});

export const setupOf = (rest = {}) => ({ options: {}, screen: { width: 900, height: 600 }, ledger: {}, ...rest });

/** A player on a journey, who has left the outset. */
export function traveller(book, setup = {}, seed = 'journey') {
  const self = {
    table: Table.start(journeyRules(book, venue), setupOf(setup), { seed }),
    get state() {
      return self.table.state;
    },
    get sight() {
      return { book, state: self.state };
    },
    do(type, rest = {}) {
      self.table = after(self.table.play({ type, ...rest }));
      return self;
    },
    pose(edit) {
      self.table = self.table.pose(edit);
      return self;
    },
    offers: (type) => self.table.moves().filter((move) => move.type === type),
    /** Goes to a place, by default the last on offer, and begins its board. */
    begin(to = self.offers('go').at(-1)?.to, choices = {}) {
      if (self.state.step.type === 'map') self.do('go', { to });
      return self.do('begin', { omens: [], ...choices });
    },
    /** Makes one move until the board ends. */
    finish(move = 'step') {
      while (self.state.step.type === 'board') self.do('board', { move });
      return self;
    },
    win: (to?, choices?) => self.begin(to, choices).finish().do('continue'),
    lose: (to?, choices?) => self.begin(to, choices).finish('rest').do('continue'),
    /** Saves, and takes the journey up again under other content. */
    under(other) {
      const next = traveller(other, setup);
      next.table = Table.resume(next.table.rules, throughJson(self.table.save()));
      return next;
    },
  };
  return setup.daily ? self : self.do('continue');
}
