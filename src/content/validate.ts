// Checks a document against a schema, and says what is wrong in plain sentences.
import type { z } from 'zod';
import { isRecord, own } from '../core/data.ts';
import type { Place, Report } from './diagnostics.ts';
import { fieldOf } from './field-name.ts';
import type { Mark } from './fields.ts';
import type { Document } from './jsonc.ts';
import type { Path } from './kit.ts';
import { counted, listOf, nearest, quote, suggest } from './names.ts';
import { distanceOf, homesOf, type Visitor, walk } from './walk.ts';

/** Checks and gathers a marked field, and gives the text that the kit should see. */
export type Resolve = (mark: Mark, text: string, place: Place, names: Path) => string;

const TYPES: Record<string, string> = {
  string: 'text in "double quotes"',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list in [ ]',
  tuple: 'a list in [ ]',
  object: 'fields in { }',
  record: 'fields in { }',
};

function describe(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (isRecord(value)) return 'a group of fields';
  return typeof value === 'string' ? `the text ${quote(value)}` : String(value);
}

function wrongType(expected: string, input: unknown): string {
  const wanted = TYPES[expected] ?? expected;
  if (input === undefined) return `This field is missing. Add it, with ${wanted}.`;
  const quoted = typeof input === 'string' && /^(-?\d+(\.\d+)?|true|false)$/.test(input);
  const cure = quoted && ['number', 'int', 'boolean'].includes(expected) ? ' Remove the quotes.' : '';
  return `This should be ${wanted}, but it is ${describe(input)}.${cure}`;
}

function wrongChoice(choices: readonly unknown[], input: unknown): string {
  const all = listOf(choices.map((choice) => JSON.stringify(choice)));
  if (input === undefined) return `This field is missing. Add it, with ${all}.`;
  const meant = typeof input === 'string' ? nearest(input, choices.map(String)) : undefined;
  return `This should be ${all}, but it is ${describe(input)}.${meant ? ` Did you mean ${quote(meant)}?` : ''}`;
}

function wrongSize(issue: z.core.$ZodRawIssue<z.core.$ZodIssueTooBig | z.core.$ZodIssueTooSmall>): string {
  const small = issue.code === 'too_small';
  const limit = Number(small ? issue.minimum : issue.maximum);
  const { input } = issue;
  if (typeof input !== 'string' && !Array.isArray(input)) {
    const strict = small ? 'more than' : 'less than';
    return `This should be ${issue.inclusive ? (small ? 'at least' : 'at most') : strict} ${limit}, but it is ${input}.`;
  }
  const bound = issue.exact ? 'exactly' : small ? 'at least' : 'at most';
  const unit = typeof input === 'string' ? 'character' : 'item';
  return `This should have ${bound} ${counted(limit, unit)}, but it has ${input.length}.`;
}

/** A message that a schema gives for itself is used in place of these. */
function sentenceFor(issue: z.core.$ZodRawIssue): string {
  switch (issue.code) {
    case 'invalid_type':
      return wrongType(issue.expected, issue.input);
    case 'invalid_value':
      return wrongChoice(issue.values, issue.input);
    case 'too_big':
    case 'too_small':
      return wrongSize(issue);
    case 'not_multiple_of':
      return `This should be a multiple of ${issue.divisor}, but it is ${issue.input}.`;
    case 'invalid_format':
      return `This is not in the form ${issue.pattern ?? issue.format}.`;
    case 'invalid_union':
      return wrongUnion(issue);
    default:
      return 'This is not allowed here.';
  }
}

