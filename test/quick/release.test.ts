// Games written for the first release must go on working, and their players must keep what they stored. The games come
// from git history. The files in samples/release-1 were written by that release: never edit or regenerate them.
import { existsSync, globSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadGame } from 'baize/tools';
import { parse } from 'jsonc-parser';
import { describe, expect, it } from 'vitest';
import { readSave } from '../../src/player/saves/profile.ts';
import { compileGame } from '../../src/tools/build/compile.ts';
import { engineFor } from '../support/engine.ts';
import { put, ROOT } from '../support/folders.ts';
import { released } from '../support/release.ts';
import { baize } from './lab/support.ts';

const OLD = released('examples', 'templates', 'docs', 'src/shell/tokens.css', 'src/kits/mahjong/view/tokens.css');
const SAMPLES = join(ROOT, 'test/samples/release-1');
const GAMES = globSync('{examples,templates}/*', { cwd: OLD }).sort();

const read = (...path: string[]) => readFileSync(join(...path), 'utf8');
const readAll = (cwd: string, pattern: string) =>
  globSync(pattern, { cwd })
    .map((file) => read(cwd, file))
    .join('\n');
const matches = (text: string, pattern: RegExp) => [...new Set(text.match(pattern))];
const having = (file: string) => GAMES.filter((game) => existsSync(join(SAMPLES, game, file)));

describe.each(having('saves.json'))('%s', (name) => {
  const folder = join(OLD, name);

  it('builds, and its play logs verify', async () => {
    const logs = globSync(join(SAMPLES, name, '{levels,journey}.json'));
    const { status, stdout, stderr } = await baize('replay', folder, ...logs, '--json');
    expect(status, stdout + stderr).toBe(0);
    expect(matches(stdout, /(?<="verdict": ?")\w+/g)).toEqual(['verified']);
  });

  it('has the same content hash for every level, and resumes its saves on the same board', async () => {
    const { content, saves } = JSON.parse(read(SAMPLES, name, 'saves.json'));
    const engine = await engineFor(await loadGame(folder), 1);
    const { debug, state: fresh } = engine;
    const hashes = debug.levels(fresh).map((level) => [level, debug.log(debug.openLevel(fresh, level)).content]);
    expect(Object.fromEntries(hashes)).toEqual(content);

    for (const text of saves) {
      const { game: id, profile: stored } = JSON.parse(text);
      const { profile, isWhole } = readSave(text, { id, saved: {}, renamed: { game: [], levels: {}, fields: {} } });
      const { choice, snapshot } = stored.boards[stored.recent[0]];
      // In a try-out no level is locked.
      engine.apply(() => ({ ...fresh, profile, tryOut: true }));
      engine.input.send(choice.level === '@journey' ? 'play' : 'level', choice.level);
      await engine.advance(1);
      const { play, toast } = engine.state;
      expect([isWhole, toast]).toEqual([true, undefined]);
      expect(play.table.snapshot()).toMatchObject(snapshot);
      expect(play.table.length).toBeGreaterThan(0);
    }
  });
});

it.each(GAMES.filter((game) => !having('saves.json').includes(game)))('%s builds', async (name) => {
  expect((await compileGame(join(OLD, name))).diagnostics).toEqual([]);
});

it.each(having('de.jsonc'))('%s keeps every word key, and says a newer word in English', async (name) => {
  // The sample is a whole translation that is still in English, so each line is marked to tell it from the original.
  const { 'title.play': _newer, ...lines } = parse(read(SAMPLES, name, 'de.jsonc').replaceAll('": "', '": "¶'));
  const folder = put(join(released(name), name), { 'text/de.jsonc': lines });
  const { game, diagnostics } = await compileGame(folder, { isQuick: true });
  expect(diagnostics.filter(({ message }) => !message.startsWith('There are no words in'))).toEqual([]);
  const [english, german] = ['en', 'de'].map((code) => game.data.languages.find((each) => each.code === code).lines);
  expect(english).toHaveProperty(['title.play']);
  expect(Object.keys(english)).toEqual(expect.arrayContaining(Object.keys(lines)));
  // News that is now said to "you" keeps the translation that it had.
  const toYou = Object.keys(english).filter((key) => key.startsWith('cards.you.'));
  const twins = toYou.map((key) => [key, lines[key.replace('you', 'news')] ?? english[key]]);
  expect(german).toEqual({ ...english, ...Object.fromEntries(twins), ...lines });
});

it('exports every name that the release did', () => {
  // exports.test.ts holds today's table to the code.
  const exported = (root: string) =>
    matches(read(root, 'docs/limits.md'), /^(\| `baize[\w/]*` |`icons` holds).*/gm).flatMap((row) => {
      const [entry, ...names] = row.match(/`[\w/]+`/g);
      return names.map((name) => `${entry} ${name}`);
    });
  expect(exported(OLD).length).toBeGreaterThan(80);
  expect(exported(ROOT)).toEqual(expect.arrayContaining(exported(OLD)));
});

it('still reads every style token, and has every class that a released stylesheet names', () => {
  const source = readAll(ROOT, 'src/{player,stage,systems,kits}/**/*.{css,ts,tsx}');
  const tokens = matches(readAll(OLD, 'src/**/tokens.css'), /--[\w-]+(?=:)/g);
  expect(tokens.length).toBeGreaterThan(30);
  expect(matches(source, /--[\w-]+/g)).toEqual(expect.arrayContaining(tokens));
  const sheets = readAll(OLD, '{examples,templates}/!(bare|paddle)/style/*.css');
  const classes = matches(sheets, /(?<=\.)[a-z][\w-]*(?=[^{};]*\{)/g);
  expect(matches(source, /[\w-]+/g)).toEqual(expect.arrayContaining(classes));
});
