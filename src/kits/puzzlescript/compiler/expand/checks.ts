// The checks on a rule as it is written, before it is expanded.
import { quote } from '../../../../content/names.ts';
import { type Report, WITHOUT_RULE } from '../diagnostic.ts';
import { isSingleLayer, type Names } from '../meaning/names.ts';
import type { Word } from '../syntax/tree.ts';
import { spread } from './spread.ts';
import type { Term, WrittenCell, WrittenRule } from './written.ts';

const MAX_ELLIPSES = 2;

export const isPositive = ({ modifier }: Term): boolean => modifier !== 'no' && modifier !== 'random';

/** Whether the two sides fit each other. A rule that fails this is not even something for a `+` to join. */
export function checkSides(rule: WrittenRule, report: Report): boolean {
  const { left, right } = rule;
  if (left.length === 0) {
    report.error(
      rule,
      'This rule has nothing to match. Put a pattern such as "[ Player ]" before the "->".',
      WITHOUT_RULE,
    );
    return false;
  }
  if (right.length === 0 && rule.commands.length > 0) return true;
  if (right.length !== left.length) {
    report.warn(
      rule,
      `This rule is ignored: it has ${left.length} "[ ]" before the "->" and ${right.length} after. Give both sides the same number.`,
    );
    return false;
  }
  const uneven = left.findIndex((row, index) => row.length !== right[index].length);
  if (uneven < 0) return true;
  report.fatal(
    rule,
    `A row of ${left[uneven].length} cells cannot become one of ${right[uneven].length}. Give it the same number of "|" on both sides.`,
  );
  return false;
}

export function checkEllipses(rule: WrittenRule, report: Report): boolean {
  return rule.left.every((left, index) => {
    const right = rule.right[index] ?? left;
    const dots = [...left, ...right].flatMap(({ ellipsis }) => ellipsis ?? []);
    const fault = dots.length > 0 ? ellipsisFault(left, right) : undefined;
    if (fault) report.error(fault.word ?? dots[0], fault.message, WITHOUT_RULE);
    const doubled = left.find((cell, at) => cell.ellipsis && left[at - 1]?.ellipsis)?.ellipsis;
    if (doubled && !fault) report.warn(doubled, 'Two "..." in a row match no more than one does. Remove one.');
    return !fault;
  });
}

/** A row as it would be if each "..." had a cell to itself: true for a gap, and false for any other cell. */
function gapsIn(row: WrittenCell[]): boolean[] {
  return row.flatMap(({ ellipsis, terms }) => {
    if (!ellipsis) return [false];
    const sides = terms.map(({ word }) => word.column < ellipsis.column);
    return [...(sides.includes(true) ? [false] : []), true, ...(sides.includes(false) ? [false] : [])];
  });
}

/** Each cure mends the whole row, so that following it never leads to a worse fault. */
function ellipsisFault(left: WrittenCell[], right: WrittenCell[]): { word?: Word; message: string } | undefined {
  const [before, after] = [gapsIn(left), gapsIn(right)];
  const cure = `Write it as in "[ A | ... | B ] -> [ B | ... | A ]", or if no gap is meant, remove the "..." from both sides.`;
  if (before[0] || before.at(-1)) {
    const word = (before[0] ? left[0] : left[left.length - 1]).ellipsis;
    return { word, message: `"..." is the gap between two cells, so a row cannot begin or end with it. ${cure}` };
  }
  if (before.join() !== after.join()) {
    return { message: `"..." must have a cell to itself, in the same place on both sides of the "->". ${cure}` };
  }
  if (before.filter(Boolean).length > MAX_ELLIPSES) {
    return { message: `A row may have only ${MAX_ELLIPSES} of "...". Split the rule.` };
  }
  const word = [...left, ...right].find(({ ellipsis, terms }) => ellipsis && terms.length > 0)?.ellipsis;
  return (
    word && {
      word,
      message: '"..." takes a cell to itself. Put a "|" between it and the names, on both sides of the "->".',
    }
  );
}

export function checkTerms(rule: WrittenRule, names: Names, isPlus: boolean, report: Report): void {
  for (const { modifier, name, word } of [...rule.left, ...rule.right].flat().flatMap(({ terms }) => terms)) {
    if (modifier !== 'no' || name.kind !== 'aggregate') continue;
    const message = `${quote(word.spelling)} is made with "and", so "no" is unclear. Put "no" before each object.`;
    report.error(word, message, 'with a "no" for each of its objects');
  }
  for (const { terms } of rule.left.flat()) checkLeftCell(spread(terms, names), report);
  for (const { terms } of rule.right.flat()) checkRightCell(spread(terms, names), isPlus, report);
}

/** Whether every object that `term` could be is among those of `other`. */
const isWithin = (term: Term, other: Term): boolean =>
  term.name.members.every((thing) => other.name.members.includes(thing));

function checkLeftCell(terms: Term[], report: Report): void {
  const positives = terms.filter(isPositive);
  const layers = positives.filter(({ name }) => isSingleLayer(name)).map(({ name }) => name.members[0].layer);
  for (const term of terms) {
    const { word } = term;
    if (term.modifier === 'random')
      report.error(word, '"random" only makes sense after the "->". Remove it here.', 'without this term');
    if (term.modifier !== 'no') continue;
    const { members } = term.name;
    if (positives.some((positive) => isWithin(positive, term))) {
      report.warn(
        word,
        `This cell needs something that "no ${word.spelling}" forbids, so it never matches. Remove one.`,
      );
    } else if (
      members.every((thing) => layers.includes(thing.layer)) &&
      !positives.some(({ name }) => name.members.some((thing) => members.includes(thing)))
    ) {
      report.warn(
        word,
        `Something else in this cell already fills the layer of ${quote(word.spelling)}. Remove the "no".`,
      );
    }
  }
}

function checkRightCell(terms: Term[], isPlus: boolean, report: Report): void {
  const objects = terms.filter((term) => isPositive(term) && term.name.kind === 'object');
  const pool = terms.filter(({ modifier }) => modifier === 'random');
  for (const term of terms) {
    const { word, name } = term;
    if (!isPlus && term.modifier === 'no' && objects.some((object) => isWithin(object, term))) {
      report.error(
        word,
        `This cell both gets an object and loses it to "no ${word.spelling}". Remove one.`,
        'with the object added',
      );
    }
    if (term.modifier !== 'random') continue;
    if (pool.length === 1 && name.members.length === 1) {
      report.warn(word, `${quote(word.spelling)} is one object, so there is nothing to choose. Remove "random".`);
    }
    if (objects.some((object) => name.members.some(({ layer }) => layer === object.name.members[0].layer))) {
      report.warn(word, `"random ${word.spelling}" may land on a layer that this cell already fills. Change a layer.`);
    }
  }
}
