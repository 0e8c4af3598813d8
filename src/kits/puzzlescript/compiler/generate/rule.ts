// The function for one rule of the source. It calls the rule's variants in order, each only if what it needs is present.
import type { Rule } from '../ir.ts';
import { flatten, gather } from '../lists.ts';
import type { WrittenVariant } from './drafting.ts';
import type { Hoist } from './effects.ts';
import { exits } from './search.ts';
import type { Symbols } from './symbols.ts';
import { share } from './template.ts';
import { block, indent, list, sourceComment, typed } from './text.ts';

/** Testing for more than this many planes would rarely save a call. */
const MAX_GUARDS = 3;
/** With more variants than this, a table is much smaller than a call for each. */
const MAX_CALLS = 200;

interface Call {
  needs: string[];
  /** Which of the rule's helpers it calls. */
  helper: number;
  values: string[];
}

export const ruleName = ({ line }: Rule): string => `rule${line}`;

export const procedure = (name: string, parameters: string[], body: string[]): string[] =>
  block(`function ${name}(${[`board${typed('Board')}`, ...parameters].join(', ')})${typed('void')}`, body);

/** The list in which a rule of several variants offers them one by one. */
export const variantsName = (rule: string): string => `${rule}Variants`;

/** `changes` has the constants that were hoisted from the variants. With `isListed`, the variants are put in a list too. */
export function ruleCode(
  rule: Rule,
  variants: WrittenVariant[],
  changes: Map<string, string[]>,
  isListed: boolean,
  symbols: Symbols,
): string[] {
  const name = ruleName(rule);
  const heading = sourceComment(rule.line, rule.source);
  if (variants.length === 0) return [heading, '// It can have no effect.'];

  const templates = Map.groupBy(variants, ({ template }) => template);
  const helpers = [...templates].map(([template, uses]) => share(template, uses));
  const constants = gather([...changes.values()], (lines) => ['', ...lines]);
  const needsOf = (variant: WrittenVariant): string[] =>
    variant.needs.map((plane) => symbols.ofPlane(plane)).filter((plane, index, all) => all.indexOf(plane) === index);
  if (variants.length === 1) {
    const needs = needsOf(variants[0]);
    const absences = needs.length > 1 ? needs.slice(0, MAX_GUARDS).map((plane) => `!board.present[${plane}]`) : [];
    return [heading, ...procedure(name, [], [...exits(absences, 'return'), ...helpers[0].body]), ...constants];
  }

  const numbers = new Map([...templates.keys()].map((template, helper) => [template, helper]));
  const calls = variants.map((variant): Call => {
    const helper = numbers.get(variant.template) ?? 0;
    return { needs: needsOf(variant), helper, values: helpers[helper].argumentsOf(variant) };
  });
  const names = helpers.map((_, helper) => `${name}Variant${helpers.length > 1 ? helper + 1 : ''}`);
  const functions = helpers.flatMap(({ parameters, body }, helper) => [
    '',
    ...procedure(names[helper], parameters, body),
  ]);
  if (isListed) return [heading, ...listing(name, calls, names), ...functions, ...constants];
  const isTabled = calls.length > MAX_CALLS && changes.size === 0;
  const body = isTabled ? tableLoop(name, calls, names) : guarded(calls, names, []);
  const opening = isTabled || calls.some(({ needs }) => needs.length > 0) ? ['const { present } = board;'] : [];
  return [
    heading,
    ...procedure(name, [], [...opening, ...body]),
    ...functions,
    ...(isTabled ? ['', ...table(name, calls)] : []),
    ...constants,
  ];
}

function listing(rule: string, calls: Call[], names: string[]): string[] {
  const name = variantsName(rule);
  const items = calls.map(
    ({ helper, values }) => `(board${typed('Board')}) => ${names[helper]}(${['board', ...values].join(', ')}),`,
  );
  const loop = `for (const variant of ${name}) variant(board);`;
  return [...procedure(rule, [], [loop]), '', `const ${name} = [`, ...indent(items), '];'];
}

export function hoistInto(declarations: Map<string, string[]>, rule: string): Hoist {
  const names = new Map<string, string>();
  return (fields) => {
    const lines = fields.flatMap(([field, items]) => list(`${field}: [`, items, '],'));
    const key = lines.join();
    const name = names.get(key) ?? `${rule}Change${names.size + 1}`;
    names.set(key, name);
    declarations.set(name, [`const ${name}${typed('Change')} = {`, ...indent(lines), '};']);
    return name;
  };
}

const allPresent = (planes: string[]): string =>
  planes
    .slice(0, MAX_GUARDS)
    .map((plane) => `present[${plane}]`)
    .join(' && ');

/** Neighbours that need the same plane share one test. If it fails, none of them can change anything, so it stays false. */
function guarded(calls: Call[], names: string[], tested: string[]): string[] {
  const lines: string[][] = [];
  for (let start = 0; start < calls.length;) {
    const { needs, helper, values } = calls[start];
    const untested = needs.filter((plane) => !tested.includes(plane));
    const ends = untested.map((plane) => {
      let end = start + 1;
      while (calls[end]?.needs.includes(plane)) end++;
      return end;
    });
    const end = Math.max(start + 1, ...ends);
    const shared = untested.filter((_, index) => ends[index] === end);
    const call = `${names[helper]}(${['board', ...values].join(', ')});`;
    if (end === start + 1) lines.push([shared.length > 0 ? `if (${allPresent(shared)}) ${call}` : call]);
    else
      lines.push(block(`if (${allPresent(shared)})`, guarded(calls.slice(start, end), names, [...tested, ...shared])));
    start = end;
  }
  return flatten(lines);
}

function table(rule: string, calls: Call[]): string[] {
  const rows = calls.map(({ needs: [first = 'Inside', second = first], helper, values }) =>
    [first, second, helper + 1, ...values].join(', '),
  );
  return [
    '// In each row: two planes that must be present, the number of the function to call, and its arguments.',
    ...list(
      `const ${rule}Table = [`,
      rows.map((row) => `[${row}]`),
      '];',
    ),
  ];
}

function tableLoop(rule: string, calls: Call[], names: string[]): string[] {
  const cases = names.map((name, number) => {
    const values = calls.find(({ helper }) => helper === number)?.values ?? [];
    const call = `${name}(${['board', ...values.map((_, index) => `row[${index + 3}]`)].join(', ')});`;
    return names.length > 1 ? `if (row[2] === ${number + 1}) ${call}` : call;
  });
  return block(`for (const row of ${rule}Table)`, ['if (!present[row[0]] || !present[row[1]]) continue;', ...cases]);
}
