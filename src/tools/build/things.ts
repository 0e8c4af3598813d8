// Reads content/<kind>/<id>.jsonc, for the kinds of every part of a game.
import { basename, join } from 'node:path';
import { type Offer, type Place, Report } from '../../content/diagnostics.ts';
import { idOfFile, JSONC_ENDING, parseJsonc } from '../../content/jsonc.ts';
import type { Kind, Thing } from '../../content/kit.ts';
import { byListed, ID, idFrom, quote, suggest } from '../../content/names.ts';
import { type Resolve, validate } from '../../content/validate.ts';
import { shapeOf } from '../../content/walk.ts';
import { copyData, isRecord, own } from '../../core/data.ts';
import { attempt, filesIn, find, folded, isFolder, namesIn, placeOf, readDocument, readText, shown } from './disk.ts';
import { PICTURE_ENDING } from './pictures.ts';
import { renaming } from './strays.ts';

/** Ids, by the name of their kind. */
type Order = Readonly<Record<string, readonly string[]>>;

interface Faultless {
  readonly kind: Kind;
  readonly text: string;
  /** Its words, pictures and references. Asking again gathers them, and shows whether they still mean the same. */
  readonly asked: [Parameters<Resolve>, string][];
  readonly offers: readonly Offer[];
  readonly thing: Thing<unknown>;
}

/** By path. Checking files is most of a watched build, and few of them change. */
const faultless = new Map<string, Faultless>();

/** How many of a file's fields a kind does not know. */
function countStrange({ schema }: Kind, value: unknown): number {
  const known = shapeOf(schema);
  return Object.keys(isRecord(value) ? value : {}).filter((key) => key !== '$schema' && !(key in known)).length;
}

/** Media that is saved among the content belongs in a folder of its own. */
function cureForEnding(path: string): string {
  if (/\.(mp3|m4a|ogg|wav)$/i.test(path)) return 'A recording goes in sounds/, beside content/.';
  return PICTURE_ENDING.test(path) ? 'A picture goes in images/, beside content/.' : renaming(path);
}

/** Finds the files when it is made, so that references can be checked in any order, and reads them later. */
export class Things {
  /** By kind, then by folded id. */
  private readonly files = new Map<string, Map<string, { id: string; path: string }>>();
  private readonly read = new Map<string, Thing<unknown>[]>();
  /** The start of the word keys of each file that was too faulty to read. */
  readonly unread: string[] = [];

  constructor(
    gameFolder: string,
    private readonly kinds: readonly Kind[],
    private readonly report: Report,
  ) {
    const names = kinds.map(({ name }) => name);
    for (const name of names) this.files.set(name, new Map());
    const content = find(gameFolder, 'content');
    for (const name of namesIn(content)) {
      const path = join(content ?? '', name);
      const kind = names.find((each) => folded(each) === folded(name));
      if (kind && isFolder(path)) for (const file of filesIn(path)) this.note(kind, join(path, file));
      else if (isFolder(path)) {
        report.error(
          placeOf(path),
          `This game has no content called ${quote(name)}.${suggest(name, names) || ' Move it out of content/.'}`,
        );
      } else if (JSONC_ENDING.test(name)) {
        const meant = this.kindLike(readDocument(path, new Report())?.value);
        const folder = meant ? `content/${meant.name}/.` : `the folder for its kind.${suggest('', names)}`;
        report.error(placeOf(path), `Move this file into ${folder}`);
      }
    }
  }

  /** The id that a reference means. */
  resolve(kind: string, id: string, from: Place): string {
    const files = this.files.get(kind);
    const found = files?.get(folded(id));
    if (found) return found.id;
    const one = this.kinds.find(({ name }) => name === kind)?.one ?? kind;
    const cure = suggest(id, this.ids(kind));
    this.report.error(from, `There is no ${one} ${quote(id)} in content/${kind}/.${cure || ' Add its file.'}`);
    return id;
  }

