// Words, colours, maps, orders and pictures are written into the files that hold them, and all else stays.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { Report } from '../../../src/content/diagnostics.ts';
import { valueIn } from '../../../src/content/jsonc-edit.ts';
import { loadKit } from '../../../src/kits/kits.ts';
import { stops } from '../../../src/systems/journey/content/maps.ts';
import { draftOfFolder } from '../../../src/tools/build/draft.ts';
import { applyChange } from '../../../src/tools/studio/changes.ts';
import { ContentFiles } from '../../../src/tools/studio/content-files.ts';
import { choicesIn } from '../../../src/tools/studio/form-answers.ts';
import { formSchemaOf } from '../../../src/tools/studio/forms.ts';
import { addedPicture, iconsLike, thumbnailsIn } from '../../../src/tools/studio/pictures.ts';
import { kitNamedIn } from '../../../src/tools/studio/stand-in.ts';
import { withoutRivals } from '../../../src/tools/studio/ui/form/schema.ts';
import { gatherColours, withToken } from '../../../src/tools/studio/views/colours.ts';
import { gatherMap } from '../../../src/tools/studio/views/map.ts';
import { View } from '../../../src/tools/studio/views/view.ts';
import { gatherWords } from '../../../src/tools/studio/views/words.ts';
import { copyOf, put, scratch } from '../../support/folders.ts';

const level = (name) =>
  `{\n  "name": "${name}", // Mine.\n  "plan": ["00000", "00000", "00000", "00000", "00000"],\n  "moves": 9, "goals": { "score": 9 }, "stars": [10, 20]\n}\n`;
const dot = (fill) => `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4" fill="${fill}"/></svg>`;

function open(more = {}, settings = {}) {
  const game = scratch({
    'game.jsonc': JSON.stringify({ kit: 'match', id: 'reef', title: 'Reef', ...settings }),
    'images/dot.svg': dot('red'),
    ...Object.fromEntries(
      ['a', 'b', 'c', 'd'].map((id) => [
        `content/kinds/${id}.jsonc`,
        `{ "name": "${id}", "picture": "dot", "colour": "#888" }`,
      ]),
    ),
    'content/levels/one.jsonc': level('One'),
    'content/levels/two.jsonc': level('Two'),
    ...more,
  });
  const read = (file) => readFileSync(join(game, file), 'utf8');
  async function save(gather, changes) {
    const view = new View(game, gather);
    const { stamp, fields } = await view.read();
    return view.save({ id: '', stamp, fields: JSON.parse(JSON.stringify({ ...fields, ...changes })) });
  }
  return { game, read, save, settings: () => valueIn(Buffer.from(read('game.jsonc'))) };
}

it('writes a line where it is kept, and starts the file of a new language', async () => {
  const { read, save } = open({
    'text/de.jsonc': '{\n  // Spiel\n  "game": { "title": "Riff" },\n  "content.levels.one.name": "Eins"\n}\n',
  });
  await save(gatherWords, {
    'en content.levels.one.name': 'First',
    'de game.title': 'Das Riff',
    'de content.levels.one.name': undefined,
    'de content.levels.two.name': 'Zwei',
    fr: true,
    'fr game.title': 'Récif',
  });
  expect(read('content/levels/one.jsonc')).toBe(level('First'));
  expect(read('text/de.jsonc')).toBe(
    '{\n  // Spiel\n  "game": { "title": "Das Riff" },\n  "content.levels.two.name": "Zwei"\n}\n',
  );
  expect(read('text/fr.jsonc')).toContain('"game.title": "Récif"');
  await expect(save(gatherWords, { '../x': true })).rejects.toThrow("not a language's code");
});

it('refuses a draft of what has changed on disk since', async () => {
  const { game } = open();
  const view = new View(game, gatherWords);
  const sheet = await view.read();
  put(game, { 'content/levels/one.jsonc': level('Other') });
  await expect(view.save({ id: '', ...sheet })).rejects.toThrow('have changed');
});

it.each([
  [':root {\n  --ink: #000; /* Dark. */\n}', '#123', ':root {\n  --ink: #123; /* Dark. */\n}'],
  [':root{--ink:red !important}', '#123', ':root{--ink:#123 !important}'],
  [':root {\r\n\t--bar: red;\r\n}', '#123', ':root {\r\n\t--ink: #123;\r\n\t--bar: red;\r\n}'],
  [':root {\n  --ink: red;\n  --bar: red;\n}', undefined, ':root {\n  --bar: red;\n}'],
  [
    ':root[data-colours="dark"] { --ink: red }',
    '#123',
    ':root[data-colours="dark"] { --ink: red }\n:root {\n  --ink: #123;\n}\n',
  ],
])('sets a token in %j', (before, value, after) => expect(withToken(before, 'ink', value)).toBe(after));

it('starts a stylesheet for a colour, and takes nothing but a colour', async () => {
  const { read, save } = open();
  expect((await save(gatherColours, { accent: '#112233', ink: 'var(--table)' })).fields).toEqual({
    accent: '#112233',
    ink: 'var(--table)',
  });
  await expect(save(gatherColours, { accent: 'red; } a { color: red' })).rejects.toThrow('is not a colour');
  expect(read('style/colours.css')).toContain('--accent: #112233;');
});

it("keeps a stop's position in its file or, if it has none, in game.jsonc", async () => {
  const { read, save, settings } = open(
    { 'content/stops/one.jsonc': '{ "name": "Quay" /* Here. */ }' },
    { journey: { route: {} } },
  );
  const { fields, about } = await save(gatherMap, { one: [10, 80], two: [60, 20.5] });
  expect(fields).toEqual({ one: [10, 80], two: [60, 20.5] });
  expect(about.pins.map(({ name }) => name)).toEqual(['Quay', 'Two']);
  expect(read('content/stops/one.jsonc')).toBe('{ "name": "Quay", "at": [10, 80] /* Here. */ }');
  expect(settings().journey.route.positions).toEqual({ two: [60, 20.5] });
});

