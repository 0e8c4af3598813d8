// Weeds a rule's drafts, and turns each that is left into the tests and rewrites of the IR.
import { quote } from '../../../../content/names.ts';
import { ACTION, DOWN, LEFT, RIGHT, UP } from '../../rules/runtime/constants.ts';
import { AS_WRITTEN, type Report, WITHOUT_RULE } from '../diagnostic.ts';
import {
  type Cell,
  type LayerMovement,
  type ObjectSet,
  type Rewrite,
  type Row,
  STILL,
  type Test,
  type Variant,
} from '../ir.ts';
import { once } from '../lists.ts';
import { idsOf } from '../meaning/names.ts';
import { setOf } from '../meaning/sets.ts';
import { isPositive } from './checks.ts';
import type { Draft, Pair } from './variants.ts';
import type { Term, WrittenRule } from './written.ts';

const MOVEMENTS = new Map(
  Object.entries({ stationary: STILL, up: UP, down: DOWN, left: LEFT, right: RIGHT, action: ACTION }),
);

const layerOf = ({ name }: Term): number => name.members[0].layer;

/** Returns nothing if no draft survives. A rule with no variants that can match still has its place in a group. */
export function lower(rule: WrittenRule, drafts: Draft[], report: Report): Variant[] | undefined {
  const isSound = once(({ left }: Pair) => !findClash(left) && !isContradictory(left));
  const surviving = drafts.filter(({ pairs }) => pairs.every(isSound));
  if (surviving.length === 0) {
    const clashes = drafts.map(({ pairs }) => pairs.map(({ left }) => findClash(left)).find(Boolean));
    const clash = clashes.every(Boolean) ? clashes[0] : undefined;
    if (clash)
      report.error(clash[1].word, `${describeClash(clash)}, so this rule never matches. Change a layer.`, WITHOUT_RULE);
    return undefined;
  }

  let crowding: [Term, Term] | undefined;
  const cellOf = once((pair: Pair): Cell => {
    crowding ??= findClash(pair.right);
    return { test: toTest(pair.left), rewrite: rule.right.length > 0 ? toRewrite(pair, rule.isLate) : undefined };
  });
  const variants = surviving.map((draft) => toVariant(draft, cellOf));
  if (crowding)
    report.error(crowding[1].word, `${describeClash(crowding)}. Remove one, or change a layer.`, AS_WRITTEN);
  const canMatch = !rule.left.some((row) =>
    row.some(({ terms }) => terms.some(({ modifier }) => modifier === 'randomdir')),
  );
  return canMatch ? variants : [];
}

/** How many cells both need an object and forbid it. */
const contradictionsIn = ({ pairs }: Draft): number => pairs.filter(({ left }) => isContradictory(left)).length;

/** In Plus, a draft takes an earlier one away for each contradictory cell after its first, even one of another rule. */
export function weedAsPlus(draftsByRule: Draft[][]): Draft[][] {
  const standing: Draft[] = [];
  for (const draft of draftsByRule.flat())
    standing.length = Math.max(0, standing.push(draft) - contradictionsIn(draft));
  const kept = new Set(standing);
  return draftsByRule.map((drafts) => drafts.filter((draft) => kept.has(draft)));
}

/** Of identical drafts, the last is kept. */
export function withoutRepeats(drafts: Draft[], rule: WrittenRule): Draft[] {
  if (drafts.length < 2) return drafts;
  const hasLength = rule.left.some((row) => row.length > 1);
  const numbers = new Map<string | Term['name'], number>();
  const numberOf = (key: string | Term['name']) => numbers.get(key) ?? numbers.set(key, numbers.size).size - 1;
  // Two properties with the same members are the same after `no`.
  const absenceOf = once((name: Term['name']) => `no ${numberOf(idsOf(name).join())}`);
  const keyOf = ({ modifier, name }: Term) => (modifier === 'no' ? absenceOf(name) : modifier + numberOf(name));
  const cellNumber = once(({ left, right }: Pair) => numberOf(`${left.map(keyOf)}>${right.map(keyOf)}`));
  const seen = new Set<string>();
  const isLast = ({ direction, pairs }: Draft) => {
    let key = hasLength ? `${direction}` : '';
    for (const pair of pairs) key += ` ${cellNumber(pair)}`;
    return seen.size < seen.add(key).size;
  };
  return drafts.toReversed().filter(isLast).reverse();
}

