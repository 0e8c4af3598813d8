// Holds the source to its shape: which folder may import which, what may reach a page, and who may name a kit.
import { readdirSync, readFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { join, posix } from 'node:path';
import { describe, expect, it } from 'vitest';
import { KIT_NAMES } from '../../src/kits/kits.ts';
import { ROOT } from '../support/folders.ts';
import { circlesIn, importsIn } from '../support/imports.ts';

const PAGE = ['core', 'stage', 'player'];
const SYSTEM = ['system rules', 'system view', 'system content'];
const KIT = ['kit rules', 'kit view', 'kit content'];

/** What each part of src/ may import, besides itself. A kit never imports another kit. */
const MAY_IMPORT: Record<string, string[]> = {
  core: [],
  stage: ['core'],
  player: ['core', 'stage'],
  content: ['core'],
  'system rules': ['core'],
  'system view': [...PAGE, 'system rules'],
  'system content': [...PAGE, 'content', ...SYSTEM],
  'kit rules': ['core'],
  'kit view': [...PAGE, 'kit rules'],
  'kit content': [...PAGE, 'content', ...KIT],
  'kit index': [...PAGE, 'content', ...KIT],
  'kits.ts': ['kit content', 'kit index'],
  'kit.ts': ['core', 'content'],
  'index.ts': PAGE,
  tools: [...PAGE, 'content', ...SYSTEM, 'kits.ts', 'index.ts', 'kit.ts', 'ports'],
};
/** What may be imported for its types alone. */
const MAY_NAME_TYPES: Record<string, string[]> = {
  content: ['player'],
  'system view': ['system content'],
  'kit view': ['kit content'],
  'kits.ts': ['content'],
};
const IN_PAGES = [...PAGE, 'index.ts', 'kit rules', 'kit view', 'system rules', 'system view'];

function partOf(file: string): { part: string; kit?: string } {
  const [folder, name, inside] = file.split('/');
  // Any other folder, such as a compiler or a server, is part of the toolchain.
  const layer = { rules: 'rules', view: 'view', links: 'view', 'index.ts': 'index' }[inside] ?? 'content';
  if (folder === '..') return { part: name };
  if (folder === 'systems') return { part: `system ${layer}` };
  if (folder !== 'kits') return { part: folder };
  return inside ? { kit: name, part: `kit ${layer}` } : { part: name };
}

/** Kits that are written as a maker's would be, with only the package's public names. */
const OUTSIDERS = ['patience'];

const mayImportPublic = (part: string, path: string, typesOnly: boolean): boolean =>
  ['baize', 'baize/cards'].includes(path) || (path === 'baize/kit' && (typesOnly || !IN_PAGES.includes(part)));

function leavesKit(file: string, path: string): boolean {
  if (!path.startsWith('.')) return !/^(node:|preact)/.test(path);
  return partOf(posix.join(posix.dirname(file), path)).kit !== partOf(file).kit;
}

function breachesIn(file: string, text: string): string[] {
  const { part, kit } = partOf(file);
  if (!MAY_IMPORT[part]) return [`${file} is in a folder that this test does not know`];
  const breaches = importsIn(text).filter(({ path, typesOnly }) => {
    if (path.startsWith('baize')) return !kit || !mayImportPublic(part, path, typesOnly);
    if (kit && OUTSIDERS.includes(kit) && leavesKit(file, path)) return true;
    if (!path.startsWith('.')) {
      if (builtinModules.includes(path)) return true;
      if (typesOnly || !IN_PAGES.includes(part)) return false;
      if (path === 'uqr') return !file.startsWith('systems/online/');
      return !path.startsWith('preact') || ['core', 'stage', 'kit rules', 'system rules'].includes(part);
    }
    const to = partOf(posix.join(posix.dirname(file), path));
    if (kit && to.kit && to.kit !== kit) return true;
    return ![part, ...MAY_IMPORT[part], ...((typesOnly && MAY_NAME_TYPES[part]) || [])].includes(to.part);
  });
  return breaches.map(({ path }) => `${file} imports ${path}`);
}

const sources = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.tsx?$/.test(file) && !/\.test\.tsx?$|\btemplate[\\/]/.test(file))
  .map((file) => ({ file: file.replaceAll('\\', '/'), text: readFileSync(join(ROOT, 'src', file), 'utf8') }));

