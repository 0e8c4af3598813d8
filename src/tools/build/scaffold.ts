// The commands that write a maker's files: `new`, `add` and `emit`. None overwrites anything of theirs.

import { randomBytes } from 'node:crypto';
import { basename, join, relative, resolve } from 'node:path';
import { Fault, Misuse, type Report } from '../../content/diagnostics.ts';
import { JSONC_ENDING } from '../../content/jsonc.ts';
import { editJsonc, valueIn } from '../../content/jsonc-edit.ts';
import type { Kind, Kit } from '../../content/kit.ts';
import { MANIFEST } from '../../content/manifest.ts';
import { idFrom, listOf, nearest, quote, suggest, titleFrom } from '../../content/names.ts';
import { decodeText } from '../../content/text.ts';
import { KIT_NAMES } from '../../kits/kits.ts';
import { sounds } from '../../systems/sound/content/kinds.ts';
import { momentsOf } from '../../systems/sound/content/system.ts';
import { filesIn, find, folded, isFolder, namesIn, placeOf, readSource, readText, shown, statOf } from './disk.ts';
import { schemaFilesOf, withSchema } from './editors.ts';
import { entryIn, folderOf, openManifest } from './game-folder.ts';
import { findKit, isKitPath, kitFolderFor, outsideFolderOf, templateOf } from './kit-lookup.ts';
import { kindsOf, systemsUsed } from './systems.ts';
import { openLoneFile, refuseMissing } from './target.ts';
import { textFileFor } from './translation.ts';
import { writeFiles } from './write.ts';

type File = [path: string, content: string | Uint8Array];

/** For editors and `tsc`, since the build checks no types. It changes nothing in the page. */
const TYPE_CHECKING = `{
  "compilerOptions": {
    "strict": true,
    "noEmit": true,
    "target": "es2022",
    "module": "preserve",
    "allowImportingTsExtensions": true,
    "jsx": "react-jsx",
    "jsxImportSource": "preact"
  },
  "include": ["src"]
}
`;

/** Writes the files, with the editor's schemas brought up to date, and gives the paths of the files. */
export function writeInto(folder: string, kit: Kit, files: File[]): string[] {
  writeFiles([...files, ...schemaFilesOf(kit, folder)]);
  return files.map(([path]) => path);
}

export async function kitOf(folder: string, report: Report): Promise<Kit | undefined> {
  refuseMissing(folder);
  return (await openManifest(folder, report))?.kit;
}

function refuseFull(folder: string): void {
  if (statOf(folder) && (!isFolder(folder) || namesIn(folder).length > 0)) {
    throw new Fault(placeOf(folder), 'There is already something here. Choose a new or empty folder.');
  }
}

/** The kit that `--kit` names, and what the game in `folder` is to call it. A typed path starts at the current folder. */
async function kitToStart(typed: string, folder: string): Promise<{ kit: Kit; called: string }> {
  const isKnown = KIT_NAMES.includes(typed.toLowerCase()) || kitFolderFor(typed, folder);
  const isPath = isKitPath(typed) || (!isKnown && typed !== '' && isFolder(typed));
  if (!isPath && !isKnown) {
    const others = 'A kit from elsewhere is a folder, such as ./my-kit, or a package that is installed.';
    throw new Misuse(`There is no kit ${quote(typed)}.${suggest(typed, KIT_NAMES)} ${others}`);
  }
  if (!isPath) {
    const kit = await findKit(typed, folder, { file: typed });
    return { kit, called: outsideFolderOf(kit) ? typed : kit.name };
  }
  const path = resolve(shown(typed));
  if (!isFolder(path)) throw new Fault(placeOf(typed), "There is no such folder. Name the kit's own.");
  const kit = await findKit(path, folder, placeOf(typed));
  const steps = shown(relative(folder, path));
  return { kit, called: isKitPath(steps) ? steps : `./${steps}` };
}

