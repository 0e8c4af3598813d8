// What is wrong with a game's description: values out of range, fields that contradict each other, and cards that do not add up.
import { CHOICES, countStock, type Description, type Game, gameFrom, isClearing, MOST_CARDS, packOf } from './game.ts';

export interface GameFault {
  readonly path: readonly string[];
  readonly problem: string;
  readonly cure: string;
}

export const MOST = { piles: 20, spots: 64, cells: 10, copies: 8, draw: 7, redeals: 20 };

type Check = readonly [isWrong: unknown, field: string, problem: string, cure: string];

function valueChecks(game: Game): Check[] {
  const among = (field: string, value: string, values: readonly string[]): Check => [
    !values.includes(value),
    field,
    `"${value}" is not a value of ${field}.`,
    `Write one of: ${values.join(', ')}.`,
  ];
  const within = (field: string, value: number, least: number, most: number): Check => [
    !(Number.isInteger(value) && value >= least && value <= most),
    field,
    `${field} cannot be ${value}.`,
    `Write a whole number from ${least} to ${most}.`,
  ];
  return [
    among('win', game.win, CHOICES.win),
    among('tableau.build', game.build, CHOICES.build),
    among('tableau.runs', game.runs, CHOICES.runs),
    among('tableau.spaces', game.spaces, CHOICES.spaces),
    among('stock.to', game.dealsTo === 'nowhere' ? 'waste' : game.dealsTo, CHOICES.to),
    among('foundations.start', game.start, CHOICES.start),
    among('hole.first', game.first, CHOICES.first),
    within('pack.copies', game.copies, 1, MOST.copies),
    within('pack.ranks', game.ranks, 2, 13),
    within('tableau.faceUp', game.faceUp, 1, MOST_CARDS),
    within('cells.count', game.cells, 0, MOST.cells),
    within('cells.filled', game.filledCells, 0, game.cells),
    within('reserve.cards', game.reserve, 0, MOST_CARDS),
    within('stock.draw', game.draw, 1, MOST.draw),
    within('stock.redeals', Math.abs(game.redeals), 0, MOST.redeals),
    within('pairs.total', game.total, 2, 26),
    ...game.piles.map((cards) => within('tableau.piles', cards, 0, MOST_CARDS)),
  ];
}

function tableauChecks({ tableau }: Description, game: Game): Check[] {
  const most = tableau.shape ? MOST.spots : MOST.piles;
  return [
    [!tableau.piles === !tableau.shape, 'tableau', 'A tableau has either piles or a shape.', 'Give one of the two.'],
    [
      game.piles.length > most || !game.piles.some((cards) => cards > 0),
      'tableau',
      `This tableau has ${game.piles.length} places, and needs from 1 to ${most}, with a card in at least one.`,
      'Add or take away some.',
    ],
    [
      tableau.shape?.some((row) => /[^# .]|##/.test(row)),
      'tableau.shape',
      'A shape is drawn with # for a card, and a dot or a space between cards.',
      'Write rows such as ".#.#." and "#.#.#".',
    ],
  ];
}

function fitChecks(description: Description, game: Game): Check[] {
  const { tableau, stock } = description;
  const only = (field: string, isUsed: unknown, fits: boolean, where: string): Check => [
    isUsed && !fits,
    field,
    `${field} is only for a game ${where}.`,
    'Take it out, or change the game to suit it.',
  ];
  const builds = !isClearing(game);
  const building = 'whose "win" is "foundations" or "suits"';
  const hasWaste = game.dealsTo === 'waste';
  const targets = { foundations: ['waste', 'tableau'], suits: ['waste', 'tableau'], hole: ['hole'], pairs: ['waste'] };
  return [
    only('tableau.shape', tableau.shape, !builds, 'whose "win" is "hole" or "pairs"'),
    only('tableau.build', game.build !== 'none', builds, building),
    only('tableau.runs', game.runs !== 'none', builds, building),
    only('tableau.spaces', game.spaces !== 'none', builds, building),
    only('cells', description.cells, builds, building),
    only('reserve', description.reserve, builds, building),
    only('foundations', description.foundations, game.win === 'foundations', 'whose "win" is "foundations"'),
    only('hole', description.hole, game.win === 'hole', 'whose "win" is "hole"'),
    only('pairs', description.pairs, game.win === 'pairs', 'whose "win" is "pairs"'),
    only('stock.draw', game.draw !== 1, hasWaste, 'that deals to a waste'),
    only('stock.redeals', game.redeals !== 0, hasWaste, 'that deals to a waste'),
    only('stock.needsFullPiles', game.needsFullPiles, game.dealsTo === 'tableau', 'that deals to the tableau'),
    [
      stock && !targets[game.win].includes(game.dealsTo),
      'stock.to',
      `A game whose "win" is "${game.win}" cannot deal to the ${game.dealsTo}.`,
      `Write "${targets[game.win].join('" or "')}".`,
    ],
    [
      game.win === 'suits' && game.runs === 'cells',
      'tableau.runs',
      'Runs cannot move by way of cells in a game where whole suits leave the tableau.',
      'Write "suit", "built" or "none".',
    ],
  ];
}

function countChecks(game: Game): Check[] {
  const cards = packOf(game).length;
  const left = countStock(game);
  const hasStock = game.dealsTo !== 'nowhere';
  return [
    [cards > MOST_CARDS, 'pack', `This pack has ${cards} cards, and the most is ${MOST_CARDS}.`, 'Use fewer copies.'],
    [left < 0, 'tableau', `The deal needs ${cards - left} cards, but the pack has ${cards}.`, 'Deal fewer cards.'],
    [left > 0 && !hasStock, 'tableau', `The deal leaves ${left} of the cards over.`, 'Deal them, or add a "stock".'],
    [left === 0 && hasStock, 'stock', 'The deal leaves no cards for the stock.', 'Deal fewer, or take "stock" out.'],
  ];
}

export function faultsOf(description: Description): GameFault[] {
  const game = gameFrom(description);
  const failed = (checks: Check[]) =>
    checks
      .filter(([isWrong]) => isWrong)
      .map(([, field, problem, cure]) => ({ path: field.split('.'), problem, cure }));
  // The later checks would only echo a wrong value, or trip over it.
  const first = failed([...valueChecks(game), ...tableauChecks(description, game)]);
  return first.length > 0 ? first : failed([...fitChecks(description, game), ...countChecks(game)]);
}
