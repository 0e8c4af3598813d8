// A kit from outside Baize is found, loaded and checked, and a blank game declares kinds of its own.

import { cpSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { loadGame } from 'baize/tools';
import { describe, expect, it } from 'vitest';
import { Misuse, Report } from '../../src/content/diagnostics.ts';
import { checkGame } from '../../src/tools/build/build.ts';
import { compileGame } from '../../src/tools/build/compile.ts';
import { openManifest } from '../../src/tools/build/game-folder.ts';
import { importFiles } from '../../src/tools/build/import-files.ts';
import { addThing, newGame, writeSchemas } from '../../src/tools/build/scaffold.ts';
import { scriptFor } from '../../src/tools/studio/assets.ts';
import { engineFor } from '../support/engine.ts';
import { copyOf, put, ROOT, scratch } from '../support/folders.ts';

const PEGS = 'test/samples/pegs-kit';
const read = (...path: string[]) => readFileSync(join(...path), 'utf8');

/** A folder with the kit at `place`, and its first game in game/, which calls the kit `name`. */
function beside(place = 'pegs', name = '../pegs') {
  const home = scratch();
  const [kit, game] = [join(home, place), join(home, 'game')];
  cpSync(join(ROOT, PEGS), kit, { recursive: true });
  cpSync(join(kit, 'template'), game, { recursive: true });
  put(game, { 'game.jsonc': { kit: name, id: 'pegs', title: 'Pegs' } });
  const edit = (file: string, from: string, to: string) => {
    expect(read(kit, file)).toContain(from);
    put(kit, { [file]: read(kit, file).replace(from, to) });
    return read(kit, file).split(to)[0].split('\n').length;
  };
  return { home, kit, game, edit };
}

describe('an outside kit', () => {
  it('starts a game that names it by a relative path, takes content and plays', async () => {
    const { home, kit } = beside('my kits é/pegs');
    const game = join(home, 'games/pond');
    await newGame(game, kit);
    expect(read(game, 'game.jsonc')).toContain('"kit": "../../my kits é/pegs"');
    expect(read(game, '.baize/schemas/boards.json')).toContain('How many pegs may be left');
    await addThing(game, 'board', 'Short', new Report());
    await importFiles([join(put(home, { 'Pair.txt': 'oo.\r\n' }), 'Pair.txt')], game, new Report());
    expect(await checkGame(game)).toEqual([]);

    const engine = await engineFor(await loadGame(game), 50, { width: 360, height: 640 });
    expect(engine.debug.levels(engine.state)).toEqual(['line', 'cross', 'pair', 'short']);
    engine.apply((state) => engine.debug.openLevel(state, 'pair'));
    for (const hole of ['0', '2']) engine.input.send('tap', hole);
    await engine.advance(1);
    expect(engine.debug.outcome(engine.state).winners).toEqual([0]);
  });

  it('gives the same page as TypeScript in node_modules as in a folder', async () => {
    const [inFolder, inPackage] = [beside(), beside('node_modules/@maker/pegs', '@maker/pegs')];
    const [one, other] = await Promise.all([inFolder, inPackage].map(({ game }) => compileGame(game)));
    expect(other.diagnostics).toEqual([]);
    expect([other.game.script, other.game.data]).toEqual([one.game.script, one.game.data]);
    await newGame(join(inPackage.home, 'second'), '@maker/pegs');
    expect(read(inPackage.home, 'second/game.jsonc')).toContain('"kit": "@maker/pegs"');
  });

  it('is loaded again only when one of its files has changed', async () => {
    const { game, edit } = beside();
    const open = async () => (await openManifest(game, new Report())).kit;
    const first = await open();
    expect(await open()).toBe(first);
    edit('content/kit.ts', "jump: 'clack'", "jump: 'pop'");
    expect((await open()).sounds).toEqual({ jump: 'pop' });
  });

  it("has its schemas and checks applied to a game's files", async () => {
    const { game } = beside();
    put(game, { 'content/boards/bad.jsonc': '{ "name": "Bad",\n"rows": ["oxo."],\n"mayRemian": 2 }' });
    expect(await checkGame(game)).toMatchObject([
      { line: 2, column: 12, message: 'Draw with "o", "." and spaces only.' },
      { line: 3, message: expect.stringContaining('Did you mean "mayRemain"?') },
    ]);
  });

  it.each([
    ['content/kit.ts', "name: 'pegs',", "name: 'pegs' 1,", /^Expected "}"/],
    ['content/kit.ts', "from 'baize/kit'", "from 'baize/kitt'", /Did you mean "baize\/kit"\?/],
    ['content/kit.ts', 'const boards =', 'null.x; const boards =', /stops as it loads: Cannot read/],
    ['content/kit.ts', 'return { content };', 'return content.x.y;', /stops as it assembles the game/],
    ['content/kit.ts', 'row.search(', 'row.searhc(', /stops as it checks a file: .*searhc/],
    ['rules/rules.ts', 'return { holes, mayRemain };', 'return holes.x.y;', /stops as it opens the level "line"/],
    ['view/page.ts', 'rules,\n', 'rules 1,\n', /^Expected "}"/],
    ['view/page.ts', "label: 'pegs.left'", "label: fetch('x')", /cannot use fetch/],
  ])('is told of a fault at its own line in %s: %s', async (file, from, to, message) => {
    const { kit, game, edit } = beside();
    const line = edit(file, from, to);
    const [first] = await checkGame(game);
    expect({ ...first, file: resolve(first.file) }).toMatchObject({ file: join(kit, file), line });
    expect(first.message).toMatch(message);
  });

  it.each([
    ['export default defineKit', 'export const kit = defineKit', /needs "export default defineKit/],
    ["'../view/page.ts'", "'../view/pgae.ts'", /wrong "page"\. There is no file .*view\/pgae\.ts/],
    ["one: 'board',", '', /wrong "kinds\[0\]\.one"/],
    ["jump: 'clack'", "jump: 'clank'", /wrong "sounds\.jump"\. Name a stock sound: .*clack/],
    ["name: 'pegs'", "name: 'online'", /already a field of game\.jsonc called "online"/],
    ["name: 'boards'", "name: 'presets'", /already a kind of content called "presets"/],
  ])('is refused if it breaks the contract: %s', async (from, to, message) => {
    const { game, edit } = beside();
    edit('content/kit.ts', from, to);
    expect(await checkGame(game)).toMatchObject([{ message: expect.stringMatching(message) }]);
  });

  it.each([
    ['../pges', /There is no folder "\.\.\/pges"/],
    ['./content', /is not a kit/],
    ['content', /For the folder, write "\.\/content"/],
    ['mahjongg', /Did you mean "mahjong"\?/],
  ])('is missed with a cure when game.jsonc says %s', async (name, message) => {
    expect(await checkGame(beside('pegs', name).game)).toMatchObject([
      { field: 'kit', message: expect.stringMatching(message) },
    ]);
  });

  it('leaves the studio a script, which shows the fault, if its editor does not compile', async () => {
    const { game, edit } = beside();
    const line = edit('content/editor.tsx', 'const NEXT', 'const const NEXT');
    expect(await scriptFor((await openManifest(game, new Report())).kit)).toContain(`editor.tsx:${line}:7: error`);
  });

  it('is stopped if it never finishes assembling a game', async () => {
    const { game, edit } = beside();
    edit('content/kit.ts', 'return { content };', 'for (;;);');
    expect(await checkGame(game)).toMatchObject([{ message: expect.stringMatching(/assembles the game.*loop/) }]);
  });

  it('starts no game if it is unknown', async () => {
    await expect(newGame(join(scratch(), 'a'), 'no-such-kit')).rejects.toThrow(Misuse);
  });
});

describe('a blank game with kinds of its own', () => {
  const KINDS = `import { defineKind, reference, whole, words, z } from 'baize/kit';
export const rooms = defineKind({
  name: 'rooms',
  one: 'room',
  schema: z.strictObject({ name: words(), size: whole(2, 9).describe('Its side.'), next: reference('rooms').optional() }),
  template: (title) => JSON.stringify({ name: title, size: 3 }),
});`;
  const gameWith = (files = {}) => copyOf('src/kits/blank/template', { 'src/kinds.ts': KINDS, ...files });

  it('adds, completes and hands them to its code', async () => {
    const game = gameWith();
    await addThing(game, 'room', 'Great hall', new Report());
    await writeSchemas(game, new Report());
    expect(read(game, '.baize/schemas/rooms.json')).toContain('Its side.');
    const { data, script } = (await compileGame(game)).game;
    expect(data.content).toEqual({ rooms: [{ id: 'great-hall', name: 'content.rooms.great-hall.name', size: 3 }] });
    expect(data.languages[0].lines['content.rooms.great-hall.name']).toBe('Great hall');
    expect(script).not.toContain('Its side.');
  });

  it('checks them', async () => {
    const game = gameWith({ 'content/rooms/hall.jsonc': { name: 'Hall', size: 1, next: 'hal' } });
    expect((await checkGame(game)).map(({ field }) => field)).toEqual(['size', 'next']);
  });

  it('is told if the file declares none', async () => {
    expect(await checkGame(gameWith({ 'src/kinds.ts': 'export const a = 1;' }))).toMatchObject([
      { message: expect.stringContaining('exports no kind') },
    ]);
  });
});
