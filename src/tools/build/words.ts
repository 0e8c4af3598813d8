// Gathers a game's words: the English that ships with Baize, the lines in content files, and text/<language>.jsonc.

import { join } from 'node:path';
import type { Place, Report } from '../../content/diagnostics.ts';
import { JSONC_ENDING } from '../../content/jsonc.ts';
import { languageCode } from '../../content/language-code.ts';
import { MANIFEST } from '../../content/manifest.ts';
import { listOf, nearest, quote, suggest } from '../../content/names.ts';
import type { Asked } from '../../content/system.ts';
import type { Language, Line } from '../../player/game-data.ts';
import { withOwnNews } from './card-table.ts';
import { find, namesIn, placeOf, readDocument } from './disk.ts';
import { categoriesOf, isEnglish, isRightToLeft, nameOf, pluralsOf } from './languages.ts';
import { checkPlaceholders, checkPlural, type Entry, type Lines, linesIn, placeholdersIn } from './lines.ts';
import { renaming } from './strays.ts';

/** A file may say what its language is called, in place of the usual name. */
const NAME_KEY = '$name';

interface Text {
  readonly place: Place;
  /** Nothing, if the file could not be read. */
  readonly lines?: Lines;
  readonly name?: string;
}

export const languageOfFile = (name: string): string | undefined => languageCode(name.replace(JSONC_ENDING, ''));

export function noWordsFor(key: string, keys: Iterable<string>, language: string): string {
  const meant = nearest(key, keys);
  return `There are no words for ${quote(key)}. ${meant ? `Did you mean ${quote(meant)}?` : `Add it to text/${language}.jsonc.`}`;
}

export class Words {
  private readonly english: Lines = new Map();
  private readonly content: Lines = new Map();
  private readonly texts = new Map<string, Text>();
  /** The file of words of each system that the game could have, and has not. */
  private readonly dormant = new Map<string, string>();
  private excused: readonly string[] = [];

  constructor(private readonly report: Report) {}

  addDefaults(path: string): void {
    const document = readDocument(path, this.report);
    for (const [key, entry] of document ? linesIn(document, this.report) : []) this.english.set(key, entry);
  }

  addDormant(system: string, path: string): void {
    this.dormant.set(system, path);
  }

  /** A line in the game's own language. If `offered` is given, they are the only placeholders that will be filled. */
  add(key: string, line: Line, place: Place, offered?: readonly string[]): void {
    const braced = offered?.map((name) => `{${name}}`) ?? [];
    for (const name of offered ? placeholdersIn(line).filter((each) => !offered.includes(each)) : []) {
      this.report.warn(place, `Nothing fills {${name}} here, so it is shown as it is.${suggest(`{${name}}`, braced)}`);
    }
    this.content.set(key, { line, place, offered });
  }

  /** Keys that start so are of files that could not be read, so nothing is known against their translations. */
  excuse(prefixes: readonly string[]): void {
    this.excused = prefixes;
  }

  /** Reads text/. It comes after every other line has been added. */
  readFolder(gameFolder: string, ownCode: string): void {
    const folder = find(gameFolder, 'text');
    // The game's own language comes first, since the others are read against it.
    const isOwn = (name: string) => Number(languageOfFile(name) === ownCode);
    for (const name of namesIn(folder).sort((a, b) => isOwn(b) - isOwn(a))) {
      const path = join(folder ?? '', name);
      const place = placeOf(path);
      const code = languageOfFile(name);
      if (!JSONC_ENDING.test(name))
        this.report.warn(place, `This is left out. A file of words is named like en.jsonc. ${renaming(path)}`);
      else if (!code)
        this.report.error(place, "Name this file by its language's code, such as fr.jsonc or pt-BR.jsonc.");
      else if (this.texts.has(code))
        this.report.error(place, `There is already a file for ${quote(code)}. Join the two.`);
      else this.texts.set(code, this.readText(path, this.texts.get(ownCode)?.lines));
    }
  }

  /**
   * Checks every language and gives them all, the game's own first. `asked` is given for a game with code of its own,
   * which may also have keys of its own.
   */
  languages(ownCode: string, ownPlace: Place, asked?: readonly Asked[]): Language[] {
    const originals: Lines = new Map([...this.english, ...this.content]);
    const own = this.texts.get(ownCode);
    if (asked && own?.lines) this.adoptKeys(own.lines, originals, asked);
    // A broken file hides some of the keys, which are then not known to be missing.
    const keysAreKnown = !asked || !own || own.lines !== undefined;
    for (const { key, place } of keysAreKnown ? (asked ?? []) : []) {
      if (!originals.has(key)) this.report.error(place, noWordsFor(key, originals.keys(), ownCode));
    }
    const ownLines: Lines = new Map([...originals, ...withOwnNews(own?.lines, this.english)]);
    return [...new Set([ownCode, ...this.texts.keys()])].map((code) => {
      const text: Text = this.texts.get(code) ?? { place: ownPlace, lines: new Map() };
      const ready = (key: string) => this.isReady(key, code, ownCode);
      if (keysAreKnown) this.check(code, text, originals, ready);
      // A missing line is best taken from the same language, then from the game's own.
      const wider = code === base(code) ? undefined : this.texts.get(base(code))?.lines;
      const english = isEnglish(code) && !isEnglish(ownCode) ? [...this.english].filter(([key]) => ready(key)) : [];
      const lines = [
        ...ownLines,
        ...english,
        ...withOwnNews(new Map([...(wider ?? []), ...(text.lines ?? [])]), this.english),
      ];
      return {
        code,
        name: text.name ?? nameOf(code),
        ...(isRightToLeft(code) ? { rightToLeft: true } : {}),
        plurals: pluralsOf(code),
        lines: Object.fromEntries(lines.map(([key, { line }]) => [key, line])),
      };
    });
  }

