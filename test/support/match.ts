// Small posed match boards, drawn as text. A letter is a kind, and a dot is a filler that matches nothing.
import { Random } from '../../src/core/random.ts';
import { Table } from '../../src/core/table.ts';
import { planOf } from '../../src/kits/match/content/drawn-plan.ts';
import { poses, readings } from '../../src/kits/match/rules/debug.ts';
import { DIVERSIONS } from '../../src/kits/match/rules/diversions.ts';
import { createRules } from '../../src/kits/match/rules/rules.ts';
import type { Setup } from '../../src/kits/match/rules/setup.ts';
import { play } from './tables.ts';

export const rules = createRules(undefined, DIVERSIONS);

const cover = (id, brokenBy, rest = {}) => ({
  id,
  layers: 1,
  brokenBy,
  canMatch: false,
  canMove: false,
  spreads: false,
  ...rest,
});

export const COVERS = [
  cover('ice', ['match', 'blast'], { layers: 2, canMatch: true }),
  cover('crate', ['neighbour', 'blast']),
  cover('safe', ['blast']),
  cover('moss', ['neighbour'], { spreads: true }),
  cover('fog', ['neighbour', 'blast'], { canMove: true }),
  cover('bubble', ['match'], { canMatch: true, canMove: true }),
];

export function setupOf(width: number, height: number, changes: Partial<Setup> = {}): Setup {
  return {
    plan: { width, height, floor: Array(width * height).fill(1), covered: Array(width * height).fill(0) },
    thickest: 3,
    kinds: [...'abcdefghijkl'],
    moves: 20,
    goals: { floor: false, collect: [], score: 1e9 },
    stars: [1000, 2000],
    points: { piece: 10, cascade: 5, layer: 20, special: 60, spareMove: 100 },
    covers: COVERS,
    badges: [],
    badgeChance: 0,
    boons: [],
    influences: [],
    currencies: ['coins'],
    ...changes,
  };
}

/** `#` is a hole. `edit` is given the poses, each bound to the state. */
export function posed(rows: string[], edit = (_pose) => {}, changes: Partial<Setup> = {}, by = rules) {
  const table = Table.start(by, setupOf(rows[0].length, rows.length, changes), { seed: 'posed' });
  return table.pose((state) => {
    rows.forEach((row, y) => {
      [...row].forEach((mark, x) => {
        if (mark === '#') poses.setHole(state, x, y, true);
        else poses.setKind(state, x, y, mark === '.' ? 'fghijkl'[(x + 3 * y) % 7] : mark);
      });
    });
    edit(Object.fromEntries(Object.entries(poses).map(([name, pose]) => [name, pose.bind(null, state)])));
  }, Random.seeded('posed'));
}

export const blank = (width: number, height = width): string[] => Array(height).fill('.'.repeat(width));

export const swap = (table, [x, y], [toX, toY]) =>
  play(table, { from: y * table.state.width + x, to: toY * table.state.width + toX });

export const at = (table, x, y) => readings.square(table.state, x, y);

/** The events of the last move's first wave, which no new piece can have had a part in. */
export function firstWave(table, type) {
  const end = table.events.findIndex((event) => event.type === 'wave');
  return table.events.slice(0, end).filter((event) => event.type === type);
}

/** Draws the squares that had an event of this type in the first wave. */
export function marked(table, type = 'clear'): string[] {
  const { width, height } = table.state;
  const squares = new Set(firstWave(table, type).map(({ square }) => square));
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => (squares.has(y * width + x) ? 'x' : '.')).join(''),
  );
}

/** Reads a drawing whose rows are parted by spaces. */
export const rowsOf = (drawing: string): string[] => drawing.trim().split(/\s+/);

const solid = (id, sort, brokenBy, rest = {}) => ({ ...cover(id, brokenBy, rest), sort });

export const SOLIDS = [
  solid('box', 'blocker', ['neighbour', 'blast'], { layers: 2 }),
  solid('wall', 'blocker', []),
  solid('rock', 'blocker', ['blast'], { canMove: true }),
  solid('weed', 'blocker', ['neighbour'], { spreads: true }),
  solid('nut', 'item', [], { canMove: true, points: 500 }),
];

/** The number by which a setup made by `drawn` knows a cover, blocker or item. */
export const numberOf = (id: string): number => [...COVERS, ...SOLIDS].findIndex((each) => each.id === id) + 1;

/** A setup whose plan is drawn with a legend. `a` to `e` are kinds, `#` is a hole, and a dot is a filler, as above. */
export function drawnSetup(drawing: string, legend = {}, changes: Partial<Setup> = {}): Setup {
  const covers = [...COVERS, ...SOLIDS];
  const kinds = [...'abcdefghijkl'];
  const plan = rowsOf(drawing).map((row, y) =>
    row.replace(/[.#]/g, (sign, x) => (sign === '#' ? '.' : 'fghijkl'[(x + 3 * y) % 7])),
  );
  const meanings = { ...Object.fromEntries(kinds.map((kind) => [kind, { kind }])), ...legend };
  const filled = Object.fromEntries(Object.entries(meanings).map(([sign, each]) => [sign, { floor: 0, ...each }]));
  const lists = { kinds, covers: covers.map(({ id }) => id) };
  return setupOf(0, 0, { plan: planOf({ plan, legend: filled }, lists), covers, ...changes });
}

export const drawn = (...given: Parameters<typeof drawnSetup>) =>
  Table.start(rules, drawnSetup(...given), { seed: 'drawn' });
