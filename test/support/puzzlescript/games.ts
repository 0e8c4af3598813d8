// Small games for tests: one that is put together from parts, and seeded ones that use the whole language at random.
import { Random } from '../../../src/core/random.ts';

const OBJECTS = `Background .\nblack\n\nPlayer P\nwhite\n\nWall #\ngrey\n\nCrate *\norange\n\nGem G\nyellow\n\nTarget O\nblue`;

/** Every part has a default. The objects are Player P, Wall #, Crate * and Gem G on one layer, over Target O. */
export function sourceOf({
  prelude = '',
  objects = OBJECTS,
  legend = '',
  sounds = '',
  layers = 'Background\nTarget\nPlayer, Wall, Crate, Gem',
  rules = '',
  wins = '',
  levels = 'P..',
} = {}): string {
  const sections = { OBJECTS: objects, LEGEND: legend, SOUNDS: sounds, COLLISIONLAYERS: layers, RULES: rules };
  const all = Object.entries({ ...sections, WINCONDITIONS: wins, LEVELS: levels });
  return `${prelude}\n${all.map(([header, body]) => `${header}\n${body}\n`).join('\n')}`;
}

const LAYERS = [['a', 'b'], ['c', 'd', 'e'], ['f']];
const PLAIN = LAYERS.flat();
/** Properties of one layer, of part of one and of several, and an aggregate. */
const LEGEND = { ab: 'a or b', cde: 'c or d or e', dc: 'd or c', bf: 'f or b', ace: 'a or c or e', ac: 'a and c' };
const BY_LAYER = [
  ['a', 'b', 'ab'],
  ['c', 'd', 'e', 'cde', 'dc'],
  ['f', 'f', 'bf', 'ace', 'ac'],
];
const GLYPHS = ['', '', 'a', 'b', 'c', 'd', 'b and e', 'f and d', 'a and c', 'b and c and f'];
const MOVEMENTS = '> > > < ^ v up right action stationary stationary'.split(' ');
const COMMANDS = 'sfx0 sfx1 sfx2 sfx0 sfx1 again again cancel restart checkpoint win'.split(' ');

class Writer {
  random;
  /** By layer: the percentage of a rule's cells that test it. Rules that keep to one layer match, and collide, more. */
  interest;

  constructor(seed) {
    this.random = Random.seeded(seed);
    this.interest = this.random.pick([
      [38, 38, 38],
      [8, 80, 4],
      [75, 8, 4],
      [25, 60, 0],
    ]);
  }

  maybe = (percent, text, otherwise = '') => (this.random.chance(percent, 100) ? text : otherwise);
  some = (least, most, make) => Array.from({ length: least + this.random.below(most - least + 1) }, make);

  cell(isLate) {
    const { random, maybe } = this;
    const movement = (percent) => (isLate ? '' : maybe(percent, random.pick(MOVEMENTS)));
    const terms = BY_LAYER.map((names, layer) => {
      const name = random.pick(names);
      const fresh = `${maybe(6, 'randomdir', movement(30))} ${random.pick(LAYERS[layer])}`;
      const others = [fresh, fresh, `no ${random.pick([...PLAIN, 'dc', 'bf'])}`, `random ${random.pick(['dc', 'bf'])}`];
      if (!random.chance(this.interest[layer], 100)) return ['', maybe(this.interest[layer] >> 2, random.pick(others))];
      if (random.chance(25, 100) && name !== 'ac') return [`no ${name}`, maybe(50, fresh)];
      const left = `${isLate ? '' : maybe(4, random.pick(['moving', 'parallel']), movement(15))} ${name}`;
      return [
        left,
        random.pick([left, left, name, `${movement(100)} ${name}`, '', fresh, fresh, maybe(50, random.pick(others))]),
      ];
    });
    return [0, 1].map((side) => terms.map((term) => term[side]).join(' '));
  }

