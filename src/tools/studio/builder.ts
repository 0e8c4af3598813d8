// Builds the game again whenever a file changes, and keeps the last good build while the files are at fault.

import { basename, relative, resolve } from 'node:path';
import { type Diagnostic, hasErrors, Report } from '../../content/diagnostics.ts';
import { idOfFile } from '../../content/jsonc.ts';
import type { Kit } from '../../content/kit.ts';
import type { Situation } from '../../content/situation.ts';
import type { SourceEditor } from '../../content/source-editor.ts';
import type { GameData } from '../../player/game-data.ts';
import { type Compiled, compileSurviving } from '../build/compile.ts';
import { attempt, filesIn, folded, readText, shown, withUnsaved } from '../build/disk.ts';
import { folderIfAny, kitForFile } from '../build/game-folder.ts';
import { lineOf, pageOf } from '../build/html.ts';
import { featuresOf } from '../build/systems.ts';
import { stemOf } from '../build/target.ts';
import { checkCode, checkPresets, presetsIn } from '../checks/checks.ts';
import { ContentFiles } from './content-files.ts';
import { kindsWithForms } from './forms.ts';
import type { Draft, Edited, Opening, Remark, Status } from './protocol.ts';
import { kitNamedIn, standInData } from './stand-in.ts';

const PROBE = 'tools/studio/probe/probe.ts';
/** A game's own code and its presets are tested once the page has had time to load, so that they do not hold it up. */
const BEFORE_TESTS_MS = 400;
const PAGES_KEPT = 8;
const MOST_REMARKS = 200;
const LONGEST_EXCERPT = 400;

function remarksOf(diagnostics: readonly Diagnostic[]): Remark[] {
  const texts = new Map<string, string[] | undefined>();
  const errorsFirst = diagnostics.toSorted((a, b) => Number(a.severity !== 'error') - Number(b.severity !== 'error'));
  return errorsFirst.slice(0, MOST_REMARKS).map((diagnostic) => {
    const { file, line } = diagnostic;
    if (!texts.has(file)) texts.set(file, attempt(new Report(), () => readText(file))?.split('\n'));
    return { ...diagnostic, excerpt: texts.get(file)?.[line - 1]?.slice(0, LONGEST_EXCERPT) };
  });
}

export class Builder {
  status: Status;
  kit?: Kit;
  good?: Compiled;
  /** Nothing, for a game that is one file. */
  readonly folder?: string;
  readonly listeners = new Set<(status: Status) => void>();
  private readonly started = Date.now();
  private readonly pages = new Map<number, string>();
  private count = 0;
  /** The last build whose code has been tried out too. */
  private proven = 0;
  /** Whether the last check of the code had anything to say, which each build must then say again. */
  private hasCodeRemarks = false;
  private testing?: NodeJS.Timeout;

  constructor(
    readonly game: string,
    opening?: Opening,
  ) {
    this.folder = folderIfAny(game);
    const nothing = { build: 0, failed: false, isBare: false, remarks: [], presets: [], kinds: [] };
    this.status = {
      ...nothing,
      session: '',
      game: resolve(game),
      title: stemOf(game),
      isFolder: this.folder !== undefined,
      opening,
    };
  }

  compile() {
    return compileSurviving(this.game, { extras: [PROBE], isQuick: true, isTraced: true });
  }

  /** Gives the number by which a build's page is asked for. */
  keepPage(compiled: Compiled): number {
    this.pages.set(++this.count, pageOf(compiled));
    const older = [...this.pages.keys()].filter((number) => number !== this.status.build && number !== this.proven);
    for (const number of older.slice(0, -PAGES_KEPT)) this.pages.delete(number);
    return this.count;
  }

  page(number: number): string | undefined {
    return this.pages.get(number) ?? this.pages.get(this.status.build);
  }

  /** What the kit's editor draws with. */
  async data(): Promise<GameData | undefined> {
    const { good, folder, kit, status } = this;
    return good?.data ?? (folder && kit ? standInData(folder, kit, status.remarks) : undefined);
  }

  /** The files of each kind that has a form. */
  allFiles(): ContentFiles[] {
    const { folder, kit } = this;
    return folder && kit ? kindsWithForms(kit).map((kind) => new ContentFiles(folder, kind)) : [];
  }

  /** Builds the game as it would be with a draft saved. The remarks are the draft's own, and any error. */
  async tryOut(files: ContentFiles, draft: Draft): Promise<{ game?: Compiled; remarks: Remark[]; page?: number }> {
    const { path, bytes } = files.drafted(draft);
    const { game, diagnostics } = await withUnsaved(new Map([[resolve(path), bytes]]), () => this.compile());
    const remarks = diagnostics.filter(({ file, severity }) => resolve(file) === resolve(path) || severity === 'error');
    return { game, remarks, page: game && this.keepPage(game) };
  }

