// Expands a rule into its variants: by direction, then by movement, then by the members of its properties.
// The order of the result can be observed in play.
import { quote } from '../../../../content/names.ts';
import { DOWN, LEFT, RIGHT, UP } from '../../rules/runtime/constants.ts';
import { type Report, WITHOUT_RULE } from '../diagnostic.ts';
import { isSingleLayer, type Name, type Names } from '../meaning/names.ts';
import { isPositive } from './checks.ts';
import { spread } from './spread.ts';
import { RELATIVE, type Term, type WrittenCell, type WrittenRule } from './written.ts';

/** A cell of the left side, with the one that faces it. */
export interface Pair {
  row: number;
  isEllipsis: boolean;
  left: Term[];
  right: Term[];
}

export interface Draft {
  direction: number;
  isReversed: boolean;
  /** In reading order. */
  pairs: Pair[];
}

/** A choice to be made, and the terms that take its value. */
interface Variable {
  options: Partial<Term>[];
  terms: Term[];
}

/** By direction: what `>`, `<`, `^` and `v` mean. */
const TURNS: Record<number, string[]> = {
  [UP]: ['up', 'down', 'left', 'right'],
  [DOWN]: ['down', 'up', 'right', 'left'],
  [LEFT]: ['left', 'right', 'down', 'up'],
  [RIGHT]: ['right', 'left', 'up', 'down'],
};

function movementsOf(word: string, direction: number): string[] | undefined {
  const isVertical = direction === UP || direction === DOWN;
  if (word === 'moving') return ['up', 'down', 'left', 'right', 'action'];
  if (word === 'orthogonal') return ['up', 'down', 'left', 'right'];
  if (word === 'vertical' || word === (isVertical ? 'parallel' : 'perpendicular')) return ['up', 'down'];
  if (word === 'horizontal' || word === (isVertical ? 'perpendicular' : 'parallel')) return ['left', 'right'];
  return undefined;
}

/** What expansion has left to spend, in terms of variants. */
export interface Budget {
  variants: number;
  terms: number;
}

/** Returns nothing for a rule that cannot be expanded, having said why. */
export function expand(rule: WrittenRule, names: Names, isPlus: boolean, budget: Budget, report: Report): Draft[] {
  const pairs = pairUp(rule, names, isPlus);
  const terms = pairs.flatMap(({ left, right }) => [...left, ...right]);
  const hasShape = rule.left.some((row) => row.length > 1) || terms.some(({ modifier }) => RELATIVE.includes(modifier));
  // A large property is as much work as several terms.
  const size = terms.reduce((sum, { name }) => sum + 1 + (name.members.length >> 5), pairs.length);
  const drafts: Draft[] = [];
  for (const direction of hasShape ? rule.directions : rule.directions.slice(0, 1)) {
    const draft = orient(pairs, direction);
    const movements = movementVariables(draft, report);
    const properties = movements && propertyVariables(draft.pairs, names, report);
    if (!movements || !properties) return [];
    const variables = [...movements, ...properties];
    const count = variables.reduce((product, { options }) => product * options.length, 1);
    budget.variants -= count;
    budget.terms -= count * size;
    if (budget.variants < 0 || budget.terms < 0) return [];
    if (variables.length === 0) drafts.push(draft);
    else assignAll(draft, variables, count, drafts);
  }
  return drafts;
}

function pairUp({ left, right }: WrittenRule, names: Names, isPlus: boolean): Pair[] {
  return left.flatMap((cells, row) =>
    cells.map((cell, index) => ({
      row,
      isEllipsis: cell.ellipsis !== undefined,
      left: spread(cell.terms, names),
      right: right.length > 0 ? spread(isPlus ? right[row][index].terms : tidy(cell, right[row][index]), names) : [],
    })),
  );
}

/** Drops each right-hand `no X` that the left already has. As in PuzzleScript, the term after it is not looked at. */
function tidy(left: WrittenCell, right: WrittenCell): Term[] {
  const terms = right.terms.slice();
  for (let index = 0; index < terms.length; index++) {
    const { modifier, word } = terms[index];
    if (modifier === 'no' && left.terms.some((term) => term.modifier === 'no' && term.word.text === word.text)) {
      terms.splice(index, 1);
    }
  }
  return terms;
}

function orient(written: Pair[], direction: number): Draft {
  const turn = (term: Term) => ({
    ...term,
    modifier: TURNS[direction][RELATIVE.indexOf(term.modifier)] ?? term.modifier,
  });
  const pairs = written.map((pair) => ({ ...pair, left: pair.left.map(turn), right: pair.right.map(turn) }));
  if (direction === DOWN || direction === RIGHT || pairs.some(({ isEllipsis }) => isEllipsis)) {
    return { direction, isReversed: false, pairs };
  }
  pairs.reverse().sort((a, b) => a.row - b.row);
  return { direction: direction === UP ? DOWN : RIGHT, isReversed: true, pairs };
}