it('reorders a kind that has no field "order", and forgets a file that is deleted', async () => {
  const { game, settings } = open();
  const files = new ContentFiles(
    game,
    (await loadKit('match')).kinds.find(({ name }) => name === 'levels'),
  );
  applyChange(game, files.moved('two', -1).change);
  applyChange(game, files.added('Another').change);
  const { assembly } = await draftOfFolder(game, new Report());
  for (const listed of [files.list(), assembly.content.levels])
    expect(listed.map(({ id }) => id)).toEqual(['two', 'one', 'another']);
  applyChange(game, files.removed('two').change);
  expect(settings().order).toEqual({ levels: ['one'] });
});

it("keeps up a kind's own list in game.jsonc", () => {
  const stop = '{ "name": "Stop", "level": "one" }';
  const { game, settings } = open(
    { 'content/stops/a.jsonc': stop, 'content/stops/b.jsonc': stop, 'content/stops/spare.jsonc': stop },
    { journey: { route: { stops: ['b', 'a'] } } },
  );
  const files = new ContentFiles(game, stops);
  const after = ({ change }) => {
    applyChange(game, change);
    return settings().journey.route.stops;
  };
  expect(after(files.moved('a', -1))).toEqual(['a', 'b']);
  expect(after(files.added('C'))).toEqual(['a', 'b', 'c']);
  expect(after(files.removed('a'))).toEqual(['b', 'c']);
});

it('finds the kit of a game.jsonc that cannot be read, and says where to mend it', async () => {
  const game = scratch({ 'game.jsonc': '{\n  // "kit": "cards"\n  title [,\n  "kit": "match"\n' });
  expect((await kitNamedIn(game)).name).toBe('match');
  await expect(new View(game, gatherWords).read()).rejects.toThrow(
    /Mend line 3 of .*game.jsonc first, in the tab Files/,
  );
});

it('offers what the checks would accept in effects and conditions', async () => {
  const { game } = open(
    {
      'content/currencies/pearls.jsonc': '{ "name": "Pearls" }',
      'content/stops/one.jsonc':
        '{ "name": "Quay", "reward": [{ "verb": "give" }], "seals": { "rich": { "fact": "purse" } } }',
    },
    { journey: { route: {} } },
  );
  const report = new Report();
  await draftOfFolder(game, report);
  expect(choicesIn(report.offers, join(game, 'content/stops/one.jsonc'))).toMatchObject({
    level: ['one', 'two'],
    'reward[0].verb': expect.arrayContaining(['give', 'take']),
    'reward[0].what': ['pearls'],
    'reward[0].where': null,
    'seals.rich.fact': expect.arrayContaining(['wins', 'board.score']),
    'seals.rich.of': ['pearls'],
    'seals.rich.all': null,
  });
});

it('offers a card only the verbs that its game can use', async () => {
  const game = copyOf('src/kits/cards/template');
  const report = new Report();
  await draftOfFolder(game, report);
  const verbsOf = (card) => choicesIn(report.offers, join(game, `content/cards/${card}.jsonc`))['effects[0].verb'];
  const among = (card) => ['draw', 'earn', 'hurt', 'cancel'].filter((verb) => verbsOf(card).includes(verb));
  expect([among('apple'), among('scarecrow')]).toEqual([['draw'], ['draw', 'cancel']]);
});

it("clears a piece's shape when it is given a picture, and the other way round", async () => {
  const schema = formSchemaOf((await loadKit('match')).kinds.find(({ name }) => name === 'kinds'));
  const both = { name: 'Ruby', shape: 'heart', picture: 'photo' };
  expect(withoutRivals(schema, both, 'picture')).toEqual({ name: 'Ruby', picture: 'photo' });
  expect(withoutRivals(schema, both, 'shape')).toEqual({ name: 'Ruby', shape: 'heart' });
  expect(withoutRivals(schema, both, 'name')).toEqual(both);
});

it('adds a picture beside its namesake or in its place, and refuses what is no picture', async () => {
  const { game, read } = open();
  const add = async (file, text, replaces) => {
    const { change, ...added } = await addedPicture(game, { file, bytes: Buffer.from(text), replaces });
    applyChange(game, change);
    return added;
  };
  expect(await add('../My Fish.SVG', dot('blue'))).toEqual({ name: 'my-fish' });
  expect(await add('Dot.svg', dot('blue'))).toEqual({ name: 'dot-2', namesake: 'dot' });
  expect(await add('dot.svg', dot('green'), true)).toEqual({ name: 'dot' });
  expect(read('images/dot.svg')).toBe(dot('green'));
  await expect(add('notes.png', 'Words')).rejects.toThrow('was not added');
  await expect(add('notes.doc', 'Words')).rejects.toThrow('is not a picture');
  expect(existsSync(join(game, 'images/notes.png'))).toBe(false);
});

it('lists the parts of a sprite sheet, and finds icons', async () => {
  const { default: sharp } = await import('sharp');
  const sheet = await sharp({ create: { width: 8, height: 4, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  const game = scratch({
    'images/fish.png': sheet,
    'images/fish.regions.jsonc': '{ "cell": [4, 4], "rows": [["cod", "eel"]] }',
  });
  expect(Object.keys(await thumbnailsIn(game))).toEqual(['fish', 'fish/cod', 'fish/eel']);
  const [[name, address]] = Object.entries(await iconsLike(game, 'Anchor'));
  expect([name.split(':')[1], address.slice(0, 18)]).toEqual(['anchor', 'data:image/svg+xml']);
});
