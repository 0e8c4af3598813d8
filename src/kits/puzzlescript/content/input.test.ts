import * as fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import { FULL } from '../../../../test/support/folders.ts';
import { Fault } from '../../../content/diagnostics.ts';
import { readSource } from './input.ts';

const SOURCE = [
  'title Café “Noir” $& 100% a+b',
  '(sourceCode = "not this" </b> \\ &amp; #1)',
  '',
  'OBJECTS',
  '',
  'Player',
  'red',
  '',
  'LEGEND',
  '& = Player',
  '',
].join('\n');

const read = (data: string | Uint8Array) =>
  readSource({ file: 'game', name: 'game', bytes: typeof data === 'string' ? strToU8(data) : data });

const page = (script: string) =>
  `<!DOCTYPE html>\n<html><script>var sourceCode="";log("sourceCode="+1)</script>\n<script>${script}</script></html>`;
const PAGE = page(`var sourceCode=${JSON.stringify(SOURCE)};compile(["restart"],sourceCode);`);
const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
const windows = (text: string) => Buffer.from(text.replaceAll('“', '\x93').replaceAll('”', '\x94'), 'latin1');
const base64 = (text: string) => Buffer.from(text).toString('base64');
const gist = (files) => JSON.stringify({ id: 'abc', files }, null, 2);
const zip = (files: Record<string, string>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, text]) => [name, strToU8(text)])));
const quoted = (text: string) =>
  encodeURIComponent(text)
    .replace(/%(..)|./g, (all, hex) => (hex ? `=${hex}` : all))
    .replace(/(=..|.){20}/g, '$&=\r\n');
const archive = (encoding: string, body: string) =>
  `From: <Saved>\r\nMIME-Version: 1.0\r\nContent-Type: multipart/related;\r\n\tboundary="--b"\r\n\r\n----b\r\nContent-Transfer-Encoding: ${encoding}\r\n\r\n${body}\r\n----b--`;
const SITE = 'https://example.org/play.html';

const FORMS = {
  'a mark and CRLF': `\ufeff${SOURCE.replaceAll('\n', '\r\n')}`,
  'UTF-16': Buffer.from(`\ufeff${SOURCE}`, 'utf16le'),
  'UTF-16, big end first, with no mark': Buffer.from(SOURCE, 'utf16le').swap16(),
  'Windows-1252': windows(SOURCE),
  'a page of 2014': PAGE,
  'a page with a gist in its script': page(
    `var kept = ${gist({ 'readme.txt': { content: 'Play it' }, 'script.txt': { content: SOURCE } }).replaceAll('</', '<\\/')};`,
  ),
  'a page of 2022': page(`const sourceCode =\n  ${JSON.stringify(SOURCE).replaceAll('</', '<\\/')};`),
  'a page whose engine comes last': `${PAGE}<script>sourceCode = "x"</script>`,
  'a page with an older game before it': page(`sourceCode="OBJECTS\\n";sourceCode=${JSON.stringify(SOURCE)}`),
  'a page that a browser saved': windows(`\r\n<!-- saved from url=(0014)about:internet -->\r\n${PAGE}`),
  'a page in UTF-16': Buffer.from(`\ufeff${PAGE}`, 'utf16le'),
  'a page saved as XML': `<?xml version="1.0"?><html><script>${escaped(`sourceCode=${JSON.stringify(SOURCE)}`)}</script>`,
  'a saved view of a page’s source': `<html><table><tr><td class="line-content">${escaped(PAGE)}</td></tr></table>`,
  'a page saved as one file': archive('quoted-printable', quoted(PAGE)),
  'a page saved as one file, in base64': archive('base64', base64(PAGE)),
  'a Safari archive': Buffer.concat([Buffer.from('bplist00\xd1\x01\xff', 'latin1'), Buffer.from(PAGE)]),
  'a gist': gist({ 'readme.txt': { content: 'RULES\nBe kind.' }, 'script.txt': { content: SOURCE } }),
  'a gist with another file name': gist({ 'a.md': { content: 'Hi' }, 'b.puz': { content: SOURCE } }),
  'a zipped gist': zip({ 'a-1/readme.txt': 'Hi', 'a-1/script.txt': SOURCE, '__MACOSX/a-1/script.txt': '\0' }),
  'a zipped page': zip({ 'index.html': PAGE, 'about.html': '<p>Hi', 'art.png': '\0' }),
  'an address with percents': `${SITE}#${encodeURIComponent(SOURCE)}\n`,
  'an address with few percents': `${SITE}#${encodeURI(SOURCE)}`,
  'an address with old escapes': `${SITE}#${escape(SOURCE)}`,
  'an address with fields': `${SITE}?p=abc#${new URLSearchParams({ level: '2', source: SOURCE, mute: '1' })}`,
  'an address with base64': `${SITE}#${base64(SOURCE)}`,
  'an address with escaped base64': `${SITE}#code=${encodeURIComponent(base64(SOURCE))}`,
  'an address with base64 for URLs': `${SITE}#${Buffer.from(SOURCE).toString('base64url')}`,
  'an address with percents in base64': `${SITE}#${base64(encodeURIComponent(SOURCE))}`,
  'an address broken over lines': `<${SITE}#${base64(SOURCE).replace(/.{60}/g, '$&\r\n')}>`,
  'a shortcut': `[InternetShortcut]\r\nURL=${SITE}#${base64(SOURCE)}\r\n`,
};

