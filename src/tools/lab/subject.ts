// A game that has been checked and loaded for the lab, with the workers that play it.

import { type Diagnostic, Fault, Report } from '../../content/diagnostics.ts';
import { throughJson } from '../../core/data.ts';
import type { GameData } from '../../player/game-data.ts';
import type { AnyTabletop } from '../../player/tabletop.ts';
import { compileGame } from '../build/compile.ts';
import { placeOf, readDocument, withUnsaved } from '../build/disk.ts';
import { folderIfAny } from '../build/game-folder.ts';
import { type Running, run } from '../build/run.ts';
import { labModule } from '../build/script.ts';
import { manifestIn } from '../build/strays.ts';
import { type Outline, outlineOf } from './outline.ts';
import { Crash, type Limits, Pool } from './pool.ts';
import { type Aim, readAims } from './section.ts';
import type { Input, Output, Tasks } from './tasks.ts';

/** Faults that stop the lab. They are shown as diagnostics. */
export class Faults extends Error {
  constructor(readonly diagnostics: readonly Diagnostic[]) {
    super(diagnostics.map(({ file, message }) => `${file}: ${message}`).join('\n'));
  }
}

/** Files as they would be once changed, by their paths. */
export type Edits = ReadonlyMap<string, Uint8Array>;

/** Says how much of a stage of the work is done. */
export type Progress = (done: number, total: number, stage?: string) => void;

type Loaded = Running<{ make(data: GameData): AnyTabletop }>;

async function load(game: string) {
  const { game: compiled, diagnostics } = await compileGame(game);
  if (!compiled) throw new Faults(diagnostics);
  if (compiled.kit.bare) {
    throw new Fault(placeOf(game), 'This game is on the bare engine, so it has no rules for a bot to play.');
  }
  // Through JSON, so that it is given exactly what a page is given.
  return { ...compiled, data: throughJson(compiled.data) };
}

export class Subject {
  readonly outline: Outline;
  /** Nothing, for a game that is one file. */
  readonly folder: string | undefined;
  readonly aims: readonly Aim[];

  private constructor(
    readonly game: string,
    readonly data: GameData,
    private readonly loaded: Loaded,
    private readonly report: Report,
    private readonly pool: Pool,
  ) {
    this.outline = outlineOf({ data, tabletop: loaded.exported.make(structuredClone(data)) });
    this.folder = folderIfAny(game);
    const manifest = this.folder && manifestIn(this.folder);
    const document = manifest && readDocument(manifest, report);
    this.aims = document ? readAims(document, report) : [];
  }

  /** Opens a game for the length of some work, and then stops its workers. */
  static async use<Made>(game: string, limits: Limits, work: (subject: Subject) => Promise<Made>): Promise<Made> {
    const { kit, code, data } = await load(game);
    const report = new Report();
    const loaded: Loaded | undefined = await run(labModule(kit, code), code, report);
    if (!loaded) throw new Faults(report.diagnostics);
    const pool = new Pool(loaded.script, limits);
    try {
      return await work(new Subject(game, data, loaded, report, pool));
    } finally {
      await pool.close();
    }
  }

  get workers(): number {
    return this.pool.limits.workers;
  }

  /** The same game with some of its content changed, and nothing written. It is checked as a build would check it. */
  async edited(edits: Edits): Promise<Subject> {
    if (edits.size === 0) return this;
    const { data } = await withUnsaved(edits, () => load(this.game));
    return new Subject(this.game, data, this.loaded, this.report, this.pool);
  }

  /** If the game's code throws, `doing` says what it was at. */
  async perform<Name extends keyof Tasks>(
    name: Name,
    inputs: Iterable<Input<Name>>,
    take: (output: Output<Name>, input: Input<Name>) => void,
    doing: (input: Input<Name>) => string,
  ): Promise<void> {
    try {
      await this.pool.run(this.data, name, inputs, take);
    } catch (thrown) {
      if (!(thrown instanceof Crash)) throw thrown;
      this.loaded.blame(thrown.thrown, doing(thrown.input));
      throw new Faults(this.report.diagnostics);
    }
  }
}
