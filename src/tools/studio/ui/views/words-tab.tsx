// Every line that players read, in a table with a column for each language.
import { useState } from 'preact/hooks';
import { languageCode } from '../../../../content/language-code.ts';
import { own } from '../../../../core/data.ts';
import type { Line } from '../../../../player/game-data.ts';
import { CATEGORIES, categoriesOf, isEnglish, isRightToLeft, nameOf } from '../../../build/languages.ts';
import type { Remark, Status } from '../../protocol.ts';
import type { WordsAbout } from '../../views/about.ts';
import { FileBar } from '../file-bar.tsx';
import { Outcome } from '../outcome.tsx';
import { Button, Choices, Find, Naming, Notice } from '../parts.tsx';
import { useView } from './use-view.ts';

const PAGE = 100;
const FILTERS = [
  { value: 'all', name: 'All' },
  { value: 'own', name: "The game's own", hint: 'Without the lines that come with Baize' },
  { value: 'missing', name: 'Missing' },
  { value: 'faulty', name: 'Faults' },
];

const textsOf = (line?: Line): string[] => (typeof line === 'object' ? Object.values(line) : [line ?? '']);
const baseOf = (code: string): string => code.split('-')[0];
const englishNames = new Intl.DisplayNames('en', { type: 'language', fallback: 'none' });

/** A language may be given by its code, by its name in English, or by its own. */
function codeOf(typed: string): string | undefined {
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const known = letters
    .flatMap((first) => letters.map((second) => first + second))
    .filter((code) => englishNames.of(code));
  const isCalled = (name?: string) => name?.localeCompare(typed, 'en', { sensitivity: 'base' }) === 0;
  const code = languageCode(known.find((each) => isCalled(englishNames.of(each)) || isCalled(nameOf(each))) ?? typed);
  return code && englishNames.of(baseOf(code)) ? code : undefined;
}

interface CellProps {
  readonly code: string;
  readonly label: string;
  readonly line?: Line;
  /** What players read while it is empty. */
  readonly fallback?: Line;
  readonly isMissing: boolean;
  readonly faults: readonly Remark[];
  set(line: Line | undefined, form?: string): void;
}

const formsKnown = new Map<string, string[]>();

function formsOf(code: string): string[] {
  const forms =
    formsKnown.get(code) ?? CATEGORIES.filter((form) => form === 'other' || categoriesOf(code).includes(form));
  formsKnown.set(code, forms);
  return forms;
}

function Cell({ code, label, line, fallback, isMissing, faults, set }: CellProps) {
  const isPlural = typeof (line ?? fallback) === 'object';
  const textOf = (each: Line | undefined, form: string) => (typeof each === 'object' ? each[form] : each);
  const take = (form: string, text: string): void => {
    if (isPlural) {
      const forms = Object.entries({ ...(line as object), [form]: text }).filter(([, each]) => each);
      set(forms.length > 0 ? Object.fromEntries(forms) : undefined, form);
    } else set(text || undefined);
  };
  return (
    <td class={isMissing ? 'missing' : ''}>
      {(isPlural ? formsOf(code) : ['']).map((form) => (
        <label key={form}>
          {form && <small>{form}</small>}
          <textarea
            rows={1}
            lang={code}
            dir={isRightToLeft(code) ? 'rtl' : 'ltr'}
            aria-label={`${label} ${form}`.trim()}
            value={textOf(line, form) ?? ''}
            placeholder={isMissing ? 'Missing' : (textOf(fallback, form) ?? textOf(fallback, 'other'))}
            onInput={(event) => take(form, event.currentTarget.value)}
          />
        </label>
      ))}
      {faults.map(({ severity, message }) => (
        <Notice key={message} tone={severity === 'error' ? 'bad' : 'doubtful'}>
          {message}
        </Notice>
      ))}
    </td>
  );
}

