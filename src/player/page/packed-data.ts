// A game's data as its page holds it. Word keys, picture names and picture addresses mostly begin as the one before
// them does, so each is written as the length that it shares and the rest. That takes a tenth off the data.
import type { GameData, Language, Line } from '../game-data.ts';

/** For each text: how many characters it shares with the one before, and then the rest of it. */
type Shortened = (number | string)[];

/** `Omit` would lose every named field, since the data also has one for each system. */
type Untouched = { [Key in keyof GameData as Exclude<Key, 'languages' | 'pictures'>]: GameData[Key] };

interface CompactData extends Untouched {
  readonly languages: (Omit<Language, 'lines'> & { keys: Shortened; lines: Line[] })[];
  readonly pictures: { names: Shortened; addresses: Shortened };
}

function shortened(texts: string[]): Shortened {
  const list: Shortened = [];
  let before = '';
  for (const text of texts) {
    let shared = 0;
    while (shared < text.length && text[shared] === before[shared]) shared++;
    list.push(shared, text.slice(shared));
    before = text;
  }
  return list;
}

function inFull(list: Shortened): string[] {
  const texts: string[] = [];
  let text = '';
  for (let at = 0; at < list.length; at += 2) {
    text = text.slice(0, Number(list[at])) + list[at + 1];
    texts.push(text);
  }
  return texts;
}

const valuesOf = <Value>(record: Readonly<Record<string, Value>>) => Object.keys(record).map((key) => record[key]);

function recordOf<Value>(keys: Shortened, values: Value[]): Record<string, Value> {
  const record: Record<string, Value> = {};
  inFull(keys).forEach((key, index) => {
    Object.defineProperty(record, key, { value: values[index], enumerable: true, writable: true, configurable: true });
  });
  return record;
}

/** An SVG has a # in every colour. An address cannot hold one as it is, but JSON can. */
const withHashes = (address: string) => address.replace(/%23/g, '#');
const withoutHashes = (text: string) => text.replace(/#/g, '%23');

/** A picture that has several names is held once. Its later places hold `%23`, which no other text now has, and the index of its first. */
const heldOnce = (text: string, at: number, all: string[]) =>
  all.indexOf(text) < at ? `%23${all.indexOf(text)}` : text;
const repeated = (text: string, _: number, all: string[]) =>
  text.startsWith('%23') ? all[Number(text.slice(3))] : text;

export const compactData = (data: GameData): CompactData => ({
  ...data,
  languages: data.languages.map((language) => ({
    ...language,
    keys: shortened(Object.keys(language.lines)),
    lines: valuesOf(language.lines),
  })),
  pictures: {
    names: shortened(Object.keys(data.pictures)),
    addresses: shortened(valuesOf(data.pictures).map(withHashes).map(heldOnce)),
  },
});

export const expandData = (data: CompactData): GameData => ({
  ...data,
  languages: data.languages.map(({ keys, ...language }) => ({ ...language, lines: recordOf(keys, language.lines) })),
  pictures: recordOf(data.pictures.names, inFull(data.pictures.addresses).map(repeated).map(withoutHashes)),
});