  /** Where a content file can be seen at work. */
  situationOf(kind: string, id: string, { kit, data }: Compiled, before?: GameData): Situation | undefined {
    const part = featuresOf(kit).find(({ kinds }) => kinds?.some(({ name }) => name === kind));
    return part?.show?.(kind, id, data, before);
  }

  async build(changed: readonly string[]): Promise<void> {
    this.stop();
    const { game, diagnostics, isChecked } = await this.compileChecked();
    const before = this.good?.data;
    this.good = game ?? this.good;
    this.kit = this.good?.kit ?? (await this.kitNamed());
    const { kit, status } = this;
    const things = attempt(new Report(), () => presetsIn(this.game)) ?? [];
    this.publish({
      session: `${this.started} ${kit?.name}`,
      title: game ? lineOf(game.data, 'game.title') : status.title,
      kit: kit?.name,
      isBare: kit?.bare === true,
      hasJourney: this.good && this.good.data.journey !== undefined,
      hasChart: this.good?.hasChart,
      build: game ? this.keepPage(game) : status.build,
      failed: !game,
      remarks: remarksOf(diagnostics),
      presets: things.map(({ id, value }) => ({ id, preset: value })),
      edited: game && changed.length === 1 ? this.editOf(changed[0], game, before) : undefined,
      editor: this.folder && kit?.editor ? { kind: kit.editor.kind, passed: kit.editor.passed } : undefined,
      source: kit?.sourceEditor && this.sourceFor(kit.sourceEditor),
      kinds: this.allFiles().map(({ kind: { name, one } }) => ({ name, one })),
    });
    if (!game) return;
    const files = things.map((thing) => thing.at().file);
    this.testing = setTimeout(() => this.test(game, diagnostics, files, isChecked), BEFORE_TESTS_MS);
  }

  stop(): void {
    clearTimeout(this.testing);
    this.testing = undefined;
  }

  /** New code is checked before any page runs it, since an endless loop would take the studio's tab down with it. */
  private async compileChecked() {
    const { game, diagnostics } = await this.compile();
    const isChecked = game !== undefined && (game.data.code !== this.good?.data.code || this.hasCodeRemarks);
    const found = isChecked ? await checkCode(game) : [];
    this.hasCodeRemarks = isChecked ? found.length > 0 : this.hasCodeRemarks;
    return { game: hasErrors(found) ? undefined : game, diagnostics: [...diagnostics, ...found], isChecked };
  }

  private async test(game: Compiled, diagnostics: readonly Diagnostic[], files: readonly string[], isChecked: boolean) {
    const { testing } = this;
    const found = isChecked ? [] : await checkCode(game);
    if (this.testing !== testing) return;
    if (hasErrors(found)) {
      this.publish({ failed: true, build: this.proven, remarks: remarksOf([...diagnostics, ...found]) });
      return;
    }
    this.proven = this.status.build;
    if (files.length === 0) return;
    // A file may be half saved by now. The build that follows will say.
    const faults = await checkPresets(this.game, game).catch(() => undefined);
    if (!faults || this.testing !== testing) return;
    const faultsIn = (file: string) => faults.filter((fault) => fault.file === file).map(({ message }) => message);
    this.publish({
      remarks: remarksOf([...diagnostics, ...faults]),
      presets: this.status.presets.map((listed, index) => ({ ...listed, faults: faultsIn(files[index]) })),
    });
  }

  private publish(changes: Partial<Status>): void {
    this.status = { ...this.status, ...changes };
    for (const listener of this.listeners) listener(this.status);
  }

  private sourceFor({ file, endings }: SourceEditor): string | undefined {
    if (this.folder) return filesIn(this.folder).find((path) => folded(path) === folded(file));
    return endings.some((ending) => folded(this.game).endsWith(ending)) ? basename(this.game) : undefined;
  }

  private async kitNamed(): Promise<Kit | undefined> {
    return this.folder ? kitNamedIn(this.folder).catch(() => undefined) : kitForFile(this.game);
  }

  private editOf(path: string, game: Compiled, before?: GameData): Edited {
    const file = shown(relative(resolve(this.folder ?? `${this.game}/..`), path));
    const [top, folder, ...rest] = file.split('/');
    if (folded(top) !== 'content' || rest.length === 0) return { file };
    const [kind, id] = [folded(folder), idOfFile(rest[rest.length - 1])];
    return { file, kind, id, situation: this.situationOf(kind, id, game, before) };
  }
}
