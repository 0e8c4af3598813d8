// Weeds a rule's drafts, and turns each that is left into the tests and rewrites of the IR.
import { quote } from '../../../../content/names.ts';
import { ACTION, DOWN, LEFT, RIGHT, UP } from '../../rules/runtime/constants.ts';
import { AS_WRITTEN, type Report, WITHOUT_RULE } from '../diagnostic.ts';
import { type LayerMovement, type Rewrite, type Row, STILL, type Test, type Variant } from '../ir.ts';
import { gather } from '../lists.ts';
import { idsOf } from '../meaning/names.ts';
import { setOf } from '../meaning/sets.ts';
import { isPositive } from './checks.ts';
import type { Draft, Pair } from './variants.ts';
import type { Term, WrittenRule } from './written.ts';

const MOVEMENTS = new Map(
  Object.entries({ stationary: STILL, up: UP, down: DOWN, left: LEFT, right: RIGHT, action: ACTION }),
);

const layerOf = ({ name }: Term): number => name.members[0].layer;
const ascending = (numbers: number[]): number[] =>
  numbers.length < 2 ? numbers : [...new Set(numbers)].sort((a, b) => a - b);

/** Returns nothing if no draft survives. A rule with no variants that can match still has its place in a group. */
export function lower(rule: WrittenRule, drafts: Draft[], report: Report): Variant[] | undefined {
  const fitting = drafts.filter(({ pairs }) => !pairs.some(({ left }) => findClash(left)));
  const clash = fitting.length === 0 ? drafts[0]?.pairs.map(({ left }) => findClash(left)).find(Boolean) : undefined;
  if (clash)
    report.error(clash[1].word, `${describeClash(clash)}, so this rule never matches. Change a layer.`, WITHOUT_RULE);
  const surviving = fitting.filter((draft) => contradictionsIn(draft) === 0);
  if (surviving.length === 0) return undefined;

  for (const { pairs } of surviving) {
    const crowding = pairs.map(({ right }) => findClash(right)).find(Boolean);
    if (!crowding) continue;
    report.error(crowding[1].word, `${describeClash(crowding)}. Remove one, or change a layer.`, AS_WRITTEN);
    break;
  }
  const canMatch = !rule.left.flat().some(({ terms }) => terms.some(({ modifier }) => modifier === 'randomdir'));
  return canMatch ? surviving.map((draft) => toVariant(draft, rule)) : [];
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
  const keys = new Map<Term['name'], string>();
  const keyOf = ({ modifier, name }: Term): string => {
    if (modifier !== 'no') return `${modifier} ${name.word.line}:${name.word.column}`;
    if (!keys.has(name)) keys.set(name, idsOf(name).join());
    return keys.get(name) ?? '';
  };
  const kept = new Map<string, Draft>();
  for (const draft of drafts) {
    const cells = draft.pairs.map(({ left, right }) => `${left.map(keyOf)}>${right.map(keyOf)}`);
    const key = `${hasLength ? draft.direction : ''}|${cells.join('|')}`;
    kept.delete(key);
    kept.set(key, draft);
  }
  return [...kept.values()];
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

function toVariant({ direction, isReversed, pairs }: Draft, rule: WrittenRule): Variant {
  const rows: Row[] = rule.left.map(() => [[]]);
  for (const pair of pairs) {
    const row = rows[pair.row];
    const rewrite = rule.right.length > 0 ? toRewrite(pair, rule.isLate) : undefined;
    if (pair.isEllipsis) row.push([]);
    else row[row.length - 1].push({ test: toTest(pair.left), rewrite });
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

const setsWith = (terms: Term[], modifier: string) =>
  terms.filter((term) => term.modifier === modifier).map(({ name }) => setOf(name));

function toTest(left: Term[]): Test {
  const has = left.filter(isPositive).map(({ name }) => setOf(name));
  return { has, lacks: setsWith(left, 'no'), movements: movementsIn(left) };
}

function toRewrite({ left, right }: Pair, isLate: boolean): Rewrite {
  const positives = right.filter(isPositive);
  const objects = positives.filter(({ name }) => name.kind === 'object');
  const filled = positives.map(layerOf);
  const vacated = left
    .filter(isPositive)
    .map(layerOf)
    .filter((layer) => !filled.includes(layer));
  // A new object stands still, unless the left cell mentions its layer in any way.
  const isNew = (term: Term) => !left.some(({ name }) => name.members.some(({ layer }) => layer === layerOf(term)));
  const stopped = positives.filter((term) => term.modifier !== '' || (!isLate && isNew(term)));
  const isMoving = ({ movement }: LayerMovement) => movement !== STILL;
  return {
    remove: setsWith(right, 'no'),
    clearLayers: ascending([...vacated, ...objects.map(layerOf)]),
    add: ascending(objects.map(({ name }) => name.members[0].id)),
    pool: ascending(gather(setsWith(right, 'random'), (set) => set.objects)),
    touched: ascending([...vacated, ...stopped.map(layerOf)]),
    cancel: movementsIn(left).filter(isMoving),
    set: movementsIn(right).filter(isMoving),
    scatter: ascending(right.filter(({ modifier }) => modifier === 'randomdir').map(layerOf)),
  };
}
