// Turns a cell into the value of a field, and a value into a cell that reads back the same.
import { Report } from '../../content/diagnostics.ts';
import { parseJsonc } from '../../content/jsonc.ts';
import { quote } from '../../content/names.ts';
import { isRecord, sameData } from '../../core/data.ts';
import { allows, type Field, type Form, formsAt, keyFor, type Respell } from './fields.ts';

/** Its message says what is wrong, and whoever catches it knows where. */
export class BadCell extends Error {}

export interface Dialect {
  readonly respell: Respell;
  /** Whether commas part the cells, which shows that the sheet's decimal mark is a point. */
  readonly hasCommas: boolean;
}

/** Takes a field out of a file, since an empty cell leaves it as it is. */
const NONE = /^\(none\)$/i;
/** A spreadsheet saves these two in its own language. */
const YES = /^(true|yes|y|x|1|wahr|vrai|verdadero|verdadeiro|vero|waar|prawda)$/i;
const NO = /^(false|no|n|0|falsch|faux|falso|onwaar|fałsz)$/i;
const MONTH = '(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*';
/** What a spreadsheet would run, or take for a number, a date or a truth, and what an import would trim or drop. */
const MISREAD = [
  /^$|^[\s=+\-@＝＋－＠]|\s$/,
  /^[($£€.]?\d[\d\s.,:/%)e+-]*([ap]m)?$/i,
  new RegExp(`^(${MONTH}[ /-]?\\d+|\\d+[ /-]?${MONTH}|true|false)$`, 'i'),
  NONE,
];

const needsGuard = (text: string) => MISREAD.some((pattern) => pattern.test(text.replace(/^'+/, '')));

/** A leading apostrophe is how spreadsheets say that a cell is text. */
export const guarded = (text: string): string => (needsGuard(text) ? `'${text}` : text);

const isGuarded = (cell: string) => cell.startsWith("'") && needsGuard(cell);

export const textOf = (cell: string): string => (isGuarded(cell) ? cell.slice(1) : cell.trim());

function numberIn(text: string, { hasCommas }: Dialect): number | undefined {
  let digits = text.replace('−', '-').replace(/(?<=\d)[\s'’](?=\d{3}\b)/g, '');
  if (!hasCommas && /^[+-]?[1-9]\d{0,2}[.,]\d{3}$/.test(digits)) {
    const [whole, part] = digits.split(/[.,]/);
    throw new BadCell(`${quote(text)} can be read in two ways. Write ${whole}${part}, or ${whole}.${part}0.`);
  }
  if (/^[+-]?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$/.test(digits)) digits = digits.replaceAll(',', '');
  else if (/^[+-]?[1-9]\d{0,2}(\.\d{3})+,\d+$/.test(digits)) digits = digits.replaceAll('.', '');
  const isNumber = /^[+-]?(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d{1,2})?$/i.test(digits);
  return isNumber ? Number(digits.replace(',', '.')) : undefined;
}

function jsonIn(text: string): unknown {
  const report = new Report();
  // A spreadsheet curls the quotes that are typed into it.
  const document = parseJsonc(text.includes('"') ? text : text.replace(/[“”„]/g, '"'), '', report);
  if (document && !report.failed) return document.value;
  throw new BadCell(`This is not written as in a content file. ${report.diagnostics[0].message}`);
}

function respelt(value: unknown, forms: readonly Form[], respell: Respell, field?: string | number): unknown {
  if (typeof value === 'string') return respell(value, forms, field);
  if (Array.isArray(value)) return value.map((item, index) => respelt(item, formsAt(forms, index), respell));
  if (!isRecord(value)) return value;
  const fields = Object.entries(value).map(([typed, inner]) => {
    const key = keyFor(typed, forms, respell);
    return [key, respelt(inner, formsAt(forms, key), respell, key)];
  });
  return Object.fromEntries(fields);
}

const takes = (forms: readonly Form[], type: 'number' | 'boolean') =>
  allows(forms, type) || forms.some((form) => [...(form._zod.values ?? [])].some((value) => typeof value === type));

/** Text that fits no form is given as it is, for the schema to refuse in its own words. */
function plainValue(text: string, forms: readonly Form[], dialect: Dialect): unknown {
  const isList = allows(forms, 'array', 'tuple');
  if ((isList && text[0] === '[') || (text[0] === '{' && allows(forms, 'object', 'record'))) return jsonIn(text);
  if (isList && text[0] === '{') return jsonIn(`[${text}]`);
  const number = takes(forms, 'number') ? numberIn(text, dialect) : undefined;
  if (number !== undefined) return number;
  const isChoice = forms.some((form) => form._zod.values?.has(dialect.respell(text, forms)));
  if (isChoice) return text;
  if (takes(forms, 'boolean') && (YES.test(text) || NO.test(text))) return YES.test(text);
  const items = text.split(text.includes('\n') ? '\n' : /[,;|]/).filter((item) => item.trim() !== '');
  if (!isList || (items.length < 2 && allows(forms, 'string'))) return text;
  return items.map((item, index) => plainValue(item.trim(), formsAt(forms, index), dialect));
}

/** Nothing, for a cell that takes its field away. */
export function valueOfCell(cell: string, { path, forms }: Field, dialect: Dialect): unknown {
  if (NONE.test(cell.trim())) return undefined;
  const isText = isGuarded(cell) && allows(forms, 'string');
  const value = isText ? textOf(cell) : plainValue(textOf(cell), forms, dialect);
  return respelt(value, forms, dialect.respell, path.at(-1));
}

const AS_WRITTEN: Dialect = { respell: (text) => text, hasCommas: true };

function readsAs(cell: string, field: Field, value: unknown): boolean {
  try {
    return sameData(valueOfCell(cell, field, AS_WRITTEN), value);
  } catch (thrown) {
    if (thrown instanceof BadCell) return false;
    throw thrown;
  }
}

/** A list of plain items is written with commas if it reads back the same, and anything deeper as in its file. */
export function cellOf(value: unknown, field: Field): string {
  if (value === undefined) return '';
  if (typeof value === 'string') return guarded(value);
  const listed = Array.isArray(value) && value.length > 0 ? guarded(value.join(', ')) : undefined;
  return listed && readsAs(listed, field, value) ? listed : JSON.stringify(value);
}
