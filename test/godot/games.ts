// Games for the port to play beside the example: a new maker's, and one with every verb, place and sort of cover.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { PLACES, VERBS } from '../../src/kits/match/rules/verbs.ts';
import { copyOf, type Files, put } from '../support/folders.ts';
import { COVERS } from '../support/match.ts';

const inFolder = (folder: string, things: Record<string, object>): Files =>
  Object.fromEntries(
    Object.entries(things).map(([id, thing]) => [`content/${folder}/${id}.jsonc`, { name: id, ...thing }]),
  );

/** The game that `baize new --kit match` starts, with its two levels on a route. */
export function starter(files: Files = {}, fields = {}) {
  const folder = copyOf('src/kits/match/template');
  const manifest = parse(readFileSync(join(folder, 'game.jsonc'), 'utf8'));
  return put(folder, {
    'game.jsonc': { ...manifest, journey: { route: { stops: ['first', 'second'] } }, ...fields },
    ...inFolder('stops', {
      first: { level: '1-first-polish', at: [30, 70] },
      second: { level: '2-cold-heart', at: [70, 30] },
    }),
    ...files,
  });
}

const WHAT = { covers: COVERS.map(({ id }) => id), specials: ['row', 'column', 'burst', 'diagonals', 'prism'] };
const NARROWED = [{}, { count: 3 }, { percent: 30 }];

/** Made from the kit's own lists, so that a verb or a place that the port lacks is played and fails. */
const EFFECTS = Object.entries(VERBS).flatMap(([verb, { fits, what, amount }]) => {
  const amounts = amount === 'none' ? [undefined] : amount === 'signed' ? [30, -20] : [undefined, 2];
  const things = what ? (WHAT[what] ?? ['pièces']) : [undefined];
  const places = fits ? Object.entries(PLACES) : amounts.map(() => [undefined, {}] as const);
  return places.map(([where, place], index) => ({
    ...{ verb, where, what: things[index % things.length], amount: amounts[index % amounts.length] },
    ...(place.reaches && verb.length % 2 === 0 && { reach: 1 + (index % 2) }),
    ...(where && NARROWED[(index + verb.length) % 3]),
  }));
});

const TRICKS = [
  ...EFFECTS,
  ...WHAT.specials.map((what) => ({ verb: 'makeSpecial', what, where: 'board', count: 9 })),
  ...WHAT.covers.map((what) => ({ verb: 'cover', what, where: 'board', percent: what === 'safe' ? 100 : 25 })),
];

const level = (plan: string[], rest = {}) => ({ plan, moves: 14, stars: [3000, 9000], badgeChance: 6, ...rest });
const give = (verb: string, what?: string, amount?: number) => [{ verb, what, amount }];

export function workshop() {
  const covers = Object.fromEntries(COVERS.map(({ id, ...rule }) => [id, rule]));
  const letters = 'abcdef';
  const legend = Object.fromEntries(COVERS.map(({ id }, index) => [letters[index], { cover: id, floor: 1 }]));
  const goals = { collect: { ruby: 60 }, score: 9000 };
  const tricks = Object.fromEntries(
    TRICKS.map((effect, index) => [`trick-${index}`, { text: 'Does.', effects: [effect] }]),
  );
  const files = {
    ...inFolder('covers', covers),
    ...inFolder('boons', tricks),
    ...inFolder('badges', Object.fromEntries(Object.entries(tricks).filter((_, index) => index % 5 === 0))),
    ...inFolder('hardships', {
      once: { effects: [{ verb: 'cover', what: 'fog', where: 'edges', count: 3 }] },
      often: { every: 3, effects: [{ verb: 'clear', where: 'board', count: 2 }] },
    }),
    ...inFolder('currencies', { pièces: { start: 40 }, gems: { lasting: true, start: 2 } }),
    ...inFolder('levels', {
      covered: level(['.111111.', '1a1b1c11', '111..111', '1d1e1f11', '12222221', '12333321', '.111111.'], {
        ...{ legend, goals },
        hardships: ['once', 'often'],
      }),
      endless: level(Array(13).fill('1111111111111'), {
        kinds: ['ruby', 'topaz', 'emerald'],
        goals: { score: 900_000 },
        moves: 2,
      }),
      tiny: level(['111', '111', '111'], { moves: 6 }),
    }),
    ...inFolder('stops', {
      second: { level: 'tiny', at: [70, 30], reward: [...give('giveBoon', 'any', 2), ...give('giveRelic', 'any')] },
      pièce: { level: '1-first-polish', at: [20, 20], returnReward: give('takeBoon', 'any') },
    }),
    ...inFolder('curses', {
      hex: { text: 'Hex.', hooks: [{ on: 'boardStarts', effects: give('takeMoves', undefined, 2) }] },
    }),
    ...inFolder('relics', {
      rope: {
        text: 'Rope.',
        hooks: [
          { on: 'stuck', perJourney: 2, effects: give('addMoves', undefined, 3) },
          {
            on: 'lost',
            if: { not: { fact: 'lives', atLeast: 2 } },
            perJourney: 1,
            effects: give('changeLives', undefined, 2),
          },
          { on: 'cleared', effects: [...give('curse', 'any'), ...give('take', 'pièces', 3)] },
          {
            on: 'afterMove',
            every: 4,
            if: { any: [{ fact: 'tall' }, { fact: 'losses', atMost: 0 }] },
            effects: give('liftCurse', 'any'),
          },
        ],
      },
    }),
    ...inFolder('shops', {
      stall: {
        wares: [
          { sells: 'life', price: 5, currency: 'pièces' },
          { sells: 'relic', price: 1, currency: 'gems' },
          { sells: 'boon', price: 3, currency: 'pièces' },
        ],
      },
    }),
  };
  const route = { stops: ['first', 'second', 'pièce'], stall: 'stall' };
  return starter(files, { saved: { gold: 0 }, journey: { route, lives: 2 } });
}