export function WordsTab({ status }: { status: Status }) {
  const { file, about, found } = useView<WordsAbout>('words', status);
  const [sought, setSought] = useState('');
  const [filter, setFilter] = useState('all');
  const [most, setMost] = useState(PAGE);
  const [isAdding, setAdding] = useState(false);
  // A row that is being mended stays in sight, though it no longer fits the filter.
  const [touched, setTouched] = useState<readonly string[]>([]);
  const codes = Object.keys(file.fields ?? {}).filter((name) => !name.includes(' '));
  const lineOf = (code: string, key: string) => own(file.fields, `${code} ${key}`) as Line | undefined;
  const isOfLanguage = ({ file: path }: Remark, code: string) =>
    languageCode(/(?:^|\/)text\/([^/]+)\.jsonc?$/i.exec(path)?.[1] ?? '') === code;

  const rows = (about?.lines ?? []).map(({ key, stock }) => {
    const original = lineOf(about?.own ?? '', key) ?? stock;
    const cells = codes.map((code) => {
      const [line, wider] = [lineOf(code, key), lineOf(baseOf(code), key)];
      const isReady =
        wider !== undefined || (stock === undefined ? baseOf(code) === baseOf(about?.own ?? '') : isEnglish(code));
      const faults = (found.remarks ?? [])
        .filter(
          (remark) => remark.field?.replace(/\.(zero|one|two|few|many|other)$/, '') === key || remark.field === key,
        )
        .filter((remark) => isOfLanguage(remark, code));
      const fallback = wider ?? (isEnglish(code) ? stock : undefined) ?? original;
      return { code, line, fallback, faults, isMissing: line === undefined && !isReady && Boolean(original) };
    });
    return { key, stock, cells };
  });
  const fits = ({ key, stock, cells }: (typeof rows)[number]): boolean => {
    const passes = {
      all: true,
      own: stock === undefined,
      missing: cells.some((cell) => cell.isMissing),
      faulty: cells.some((cell) => cell.faults.length > 0),
    }[filter];
    const texts = [key, ...textsOf(stock), ...cells.flatMap(({ line }) => textsOf(line))];
    return (
      touched.includes(key) ||
      (passes === true && texts.some((text) => text.toLowerCase().includes(sought.toLowerCase())))
    );
  };
  const shown = rows.filter(fits);
  const narrow = (change: () => void): void => {
    change();
    setTouched([]);
    setMost(PAGE);
  };
  async function add(typed: string): Promise<void> {
    const code = codeOf(typed);
    if (!code)
      throw new Error('That language is not known. Try its name in English, or its code, such as fr or pt-BR.');
    if (codes.includes(code)) throw new Error(`The game already has ${nameOf(code)}.`);
    file.change({ [code]: true });
  }
  return (
    <div class="tab view">
      <main>
        <FileBar file={file} title="Words" />
        <div class="toolbar">
          <Find label="Find words" value={sought} onType={(text) => narrow(() => setSought(text))} />
          <Choices
            label="Lines to show"
            value={filter}
            choices={FILTERS}
            onChoose={(value) => narrow(() => setFilter(value))}
          />
          <div class="last">
            <Button icon="add" disabled={!about} onClick={() => setAdding(true)}>
              Add a language
            </Button>
          </div>
        </div>
        <div class="words">
          <table>
            <thead>
              <tr>
                <th>Line</th>
                {codes.map((code, column) => {
                  const missing = rows.filter(({ cells }) => cells[column].isMissing).length;
                  return (
                    <th key={code}>
                      {nameOf(code)} {missing > 0 && <span class="doubtful">{missing} missing</span>}
                    </th>
                  );
                })}
              </tr>
            </thead>
            <tbody>
              {shown.slice(0, most).map(({ key, cells }) => (
                <tr key={key}>
                  <th>{key.replace(/^content\./, '').replaceAll('.', ' › ')}</th>
                  {cells.map((cell) => (
                    <Cell
                      key={cell.code}
                      {...cell}
                      label={`${key} in ${cell.code}`}
                      set={(line, form = '') => {
                        if (!touched.includes(key)) setTouched([...touched, key]);
                        file.changeAt(`${cell.code} ${key} ${form}`, { [`${cell.code} ${key}`]: line });
                      }}
                    />
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
          {about && shown.length === 0 && <p class="empty">There are no such lines.</p>}
          {shown.length > most && (
            <Button onClick={() => setMost(most + PAGE)}>Show more ({shown.length - most} left)</Button>
          )}
        </div>
        {isAdding && (
          <Naming title="Add a language" action="Add" onName={add} onClose={() => setAdding(false)}>
            <p class="soft">Such as French, Deutsch or pt-BR. Players choose it in the game's settings.</p>
          </Naming>
        )}
      </main>
      {file.sheet && <Outcome file={file} found={found} isOnTitle concerns={() => false} />}
    </div>
  );
}