/** Kits and content may tell a maker of journeys in a sentence. Released match events call pieces' paths `journeys`. */
function namesJourney(file: string, text: string): boolean {
  if (!/^(kits|content)\//.test(file)) return /journey/i.test(text);
  const sentences = /\/\*[\s\S]*?\*\/|\/\/.*|\.describe\(\s*(['"]).*\1/g;
  const code = text.replace(sentences, '');
  return /journey/i.test(file.startsWith('kits/match/') ? code.replace(/\bjourneys\b/g, '') : code);
}

it.each([
  ['player/a.ts', '// A journey.', true],
  ['kits/cards/view/a.ts', "if (level === '@journey') return;", true],
  ['kits/match/view/a.ts', 'const book = data.journey;', true],
  ['kits/match/view/a.ts', 'event.journeys.map(step); // On a journey too.', false],
])('would find the journey in %s: %s', (file, text, isFound) => expect(namesJourney(file, text)).toBe(isFound));

describe('the source', () => {
  it('imports only in the allowed directions', () => {
    expect(sources.flatMap(({ text }) => importsIn(text)).length).toBeGreaterThan(sources.length);
    expect(sources.flatMap(({ file, text }) => breachesIn(file, text))).toEqual([]);
  });

  it('has no import circles, not even of types', () => {
    const pair = [
      { file: 'core/a.ts', text: "import type { B } from '../kits/b/index.ts';" },
      { file: 'kits/b/index.ts', text: "export { a } from 'baize';" },
      { file: 'index.ts', text: "const a = await import('./core/a.ts');" },
    ];
    expect(circlesIn(pair)).toEqual(['core/a.ts > kits/b/index.ts > index.ts > core/a.ts']);
    expect(circlesIn(sources)).toEqual([]);
  });

  it('names a kit only in that kit and in the list of kits', () => {
    // A name that is also a plain word counts only where it is used as a kit's. The kits with no rules are not games.
    const kits = KIT_NAMES.filter((kit) => !['blank', 'bare'].includes(kit));
    const naming = sources.flatMap(({ file, text }) => {
      const code = text.replace(/\/\*[\s\S]*?\*\/|(?<=^|\s)\/\/.*/g, '');
      const asKit = (kit) => `(kit|name)\\w* ?([!=]==|\\() ?'${kit}'|(baize|kits)/${kit}\\b`;
      const names = (kit) =>
        new RegExp(['match', 'cards', 'patience'].includes(kit) ? asKit(kit) : kit, 'i').test(code);
      return file.startsWith('kits/') ? [] : kits.filter(names).map((kit) => `${file} names ${kit}`);
    });
    expect(naming).toEqual([]);
  });

  it('names the journey nowhere in the player, the stage, the core, content or the kits', () => {
    const outside = sources.filter(({ file }) => /^(player|stage|core|content|kits)\//.test(file));
    expect(outside.length).toBeGreaterThan(100);
    expect(outside.filter(({ file, text }) => namesJourney(file, text)).map(({ file }) => file)).toEqual([]);
  });

  it("reads a system's data only in that system and in the tools, and lists the systems once", () => {
    const reading = sources.filter(({ text }) => /\bdata\.(journey|sound|online)\b/.test(text));
    expect(reading.filter(({ file }) => !/^(systems|tools)\//.test(file))).toEqual([]);
    const listing = sources.filter(({ text }) => /\b(journey|sound|online)System\b/.test(text)).map(({ file }) => file);
    expect(listing.filter((file) => !file.startsWith('systems/'))).toEqual(['tools/build/systems.ts']);
  });

  it('lets the tools see inside a journey only from tools/journey', () => {
    const seeing = sources.filter(({ file, text }) => {
      // The package's index only passes on the types of a journey's poses.
      const isInside = ({ path }) => /systems\/journey\/(?!view\/mode-id|content\/system)/.test(path);
      return /^tools\/(?!journey\/|index)/.test(file) && importsIn(text).some(isInside);
    });
    expect(seeing.map(({ file }) => file)).toEqual([]);
  });

  it('keeps every file to 400 lines', () => {
    expect(sources.filter(({ text }) => text.split('\n').length > 401).map(({ file }) => file)).toEqual([]);
  });
});

it.each([
  ['core/a.ts', "import { b } from '../player/b.ts';"],
  ['player/a.ts', "import { b } from '../systems/sound/view/b.ts';"],
  ['player/a.ts', "import {\n  z,\n} from 'zod';"],
  ['player/a.ts', "const b = await import('../tools/b.ts');"],
  ['tools/a.ts', "export * from '../kits/match/index.ts';"],
  ['kits/match/rules/a.ts', "import type { B } from '../view/b.ts';"],
  ['kits/match/view/a.ts', "import { b } from '../content/b.ts';"],
  ['kits/match/view/a.ts', "import '../../mahjong/view/b.ts';"],
  ['kits/match/view/a.ts', "import { z } from 'baize/kit';"],
  ['player/a.ts', "import { pose } from 'baize';"],
  ['kits/patience/rules/a.ts', "import type { Rules } from '../../../core/rules.ts';"],
  ['kits/patience/content/a.ts', "import { z } from 'zod';"],
])('would refuse %s: %s', (file, text) => expect(breachesIn(file, text)).toHaveLength(1));