/** Slowest first, which for movements means the last cell first. */
function movementVariables({ pairs, direction }: Draft, report: Report): Variable[] | undefined {
  const found: (Variable & { pair: Pair })[] = [];
  for (const pair of pairs.toReversed()) {
    for (const term of pair.left) {
      const options = movementsOf(term.modifier, direction)?.map((modifier) => ({ modifier }));
      if (options) found.push({ options, terms: [term], pair });
    }
  }
  for (const pair of pairs) {
    for (const term of pair.right) {
      if (!movementsOf(term.modifier, direction)) continue;
      const sameWord = found.filter(({ terms }) => terms[0].modifier === term.modifier);
      const sameName = sameWord.filter(({ terms }) => terms[0].name === term.name);
      const source = sameName.find((variable) => variable.pair === pair) ?? only(sameName) ?? only(sameWord);
      if (!source) {
        report.fatal(
          term.word,
          `It is not clear which way "${term.modifier} ${term.word.spelling}" goes. Use "${term.modifier}" exactly once before the "->", or name a direction.`,
        );
        return undefined;
      }
      source.terms.push(term);
    }
  }
  return found;
}

/** Slowest first, which for properties means the first cell first. */
function propertyVariables(pairs: Pair[], names: Names, report: Report): Variable[] | undefined {
  const propertiesIn = (terms: Term[]) => terms.filter((term) => isPositive(term) && term.name.kind === 'property');
  const floating = pairs.flatMap(({ left, right }) =>
    propertiesIn(right).filter(({ name }) => !propertiesIn(left).some((term) => term.name === name)),
  );
  const found: (Variable & { name: Name })[] = [];
  for (const { left, right } of pairs) {
    for (const name of new Set(propertiesIn(left).map((term) => term.name))) {
      if (isSingleLayer(name) && !floating.some((term) => term.name === name)) continue;
      const options = name.members.map((thing) => ({ name: names.nameOf(thing) }));
      found.push({ name, options, terms: propertiesIn([...left, ...right]).filter((term) => term.name === name) });
    }
  }
  for (const term of floating) {
    const source = only(found.filter(({ name }) => name === term.name));
    if (!source) {
      report.error(
        term.word,
        `It is not clear which object ${quote(term.word.spelling)} becomes here. Use it in exactly one cell before the "->", or name an object.`,
        WITHOUT_RULE,
      );
      return undefined;
    }
    source.terms.push(term);
  }
  return found;
}

const only = <T>(list: T[]): T | undefined => (list.length === 1 ? list[0] : undefined);

/**
 * Adds a draft for each reading of an odometer whose last variable is its fastest digit. A cell depends on only a few of
 * the variables, so drafts share their cells, and what is worked out for a cell serves them all.
 */
function assignAll(
  { direction, isReversed, pairs }: Draft,
  variables: Variable[],
  count: number,
  drafts: Draft[],
): void {
  const digits = variables.map(() => 0);
  const makers = pairs.map((pair) => cellMaker(pair, variables, digits));
  for (let reading = 0; reading < count; reading++) {
    drafts.push({ direction, isReversed, pairs: makers.map((make) => make()) });
    for (let at = digits.length - 1; at >= 0 && ++digits[at] === variables[at].options.length; at--) digits[at] = 0;
  }
}

/** Gives a function that gives the cell for the digits as they then stand. */
function cellMaker(pair: Pair, variables: Variable[], digits: number[]): () => Pair {
  const isHere = (term: Term) => pair.left.includes(term) || pair.right.includes(term);
  const own = [...variables.keys()].filter((at) => variables[at].terms.some(isHere));
  if (own.length === 0) return () => pair;
  const choose = (term: Term): Term => {
    let { modifier, name } = term;
    for (const at of own) {
      if (!variables[at].terms.includes(term)) continue;
      const option = variables[at].options[digits[at]];
      modifier = option.modifier ?? modifier;
      name = option.name ?? name;
    }
    return { modifier, name, word: term.word };
  };
  const made: Pair[] = [];
  return () => {
    let code = 0;
    for (let index = 0; index < own.length; index++)
      code = code * variables[own[index]].options.length + digits[own[index]];
    made[code] ??= {
      row: pair.row,
      isEllipsis: pair.isEllipsis,
      left: pair.left.map(choose),
      right: pair.right.map(choose),
    };
    return made[code];
  };
}
