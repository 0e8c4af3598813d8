import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { ROOT, scratch } from '../../../test/support/folders.ts';
import { bareFontOf, woffOf } from './font-formats.ts';
import { charactersOf, embedFont } from './fonts.ts';

const fredoka = (ending) =>
  readFileSync(join(ROOT, `node_modules/@fontsource/fredoka/files/fredoka-latin-600-normal.${ending}`));
const embedded = (bytes, characters) => embedFont(join(scratch({ 'a.ttf': bytes }), 'a.ttf'), characters);
const WOFF = fredoka('woff');
const BARE = await bareFontOf(WOFF);

it('unwraps what it wraps', async () => expect(BARE.equals(await bareFontOf(woffOf(BARE)))).toBe(true));

it.each(Object.entries({ WOFF, WOFF2: fredoka('woff2'), TrueType: BARE }))('cuts down %s', async (_, bytes) => {
  const [few, more] = [await embedded(bytes, 'a'), await embedded(bytes, 'abcdefgh')];
  expect(few).toMatch(/^data:font\/woff;base64,d09GRg/);
  expect(few.length).toBeLessThan(more.length);
  expect(more.length).toBeLessThan(WOFF.length / 2);
});

it.each(
  Object.entries({
    nothing: '',
    text: 'This is no font.',
    'half a WOFF': WOFF.subarray(0, 5000),
    'half a WOFF2': fredoka('woff2').subarray(0, 5000),
    'the start of a TrueType': BARE.subarray(0, 40),
  }),
)('refuses %s', (_, bytes) => expect(embedded(bytes, 'a')).rejects.toThrow('This font cannot be read'));

it('keeps the whole letter where an accent was saved apart from it', () => {
  expect(charactersOf('e\u0301')).toMatch(/É.*é/);
});
