// Gives a kit's first game a journey of either shape, by content files alone.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { copyOf, ROOT } from './folders.ts';

/** All that differs between the kits: their levels, and a verb of each for helping, hindering and a boon. */
const KITS = {
  // These have no verbs, so their relics and boons use the journey's.
  cards: { levels: [1, 1] },
  puzzlescript: { levels: [1, 2] },
  blank: {
    levels: ['near', 2],
    help: { verb: 'rest', amount: 2 },
    hinder: { verb: 'lengthen', amount: 1 },
    boon: { verb: 'stride' },
    files: { 'src/game.ts': readFileSync(join(ROOT, 'test/support/walking-game.ts'), 'utf8') },
  },
  mahjong: {
    levels: ['courtyard', 'terraces'],
    help: { verb: 'shuffle' },
    hinder: { verb: 'veil', where: 'board', count: 2 },
    boon: { verb: 'shuffle' },
  },
  match: {
    levels: ['1-first-polish', '2-cold-heart'],
    help: { verb: 'addMoves', amount: 5 },
    hinder: { verb: 'cover', what: 'ice', where: 'board', count: 2 },
    boon: { verb: 'addMoves', amount: 2 },
  },
};

const coins = (amount) => [{ verb: 'give', what: 'coins', amount }];

function mapOf(shape, { levels, hinder }) {
  if (shape === 'route') {
    return {
      section: { stops: ['ford', 'mill'], stall: 'pedlar', eventChance: 100 },
      files: {
        'stops/ford': { level: levels[0], reward: coins(30), seals: { plain: { fact: 'board.movesMade' } } },
        'stops/mill': { level: levels[1], reward: coins(30) },
        'chambers/cellar': { level: levels[0], beside: 'ford', reward: coins(30) },
      },
    };
  }
  const rows = [{ glade: 1 }, { market: 1 }, { crossing: 1 }];
  return {
    section: { seasons: ['thaw'] },
    files: {
      'places/glade': {
        blocks: [{ block: 'board' }, { block: 'reward', effects: coins(30) }, { block: 'choose', from: 'relics' }],
      },
      'places/market': { blocks: [{ block: 'shop', shop: 'pedlar' }] },
      'places/crossing': { blocks: [{ block: 'event' }, { block: 'gift', effects: coins(5) }] },
      'seasons/thaw': {
        rows,
        great: 'glade',
        levels,
        climb: hinder?.count && [{ ...hinder, count: 0, upTo: 3, tall: 1 }],
      },
    },
  };
}

/** `changes` are laid over the journey's section, and `more` over its files, which go by their path in content/. */
export function withJourney(kit, shape, changes = {}, more = {}) {
  const { help = coins(1)[0], hinder = coins(1)[0], boon = coins(1)[0], files: own } = KITS[kit];
  const { section, files } = mapOf(shape, KITS[kit]);
  const things = {
    'currencies/coins': {},
    'boons/lift': { text: 'Helps.', effects: [boon] },
    'relics/charm': { found: { fact: 'wins' }, hooks: [{ on: 'stuck', effects: [help] }] },
    'omens/fog': { hooks: [{ on: 'deal', effects: [hinder] }] },
    'curses/mire': { hooks: [{ on: 'deal', effects: [hinder] }] },
    'trials/alone': { goal: { fact: 'board.boonsUsed', atMost: 0 } },
    'shops/pedlar': { wares: [{ sells: 'boon', what: 'lift', price: 5 }] },
    'events/well': { choices: { wish: { name: 'Wish', chance: 50, effects: coins(3) } } },
    ...files,
    ...more,
  };
  const manifest = parse(readFileSync(join(ROOT, 'src/kits', kit, 'template', 'game.jsonc'), 'utf8'));
  return copyOf(`src/kits/${kit}/template`, {
    ...own,
    'game.jsonc': { ...manifest, journey: { [shape]: section, ...(shape === 'run' && { lives: 30 }), ...changes } },
    ...Object.fromEntries(
      Object.entries(things).map(([path, thing]) => [`content/${path}.jsonc`, { name: path, ...thing }]),
    ),
  });
}