  row(isLate) {
    const cells = this.some(this.random.chance(1, 2) ? 2 : 1, 3, () => this.cell(isLate));
    for (let index = cells.length - 1; index > 0; index--) {
      if (this.random.chance(1, 9)) cells.splice(index, 0, ['...', '...']);
    }
    return [0, 1].map((side) => `[ ${cells.map((cell) => cell[side]).join(' | ')} ]`);
  }

  rule(canJoin) {
    const { random, maybe } = this;
    const isLate = random.chance(1, 4);
    const rows = this.some(1, random.chance(1, 3) ? 2 : 1, () => this.row(isLate));
    const commands = this.some(0, random.chance(1, 3) ? 3 : 0, () => random.pick(COMMANDS)).join(' ');
    const kind = maybe(canJoin ? 25 : 0, '+', maybe(12, 'random'));
    const direction = maybe(50, random.pick(['up', 'down', 'left', 'right', 'horizontal']));
    const [left, right] = [0, 1].map((side) => rows.map((row) => row[side]).join(' '));
    const prefix = `${kind} ${isLate ? 'late' : maybe(15, 'rigid')} ${direction}`;
    return `${prefix} ${left} -> ${commands && random.chance(1, 3) ? '' : right} ${commands}`;
  }

  rules() {
    const stretch = () => this.some(1, 3, (_, index) => this.rule(index > 0)).join('\n');
    return this.some(1, 2, () => (this.random.chance(1, 6) ? `startloop\n${stretch()}\nendloop` : stretch())).join(
      '\n',
    );
  }

  /** Now and then one that is taller than a word, or has more words than a plane's summary has bits. */
  level() {
    const { random } = this;
    const [width, height, fill] = random.pick([
      ...this.some(12, 12, () => [2 + random.below(7), 1 + random.below(7), 100]),
      [2, 31, 50],
      [3, 70, 20],
      [400, 2, 4],
    ]);
    const glyph = () => (random.chance(fill, 100) ? random.below(GLYPHS.length) : 0);
    return this.some(height, height, () => this.some(width, width, glyph).join('')).join('\n');
  }

  game() {
    const { random, maybe } = this;
    const name = () => random.pick([...PLAIN, ...Object.keys(LEGEND)]);
    const verbs = ['move', 'move up', 'cantmove', 'cantmove horizontal', 'action', 'create', 'destroy'];
    const events = ['sfx0', 'sfx1', 'sfx2', 'undo', 'restart', 'cancel'];
    return sourceOf({
      prelude: `${maybe(25, 'run_rules_on_level_start')}\n${maybe(10, 'require_player_movement')}`,
      objects: ['background', ...PLAIN].map((object) => `${object}\nred\n`).join('\n'),
      legend: [
        ...Object.entries(LEGEND).map((entry) => entry.join(' = ')),
        `player = ${random.pick(['c', 'c', 'dc', 'ace', 'ac'])}`,
        ...GLYPHS.map((glyph, index) => `${index} = background${glyph && ' and '}${glyph}`),
      ].join('\n'),
      sounds: [...events, ...this.some(0, 8, () => `${random.pick([...PLAIN, 'dc', 'bf'])} ${random.pick(verbs)}`)]
        .map((line, index) => `${line} ${index + 1}`)
        .join('\n'),
      layers: ['background', ...LAYERS].join('\n'),
      rules: this.rules(),
      wins: this.some(0, 2, () => `${random.pick(['all', 'some', 'no'])} ${name()} ${maybe(70, `on ${name()}`)}`).join(
        '\n',
      ),
      levels: this.level(),
    });
  }
}

export const randomGame = (seed: string): string => new Writer(seed).game();

export function randomInputs(seed: string, count: number): string[] {
  const random = Random.seeded(seed);
  const inputs = 'up down left right up down left right action tick undo undo restart'.split(' ');
  return Array.from({ length: count }, () => random.pick(inputs));
}