  /** `resolverFor` is given the start of a thing's word keys. A kind that is lacking is blamed on `game`. */
  readAll(resolverFor: (prefix: string) => Resolve, game: Place, order: Order = {}): void {
    const { report } = this;
    for (const kind of this.kinds) {
      const compare = byListed(own(order, kind.name));
      const files = [...(this.files.get(kind.name)?.values() ?? [])].sort((a, b) => compare(a.id, b.id));
      if (kind.required && files.length === 0) {
        report.error(
          game,
          `This game needs a ${kind.one} in content/${kind.name}/. Run "baize add GAME ${kind.one} NAME".`,
        );
      }
      const things = files.flatMap(({ id, path }) => {
        const prefix = `content.${kind.name}.${id}`;
        const thing = this.readOne(kind, id, path, resolverFor(prefix));
        if (!thing) this.unread.push(prefix);
        return thing ?? [];
      });
      this.read.set(kind.name, things);
    }
  }

  /** Only warnings, so that deleting a file never stops a build. */
  checkOrder(order: Order, at: Thing<unknown>['at']): void {
    for (const [kind, listed] of Object.entries(order)) {
      const ids = this.ids(kind);
      for (const [index, id] of listed.entries()) {
        if (ids.includes(id)) continue;
        const cure = suggest(id, ids) || ' Remove it.';
        this.report.warn(at(['order', kind, index]), `There is no ${quote(id)} in content/${kind}/.${cure}`);
      }
    }
  }

  ids(kind: string): string[] {
    return [...(this.files.get(kind)?.values() ?? [])].map((file) => file.id);
  }

  all<Value>(kind: Kind<Value>): Thing<Value>[] {
    return [...(this.read.get(kind.name) ?? [])] as Thing<Value>[];
  }

  /** The kind that knows every one of a file's fields, if just one does. */
  private kindLike(value: unknown): Kind | undefined {
    const fitting = this.kinds.filter((kind) => isRecord(value) && countStrange(kind, value) === 0);
    return fitting.length === 1 ? fitting[0] : undefined;
  }

  private readOne(kind: Kind, id: string, path: string, resolve: Resolve): Thing<unknown> | undefined {
    const { report } = this;
    const text = attempt(report, () => readText(path, report));
    if (text === undefined) return undefined;
    const kept = faultless.get(path);
    if (
      kept?.kind === kind &&
      kept.text === text &&
      kept.asked.every(([asked, given]) => resolve(...asked) === given)
    ) {
      report.offers.push(...kept.offers);
      return { ...kept.thing, value: copyData(kept.thing.value) };
    }
    const asked: Faultless['asked'] = [];
    const noting: Resolve = (...question) => asked[asked.push([question, resolve(...question)]) - 1][1];
    const [faults, offered] = [report.size, report.offers.length];
    const document = parseJsonc(text, shown(path), report);
    const meant = document && countStrange(kind, document.value) > 1 ? this.kindLike(document.value) : undefined;
    if (document && meant) {
      report.error(document.at(), `This has the fields of content/${meant.name}/. Move it there.`);
      return undefined;
    }
    const value = document && validate(kind.schema, document, { report, resolve: noting });
    if (!document || value === undefined) return undefined;
    const thing: Thing<unknown> = { id, value, at: (field, within) => document.at(field, within) };
    attempt(report, () => kind.check?.(thing, report));
    if (report.size === faults) faultless.set(path, { kind, text, asked, thing, offers: report.offers.slice(offered) });
    return { ...thing, value: copyData(value) };
  }

  private note(kind: string, path: string): void {
    const place = placeOf(path);
    const id = idOfFile(basename(path));
    const twin = this.files.get(kind)?.get(folded(id));
    if (!JSONC_ENDING.test(path)) {
      const cure = cureForEnding(path);
      this.report.warn(place, `This is left out, because its name does not end in .jsonc. ${cure}`);
    } else if (!ID.test(id)) {
      this.report.error(
        place,
        `A file's name is its id: letters, digits, "-" and "_". Rename it ${idFrom(id, 'first')}.jsonc.`,
      );
    } else if (twin)
      this.report.error(place, `${shown(twin.path)} already has the id ${quote(id)}. Rename one of them.`);
    else this.files.get(kind)?.set(folded(id), { id, path });
  }
}
