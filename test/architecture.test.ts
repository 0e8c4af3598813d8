// Holds the source to its shape: which folder may import which, what may reach a page, and who may name a kit.
import { readdirSync, readFileSync } from 'node:fs';
import { builtinModules } from 'node:module';
import { join, posix } from 'node:path';
import { describe, expect, it } from 'vitest';
import { KIT_NAMES } from '../src/kits/kits.ts';
import { ROOT } from './support/folders.ts';

const RULES = ['core', 'effects', 'bots'];
const VIEW = [...RULES, 'engine', 'stage', 'audio', 'net', 'shell'];
const PAGE = [...VIEW, 'app', 'journey rules', 'journey view'];
const TOOLS = [...PAGE, 'content', 'journey content', 'sound', 'online', 'presets', 'lab', 'build', 'relay', 'kits.ts'];

/** What each part of src/ may import, besides itself. A kit never imports another kit. */
const MAY_IMPORT: Record<string, string[]> = {
  core: [],
  effects: ['core'],
  bots: ['core'],
  engine: [],
  stage: ['core', 'engine'],
  audio: ['core'],
  net: ['core', 'bots'],
  shell: ['core', 'engine', 'stage', 'audio'],
  content: ['core', 'effects'],
  sound: ['core', 'audio', 'content'],
  online: ['core', 'net', 'content'],
  'kit rules': RULES,
  'kit view': [...VIEW, 'kit rules'],
  'kit content': [...VIEW, 'content', 'kit rules', 'kit view', 'kit godot'],
  'kit godot': [...TOOLS, 'kit rules', 'kit view'],
  'kit index': [...VIEW, 'content', 'kit rules', 'kit view', 'kit content'],
  'journey rules': RULES,
  'journey view': [...VIEW, 'journey rules'],
  'journey content': [...VIEW, 'content', 'journey rules', 'journey view'],
  'kits.ts': ['kit content'],
  app: PAGE,
  'index.ts': PAGE,
  lab: TOOLS,
  build: TOOLS,
  presets: TOOLS,
  relay: TOOLS,
  package: TOOLS,
  playtest: TOOLS,
  'tools.ts': TOOLS,
  studio: TOOLS,
  cli: [...TOOLS, 'studio', 'package', 'playtest'],
};
/** What may be imported for its types alone. */
const MAY_NAME_TYPES: Record<string, string[]> = {
  engine: ['core'],
  content: ['shell'],
  shell: ['effects', 'bots'],
  'journey view': ['journey content'],
  'kit view': ['kit content'],
  'kits.ts': ['content'],
};
const IN_PAGES = [...PAGE, 'index.ts', 'kit rules', 'kit view'];

function partOf(file: string): { part: string; kit?: string } {
  const [folder, kit, inside] = file.split('/');
  if (folder === 'journey') return { part: `journey ${kit}` };
  if (folder !== 'kits') return { part: folder };
  if (!inside) return { part: kit };
  // Any other folder of a kit, such as a compiler, is part of its toolchain.
  return {
    kit,
    part: `kit ${inside === 'index.ts' ? 'index' : ['rules', 'view', 'godot'].includes(inside) ? inside : 'content'}`,
  };
}

/** Imports are found at the start of a line, which passes over those that a code generator holds in strings. */
function importsIn(text: string): { path: string; typesOnly: boolean }[] {
  const code = text.replace(
    /\/\*[\s\S]*?\*\/|(?<=^|\s)\/\/.*|'(?:\\.|[^'\\\n])*'|"(?:\\.|[^"\\\n])*"|`(?:\\.|[^`\\])*`/g,
    (piece) => (piece.startsWith("'") ? piece : ''),
  );
  const statements = code.matchAll(
    /^(?:import|export)( type)?\s(?:[^;'=(]*?\sfrom )?'([^']+)'|(typeof )?\bimport\('([^']+)'\)/gm,
  );
  return [...statements].map((found) => ({ path: found[2] ?? found[4], typesOnly: Boolean(found[1] ?? found[3]) }));
}

function breachesIn(file: string, text: string): string[] {
  const { part, kit } = partOf(file);
  if (!MAY_IMPORT[part]) return [`${file} is in a folder that this test does not know`];
  const breaches = importsIn(text).filter(({ path, typesOnly }) => {
    if (!path.startsWith('.')) {
      if (builtinModules.includes(path) || path.startsWith('baize')) return true;
      if (typesOnly || !IN_PAGES.includes(part)) return false;
      if (path === 'uqr') return part !== 'net';
      return !path.startsWith('preact') || [...RULES, 'engine', 'kit rules', 'journey rules'].includes(part);
    }
    const to = partOf(posix.join(posix.dirname(file), path));
    if (kit && to.kit && to.kit !== kit) return true;
    return ![part, ...MAY_IMPORT[part], ...((typesOnly && MAY_NAME_TYPES[part]) || [])].includes(to.part);
  });
  return breaches.map(({ path }) => `${file} imports ${path}`);
}

const sources = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
  .filter((file) => /\.tsx?$/.test(file) && !/\.test\.tsx?$/.test(file))
  .map((file) => ({ file: file.replaceAll('\\', '/'), text: readFileSync(join(ROOT, 'src', file), 'utf8') }));

describe('the source', () => {
  it('imports only in the allowed directions', () => {
    expect(sources.flatMap(({ text }) => importsIn(text)).length).toBeGreaterThan(sources.length);
    expect(sources.flatMap(({ file, text }) => breachesIn(file, text))).toEqual([]);
  });

  it('names a kit only in that kit and in the list of kits', () => {
    // A name that is also a plain word counts only where it is used as a kit's. The kits with no rules are not games.
    const kits = KIT_NAMES.filter((kit) => !['blank', 'bare'].includes(kit));
    const naming = sources.flatMap(({ file, text }) => {
      const code = text.replace(/\/\*[\s\S]*?\*\/|(?<=^|\s)\/\/.*/g, '');
      const asKit = (kit) => `(kit|name)\\w* ?([!=]==|\\() ?'${kit}'|(baize|kits|templates)/${kit}\\b`;
      const names = (kit) => new RegExp(['match', 'cards'].includes(kit) ? asKit(kit) : kit, 'i').test(code);
      return file.startsWith('kits/') ? [] : kits.filter(names).map((kit) => `${file} names ${kit}`);
    });
    expect(naming).toEqual([]);
  });

  it('keeps every file to 400 lines', () => {
    expect(sources.filter(({ text }) => text.split('\n').length > 401).map(({ file }) => file)).toEqual([]);
  });
});

it.each([
  ['core/a.ts', "import { b } from '../shell/b.ts';"],
  ['engine/a.ts', "import { b } from '../core/b.ts';"],
  ['shell/a.ts', "import {\n  z,\n} from 'zod';"],
  ['app/a.ts', "const b = await import('../build/b.ts');"],
  ['build/a.ts', "export * from '../kits/match/index.ts';"],
  ['kits/match/rules/a.ts', "import type { B } from '../view/b.ts';"],
  ['kits/match/view/a.ts', "import { b } from '../content/b.ts';"],
  ['kits/match/view/a.ts', "import '../../mahjong/view/b.ts';"],
])('would refuse %s: %s', (file, text) => expect(breachesIn(file, text)).toHaveLength(1));
