// Reads a CSV file as people save it: finds its separator and its header, and the field that each column names.
import Papa from 'papaparse';
import { Fault, type Report } from '../../content/diagnostics.ts';
import { fieldOf } from '../../content/field-name.ts';
import type { Kind, SourceFile } from '../../content/kit.ts';
import { listOf, nearest, quote, suggest } from '../../content/names.ts';
import { decodeText } from '../../content/text.ts';
import { type Field, fieldFor, fieldNames, formsOf, loosely, type Respell } from './fields.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const MOST = { rows: 5000, columns: 500, rowsAboveHeader: 50 };
/** The columns that can say which thing a row is, the best first. */
export const NAMING = ['id', 'name', 'title'];

export interface Column extends Field {
  readonly index: number;
  /** As messages name a field. */
  readonly name: string;
}

export interface Row {
  /** As a spreadsheet shows it. */
  readonly number: number;
  readonly cells: readonly string[];
}

/** 0 is A, and 26 is AA. */
const lettersOf = (index: number): string =>
  (index >= 26 ? lettersOf(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));

const isBlank = (cell: string) => cell.trim() === '';
const cellsIn = (text: string, delimiter: string, preview = 0) =>
  Papa.parse<string[]>(text, { delimiter, newline: '\n', preview });

export class Sheet {
  readonly file: string;
  readonly hasCommas: boolean;
  readonly rows: Row[];
  private readonly header: Row;

  constructor(
    source: SourceFile,
    readonly kind: Kind,
    private readonly report: Report,
  ) {
    const file = source.file;
    this.file = file;
    // A space typed after a separator would make the quote that follows part of the cell.
    const tidied = (text: string, delimiter: string) =>
      text.replace(/"[^"]*"|([,;\t|]) +(?=")/g, (all, before) => (before === delimiter ? before : all));
    const text = decodeText(source.bytes);
    const { delimiter, number } = this.findHeader(text);
    const { data, errors } = cellsIn(tidied(text, delimiter), delimiter);
    const broken = errors.find(({ row = 0 }) => row + 1 >= number);
    if (broken) {
      const line = (broken.row ?? 0) + 1;
      throw new Fault({ file, line }, `Row ${line} has a " that is not closed. Inside a quoted cell, write it as "".`);
    }
    this.hasCommas = delimiter === ',';
    this.header = { number, cells: data[number - 1].map((cell) => cell.trim()) };
    const isHeader = (cells: string[]) => this.header.cells.every((cell, at) => cell === cells[at]?.trim());
    this.rows = data.flatMap((cells, at) =>
      at < number || cells.every(isBlank) || isHeader(cells) ? [] : { number: at + 1, cells },
    );
    if (this.rows.length > MOST.rows || this.header.cells.findLastIndex(Boolean) >= MOST.columns) {
      throw new Fault({ file }, `A sheet may have ${MOST.rows} rows and ${MOST.columns} columns. Split this one.`);
    }
    if (this.rows.length === 0) report.warn({ file, line: number }, 'There are no rows under this header.');
  }

  /** The index of the column with one of the `NAMING` headings, or -1. */
  indexOf(heading: string): number {
    return this.header.cells.findIndex((cell) => loosely(cell) === heading);
  }

  /** Reports something of a row, or of one of its cells. */
  say(severity: 'error' | 'warning', { number }: Row, index: number | undefined, message: string): void {
    const heading = index !== undefined && this.header.cells[index];
    const column = index === undefined ? '' : `, column ${lettersOf(index)}${heading ? ` (${heading})` : ''}`;
    const place = { file: this.file, line: number, column: (index ?? 0) + 1 };
    this.report.take({ ...place, severity, message: `Row ${number}${column}: ${message}` });
  }

  /** The columns that name fields. The others are reported. */
  columns(respell: Respell): Column[] {
    const { header, kind } = this;
    const columns: Column[] = [];
    header.cells.forEach((heading, index) => {
      const field = fieldFor(heading, kind.schema, respell);
      const name = field ? fieldOf(field.path) : loosely(heading);
      const twin = field ? (columns.find((each) => each.name === name)?.index ?? index) : this.indexOf(name);
      if (!field && name !== 'id') this.reportStrange(heading, index);
      else if (twin !== index) this.say('error', header, index, `This repeats column ${lettersOf(twin)}. Remove one.`);
      else if (field) columns.push({ ...field, index, name });
    });
    for (const row of this.rows) {
      const last = row.cells.findLastIndex((cell) => !isBlank(cell));
      if (last >= header.cells.length)
        this.say(
          'error',
          row,
          last,
          'This is past the last heading. Put "quotes" round a cell that holds a separator.',
        );
    }
    return columns;
  }

  /** A column of notes is left out, but one that looks mistyped would lose what the maker meant to change. */
  private reportStrange(heading: string, index: number): void {
    const { header, kind } = this;
    if (this.rows.every(({ cells }) => isBlank(cells[index] ?? ''))) return;
    const names = fieldNames(formsOf(kind.schema));
    const free = names.filter((name) => this.indexOf(loosely(name)) < 0);
    const lack = `A ${kind.one} has no field ${quote(heading)}`;
    if (!heading) this.say('warning', header, index, 'This column is left out, since it has no heading.');
    else if (nearest(heading, free, 1)) this.say('error', header, index, `${lack}.${suggest(heading, free)}`);
    else this.say('warning', header, index, `${lack}, so this column is left out.${suggest('', free)}`);
  }

  /** The header is the row that names most fields, by whichever separator. */
  private findHeader(text: string): { delimiter: string; number: number } {
    const { kind, file } = this;
    const isField = (cell: string) => fieldFor(cell, kind.schema, (typed) => typed) !== undefined;
    const naming = NAMING.filter((name) => name === 'id' || isField(name));
    let best = { delimiter: '', number: 0, fields: 0 };
    for (const delimiter of SEPARATORS) {
      cellsIn(text, delimiter, MOST.rowsAboveHeader + 1).data.forEach((all, at) => {
        const cells = all.slice(0, MOST.columns).map((cell) => cell.trim());
        if (!cells.some((cell) => naming.includes(loosely(cell)))) return;
        const fields = cells.filter((cell) => loosely(cell) === 'id' || isField(cell)).length;
        if (fields > best.fields) best = { delimiter, number: at + 1, fields };
      });
    }
    if (best.fields > 0) return best;
    const fields = listOf(fieldNames(formsOf(kind.schema)), 'and');
    const cure = `Add a row that names the columns, with ${listOf(naming.map(quote))} among them.`;
    throw new Fault({ file }, `This has no header. ${cure} A ${kind.one} has the fields ${fields}.`);
  }
}
