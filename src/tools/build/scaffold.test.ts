import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT, scratch } from '../../../test/support/folders.ts';
import { codeGame, compiled, contentGame } from '../../../test/support/games.ts';
import { Misuse, Report } from '../../content/diagnostics.ts';
import { KIT_NAMES, loadKit } from '../../kits/kits.ts';
import { journeySystem } from '../../systems/journey/content/system.ts';
import { importFiles } from './import-files.ts';
import { addThing, emitProject, newGame } from './scaffold.ts';
import { kindsOf } from './systems.ts';

const read = (...path) => readFileSync(join(...path), 'utf8');
const PUZZLE = join(ROOT, 'examples/puzzlescript/game.txt');
const NO_JOURNEY = 'This is left out until game.jsonc has a "journey" section';
/** What is said of new files that nothing uses yet. */
const UNUSED = {
  bare: [],
  cards: ['No card is in this deck', 'No card can fill this slot', NO_JOURNEY],
};

it.each(KIT_NAMES)('starts a %s game that builds, and still does with one of everything added', async (kit) => {
  const folder = join(scratch(), 'Café noir');
  await newGame(folder, kit);
  const first = await compiled(folder);
  expect(first.faults).toEqual([]);
  expect([first.game.data.id, first.game.data.languages[0].lines['game.title']]).toEqual([
    expect.stringMatching(/^cafe-noir-id[0-9a-f]{8}$/),
    'Café noir',
  ]);

  for (const kind of kindsOf(await loadKit(kit))) {
    const [name, id] = kind.one === 'sound' ? ['Won', 'won'] : [`My "new" ${kind.one}`, `my-new-${kind.one}`];
    const [path] = await addThing(folder, kind.one, name, new Report());
    expect(path).toBe(join(folder, 'content', kind.name, `${id}.jsonc`));
    expect(read(path)).toContain('//');
    const schema = JSON.parse(read(dirname(path), /"\$schema": "(.*?)"/.exec(read(path))[1]));
    expect(schema).toMatchObject({ allowTrailingCommas: true, properties: expect.any(Object) });
  }
  for (const language of ['en', 'pl']) await addThing(folder, 'text', language, new Report());
  const { game, faults } = await compiled(folder);
  expect(faults).toEqual(
    (UNUSED[kit] ?? [NO_JOURNEY]).map((warning) => expect.stringContaining(`warning: ${warning}`)),
  );
  expect(game).toBeDefined();
});

it('adds a sound only for a moment that the game has, and lists them', async () => {
  const game = contentGame();
  const add = (name, folder = game) => addThing(folder, 'sound', name, new Report());
  await expect(add('wom')).rejects.toThrow(/"wom"\. Did you mean "won"\? This game's sounds are .*\bshuffle\b/);
  const ofJourneys = Object.keys(journeySystem.sounds)[0];
  await expect(add(ofJourneys)).rejects.toThrow(Misuse);
  expect(readdirSync(join(game, 'content'))).not.toContain('sounds');
  expect(await add(ofJourneys, contentGame({}, { journey: {} }))).toHaveLength(1);
  expect(await add('mine', contentGame({ 'src/game.ts': 'export default {};' }))).toHaveLength(1);
});

it('overwrites nothing', async () => {
  const game = contentGame();
  await expect(newGame(game, 'blank')).rejects.toThrow('already something here');
  await expect(addThing(game, 'layouts', 'Pair', new Report())).rejects.toThrow('already a layout');
  await expect(emitProject(PUZZLE, game, new Report())).rejects.toThrow('would be overwritten');
  expect(readdirSync(game)).toEqual(['content', 'game.jsonc']);
});

it('adds to a translation only what it lacks', async () => {
  const game = codeGame({
    'text/en.jsonc': { hello: 'Hello' },
    'text/fr.jsonc': '{\n  "hello": "Salut" // kept, as is\n}\n',
  });
  await addThing(game, 'text', 'FR', new Report());
  expect(read(game, 'text/fr.jsonc')).toBe('{\n  "hello": "Salut", // kept, as is\n  "game.title": "Sample",\n}\n');
  expect(await addThing(game, 'text', 'fr', new Report())).toEqual([]);
});

it('imports under a free id, once, and even beside a bad file', async () => {
  const layout = '<mahjongg><map name="Pair"><layer z="0"><row y="0" left="0" right="3"/></layer></map></mahjongg>';
  const files = scratch({ 'pair.map': layout, 'bad.map': 'nonsense' });
  const game = contentGame();
  const bring = (...names) =>
    importFiles(
      names.map((name) => join(files, name)),
      game,
      new Report(),
    );
  expect((await bring('pair.map', 'bad.map')).map((path) => basename(path))).toEqual(['pair-2.jsonc']);
  expect(await bring('pair.map')).toEqual([]);
  expect((await compiled(game)).faults).toEqual([]);
});

it('keeps the source that an import replaces', async () => {
  const game = join(scratch(), 'puzzle');
  await newGame(game, 'puzzlescript');
  const before = read(game, 'game.txt');
  await importFiles([PUZZLE], game, new Report());
  expect([read(game, 'game.txt'), read(game, 'game.txt.old')]).toEqual([read(PUZZLE), before]);
  expect(existsSync(join(game, 'game.txt.2.old'))).toBe(false);
});
