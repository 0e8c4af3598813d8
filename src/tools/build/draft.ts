// A game once read, from a folder or from a lone file: everything that is known before its code is bundled.

import { join, relative } from 'node:path';
import { Fault, type Place, type Report } from '../../content/diagnostics.ts';
import type { Document } from '../../content/jsonc.ts';
import type { Assembly, Kit, Part, Reading, SourceFile } from '../../content/kit.ts';
import { checkRenames, languageCode, MANIFEST, type Manifest, manifestSchema } from '../../content/manifest.ts';
import { idFrom, nearest, quote } from '../../content/names.ts';
import { type Resolve, validate } from '../../content/validate.ts';
import { isRecord } from '../../core/data.ts';
import { assembleBook, KINDS as JOURNEY_KINDS } from '../../systems/journey/content/assemble.ts';
import { looks } from '../../systems/journey/content/goals.ts';
import { journey } from '../../systems/journey/content/part.ts';
import type { Settings as JourneySettings } from '../../systems/journey/content/settings.ts';
import { assembleOnline, ONLINE_EXTRA, type OnlineSettings, onlinePart } from '../../systems/online/content/part.ts';
import { assembleScore, type SoundSettings, soundPart } from '../../systems/sound/content/part.ts';
import { labPart } from '../lab/section.ts';
import { type Code, OWN } from './bundle.ts';
import type { Overlay } from './colour-modes.ts';
import { attempt, filesIn, find, placeOf, readSource, reportFault } from './disk.ts';
import { entryIn, openManifest } from './game-folder.ts';
import { ownFile, VERSION } from './home.ts';
import { kindsOf, manifestSchemaOf, partsUsed } from './parts.ts';
import { addressOf, Pictures } from './pictures.ts';
import { type Running, run } from './run.ts';
import { kitScript } from './script.ts';
import { onlyOtherLike, strayFor, warnOfStrays } from './strays.ts';
import { Things } from './things.ts';
import { Words } from './words.ts';

export interface Draft {
  readonly kit: Kit;
  /** Nothing, for a lone file. */
  readonly folder?: string;
  /** Nothing, where there were faults. The rest is still there to be checked. */
  readonly manifest?: Manifest;
  readonly assembly?: Assembly;
  readonly parts: readonly Part[];
  /** The journey's content, if there is one. */
  readonly book?: unknown;
  /** The tokens that its looks lay over the game's own. */
  readonly looks?: readonly Overlay[];
  readonly score?: unknown;
  readonly online?: ReturnType<typeof assembleOnline>;
  readonly language: { readonly code: string; readonly place: Place };
  readonly code: Code;
  readonly words: Words;
  readonly pictures?: Pictures;
  /** A `data:` address. */
  readonly icon?: string;
}

function defaultWords(kit: Kit, parts: readonly Part[], report: Report): Words {
  const words = new Words(report);
  if (!kit.bare) words.addDefaults(ownFile('player/words.jsonc'));
  for (const part of parts) if (part.words) words.addDefaults(ownFile(part.words));
  return words;
}

export function draftOfFile(kit: Kit, source: SourceFile, report: Report): Draft | undefined {
  const game = kit.lone?.open(source, report);
  const place = { file: source.file };
  if (!game && !report.failed) report.error(place, 'No game can be made from this file.');
  if (!game) return undefined;
  const parts = partsUsed(kit);
  const words = defaultWords(kit, parts, report);
  words.add('game.title', game.title, place);
  words.add('game.tagline', game.tagline ?? '', place);
  return {
    kit,
    manifest: { ...manifestSchema.parse({ kit: kit.name, id: 'game', title: '' }), id: game.id ?? idFrom(game.title) },
    assembly: game,
    parts,
    language: { code: 'en', place },
    code: { place, generated: game.generated },
    words,
  };
}

function readInside(folder: string, path: string, from: Place): SourceFile {
  if (/^([\\/]|[a-z]:)/i.test(path) || relative(folder, join(folder, path.replaceAll('\\', '/'))).startsWith('..')) {
    throw new Fault(from, `${quote(path)} is outside the game. Copy it into the game's folder.`);
  }
  const found = find(folder, path);
  if (found) return readSource(found);
  const meant = strayFor(folder, path) ?? nearest(path, filesIn(folder)) ?? onlyOtherLike(folder, path);
  const cure = meant ? `Did you mean ${quote(meant)}? The name and the folder must be just the same.` : 'Add it.';
  throw new Fault(from, `There is no file ${quote(path)} in the game. ${cure}`);
}

class FolderReader {
  private readonly words: Words;
  private readonly pictures: Pictures;
  private readonly things: Things;
  private readonly code: Code;
  private readonly parts: Part[];
  /** The schema of all of game.jsonc. */
  private readonly whole: ReturnType<typeof manifestSchemaOf>;
  private loading?: Promise<Running<unknown> | undefined>;
  private icon?: string;

  constructor(
    private readonly folder: string,
    private readonly kit: Kit,
    private readonly document: Document,
    private readonly report: Report,
  ) {
    this.parts = partsUsed(kit, document.value);
    this.whole = manifestSchemaOf(kit, (part) => part.settings);
    this.words = defaultWords(kit, this.parts, report);
    this.pictures = new Pictures(folder, report);
    this.things = new Things(folder, kindsOf(kit), report);
    const entry = entryIn(folder);
    this.code = {
      entry,
      place: entry ? placeOf(entry) : document.at(['kit']),
      hasJourney: this.parts.includes(journey),
      ...(this.parts.includes(onlinePart) && { isOnline: true, extras: [ONLINE_EXTRA] }),
    };
  }

