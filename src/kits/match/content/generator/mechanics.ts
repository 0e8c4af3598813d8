// The mechanics that a game's content offers, in the order in which players should meet them, and how each is laid out.
import { squaresOf } from '../../rules/plans.ts';
import type { CoverRule, Mark } from '../../rules/setup.ts';
import type { Content } from '../../view/content.ts';
import type { Design } from './design.ts';
import { AREAS, FIGURES, laid, spotOf } from './shapes.ts';

type Level = Content['levels'][number];

export interface Mechanic {
  readonly name: string;
  /** A level has one mechanic of a family at most. They are laid out in this order, since each must fit round the last. */
  readonly family: (typeof FAMILIES)[number];
  isIn(level: Level): boolean;
  lay(design: Design): void;
}

export const FAMILIES = ['way', 'item', 'blocker', 'cover', 'floor', 'count', 'hardship'] as const;

const hasMark = (test: (mark: Mark) => unknown) => (level: Level) => level.plan.marks?.some(test) === true;

export const floorOf = (layers: number): Mechanic => ({
  name: layers === 1 ? 'floor' : `floor ${layers} deep`,
  family: 'floor',
  isIn: ({ plan }) => plan.floor.includes(layers),
  lay(design) {
    const { outline, random, squares } = design;
    const pattern = random.pick(AREAS);
    const open = squaresOf(outline).filter((square) => !squares[square].blocker);
    // Past the whole board, more effort thickens the pattern's heart.
    const wanted = design.scaled((0.55 * open.length) / Math.sqrt(layers), 4);
    for (let floor = 1; floor <= layers; floor++) design.put(laid(outline, open, pattern, wanted / floor), { floor });
  },
});

export const COLLECT: Mechanic = {
  name: 'collecting',
  family: 'count',
  isIn: ({ goals }) => goals.collect.length > 0,
  lay(design) {
    const wanted = design.random.shuffle([...design.kinds]).slice(0, design.goalCount > 0 ? 1 : 2);
    for (const kind of wanted) design.ask('collect', kind, 5 * design.scaled(design.kinds.length > 5 ? 7 : 11));
  },
};

const specialsGoal = (verb: 'make' | 'fire', special: string, usual: number): Mechanic => ({
  name: `${verb} ${special === 'any' ? 'specials' : special}`,
  family: 'count',
  isIn: ({ goals }) =>
    goals.tasks?.some((task) => task.verb === verb && (task.of === 0) === (special === 'any')) === true,
  lay: (design) => design.ask(verb, special, design.scaled(usual, 2)),
});

/** A wall stands alone, with room on both sides for pieces to slide past. */
function layWalls(design: Design, id: string): void {
  const { outline, random } = design;
  const [across, foot] = [1 + random.below(2), 2 + random.below(3)];
  const isWall = (square: number) => spotOf(outline, square).across === across && spotOf(outline, square).foot === foot;
  design.put(design.bare().filter(isWall), { blocker: id });
}

function coverOf({ id, sort, layers, spreads, canMatch, canMove, brokenBy }: CoverRule, number: number): Mechanic {
  const family = sort === 'blocker' ? sort : 'cover';
  const usual = (spreads ? 7 : canMatch ? 18 : 16) / (brokenBy.join() === 'blast' ? 2 : 1);
  return {
    name: id,
    family,
    isIn: ({ plan }) => plan.covered.includes(number),
    lay(design) {
      if (brokenBy.length === 0) return layWalls(design, id);
      const { outline, random } = design;
      const [open, pattern] = [design.bare(2), random.pick(FIGURES)];
      const wanted = Math.min(design.scaled(usual, 2), 0.4 * open.length + 6);
      // The heart of the pattern is the thickest, and more so in later levels.
      const thickest = Math.min(layers, Math.ceil(layers * (0.3 + design.along)));
      for (let layer = 1; layer <= thickest; layer++) {
        const squares = laid(outline, open, pattern, (wanted * (thickest + 1 - layer)) / thickest);
        design.put(squares, { [family]: id, layers: layer < layers ? layer : undefined });
      }
      if (!design.hasRoomForGoal) return;
      const placed = design.squares.filter((square) => square[family] === id).length;
      const mouths = design
        .columns()
        .map(([top]) => top)
        .filter((top) => spotOf(outline, top).across === 1 && design.bare().includes(top));
      const isFed = canMove && !spreads && mouths.length > 0 && random.chance(1, 2);
      if (isFed) design.put(mouths, { spawns: { [family]: id, chance: 35, most: placed } });
      design.ask('break', id, isFed ? placed + design.scaled(6) : 'all');
    },
  };
}

