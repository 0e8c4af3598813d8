// A game once read, from a folder or from a lone file: everything that is known before its code is bundled.

import { join, relative } from 'node:path';
import { Fault, type Place, type Report } from '../../content/diagnostics.ts';
import type { Document } from '../../content/jsonc.ts';
import type { Assembly, Feature, Kit, Reading, SourceFile, Thing } from '../../content/kit.ts';
import { languageCode } from '../../content/language-code.ts';
import { checkRenames, MANIFEST, type Manifest, manifestSchema } from '../../content/manifest.ts';
import { idFrom, nearest, quote } from '../../content/names.ts';

import type { Contribution, Surroundings, System } from '../../content/system.ts';
import { warnOfEncoding } from '../../content/text.ts';

import { type Resolve, validate } from '../../content/validate.ts';
import { isRecord } from '../../core/data.ts';
import type { GameData } from '../../player/game-data.ts';
import { type Code, OWN } from './bundle.ts';
import { attempt, filesIn, find, placeOf, readSource, reportFault } from './disk.ts';
import { entryIn, openManifest } from './game-folder.ts';
import { ownFile, VERSION } from './home.ts';
import { outsideFolderOf } from './kit-lookup.ts';
import { Pictures } from './pictures.ts';
import { run } from './run.ts';
import { codeOfSystems, kitScript, surveyModule } from './script.ts';
import { onlyOtherLike, strayFor, warnOfStrays } from './strays.ts';
import { kindsAdded, kindsOf, manifestSchemaOf, systemsFor, systemsUsed } from './systems.ts';
import { Things } from './things.ts';
import { Words } from './words.ts';

export interface Draft {
  readonly kit: Kit;
  /** Nothing, for a lone file. */
  readonly folder?: string;
  /** Nothing, where there were faults. The rest is still there to be checked. */
  readonly manifest?: Manifest;
  /** Where a field of the manifest is written. */
  readonly inManifest?: Thing<Manifest>['at'];
  readonly assembly?: Assembly;
  readonly systems: readonly System[];
  /** What the systems made of the game, by their names. */
  readonly contributions: ReadonlyMap<string, Contribution>;
  readonly language: { readonly code: string; readonly place: Place };
  readonly code: Code;
  readonly words: Words;
  readonly pictures?: Pictures;
  readonly icon?: ReturnType<Pictures['find']>;
}

function defaultWords(kit: Kit, systems: readonly System[], report: Report): Words {
  const words = new Words(report);
  if (!kit.bare) words.addDefaults(ownFile('player/words.jsonc'));
  // A kit's line takes the place of a system's.
  for (const feature of [...systems, kit]) if (feature.words) words.addDefaults(ownFile(feature.words));
  for (const system of systemsFor(kit)) {
    if (system.words && !systems.includes(system)) words.addDormant(system.name, ownFile(system.words));
  }
  return words;
}

/** The kit as one game needs it, with whatever its assembly adds. */
function extended(kit: Kit, { extension }: Partial<Assembly> = {}, words: Words): Kit {
  if (!extension) return kit;
  if (extension.words) words.addDefaults(ownFile(extension.words));
  return { ...kit, page: extension.page, styles: [...(kit.styles ?? []), ...(extension.styles ?? [])] };
}

export function draftOfFile(kit: Kit, source: SourceFile, report: Report): Draft | undefined {
  warnOfEncoding(source, report);
  const game = kit.lone?.open(source, report);
  const place = { file: source.file };
  if (!game && !report.failed) report.error(place, 'No game can be made from this file.');
  if (!game) return undefined;
  const systems = systemsUsed(kit);
  const words = defaultWords(kit, systems, report);
  words.add('game.title', game.title, place);
  words.add('game.tagline', game.tagline ?? '', place);
  return {
    kit: extended(kit, game, words),
    manifest: { ...manifestSchema.parse({ kit: kit.name, id: 'game', title: '' }), id: game.id ?? idFrom(game.title) },
    assembly: game,
    systems,
    contributions: new Map(),
    language: { code: 'en', place },
    code: { place, generated: game.generated },
    words,
  };
}

function readInside(folder: string, path: string, from: Place, report: Report): SourceFile {
  if (/^([\\/]|[a-z]:)/i.test(path) || relative(folder, join(folder, path.replaceAll('\\', '/'))).startsWith('..')) {
    throw new Fault(from, `${quote(path)} is outside the game. Copy it into the game's folder.`);
  }
  const found = find(folder, path);
  if (found) {
    const source = readSource(found);
    warnOfEncoding(source, report);
    return source;
  }
  const meant = strayFor(folder, path) ?? nearest(path, filesIn(folder)) ?? onlyOtherLike(folder, path);
  const cure = meant ? `Did you mean ${quote(meant)}? The name and the folder must be just the same.` : 'Add it.';
  throw new Fault(from, `There is no file ${quote(path)} in the game. ${cure}`);
}

class FolderReader {
  private readonly words: Words;
  private readonly pictures: Pictures;
  private readonly things: Things;
  private readonly code: Code;
  private readonly systems: System[];
  /** The schema of all of game.jsonc. */
  private readonly whole: ReturnType<typeof manifestSchemaOf>;
  private loading?: Promise<{ exported: unknown } | undefined>;
  private icon?: Draft['icon'];
  private inManifest?: Draft['inManifest'];