/** Two terms of a cell that need the same layer. */
function findClash(terms: Term[]): [Term, Term] | undefined {
  for (let index = 1; index < terms.length; index++) {
    const term = terms[index];
    const first = isPositive(term) && terms.find((other) => isPositive(other) && layerOf(other) === layerOf(term));
    if (first && first !== term) return [first, term];
  }
  return undefined;
}

const describeClash = ([a, b]: [Term, Term]): string =>
  `${quote(a.name.word.spelling)} and ${quote(b.name.word.spelling)} are in one layer and cannot share a cell`;

const isContradictory = (terms: Term[]): boolean =>
  terms.some(
    (term) =>
      isPositive(term) &&
      term.name.kind === 'object' &&
      terms.some(({ modifier, name }) => modifier === 'no' && name.members.includes(term.name.members[0])),
  );

function toVariant({ direction, isReversed, pairs }: Draft, cellOf: (pair: Pair) => Cell): Variant {
  const rows: Row[] = [];
  for (const pair of pairs) {
    if (pair.row === rows.length) rows.push([[]]);
    const row = rows[pair.row];
    if (pair.isEllipsis) row.push([]);
    else row[row.length - 1].push(cellOf(pair));
  }
  return { direction, isReversed, rows };
}

function movementsIn(terms: Term[]): LayerMovement[] {
  const movements: LayerMovement[] = [];
  for (const term of terms) {
    const movement = MOVEMENTS.get(term.modifier);
    if (movement !== undefined) movements.push({ layer: layerOf(term), movement });
  }
  return movements;
}

function setsWith(terms: Term[], modifier: string): ObjectSet[] {
  const sets: ObjectSet[] = [];
  for (const term of terms) if (term.modifier === modifier) sets.push(setOf(term.name));
  return sets;
}

function toTest(left: Term[]): Test {
  const has: ObjectSet[] = [];
  for (const term of left) if (isPositive(term)) has.push(setOf(term.name));
  return { has, lacks: setsWith(left, 'no'), movements: movementsIn(left) };
}

const isMoving = ({ movement }: LayerMovement): boolean => movement !== STILL;

const mentions = (terms: Term[], layer: number): boolean =>
  terms.some(({ name }) => name.members.some((thing) => thing.layer === layer));

function toRewrite({ left, right }: Pair, isLate: boolean): Rewrite {
  const rewrite: Rewrite = {
    remove: setsWith(right, 'no'),
    clearLayers: [],
    add: [],
    pool: [],
    touched: [],
    cancel: movementsIn(left).filter(isMoving),
    set: movementsIn(right).filter(isMoving),
    scatter: [],
  };
  const filled: number[] = [];
  for (const term of right) {
    const { modifier, name } = term;
    const layer = layerOf(term);
    if (modifier === 'random') for (const { id } of name.members) insert(rewrite.pool, id);
    if (!isPositive(term)) continue;
    filled.push(layer);
    if (name.kind === 'object') {
      insert(rewrite.clearLayers, layer);
      insert(rewrite.add, name.members[0].id);
    }
    // A new object stands still, unless the left cell mentions its layer in any way.
    if (modifier !== '' || (!isLate && !mentions(left, layer))) insert(rewrite.touched, layer);
    if (modifier === 'randomdir') insert(rewrite.scatter, layer);
  }
  for (const term of left) {
    if (!isPositive(term) || filled.includes(layerOf(term))) continue;
    insert(rewrite.clearLayers, layerOf(term));
    insert(rewrite.touched, layerOf(term));
  }
  return rewrite;
}

/** Keeps a list in ascending order, without repeats. */
function insert(list: number[], number: number): void {
  let at = list.length;
  while (at > 0 && list[at - 1] > number) at--;
  if (at === list.length && (at === 0 || list[at - 1] !== number)) list.push(number);
  else if (at === 0 || list[at - 1] !== number) list.splice(at, 0, number);
}
