// Gives a content file another id, and follows it in every file that names it. The references are found by building the
// game without the old id: each new fault that points at that id is one. So this serves any kit, with no list of fields.

import { basename, dirname, join, resolve } from 'node:path';
import { findNodeAtLocation, type Node, parseTree } from 'jsonc-parser';
import { type Diagnostic, formatDiagnostic } from '../../content/diagnostics.ts';
import { fieldOf } from '../../content/field-name.ts';
import { idOfFile, JSONC_ENDING, plainSpaces } from '../../content/jsonc.ts';
import { editJsonc } from '../../content/jsonc-edit.ts';
import type { Path } from '../../content/kit.ts';
import { codecOf } from '../../content/text.ts';
import { shapeOf } from '../../content/walk.ts';
import { isRecord } from '../../core/data.ts';
import { type Compiled, compileSurviving } from '../build/compile.ts';
import { filesIn, find, folded, readSource, shown, withUnsaved } from '../build/disk.ts';
import { manifestIn } from '../build/strays.ts';
import { featuresOf, kindsOf } from '../build/systems.ts';
import type { Change } from './changes.ts';
import { bytesAfter, ContentFiles, fieldsIn, type Planned } from './content-files.ts';
import { kindsWithForms } from './forms.ts';
import { Refusal } from './http.ts';
import type { Fields } from './protocol.ts';

/** One fault can hide others until it is mended, so the game is built again up to so many times. */
const MOST_BUILDS = 12;

/** A text in a file: a value, or a field's name. */
interface Written {
  readonly path: Path;
  readonly text: string;
  readonly isName: boolean;
}

/** Inner ones come first, so that replacing one leaves the paths of the rest as they were. */
export function textsIn(value: unknown, path: Path = []): Written[] {
  if (typeof value === 'string') return [{ path, text: value, isName: false }];
  if (Array.isArray(value)) return value.flatMap((item, index) => textsIn(item, [...path, index]));
  return Object.entries(isRecord(value) ? value : {}).flatMap(([text, field]) => [
    ...textsIn(field, [...path, text]),
    { path: [...path, text], text, isName: true },
  ]);
}

/** Only the text between the quotes changes, so a field keeps its place and its comments. */
function respelt(bytes: Uint8Array, { path, isName }: Written, spelling: string): Uint8Array {
  const { text, encode } = codecOf(bytes);
  const found = findNodeAtLocation(parseTree(plainSpaces(text), [], { allowTrailingComma: true }) as Node, [
    ...path,
  ]) as Node;
  const { offset, length } = (isName ? found.parent?.children?.[0] : undefined) ?? found;
  return encode(text.slice(0, offset) + JSON.stringify(spelling) + text.slice(offset + length));
}

const withAt = (value: unknown, [step, ...rest]: string[], update: (old: Fields) => Fields): Fields => {
  const fields = isRecord(value) ? value : {};
  return step === undefined ? update(fields) : { ...fields, [step]: withAt(fields[step], rest, update) };
};

const isWithin = (field: string, outer = ''): boolean =>
  outer !== '' && (field === outer || field.startsWith(`${outer}.`) || field.startsWith(`${outer}[`));

class Renaming {
  readonly change: Change = new Map();
  private readonly isLevel: boolean;

  constructor(
    private readonly files: ContentFiles,
    private readonly built: Compiled,
    private readonly from: string,
    private readonly to: string,
  ) {
    const { kit, data } = built;
    const { name } = files.kind;
    const isKits = kit.kinds?.some((kind) => kind.name === name);
    this.isLevel = kit.editor
      ? kit.editor.kind === name
      : Boolean(isKits && kit.show?.(name, from, data)?.level === from);
    const path = resolve(files.pathOf(from));
    this.change.set(path, null).set(join(dirname(path), `${to}.jsonc`), readSource(path).bytes);
  }