  constructor(
    private readonly folder: string,
    private kit: Kit,
    private readonly document: Document,
    private readonly report: Report,
  ) {
    this.systems = systemsUsed(kit, document.value);
    this.whole = manifestSchemaOf(kit, (feature) => feature.settings);
    this.words = defaultWords(kit, this.systems, report);
    this.pictures = new Pictures(folder, report);
    this.things = new Things(folder, kindsOf(kit), report);
    const entry = entryIn(folder);
    this.code = {
      entry,
      kitFolder: outsideFolderOf(kit),
      place: entry ? placeOf(entry) : document.at(['kit']),
      ...codeOfSystems(this.systems),
    };
  }

  async read(): Promise<Draft> {
    const { folder, kit, document, words, pictures } = this;
    if (!this.code.entry && !this.code.kitFolder && !kit.lone) void kitScript(kit, this.code);
    warnOfStrays(folder, kindsOf(kit), this.report);
    await pictures.readFolder();
    const manifest = this.readManifest();
    this.things.readAll((prefix) => this.resolver(prefix), document.at(), manifest?.order);
    this.things.checkOrder(manifest?.order ?? {}, (path) => document.at(path));
    words.excuse(this.things.unread);
    const assembly = await this.assemble();
    await this.checkCode();
    this.kit = extended(kit, assembly, words);
    const { generated } = assembly ?? {};
    const code = generated ? { ...this.code, entry: undefined, place: document.at(['kit']), generated } : this.code;
    const survey = async <Found>(module: string) =>
      manifest && assembly && this.survey<Found>(module, code, manifest, assembly);
    const contributions = await this.assembleSystems({
      kit,
      assembly,
      features: [kit, ...this.systems],
      version: VERSION,
      survey,
    });
    const written = isRecord(document.value) ? document.value.language : undefined;
    const language = { code: languageCode(String(written)) ?? 'en', place: document.at(['language']) };
    words.readFolder(folder, language.code);
    return {
      kit: this.kit,
      folder,
      manifest,
      assembly,
      systems: this.systems,
      contributions,
      language,
      code,
      words,
      pictures,
      icon: this.icon,
      inManifest: this.inManifest,
    };
  }

  private resolver(prefix: string): Resolve {
    return (mark, text, place, names) => {
      if (mark.is === 'reference') return this.things.resolve(mark.kind, text, place);
      if (mark.is === 'picture') return this.pictures.use(text, place, mark.side).name;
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
      this.icon = this.pictures.find(text, place);
      return this.icon.name;
    };
    const value = validate(manifestSchemaOf(this.kit), document, { report, resolve, whole: this.whole }) as
      | Manifest
      | undefined;
    this.inManifest = (path) => document.at(path);
    if (value) checkRenames({ id: value.id, value, at: this.inManifest }, report);
    return value;
  }

  /** The folder as the kit or a system sees it. Nothing, if its section of game.jsonc is at fault. */
  private readingFor({ name, settings }: Feature): Reading<unknown> | undefined {
    const { folder, document, report, whole } = this;
    const value = validate(settings, document, { report, resolve: this.resolver('game'), section: name, whole });
    if (value === undefined) return undefined;
    return {
      report,
      settings: { id: name, value, at: (path = [], within) => document.at([name, ...path], within) },
      all: (kind) => this.things.all(kind),
      ids: (kind) => this.things.ids(kind),
      file: (path, from) => attempt(report, () => readInside(folder, path, from, report)),
      picture: (picture, from) => this.pictures.use(picture, from).picture,
      line: (key, line, from) => this.words.add(key, line, from),
      code: this.code.entry === undefined ? undefined : placeOf(this.code.entry),
      own: () => this.own(),
    };
  }

  private async survey<Found>(module: string, code: Code, manifest: Manifest, { content }: Assembly) {
    const { kit, report } = this;
    if (kit.code && !kit.code.fits(await this.own())) return undefined;
    const { id, version, saved, renamed } = manifest;
    const languages = [{ code: 'en', name: 'English', plurals: '', lines: {} }];
    const data: GameData = { id, version, code: '', languages, pictures: {}, credits: [], saved, renamed, content };
    const { Sandbox } = await import('../sandbox/sandbox.ts');
    try {
      const sandbox = await Sandbox.open<{ survey(): Found }>(surveyModule(kit, code, module), code);
      return await sandbox.ask(data, 'survey', undefined, 'starts').finally(() => sandbox.close());
    } catch (thrown) {
      return reportFault(report, thrown);
    }
  }

  private async assembleSystems(surroundings: Surroundings): Promise<Map<string, Contribution>> {
    const contributions = new Map<string, Contribution>();
    for (const system of systemsFor(this.kit)) {
      if (!this.systems.includes(system)) {
        this.warnOfUnused(system);
        continue;
      }
      const reading = this.readingFor(system);
      const contribution = reading && (await system.assemble?.(reading, surroundings));
      if (contribution) contributions.set(system.name, contribution);
    }
    return contributions;
  }

  private warnOfUnused(system: System): void {
    const { name } = system;
    const [unused] = kindsAdded(this.kit, system).flatMap((kind) => this.things.all(kind));
    if (unused) this.report.warn(unused.at(), `This is left out until ${MANIFEST} has a ${quote(name)} section.`);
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
