// The checks on a rule as it is written, before it is expanded.
import { quote } from '../../../../content/names.ts';
import type { Report } from '../diagnostic.ts';
import { isSingleLayer, type Names } from '../meaning/names.ts';
import { spread } from './spread.ts';
import type { Term, WrittenCell, WrittenRule } from './written.ts';

const MAX_ELLIPSES = 2;

export const isPositive = ({ modifier }: Term): boolean => modifier !== 'no' && modifier !== 'random';

/** Whether the two sides fit each other. A rule that fails this is not even something for a `+` to join. */
export function checkSides(rule: WrittenRule, report: Report): boolean {
  const { left, right } = rule;
  if (left.length === 0) {
    report.error(rule, 'This rule has nothing to match. Put a pattern such as "[ Player ]" before the "->".');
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
  const fault = rule.left.map((row, index) => ellipsisFault(row, rule.right[index] ?? row, report)).find(Boolean);
  if (fault) report.error(rule, fault);
  return !fault;
}

function ellipsisFault(left: WrittenCell[], right: WrittenCell[], report: Report): string | undefined {
  if ([...left, ...right].some(({ ellipsis, terms }) => ellipsis && terms.length > 0)) {
    return '"..." takes a cell to itself. Put a "|" on each side of it.';
  }
  if (left.some((cell, index) => !cell.ellipsis !== !right[index].ellipsis)) {
    return 'Each "..." must be in the same place on both sides of the "->". Line them up.';
  }
  if (left[0]?.ellipsis || left.at(-1)?.ellipsis) return 'A row cannot begin or end with "...". Remove it.';
  if (left.filter(({ ellipsis }) => ellipsis).length > MAX_ELLIPSES) {
    return `A row may have only ${MAX_ELLIPSES} of "...". Split the rule.`;
  }
  const doubled = left.find((cell, index) => cell.ellipsis && left[index - 1].ellipsis)?.ellipsis;
  if (doubled) report.warn(doubled, 'Two "..." in a row match no more than one does. Remove one.');
  return undefined;
}

export function checkTerms(rule: WrittenRule, names: Names, report: Report): void {
  for (const { modifier, name, word } of [...rule.left, ...rule.right].flat().flatMap(({ terms }) => terms)) {
    if (modifier !== 'no' || name.kind !== 'aggregate') continue;
    report.error(word, `${quote(word.spelling)} is made with "and", so "no" is unclear. Put "no" before each object.`);
  }
  for (const { terms } of rule.left.flat()) checkLeftCell(spread(terms, names), report);
  for (const { terms } of rule.right.flat()) checkRightCell(spread(terms, names), report);
}

/** Whether every object that `term` could be is among those of `other`. */
const isWithin = (term: Term, other: Term): boolean =>
  term.name.members.every((thing) => other.name.members.includes(thing));

function checkLeftCell(terms: Term[], report: Report): void {
  const positives = terms.filter(isPositive);
  const layers = positives.filter(({ name }) => isSingleLayer(name)).map(({ name }) => name.members[0].layer);
  for (const term of terms) {
    const { word } = term;
    if (term.modifier === 'random') report.error(word, '"random" only makes sense after the "->". Remove it here.');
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

function checkRightCell(terms: Term[], report: Report): void {
  const objects = terms.filter((term) => isPositive(term) && term.name.kind === 'object');
  const pool = terms.filter(({ modifier }) => modifier === 'random');
  for (const term of terms) {
    const { word, name } = term;
    if (term.modifier === 'no' && objects.some((object) => isWithin(object, term))) {
      report.error(word, `This cell both gets an object and loses it to "no ${word.spelling}". Remove one.`);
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