function itemOf({ id }: CoverRule, number: number): Mechanic {
  return {
    name: id,
    family: 'item',
    isIn: ({ goals }) => goals.tasks?.some(({ verb, of }) => verb === 'bring' && of === number) === true,
    lay(design) {
      const { outline, random } = design;
      const tops = design
        .columns()
        .map(([top]) => top)
        .filter((top) => design.bare().includes(top));
      const across = random.below(3);
      const chosen = laid(outline, tops, (spot) => Math.abs(spot.across - across), Math.min(4, design.scaled(2)));
      const count = Math.max(chosen.length, design.scaled(3));
      design.put(chosen, { item: id, ...(count > chosen.length && { spawns: { item: id, most: chosen.length } }) });
      design.ask('bring', id, count);
    },
  };
}

const CONVEYORS: Mechanic = {
  name: 'conveyors',
  family: 'way',
  isIn: hasMark(({ conveyor }) => conveyor),
  lay(design) {
    const { outline, random } = design;
    const { width, height } = outline;
    if (random.chance(1, 3)) {
      const [side, conveyor] = [1 + random.below(2), random.pick(['up', 'down'] as const)];
      for (const column of design.columns().filter(([top]) => spotOf(outline, top).side === side))
        design.put(column, { conveyor });
      return;
    }
    const first = 2 + random.below(2);
    for (const [index, y] of [first, height - 1 - first].entries()) {
      design.put(
        squaresOf(outline).filter((square) => Math.floor(square / width) === y),
        { conveyor: index ? 'left' : 'right' },
      );
    }
  },
};

/** The foot of each of the outer columns leads to the head of one nearer the middle. */
const PORTALS: Mechanic = {
  name: 'portals',
  family: 'way',
  isIn: hasMark(({ portalTo }) => portalTo !== undefined),
  lay(design) {
    const columns = design.columns();
    const inward = design.random.chance(1, 2);
    for (const [index, side] of [columns, columns.toReversed()].entries()) {
      const [from, to] = inward ? [side[0], side[2]] : [side[2], side[0]];
      design.put(from.slice(-1), { portalIn: index + 1 });
      design.put(to.slice(0, 1), { portalOut: index + 1 });
    }
  },
};

/** Takes one from each list in turn, so that like does not follow like. */
const interleaved = <Item>(lists: Item[][]): Item[] =>
  Array.from({ length: Math.max(...lists.map(({ length }) => length)) }, (_, index) =>
    lists.flatMap((list) => list.slice(index, index + 1)),
  ).flat();

export function mechanicsOf({ book, levels }: Content): Mechanic[] {
  const toughness = ({ canMove, spreads, brokenBy }: CoverRule) =>
    Number(canMove) + 2 * (2 - brokenBy.length) + 5 * Number(spreads);
  const sorted = (sort: CoverRule['sort'], make: typeof coverOf) =>
    book.covers
      .filter((rule) => rule.sort === sort)
      .toSorted((one, other) => toughness(one) - toughness(other))
      .map((rule) => make(rule, book.covers.indexOf(rule) + 1));
  const hardships = book.hardships.map(
    ({ id }): Mechanic => ({
      name: id,
      family: 'hardship',
      isIn: (level) => level.hardships.includes(id),
      lay: (design) => design.hardships.push(id),
    }),
  );
  const floors = Array.from({ length: Math.min(book.thickest, 3) - 1 }, (_, index) => floorOf(index + 2));
  const homing = levels.every((level) => level.homing) ? [specialsGoal('make', 'homing', 10)] : [];
  return [
    ...interleaved([
      [COLLECT, specialsGoal('make', 'any', 12), specialsGoal('fire', 'any', 12), ...homing],
      sorted('blocker', coverOf),
      floors,
      sorted('item', itemOf),
      sorted(undefined, coverOf),
    ]),
    CONVEYORS,
    PORTALS,
    ...hardships,
  ];
}