  async read(): Promise<Draft> {
    const { folder, kit, document, words, pictures } = this;
    if (!this.code.entry && !kit.lone) void kitScript(kit, this.code);
    warnOfStrays(folder, kindsOf(kit), this.report);
    await pictures.readFolder();
    const manifest = this.readManifest();
    this.things.readAll((prefix) => this.resolver(prefix), document.at());
    words.excuse(this.things.unread);
    const assembly = await this.assemble();
    const book = this.assembleJourney(assembly);
    const score = this.assembleSound(assembly);
    const online = this.assembleOnline();
    await this.checkCode();
    this.readingFor(labPart);
    const written = isRecord(document.value) ? document.value.language : undefined;
    const language = { code: languageCode(String(written)) ?? 'en', place: document.at(['language']) };
    words.readFolder(folder, language.code);
    const { generated } = assembly ?? {};
    const code = generated ? { ...this.code, entry: undefined, place: document.at(['kit']), generated } : this.code;
    return {
      kit,
      folder,
      manifest,
      assembly,
      parts: this.parts,
      book,
      looks: book
        ? this.things.all(looks).map(({ value, at }) => ({ tokens: value.tokens, place: at(['tokens']) }))
        : undefined,
      score,
      online,
      language,
      code,
      words,
      pictures,
      icon: this.icon,
    };
  }

  private resolver(prefix: string): Resolve {
    return (mark, text, place, names) => {
      if (mark.is === 'reference') return this.things.resolve(mark.kind, text, place);
      if (mark.is === 'picture') return this.pictures.use(text, place).name;
      const key = [prefix, ...names].join('.');
      if (/\.(name|title)$/.test(key) && text.trim() === '')
        this.report.warn(place, 'This is empty, so players see and hear no name. Write one between the quotes.');
      this.words.add(key, text, place, mark.placeholders);
      return key;
    };
  }

  private readManifest(): Manifest | undefined {
    const { document, report } = this;
    const usual = this.resolver('game');
    // The tab's icon goes in the page's head, and need not be among the pictures as well.
    const resolve: Resolve = (mark, text, place, names) => {
      if (names[0] !== 'icon') return usual(mark, text, place, names);
      const { name, picture } = this.pictures.find(text, place);
      this.icon = picture && addressOf(picture);
      return name;
    };
    const value = validate(manifestSchemaOf(this.kit), document, { report, resolve, whole: this.whole }) as
      | Manifest
      | undefined;
    if (value) checkRenames({ id: value.id, value, at: (path) => document.at(path) }, report);
    return value;
  }

  /** The folder as a part sees it. Nothing, if its section of game.jsonc is at fault. */
  private readingFor({ name, settings }: Part): Reading<unknown> | undefined {
    const { folder, document, report, whole } = this;
    const value = validate(settings, document, { report, resolve: this.resolver('game'), section: name, whole });
    if (value === undefined) return undefined;
    return {
      report,
      settings: { id: name, value, at: (path = [], within) => document.at([name, ...path], within) },
      all: (kind) => this.things.all(kind),
      ids: (kind) => this.things.ids(kind),
      file: (path, from) => attempt(report, () => readInside(folder, path, from)),
      picture: (picture, from) => this.pictures.use(picture, from).picture,
      line: (key, line, from) => this.words.add(key, line, from),
      code: this.code.entry === undefined ? undefined : placeOf(this.code.entry),
      own: () => this.own(),
    };
  }

  private assembleJourney(assembly: Assembly | undefined): unknown {
    if (!this.code.hasJourney) {
      const [unused] = JOURNEY_KINDS.flatMap((kind) => this.things.all(kind));
      if (unused) this.report.warn(unused.at(), `This is left out until ${MANIFEST} has a "journey" section.`);
      return undefined;
    }
    const reading = this.readingFor(journey) as Reading<JourneySettings> | undefined;
    return reading && assembly?.venue && assembleBook(reading, assembly.venue);
  }

  private assembleSound(assembly: Assembly | undefined): unknown {
    const { sounds: moments } = this.kit;
    const reading = moments && (this.readingFor(soundPart) as Reading<SoundSettings> | undefined);
    const hasJourney = this.code.hasJourney === true;
    return moments && reading && assembleScore(reading, { moments, hasJourney, levels: assembly?.venue?.levels });
  }

  private assembleOnline(): Draft['online'] {
    const reading = this.code.isOnline ? (this.readingFor(onlinePart) as Reading<OnlineSettings>) : undefined;
    return reading && assembleOnline(reading.settings.value, VERSION);
  }

  private async assemble(): Promise<Assembly | undefined> {
    const { kit, report } = this;
    const reading = this.readingFor(kit);
    if (!reading) return undefined;
    const { at } = reading.settings;
    try {
      const assembly = await kit.assemble(reading);
      if (!assembly && !report.failed) report.error(at(), 'No game can be made from this folder.');
      return assembly;
    } catch (thrown) {
      // A kit may trip over content that is already known to be at fault.
      return report.failed && !(thrown instanceof Fault) ? undefined : reportFault(report, thrown);
    }
  }

  private async own(): Promise<unknown> {
    if (this.code.entry) this.loading ??= run(`export { default } from '${OWN}';`, this.code, this.report);
    return (await this.loading)?.exported;
  }

  private async checkCode(): Promise<void> {
    const { kit, code, report } = this;
    if (!kit.code) return;
    const own = await this.own();
    if (!code.entry)
      report.error(code.place, `This kit needs a src/game.ts, whose default export is ${kit.code.exports}.`);
    else if ((await this.loading) && !kit.code.fits(own)) {
      report.error(code.place, `The default export should be ${kit.code.exports}.`);
    }
  }
}

export async function draftOfFolder(folder: string, report: Report): Promise<Draft | undefined> {
  const opened = await openManifest(folder, report);
  return opened && new FolderReader(folder, opened.kit, opened.document, report).read();
}
