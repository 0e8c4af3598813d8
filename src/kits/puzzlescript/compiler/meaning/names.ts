// What each name stands for: the objects, their aliases and the legend.
import { quote } from '../../../../content/names.ts';
import { type Report, WITHOUT_WORD } from '../diagnostic.ts';
import { count, LIMITS } from '../limits.ts';
import type { LegendEntry, ObjectEntry, Word } from '../syntax/tree.ts';
import { KEYWORDS } from './keywords.ts';
import { likeliest } from './suggestion.ts';

export interface Thing {
  entry: ObjectEntry;
  /** Its place in object order, and its layer. Both are -1 until COLLISIONLAYERS has been read. */
  id: number;
  layer: number;
}

export interface Name {
  kind: 'object' | 'property' | 'aggregate';
  /** Where it is defined. A synonym of an object shares the object's `Name`. */
  word: Word;
  /** A definition that went wholly wrong is an aggregate of nothing. Its uses are passed over in silence. */
  members: Thing[];
}

export class Names {
  /** In the order of OBJECTS. */
  readonly objects: Name[] = [];
  readonly aggregates: Name[] = [];
  /** Each with the names on the right of its definition. */
  readonly properties: { name: Name; parts: Name[] }[] = [];
  /** A name that is defined twice keeps both meanings. */
  private readonly meanings = new Map<string, Name[]>();
  private readonly byThing = new Map<Thing, Name>();
  private memberCount = 0;

  constructor(
    objects: ObjectEntry[],
    legend: LegendEntry[],
    private readonly report: Report,
  ) {
    for (const entry of objects) this.addObject(entry);
    this.addLowerCase();
    for (const entry of legend) this.addLegend(entry);
  }

  get isOverfull(): boolean {
    return this.memberCount > LIMITS.members;
  }

  /** The meaning in the legend, in layers and in sounds. */
  first(text: string): Name | undefined {
    return this.meanings.get(text)?.[0];
  }

  /** The meaning in rules and win conditions. */
  last(text: string): Name | undefined {
    const meanings = this.meanings.get(text);
    return meanings?.findLast(({ members }) => members.length > 0) ?? meanings?.[0];
  }

  /** The meaning in a map. */
  glyph(text: string): Name | undefined {
    const meanings = this.meanings.get(text) ?? [];
    const ofKind = (kind: Name['kind']) => meanings.find((name) => name.kind === kind);
    return ofKind('object') ?? ofKind('aggregate') ?? meanings[0];
  }

  nameOf(thing: Thing): Name {
    return this.byThing.get(thing) as Name;
  }

  /** Gives the name that was probably meant, if there is one. */
  reportUnknown(word: Word, outcome: string, weight = 1): Name | undefined {
    if (this.report.isFull) return undefined;
    const meant = likeliest(word.text, this.meanings.keys());
    const cure = meant ? `Did you mean ${quote(meant)}?` : 'Define it in OBJECTS or LEGEND, above its first use.';
    this.report.cause(word, `Nothing is called ${quote(word.spelling)}. ${cure}`, outcome, weight);
    return meant ? this.first(meant) : undefined;
  }

  /** In a `case_sensitive` game, an object called `Player` or `Background` answers to the word in lower case too. */
  private addLowerCase(): void {
    for (const [text, meanings] of [...this.meanings]) {
      const lower = text.toLowerCase();
      if ((lower === 'player' || lower === 'background') && !this.meanings.has(lower))
        this.meanings.set(lower, [...meanings]);
    }
  }

  private addObject(entry: ObjectEntry): void {
    const earlier = this.meanings.get(entry.name.text)?.find((name) => name.word.text === entry.name.text);
    const thing = { entry, id: -1, layer: -1 };
    const name: Name = { kind: 'object', word: entry.name, members: [thing] };
    this.checkKey(entry.name);
    if (!earlier) {
      this.meanings.set(entry.name.text, [name, ...(this.meanings.get(entry.name.text) ?? [])]);
      this.objects.push(name);
      this.byThing.set(thing, name);
    }
    for (const alias of entry.aliases) {
      if (!earlier || this.first(alias.text) !== earlier) this.define(alias, earlier ?? name);
    }
  }