function wrongUnion(issue: z.core.$ZodRawIssue<z.core.$ZodIssueInvalidUnion>): string {
  if (issue.discriminator && isRecord(issue.input)) {
    const choices = (issue.inst as z.core.$ZodType)._zod.propValues?.[issue.discriminator] ?? [];
    return wrongChoice([...choices], issue.input[issue.discriminator]);
  }
  const wanted = (inner: z.core.$ZodIssue): string[] => {
    if (inner.code === 'invalid_type') return [TYPES[inner.expected] ?? inner.expected];
    if (inner.code === 'invalid_value') return inner.values.map((value) => JSON.stringify(value));
    return inner.code === 'invalid_union' ? inner.errors.flat().flatMap(wanted) : [];
  };
  const forms = [...new Set(issue.errors.flat().flatMap(wanted))];
  const hint = typeof issue.input === 'string' ? nearest(quote(issue.input), forms) : undefined;
  return wrongType(listOf(forms), issue.input) + (hint ? ` Did you mean ${hint}?` : '');
}

/** Each fault with its full path. Where a value fits no option of a union, the faults of the closest option. */
function* faultsIn(issues: readonly z.core.$ZodIssue[], base: Path): Generator<[Path, string]> {
  for (const issue of issues) {
    const path = [...base, ...(issue.path as Path)];
    const options = issue.code === 'invalid_union' ? issue.errors.filter((each) => distanceOf(each) < Infinity) : [];
    if (options.length > 0) yield* faultsIn(options.toSorted((a, b) => distanceOf(a) - distanceOf(b))[0], path);
    else if (issue.code === 'invalid_key') yield* faultsIn(issue.issues, path);
    else yield [path, issue.message];
  }
}

/** Where to move a field that has slipped into the wrong braces. Only the shallowest homes are named. */
function moving(homes: readonly Path[]): string {
  if (homes[0].length === 0) return ' It belongs in the outermost { }: move it there.';
  const names = homes.filter(({ length }) => length === homes[0].length).map((home) => quote(fieldOf(home)));
  return ` It belongs inside ${listOf(names)}: move it there.`;
}

interface Checking {
  readonly report: Report;
  readonly resolve: Resolve;
  /** A field of the document to check, in place of all of it. If it is left out, it is read as `{}`. */
  readonly section?: string;
  /** The schema of the whole document, if it is checked in parts. */
  readonly whole?: z.ZodType;
}

/** Gives the value if it fits the schema. Unknown fields and bad references are reported, and the value is still given. */
export function validate<Value>(schema: z.ZodType<Value>, document: Document, checking: Checking): Value | undefined {
  const { report, resolve, section, whole = schema } = checking;
  const base = section === undefined ? [] : [section];
  let written: unknown = document.value;
  if (section !== undefined) written = (isRecord(written) ? own(written, section) : undefined) ?? {};

  // A mistyped field is one fault, though it also leaves the right one missing.
  const mistyped = new Set<string>();
  const visitor: Visitor = {
    marked: (mark, text, { path, names, isName }) =>
      resolve(mark, text, isName ? document.atName(path) : document.at(path), names),
    unknown(path, known) {
      const name = String(path.at(-1));
      if (name === '$schema' && path.length === 1) return;
      // A field that is there already would only be given twice.
      const given = path.slice(0, -1).reduce((value, step) => Object(value)[step], document.value as unknown);
      const free = [...known].filter((field) => !Object.hasOwn(Object(given), field));
      const meant = nearest(name, free);
      if (meant) mistyped.add(fieldOf([...path.slice(0, -1), meant]));
      // A field of something in a list is not one that has slipped out of its braces.
      const homes = meant || path.some((step) => typeof step === 'number') ? [] : homesOf(whole, name);
      const cure = homes.length > 0 ? moving(homes) : suggest(name, free) || ' Remove it.';
      report.error(document.atName(path), `There is no field ${quote(name)} here.${cure}`);
    },
  };
  // Compiling a schema costs more than it saves on the few files that use it.
  const options = { error: sentenceFor, jitless: true };
  const result = schema.safeParse(walk(schema, written, visitor, { path: base, names: base }), options);
  for (const [path, message] of faultsIn(result.error?.issues ?? [], base)) {
    if (!(mistyped.has(fieldOf(path)) && message.includes('is missing'))) report.error(document.at(path), message);
  }
  return result.data;
}
