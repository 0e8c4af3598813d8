// The slips that a new maker makes in a game's folder, and all that `check` then says.
import { mkdirSync, readFileSync, renameSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { describe, expect, it } from 'vitest';
import { formatDiagnostic } from '../../src/content/diagnostics.ts';
import { buildGame, checkGame } from '../../src/tools/build/build.ts';
import { copyOf, put, scratch } from '../support/folders.ts';
import { compiled, SQUARE } from '../support/games.ts';
import { baize } from './lab/support.ts';

const LEVEL = 'content/levels/2-cold-heart.jsonc';
const LOOK = 'style/look.css';

const moving = (from, to) => (game) => {
  mkdirSync(dirname(join(game, to)), { recursive: true });
  renameSync(join(game, from), join(game, to));
};
const editing = (file, was, now) => (game) => {
  const text = readFileSync(join(game, file), 'utf8');
  expect(text).toContain(was);
  put(game, { [file]: text.replace(was, now) });
};
const adding = (files) => (game) => put(game, files);

async function told(source, ...slips) {
  const game = copyOf(source);
  for (const slip of slips) slip(game);
  const start = `${game.replaceAll('\\', '/')}/`;
  return (await checkGame(game)).map((each) => formatDiagnostic(each).replace(start, ''));
}

let solutions;
async function solved() {
  if (!solutions) {
    const game = copyOf('src/kits/puzzlescript/template');
    await baize('solve', game, '--write');
    solutions = { 'solutions.json': readFileSync(join(game, 'solutions.json')) };
  }
  return solutions;
}

const says = (...lines) => lines.map((line) => expect.stringMatching(line));

describe('a file in the wrong place, or under the wrong name', () => {
  it.each([
    [LEVEL, 'cold.jsonc', /^cold.jsonc:1:1: warning: This is left out. Move it .* content\/levels\//],
    [LEVEL, 'content/cold.jsonc', /error: Move this file into content\/levels\/\.$/],
    [LEVEL, 'content/kinds/cold.jsonc', /error: This has the fields of content\/levels\/. Move it there.$/],
    [LEVEL, `${LEVEL}.txt`, /warning: .* Rename it 2-cold-heart.jsonc. Notepad adds .txt/],
    ['game.jsonc', 'game.jsonc.txt', /^game.jsonc.txt:1:1: error: .* Rename it game.jsonc. Notepad adds/],
    ['style', 'styles', /^styles:1:1: warning: This is left out. Rename it "style".$/],
    [LOOK, 'look.css', /^look.css:1:1: warning: This is left out. Move it into style\/.$/],
    ['images/cover.svg', 'art/Cover.svg', /no picture "cover" in images\/. Move "art\/Cover.svg" there.$/],
    ['images/cover.svg', 'images/art/cover.svg', /Did you mean "art\/cover"\?$/],
    ['images/cover.svg', 'images/cover.svg.txt', /Save "cover.svg.txt" with the ending .svg/],
    ['images/cover.svg', 'images/splash.svg', /Add it as an SVG.* Or use .*"splash"/],
  ])('%s as %s', async (from, to, line) => {
    expect(await told('src/kits/match/template', moving(from, to))).toEqual(says(line));
  });

  it.each(['game.txt.txt', 'snow.txt'])('a source as %s', async (name) => {
    expect(await told('src/kits/puzzlescript/template', moving('game.txt', name))).toEqual(
      says(`Did you mean "${name}"`),
    );
  });

  it('a folder of content beside content/', async () => {
    expect(await told('src/kits/match/template', adding({ 'hardships/fog.jsonc': {} }))).toEqual(
      says(/Move it into content/),
    );
  });

  it('a recording among the content', async () => {
    expect(await told('src/kits/match/template', adding({ 'content/sounds/won.mp3': 'ID3' }))).toEqual(
      says(/goes in sounds/),
    );
  });

  it("lets a project's other files be", async () => {
    const files = { 'README.md': '#', 'shot.svg': SQUARE, 'biome.jsonc': {}, 'test/a.js': '', 'levels/ideas.md': '' };
    expect(await told('src/kits/match/template', adding(files))).toEqual([]);
  });
});

it.each([
  [LEVEL, '"Cold heart"'],
  ['game.jsonc', '"Gem Box"'],
])('a name in %s that is left empty', async (file, name) => {
  expect(await told('src/kits/match/template', editing(file, name, '" "'))).toEqual(says(/warning: .*This is empty/));
});

it("a verb with nothing to do, at its file's whole path", async () => {
  const game = copyOf('src/kits/match/template', { 'src/game.ts': 'export default { verbs: { melt: {} } };' });
  const [{ file, message }] = await checkGame(game);
  expect([resolve(file), message]).toEqual([join(game, 'src/game.ts'), expect.stringContaining('needs a function')]);
});

describe('a command that names the wrong thing', () => {
  it.each(['content/levels', LEVEL, 'pond'])('%s, inside a game', async (inside) => {
    const [{ message }] = await checkGame(join(copyOf('src/kits/match/template'), inside));
    expect(message).toMatch(/For the game "baize-\w+", write ".*baize-\w+" from where you are/);
  });

  it('the start of a name, with no accents', async () => {
    const [{ message }] = await checkGame(join(scratch({ 'Étang bleu/game.jsonc': {} }), 'etang'));
    expect(message).toContain('Did you mean "Étang bleu"?');
  });

  it('a page with no ending, or a page in place of its game', async () => {
    const [game, folder] = [copyOf('src/kits/bare/template'), scratch()];
    const { diagnostics } = await buildGame(game, { out: join(folder, 'site') });
    renameSync(join(folder, 'site'), join(folder, 'site.html'));
    const messages = [...diagnostics, ...(await checkGame(join(folder, 'site.html')))].map(({ message }) => message);
    expect(messages).toEqual(says(/ends in .html/, /Name the game's own folder/));
  });
});

describe('a slip in content', () => {
  it.each([
    ['game.jsonc', '"badgeChance": 3', '"online": {}', /match.online: .* It belongs in the outermost \{ \}/],
    ['game.jsonc', '"icon": "icon"', '"badgeChance": 3', /badgeChance: .* It belongs inside "match"/],
    [LEVEL, '"goals": { "collect": { "ruby": 20 } }', '"collect": {}', /It belongs inside "goals"/],
    [LEVEL, '"cover": "ice"', '"cover": "ｉｃｅ "', /Did you mean "ice"\?/],
  ])('%s: %s as %s', async (file, was, now, line) => {
    expect(await told('src/kits/match/template', editing(file, was, now))).toEqual(says(line));
  });

  it.each([
    [':root { --tabel: #1a1240; }', /own.css:1:18: warning: Nothing reads --tabel. Did you mean --table\?/],
    [':root { --table: #1a1240\n --bar: #000; }', /own.css:1:18: error: A semicolon is missing/],
    [':root { --table: 1a1240; }', /own.css:1:18: warning: --table should be a colour/],
    ['p { background: url(cover.svg) }', /Did you mean "..\/images\/cover.svg"\?/],
  ])('%j', async (css, line) => {
    expect(await told('src/kits/match/template', adding({ 'style/own.css': css }))).toEqual(says(line));
  });

  it("lets a maker's own token be, however like Baize's, if it is read", async () => {
    const css = ':root { --tables: #123456; } p { color: var(--tables); }';
    expect(await told('src/kits/match/template', adding({ 'style/own.css': css }))).toEqual([]);
  });

  it.each(['url(..\\images\\cover.svg)', 'url("..\\images\\cover.svg")'])('takes %s for a path', async (address) => {
    const sheet = (url) => copyOf('src/kits/match/template', { 'style/own.css': `p { background: ${url} }` });
    const [typed, plain] = await Promise.all([address, 'url(../images/cover.svg)'].map((url) => compiled(sheet(url))));
    expect([typed.faults, typed.game.style]).toEqual([[], plain.game.style]);
  });

  it('is told of the form that was meant, where a field has several', async () => {
    const preset = adding({ 'content/presets/a.jsonc': { moves: [{ bots: '1' }] } });
    expect(await told('src/kits/match/template', preset)).toEqual(says(/moves\[0\].bots: .* Remove the quotes/));
  });

  it('is one warning, for a language that has no file yet', async () => {
    const french = editing('game.jsonc', '"title"', '"language": "fr", "title"');
    const lines = await told('src/kits/puzzlescript/template', french);
    expect(lines).toEqual(says(/There is no text\/fr.jsonc.*add GAME text fr/));
  });

  it('is one fault, though other files depend on the broken one', async () => {
    const words = adding({ 'text/en.jsonc': { 'content.cards.crow.name': 'Rook' } });
    const dash = editing('content/cards/crow.jsonc', '-2', '–2');
    expect(await told('src/kits/cards/template', words, dash)).toEqual(says(/crow.jsonc.*plain minus/));
  });

  it('offers the levels to a stop that has none of its name', async () => {
    const route = editing('game.jsonc', '"icon": "icon"', '"journey": { "route": { "stops": ["cold-heart"] } }');
    const stop = adding({ 'content/stops/cold-heart.jsonc': { name: 'Cold' } });
    expect(await told('src/kits/match/template', route, stop)).toEqual(says(/Did you mean "2-cold-heart"\?/));
  });

  it('warns of Russian and Icelandic in their old Windows encodings', async () => {
    const saved = (play) => adding({ 'text/en.jsonc': Buffer.from(`{\n"title.play": "${play}" }`, 'latin1') });
    expect(await told('src/kits/match/template', saved('\xc8\xe3\xf0\xe0\xf2\xfc'))).toEqual(
      says(/en.jsonc:2:16: warning: .*Windows-1251.*UTF-8/),
    );
    expect(await told('src/kits/match/template', saved('óþýður'))).toEqual(says(/warning: .*read as Windows-1252/));
    expect(await told('src/kits/match/template', adding({ 'text/en.jsonc': { 'title.play': 'àéîõü' } }))).toEqual([]);
  });
});

describe('a puzzle that is changed after it was solved', () => {
  it.each([
    ['a comment', '(Any number is a sound.', '(Any number at all is a sound.', []],
    ['a level', '#Pf..o#', '#P.f.o#', [/^solutions.json:1:1: warning: .* 1 of these 3 solutions .*--write/]],
    ['a rule', '-> [ > Player | > Fish ]', '-> [ Player | Fish ]', [/ 3 of these 3 solutions/]],
  ])('in %s', async (_, was, now, lines) => {
    expect(await told('src/kits/puzzlescript/template', adding(await solved()), editing('game.txt', was, now))).toEqual(
      says(...lines),
    );
  });
});

describe('a slip in rules of its own', () => {
  it.each([
    [
      'rules',
      '  view:',
      '  veiw:',
      /rules.ts:\d+:3: warning: Nothing reads "veiw" in the rules. Did you mean "view"\?/,
    ],
    ['game', 'gauges:', 'guages:', /game.ts:\d+:5: warning: Nothing reads "guages" in the board/],
    ['game', "label: 'call'", "label: 'liar'", /error: There are no words for "liar"/],
    [
      'rules',
      'turn.random.secret.pick(FACES)',
      'Math.random()',
      /rules.ts:\d\d:\d+: warning: .*Math.random.*Take all luck from turn.random/,
    ],
    ['rules', 'cup.pop()', 'cup.pip()', /rules.ts:\d\d:11: error: .*in every game: .*cup.pip is not a function/],
    ['rules', '  play(', '  async play(', /rules.ts:\d\d:9: error: "play" is async/],
    [
      'rules',
      'turn.random.secret.pick(FACES)',
      'turn.random.shuffle([...FACES])[0]',
      /rules.ts:\d\d.*warning: .*secret.shuffle/,
    ],
    ['rules', 'seats: ({ cups }) => cups.length,', '', /warning: .*at move 2: .*nobody has a move/],
  ])('%s.ts: %s as %s', async (file, was, now, line) => {
    expect(await told('test/samples/bluff', editing(`src/${file}.ts`, was, now))).toEqual(says(line));
  });
});