  /** What a build may not point at: translations, fields called `level`, and the lists of old names by which saves follow. */
  followUnchecked(): void {
    const { files, from, to } = this;
    const text = find(files.game, 'text') ?? join(files.game, 'text');
    const [before, after] = [from, to].map((id) => `content.${files.kind.name}.${id}`);
    for (const file of filesIn(text).filter((name) => JSONC_ENDING.test(name))) {
      this.respell(join(text, file), ({ path, isName }) => {
        const [key, outer] = [path.join('.'), path.slice(0, -1).join('.')];
        if (!isName || !isWithin(key, before) || isWithin(outer, before)) return undefined;
        return (after + key.slice(before.length)).slice(outer ? outer.length + 1 : 0);
      });
    }
    const isLevelField = ({ path, text, isName }: Written) => !isName && path.at(-1) === 'level' && text === from;
    const all = kindsWithForms(this.built.kit).filter((kind) => this.isLevel && kind.name !== files.kind.name);
    for (const file of all.flatMap((kind) => new ContentFiles(files.game, kind).paths()))
      this.respell(file, (written) => (isLevelField(written) ? to : undefined));
    this.noteOldName();
  }

  /** Gives whether the fault was a reference, which is now mended. */
  mend({ file, field }: Diagnostic): boolean {
    if (!JSONC_ENDING.test(file)) return false;
    const isReference = ({ path, text }: Written) =>
      folded(text) === folded(this.from) && isWithin(fieldOf(path), field) && !path.includes('renamed');
    return this.respell(file, (written) => (isReference(written) ? this.to : undefined)) || this.nameLevel(file);
  }

  /** A file may mean a level by having its name. Once either is renamed, it must say which. */
  private nameLevel(file: string): boolean {
    const { from, to, isLevel } = this;
    const kind = kindsOf(this.built.kit).find(({ name }) => folded(shown(file)).includes(`content/${name}/`));
    if (!kind || !shapeOf(kind.schema).level || idOfFile(basename(file)) !== (isLevel ? from : to)) return false;
    if (this.fields(file).level !== undefined) return false;
    this.edit(file, { ...this.fields(file), level: isLevel ? to : from });
    return true;
  }

  private noteOldName(): void {
    const { files, from, to } = this;
    const { name } = files.kind;
    const manifest = manifestIn(files.game) as string;
    const homes = featuresOf(this.built.kit)
      .filter((feature) => this.fields(manifest)[feature.name] !== undefined)
      .filter(
        ({ settings }) => (shapeOf(settings).renamed as typeof settings | undefined)?.safeParse({ [name]: {} }).success,
      )
      .map((feature) => [feature.name, 'renamed', name]);
    for (const home of this.isLevel ? [['renamed', 'levels'], ...homes] : homes)
      this.edit(
        manifest,
        withAt(this.fields(manifest), home, (old) => ({ ...old, [to]: undefined, [from]: to })),
      );
  }

  private bytes(file: string): Uint8Array {
    return bytesAfter(this.change, file);
  }

  private fields(file: string): Fields {
    return fieldsIn(this.bytes(file), file);
  }

  private edit(file: string, fields: Fields): void {
    this.change.set(resolve(file), editJsonc(this.bytes(file), fields));
  }

  private respell(file: string, spellingOf: (written: Written) => string | undefined): boolean {
    let isChanged = false;
    for (const written of textsIn(this.fields(file))) {
      const spelling = spellingOf(written);
      if (spelling === undefined) continue;
      this.change.set(resolve(file), respelt(this.bytes(file), written, spelling));
      isChanged = true;
    }
    return isChanged;
  }
}

/** Nothing is written. It throws unless the game builds afterwards. */
export async function renamed(files: ContentFiles, from: string, name: string): Promise<Planned> {
  const id = files.freeId(name);
  const build = () => compileSurviving(files.game, { isQuick: true });
  const first = await build();
  if (!first.game) throw new Refusal(422, "Mend the game's errors first, so that every use of this name can be found.");
  const renaming = new Renaming(files, first.game, from, id);
  renaming.followUnchecked();
  const known = new Set(first.diagnostics.map(({ message }) => message));
  for (let builds = 1; ; builds++) {
    const { game, diagnostics } = await withUnsaved(renaming.change, build);
    const faults = diagnostics.filter(({ message, severity }) => severity === 'error' || !known.has(message));
    if (builds < MOST_BUILDS && faults.filter((fault) => renaming.mend(fault)).length > 0) continue;
    if (game) return { id, change: renaming.change };
    const left = faults
      .filter(({ severity }) => severity === 'error')
      .slice(0, 1)
      .map(formatDiagnostic);
    throw new Refusal(422, `Nothing was renamed, because the game would not build. ${left}`);
  }
}