/** With no title, it is named after its folder. */
export async function newGame(folder: string, kitName: string, title?: string): Promise<string[]> {
  refuseFull(folder);
  const { kit, called } = await kitToStart(kitName, folder);
  const template = templateOf(kit);
  if (!find(template, MANIFEST)) {
    throw new Fault(placeOf(relative('', template)), `A kit keeps its first game here. Add one, with a ${MANIFEST}.`);
  }
  const name = basename(resolve(folder)).normalize('NFC');
  // Games on one site share the browser's storage, and many are called my-game.
  const uniqueId = `${idFrom(name)}-id${randomBytes(4).toString('hex')}`;
  const files = filesIn(template).map((file): File => {
    const path = join(template, file);
    if (!file.endsWith('.jsonc')) return [join(folder, file), readSource(path).bytes];
    const { bytes } = readSource(path);
    const own = { kit: called, id: uniqueId, title: title ?? titleFrom(name) };
    const edited = file === MANIFEST ? editJsonc(bytes, { ...valueIn(bytes), ...own }) : bytes;
    return [join(folder, file), withSchema(file, decodeText(edited))];
  });
  if (!statOf(join(folder, '.gitignore'))) files.push([join(folder, '.gitignore'), 'node_modules/\nout/\n']);
  if (entryIn(template)) files.push([join(folder, 'tsconfig.json'), TYPE_CHECKING]);
  return writeInto(folder, kit, files);
}

export async function writeSchemas(game: string, report: Report): Promise<string[]> {
  const kit = await kitOf(folderOf(game), report);
  const files = kit ? schemaFilesOf(kit, folderOf(game)) : [];
  writeFiles(files);
  return files.map(([path]) => path);
}

/** The folder of a kind, and the path of each file in it by its folded id. */
export function folderOfKind(folder: string, kind: Kind): { path: string; files: Map<string, string> } {
  const path =
    find(folder, `content/${kind.name}`) ?? join(find(folder, 'content') ?? join(folder, 'content'), kind.name);
  const files = filesIn(path).map(
    (file) => [folded(basename(file).replace(JSONC_ENDING, '')), join(path, file)] as const,
  );
  return { path, files: new Map(files) };
}

export const contentText = (kind: Kind, text: string) => withSchema(`content/${kind.name}/new.jsonc`, text);

/** A sound's file is named for the moment at which it is played. A game's own code may have moments of its own. */
function soundCalled(id: string, folder: string, kit: Kit, manifest: unknown): string {
  const names = Object.keys(momentsOf([kit, ...systemsUsed(kit, manifest)])).sort();
  const name = names.find((each) => idFrom(each) === id) ?? (entryIn(folder) && id);
  if (name) return name;
  const meant = nearest(id, names);
  const cure = `${meant ? `Did you mean ${quote(meant)}? ` : ''}This game's sounds are ${listOf(names, 'and')}.`;
  throw new Misuse(`Nothing plays a sound called ${quote(id)}. ${cure}`);
}

export async function addThing(game: string, kindName: string, name: string, report: Report): Promise<string[]> {
  const folder = folderOf(game);
  refuseMissing(folder);
  const opened = await openManifest(folder, report);
  if (!opened) return [];
  const { kit, document } = opened;
  if (folded(kindName) === 'text') return writeInto(folder, kit, await textFileFor(folder, name, report));
  const kinds = kindsOf(kit);
  const kind = kinds.find((each) => [each.name, each.one].includes(folded(kindName)));
  if (!kind) {
    const choices = suggest(kindName, [...kinds.map(({ one }) => one), 'text']);
    throw new Misuse(`A ${kit.name} game has no kind of content called ${quote(kindName)}.${choices}`);
  }
  const title = name.replace(JSONC_ENDING, '');
  const plain = idFrom(title, '');
  if (!plain) throw new Misuse(`${quote(name)} cannot name a file. Use a name with a letter or a digit in it.`);
  const id = kind === sounds ? soundCalled(plain, folder, kit, document.value) : plain;
  const kindFolder = folderOfKind(folder, kind);
  const taken = kindFolder.files.get(folded(id));
  if (taken)
    throw new Fault(placeOf(taken), `There is already a ${kind.one} called ${quote(id)}. Choose another name.`);
  const text = kind.template(title === id ? titleFrom(id) : title);
  return writeInto(folder, kit, [[join(kindFolder.path, `${id}.jsonc`), contentText(kind, text)]]);
}

export async function emitProject(file: string, folder: string, report: Report): Promise<string[]> {
  const { kit, source } = await openLoneFile(file);
  if (!kit.lone?.emit) throw new Fault({ file: source.file }, 'This kind of game cannot be written out as a project.');
  const project = kit.lone.emit(source, report);
  if (!project || report.failed) return [];
  const files = Object.entries(project).map(([path, text]) => [join(folder, path), withSchema(path, text)] as const);
  for (const [path, text] of files) {
    if (!statOf(path) || readText(path) === text) continue;
    throw new Fault(placeOf(path), 'This file would be overwritten. Remove it, or choose another folder with --out.');
  }
  return writeInto(
    folder,
    kit,
    files.map(([path, text]) => [path, text]),
  );
}