  /** The lines that text/<code>.jsonc does not give, and whether each is already in that language. */
  absentFrom(code: string, ownCode: string): { key: string; line: Line; ready: boolean }[] {
    const given = this.texts.get(code)?.lines;
    const all = new Map([...this.english, ...this.content, ...(this.texts.get(ownCode)?.lines ?? [])]);
    const absent = [...all].filter(([key, { line }]) => line !== '' && !given?.has(key));
    return absent.map(([key, { line }]) => ({ key, line, ready: this.isReady(key, code, ownCode) }));
  }

  /** Every line that can be translated, as Baize or a content file gives it, and each file in text/ by its language. */
  get sources(): { english: Lines; content: Lines; texts: ReadonlyMap<string, Text> } {
    return { english: this.english, content: this.content, texts: this.texts };
  }

  private isReady(key: string, code: string, ownCode: string): boolean {
    return this.english.has(key) && !this.content.has(key) ? isEnglish(code) : base(code) === base(ownCode);
  }

  private readText(path: string, own?: Lines): Text {
    const document = readDocument(path, this.report);
    const lines =
      document &&
      linesIn(document, this.report, (key) => [this.english, this.content, own].some((known) => known?.has(key)));
    const name = lines?.get(NAME_KEY)?.line;
    lines?.delete(NAME_KEY);
    return { place: placeOf(path), lines, name: typeof name === 'string' ? name : undefined };
  }

  /** Takes in a game's own keys. One that is a letter or two from the engine's was more likely meant to replace it. */
  private adoptKeys(lines: Lines, originals: Lines, asked: readonly Asked[]): void {
    const engineKeys = [...originals.keys()];
    const spelt = new Set(asked.map(({ key }) => key));
    for (const [key, entry] of lines) {
      if (originals.has(key)) continue;
      const meant = spelt.has(key) ? undefined : nearest(key, engineKeys, 2);
      if (meant && !lines.has(meant))
        this.report.warn(entry.place, `Nothing is seen to ask for this. Did you mean ${quote(meant)}?`);
      originals.set(key, { ...entry, offered: ['count'] });
    }
  }

  /** `ready` tells of a key whose original is already in this language. */
  private check(code: string, { place, lines }: Text, originals: Lines, ready: (key: string) => boolean): void {
    if (!lines) return;
    const forms = new Set(categoriesOf(code));
    const dormant = this.warnOfDormant([...lines].filter(([key]) => !originals.has(key)));
    for (const [key, entry] of lines) {
      if (dormant.has(key)) continue;
      const original = originals.get(key);
      checkPlural(entry, forms, this.report);
      if (original) checkPlaceholders(entry, original, this.report);
      else if (!this.excused.some((prefix) => key.startsWith(`${prefix}.`))) this.refuseKey(key, entry, originals);
    }
    const wider = this.texts.get(base(code))?.lines;
    const missing = new Map<string, string[]>();
    for (const [key, { line }] of originals) {
      if (line === '' || lines.has(key) || wider?.has(key) || ready(key)) continue;
      const [group] = key.split('.');
      if (!missing.has(group)) missing.set(group, []);
      missing.get(group)?.push(key);
    }
    // Only a warning, since a new version of Baize may bring new lines and must not break a finished game.
    const cure = `"baize add GAME text ${code}" adds what is missing, ready to translate.`;
    if (missing.size > 0 && !this.texts.has(code)) {
      this.report.warn(place, `There is no text/${code}.jsonc, so Baize's own words are in English. ${cure}`);
      return;
    }
    for (const keys of missing.values()) {
      this.report.warn(place, `There are no words in ${quote(code)} for ${listOf(keys, 'and')}. ${cure}`);
    }
  }

  /** A maker may well bring a system back, so its translation can stay. Gives the keys that are such. */
  private warnOfDormant(unknown: readonly [string, Entry][]): Set<string> {
    const keys = new Set<string>();
    for (const [system, path] of unknown.length > 0 ? this.dormant : []) {
      const document = readDocument(path, this.report);
      const known = document ? linesIn(document, this.report) : new Map();
      // The plural forms of a line that nothing asks for are read as lines of their own.
      const its = unknown.filter(
        ([key]) => known.has(key) || known.has(key.replace(/\.\w+$/, '')) || key.startsWith(`${system}.`),
      );
      for (const [key] of its) keys.add(key);
      const message = `This line, and any others for ${quote(system)}, are left out until ${MANIFEST} has that section.`;
      if (its.length > 0) this.report.warn(its[0][1].place, message);
    }
    return keys;
  }

  private refuseKey(key: string, { place }: Entry, originals: Lines): void {
    const meant = nearest(key, originals.keys());
    const cure = meant ? ` Did you mean ${quote(meant)}?` : ' Remove it.';
    this.report.error(place, `Nothing asks for the words ${quote(key)}.${cure}`);
  }
}

/** `pt` for `pt-BR`. */
const base = (code: string): string => code.split('-')[0];
