// A game that has been checked and loaded for the lab, with the workers that play it.

import { Fault, Faults, Report } from '../../content/diagnostics.ts';
import type { Kit } from '../../content/kit.ts';
import type { GameData } from '../../player/game-data.ts';
import { type Compiled, compileGame } from '../build/compile.ts';
import { placeOf, readDocument, withUnsaved } from '../build/disk.ts';
import { folderIfAny } from '../build/game-folder.ts';
import { tasksModule } from '../build/script.ts';
import { manifestIn } from '../build/strays.ts';
import { type Input, type Limits, type Output, Sandbox } from '../sandbox/sandbox.ts';
import type { Outline } from './outline.ts';
import { type Aim, readAims } from './section.ts';
import type { Tasks } from './tasks.ts';

/** Files as they would be once changed, by their paths. */
export type Edits = ReadonlyMap<string, Uint8Array>;

/** Says how much of a stage of the work is done. */
export type Progress = (done: number, total: number, stage?: string) => void;

export const openLab = ({ kit, code }: Compiled, limits: Limits) =>
  Sandbox.open<Tasks>(tasksModule(kit, code, 'tools/lab/tasks.ts'), code, limits);

async function load(game: string) {
  const { game: compiled, diagnostics } = await compileGame(game);
  if (!compiled) throw new Faults(diagnostics);
  if (compiled.kit.bare) {
    throw new Fault(placeOf(game), 'This game is on the bare engine, so it has no rules for a bot to play.');
  }
  return compiled;
}

/** An edit can change which of its kit's modules a game needs, so there is a sandbox for each. */
class Sandboxes {
  private readonly open = new Map<string, Sandbox<Tasks>>();

  constructor(private readonly limits: Limits) {}

  async for(compiled: Compiled): Promise<Sandbox<Tasks>> {
    const page = String(compiled.kit.page);
    const sandbox = this.open.get(page) ?? (await openLab(compiled, this.limits));
    this.open.set(page, sandbox);
    return sandbox;
  }

  async close(): Promise<void> {
    for (const sandbox of this.open.values()) await sandbox.close();
  }
}

export class Subject {
  /** Nothing, for a game that is one file. */
  readonly folder: string | undefined;
  readonly aims: readonly Aim[];

  private constructor(
    readonly game: string,
    readonly data: GameData,
    readonly outline: Outline,
    /** Its kit, as the toolchain knows it. */
    readonly kit: Kit,
    private readonly sandbox: Sandbox<Tasks>,
    private readonly sandboxes: Sandboxes,
  ) {
    const report = new Report();
    this.folder = folderIfAny(game);
    const manifest = this.folder && manifestIn(this.folder);
    const document = manifest && readDocument(manifest, report);
    this.aims = document ? readAims(document, report) : [];
  }

  private static async of(game: string, sandboxes: Sandboxes, compiled: Compiled): Promise<Subject> {
    const { data } = compiled;
    const sandbox = await sandboxes.for(compiled);
    return new Subject(
      game,
      data,
      await sandbox.ask(data, 'outline', undefined, 'starts'),
      compiled.kit,
      sandbox,
      sandboxes,
    );
  }

  /** Opens a game for the length of some work, and then stops its workers. */
  static async use<Made>(game: string, limits: Limits, work: (subject: Subject) => Promise<Made>): Promise<Made> {
    const sandboxes = new Sandboxes(limits);
    try {
      return await work(await Subject.of(game, sandboxes, await load(game)));
    } finally {
      await sandboxes.close();
    }
  }

  get workers(): number {
    return this.sandbox.limits.workers;
  }

  /** The same game with some of its content changed, and nothing written. It is checked as a build would check it. */
  async edited(edits: Edits): Promise<Subject> {
    if (edits.size === 0) return this;
    return Subject.of(this.game, this.sandboxes, await withUnsaved(edits, () => load(this.game)));
  }

  /** If the game's code throws or hangs, `doing` says what it was at. */
  perform<Name extends keyof Tasks>(
    name: Name,
    inputs: Iterable<Input<Tasks[Name]>>,
    take: (output: Output<Tasks[Name]>, input: Input<Tasks[Name]>) => void,
    doing: (input: Input<Tasks[Name]>) => string,
  ): Promise<void> {
    return this.sandbox.askAll(this.data, name, inputs, take, doing);
  }
}