  private addLegend({ key, joiner, members }: LegendEntry): void {
    const parts = members.flatMap((word) => this.findMember(word, key, joiner) ?? []);
    const written = new Set<string>();
    for (const word of members) {
      if (written.has(word.text)) this.report.warn(word, `${quote(word.spelling)} is listed twice. Remove one.`);
      written.add(word.text);
    }
    if (!joiner && parts[0]?.kind === 'object') {
      this.define(key, parts[0]);
      return;
    }
    const isProperty = joiner
      ? joiner === 'or' && parts.some((part) => part.members.length > 0)
      : parts[0]?.kind === 'property';
    const kind = isProperty ? 'property' : 'aggregate';
    const name: Name = { kind, word: key, members: this.hasRoomFor(parts, key) ? flatten(parts, kind) : [] };
    if (kind === 'aggregate') this.aggregates.push(name);
    else this.properties.push({ name, parts });
    this.define(key, name);
  }

  private hasRoomFor(parts: Name[], key: Word): boolean {
    if (this.isOverfull) return false;
    this.memberCount += parts.reduce((sum, { members }) => sum + members.length, 0);
    if (!this.isOverfull) return true;
    this.report.fatal(key, `The legend's names may stand for ${count(LIMITS.members)} objects in all. Shorten it.`);
    return false;
  }

  private findMember(word: Word, key: Word, joiner: LegendEntry['joiner']): Name | undefined {
    const name = this.first(word.text);
    if (word.text === key.text) {
      this.report.error(
        word,
        `${quote(key.spelling)} cannot be defined by itself. Remove it from the right side.`,
        WITHOUT_WORD,
      );
    } else if (!name) {
      this.reportUnknown(word, WITHOUT_WORD);
    } else if (joiner && name.members.length > 0 && name.kind === (joiner === 'or' ? 'aggregate' : 'property')) {
      const other = joiner === 'or' ? 'and' : 'or';
      this.report.error(
        word,
        `${quote(word.spelling)} is made with "${other}", so it cannot be joined with "${joiner}". Name objects here.`,
        WITHOUT_WORD,
      );
    } else {
      return name;
    }
    return undefined;
  }

  private define(key: Word, name: Name): void {
    if (this.first(key.text)?.members.length === 0) this.meanings.delete(key.text);
    this.checkKey(key);
    const meanings = this.meanings.get(key.text);
    if (meanings) meanings.push(name);
    else this.meanings.set(key.text, [name]);
  }

  private checkKey(key: Word): void {
    if (this.meanings.has(key.text)) {
      this.report.error(
        key,
        `The name ${quote(key.spelling)} is already in use. Choose another.`,
        'with both meanings kept',
      );
    } else if (KEYWORDS.has(key.text)) {
      this.report.warn(key, `${quote(key.spelling)} is a keyword, so rules may misread it. Choose another name.`);
    }
  }
}

/**
 * Repeats are thinned out, since definitions built on each other could double in length at every line. Of a property's
 * repeats the last decides rule order. An aggregate keeps two, which is enough to make it clash with itself.
 */
function flatten(parts: Name[], kind: Name['kind']): Thing[] {
  const things = parts.flatMap(({ members }) => members);
  if (kind === 'property') return lastOfEach(things);
  const counts = new Map<Thing, number>();
  return things.filter((thing) => {
    const count = (counts.get(thing) ?? 0) + 1;
    counts.set(thing, count);
    return count <= 2;
  });
}

export const lastOfEach = (things: Thing[]): Thing[] => [...new Set(things.toReversed())].reverse();

export const isSingleLayer = ({ members }: Name): boolean => members.every(({ layer }) => layer === members[0].layer);

export const idsOf = ({ members }: Name): number[] => members.map(({ id }) => id);
