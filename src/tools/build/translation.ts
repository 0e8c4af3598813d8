// `baize add GAME text LANGUAGE`: starts a file of words, or adds to one the lines that it lacks.
import { join } from 'node:path';
import { parseTree } from 'jsonc-parser';
import { Misuse, Report } from '../../content/diagnostics.ts';
import { languageCode } from '../../content/language-code.ts';
import { quote } from '../../content/names.ts';
import type { Line } from '../../player/game-data.ts';
import { find, namesIn, readDocument, readText } from './disk.ts';
import { draftOfFolder } from './draft.ts';
import { CATEGORIES, categoriesOf } from './languages.ts';
import { languageOfFile } from './words.ts';

const OPENING = `// The game's words in one language. Change the text on the right, and keep each {placeholder} as it is.
// A line that starts with // is in use as it stands: remove the // to change it.
{
}
`;

/** The line with the plural forms of its new language, each begun from the nearest that it had. */
function withFormsOf(code: string, line: Line): Line {
  if (typeof line === 'string') return line;
  const forms = CATEGORIES.filter((form) => form === 'other' || categoriesOf(code).includes(form));
  return Object.fromEntries(forms.map((form) => [form, line[form] ?? line.other]));
}

/** Adds rows at the end of the outermost braces, and leaves all else as it was written. */
function append(text: string, rows: string[]): string {
  const root = parseTree(text, [], { allowTrailingComma: true });
  const end = root ? root.offset + root.length - 1 : 0;
  const last = root?.children?.at(-1);
  const afterLast = last ? last.offset + last.length : end;
  const between = text.slice(afterLast, end);
  const comma = last && !between.replace(/\/\/.*|\/\*[\s\S]*?\*\//g, '').includes(',') ? ',' : '';
  return `${(text.slice(0, afterLast) + comma + between).trimEnd()}\n${rows.join('\n')}\n${text.slice(end)}`;
}

/** The file to write, if anything is lacking. */
export async function textFileFor(folder: string, language: string, report: Report): Promise<[string, string][]> {
  const code = languageCode(language);
  if (!code) throw new Misuse(`${quote(language)} is not a language's code. Use one such as fr or pt-BR.`);
  const texts = find(folder, 'text') ?? join(folder, 'text');
  const name = namesIn(texts).find((each) => languageOfFile(each) === code);
  const path = join(texts, name ?? `${code}.jsonc`);
  if (name) readDocument(path, report);
  // Faults elsewhere in the game are for `check` to tell.
  const draft = report.failed ? undefined : await draftOfFolder(folder, new Report());
  const text = name ? readText(path) : OPENING;
  const rows = (draft?.words.absentFrom(code, draft.language.code) ?? [])
    .filter(({ key, ready }) => !(ready && text.includes(JSON.stringify(key))))
    .map(
      ({ key, line, ready }) =>
        `  ${ready ? '// ' : ''}${JSON.stringify(key)}: ${JSON.stringify(withFormsOf(code, line))},`,
    );
  return rows.length > 0 ? [[path, append(text, rows)]] : [];
}
