// A view gathers values from several files of a game, such as its words, so that they are edited as if they were one file.

import { Report } from '../../../content/diagnostics.ts';
import { sameData } from '../../../core/data.ts';
import { draftOfFolder, type Draft as GameDraft } from '../../build/draft.ts';
import { applyChange, type Change } from '../changes.ts';
import { stampOf } from '../content-files.ts';
import { Refusal } from '../http.ts';
import type { Draft, Fields, Sheet } from '../protocol.ts';

export interface Gathered<About = unknown> {
  /** Where it is kept, in words. */
  readonly file: string;
  readonly fields: Fields;
  /** Whatever else is needed to show it. */
  readonly about: About;
  /** Adds to a change the writing of one field or, with `undefined`, its removal. */
  write(change: Change, name: string, value: unknown): void;
}

export type Gather = (game: GameDraft, folder: string) => Gathered | Promise<Gathered>;

function sheetOf({ file, fields, about }: Gathered): Sheet {
  return { file, fields, about, stamp: stampOf(Buffer.from(JSON.stringify([fields, about]))) };
}

export class View {
  constructor(
    private readonly folder: string,
    private readonly gather: Gather,
  ) {}

  async read(): Promise<Sheet> {
    return sheetOf(await this.gathered());
  }

  /** Only the fields that differ are written. */
  async changeFor({ stamp, fields }: Draft): Promise<Change> {
    const now = await this.gathered();
    if (sheetOf(now).stamp !== stamp) throw new Refusal(409, 'These have changed since they were opened here.');
    const change: Change = new Map();
    for (const name of Object.keys({ ...now.fields, ...fields })) {
      if (!sameData(now.fields[name], fields[name])) now.write(change, name, fields[name]);
    }
    return change;
  }

  async save(draft: Draft): Promise<Sheet> {
    applyChange(this.folder, await this.changeFor(draft));
    return this.read();
  }

  /** The game need not build, so long as its game.jsonc can be read. */
  private async gathered(): Promise<Gathered> {
    const report = new Report();
    const game = await draftOfFolder(this.folder, report);
    if (game) return this.gather(game, this.folder);
    const [{ file, line, message }] = report.diagnostics;
    throw new Refusal(422, `Mend line ${line} of ${file} first, in the tab Files. ${message}`);
  }
}