const REFUSED: Array<[string, string | Uint8Array, RegExp]> = [
  ['a share link', 'https://www.puzzlescript.net/play.html?p=6841219', /only the id.*github.com\/6841219.*script.txt/],
  ['a link to the editor', 'puzzlescript.net/editor.html?hack=9eb8f8', /github.com\/9eb8f8/],
  ['a link to a gist', 'https://gist.github.com/abe/9eb8f8#file-script-txt', /github.com\/9eb8f8/],
  ['a link to an example', 'https://www.puzzlescript.net/editor.html?demo=sokoban', /only its name/],
  ['any other link', SITE, /downloads nothing/],
  ['a fragment that is no game', `${SITE}#top`, /whole address/],
  ['a page of 2013', page('var loadableGameDat={};'), /before 9 April 2014.*script.txt/],
  ['a saved share page', `<!-- saved from url=(0044)${SITE}?p=abc123 -->${page('')}`, /github.com\/abc123/],
  ['a page cut short', PAGE.slice(0, -90), /cut short/],
  ['a page round a frame', '<html><iframe src="game_files/index.html">', /in a frame/],
  ['a page that works its source out', page('var sourceCode=process.exit(1)'), /holds no PuzzleScript source/],
  ['a gist cut short', gist({ 'script.txt': { content: SOURCE, truncated: true } }), /Download ZIP/],
  ['an error from GitHub', '{"message": "Not Found"}', /Not Found/],
  ['broken JSON', gist({}).slice(0, -2), /damaged/],
  ['a zip of two games', zip({ 'a.txt': SOURCE, 'b.txt': `${SOURCE}()` }), /2 games.*"a.txt" and "b.txt"/],
  ['a zip of no game', zip({ 'a.txt': 'Hi' }), /no script.txt/],
  ['a zip cut short', zip({ 'script.txt': SOURCE }).slice(0, 60), /damaged/],
  ['a huge file', new Uint8Array(33e6), /over 32 MB/],
  ['a picture', new Uint8Array([137, 80, 78, 71, 13, 10, 26, 10, 0, 0, 0, 13]), /not text/],
  ['rich text', '{\\rtf1\\ansi title A}', /plain text/],
  ['an empty file', ' \n', /empty/],
];

describe('readSource', () => {
  test('leaves a source as it is, even one that opens with an address', () => {
    for (const text of [SOURCE, `${SITE}\n${SOURCE}`]) expect(read(text)).toEqual({ text, extracted: false });
  });

  test('takes off a Markdown fence, and keeps the numbers of the lines', () => {
    expect(read(`\`\`\`text\n${SOURCE}\`\`\`\n`).text).toBe(`\n${SOURCE}`);
  });

  test.each(Object.entries(FORMS))('finds the source in %s', (_, data) => {
    expect(read(data).text).toBe(SOURCE);
  });

  test.each(REFUSED)('says what to do about %s', (_, data, advice) => {
    expect(() => read(data)).toThrow(Fault);
    expect(() => read(data)).toThrow(advice);
  });

  test('finds a source whose lines end in no-break spaces', () => {
    const source = SOURCE.replaceAll('\n', '\u00a0\n');
    expect(read(page(`var sourceCode=${JSON.stringify(source)}`)).text).toBe(source);
  });

  test('gives a source or a fault for any damaged file', async () => {
    const forms = Object.values(FORMS).map((form) => Buffer.from(form));
    const damage = fc.tuple(fc.constantFrom(...forms), fc.nat(), fc.nat(20), fc.uint8Array({ maxLength: 6 }));
    const survives = ([form, place, lost, added]) => {
      const at = place % form.length;
      try {
        expect(read(Buffer.concat([form.subarray(0, at), added, form.subarray(at + lost)])).text).toBeTypeOf('string');
      } catch (error) {
        expect(error).toBeInstanceOf(Fault);
      }
    };
    await fc.assert(fc.property(damage, survives), { seed: 3, numRuns: FULL ? 3000 : 600 });
  });
});
