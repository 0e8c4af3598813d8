// The server's side of making a game: starting one, its files as text, and what the lab says of its levels.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, vi } from 'vitest';
import { Builder } from '../../../src/tools/studio/builder.ts';
import { measure } from '../../../src/tools/studio/measure.ts';
import { TextFiles } from '../../../src/tools/studio/text-files.ts';
import { welcomeAnswers } from '../../../src/tools/studio/welcome.ts';
import { copyOf, put, scratch } from '../../support/folders.ts';

const stream = { signal: new AbortController().signal, send() {} };

describe('a studio with no game', () => {
  it('lists games apart from other folders, and opens only a game', async () => {
    const home = scratch({ 'reef/game.jsonc': '{', 'photos/a.png': '', 'maze.txt': '', 'list.doc': '' });
    const open = vi.fn();
    const answers = welcomeAnswers(home, open);
    expect(await answers['/place']({}, stream)).toMatchObject({
      games: [{ name: 'maze.txt' }, { name: 'reef' }],
      folders: [{ name: 'photos' }],
    });
    await expect(answers['/open']({ path: 'photos' }, stream)).rejects.toThrow('is not a game');
    expect(open).not.toHaveBeenCalled();
  });

  it('starts a game in a new folder, whatever its name, and in no folder that is taken', async () => {
    const home = scratch({ 'taken/notes.md': 'Mine' });
    const start = (name, kit = 'blank') => welcomeAnswers(home, vi.fn())['/start']({ within: home, name, kit }, stream);
    await expect(start('Taken')).rejects.toThrow('already a folder');
    await expect(start('..')).rejects.toThrow('a letter or a digit');
    await expect(start('Other', 'chess')).rejects.toThrow('There is no kit');
    await start('Cats / "Dogs"');
    expect(readdirSync(home)).toEqual(['cats-dogs', 'taken']);
    expect(readFileSync(join(home, 'cats-dogs/game.jsonc'), 'utf8')).toContain('"title": "Cats / \\"Dogs\\""');
  });
});

describe('files as text', () => {
  it.each([
    ['utf8', '\ufeffa\r\nb\r\n', '\ufeffa\r\nb\r\né'],
    ['utf16le', '\ufeffone\r\ntwo\r\n', '\ufeffone\r\ntwo\r\né'],
    ['latin1', '/* Café crème */\n', '/* Café crème */\né'],
  ] as const)('keeps %s, its mark and its line ends', (encoding, before, after) => {
    const game = scratch({ 'style/a.css': Buffer.from(before, encoding) });
    const texts = new TextFiles(game);
    const { stamp, fields } = texts.read('style/a.css');
    const draft = { id: 'style/a.css', stamp, fields: { text: `${fields.text}é` } };
    texts.save(draft);
    expect(readFileSync(join(game, 'style/a.css'), encoding)).toBe(after);
    expect(() => texts.save(draft)).toThrow('has changed since');
  });

  it("has only the game's own files", () => {
    const home = scratch({ 'game/src/game.ts': '', 'game/out/notes.txt': '', 'maze.txt': '', 'other.txt': '' });
    const texts = new TextFiles(join(home, 'game'));
    expect(() => texts.read('../other.txt')).toThrow('There is no file');
    expect(() => texts.add('src/../../new.ts')).toThrow('Name it like');
    expect(() => texts.add('src/Game.ts')).toThrow('already a file');
    texts.add('style/new.css');
    expect(texts.list().map(({ id }) => id)).toEqual(['src/game.ts', 'style/new.css']);
    expect(new TextFiles(join(home, 'maze.txt')).list().map(({ id }) => id)).toEqual(['maze.txt']);
  });
});

describe('the lab', () => {
  async function findingsOn(game, asked) {
    const builder = new Builder(game);
    await builder.build([]);
    builder.stop();
    return measure(builder, { games: 1, ...asked }, stream);
  }
  const change = (game, file, from, to) =>
    put(game, { [file]: readFileSync(join(game, file), 'utf8').replace(from, to) });

  it('tells an impossible puzzle from one that can be won, and takes aims for levels by number', async () => {
    const game = copyOf('src/kits/puzzlescript/template');
    change(game, 'game.txt', '#Pf..o#', '#fP..o#');
    change(
      game,
      'game.jsonc',
      '"format"',
      '"lab": { "aims": [{ "for": "levels", "only": ["1", "2"], "percent": [0, 50] }] }, $&',
    );
    const { verdicts, leftOut, report } = await findingsOn(game, { what: 'aims' });
    expect(verdicts.map(({ text }) => text)).toEqual(['Impossible', 'Can be won in 7 steps']);
    expect(leftOut).toEqual([
      { name: 'Level 1', why: 'It is impossible, so no bot could win it.' },
      { name: 'Level 3', why: 'No aim is for it.' },
    ]);
    expect(['Level 1', 'Level 2'].map((name) => report.includes(name))).toEqual([false, true]);
  });

  it('charts an aim for stars', async () => {
    const game = copyOf('src/kits/match/template');
    const aim = '{ "for": "levels", "only": ["1"], "stars": 2, "percent": [0, 100] }';
    change(game, 'game.jsonc', '"format"', `"lab": { "aims": [${aim}] }, $&`);
    expect((await findingsOn(game, { what: 'aims' })).report).toContain('First polish: 2 stars');
  });

  it('plays with the bot and the difficulty chosen, and names a level that players are not offered', async () => {
    const game = copyOf('src/kits/match/template');
    change(game, 'content/levels/2-cold-heart.jsonc', '"moves"', '"freePlay": false, $&');
    const { leftOut, report } = await findingsOn(game, {
      what: 'levels',
      bot: 'random',
      options: { difficulty: 'hard' },
    });
    expect(report).toContain('random bot, difficulty hard');
    expect(leftOut).toEqual([{ name: 'Cold heart', why: expect.stringContaining("not in the player's list") }]);
  });
});
