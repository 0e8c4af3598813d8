// Follows every page of the manual, in a folder where Baize is installed as the README says.
import { mkdtempSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { ROOT, scratch } from '../support/folders.ts';
import { missingFrom, patched, stepsIn } from './blocks.ts';
import { Reader } from './reader.ts';

const PATIENCE = 600_000;

const stepsOf = (page: string) => stepsIn(readFileSync(join(ROOT, page), 'utf8'));
const PAGES = readdirSync(join(ROOT, 'docs')).flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : []));

it('runs every block, or says why not', () => {
  const unmarked = ['README.md', ...PAGES].flatMap((page) =>
    stepsOf(page).flatMap(({ does, line }) => (does === 'unmarked' ? `${page}:${line}` : [])),
  );
  expect(unmarked, 'docs/writing.md says how to mark these').toEqual([]);
});

describe('a reader', () => {
  let games: string;
  beforeAll(async () => {
    const reader = new Reader(scratch());
    await reader.follow('README.md', stepsOf('README.md'));
    games = reader.folder;
  }, PATIENCE);

  // The README has tried the real npx, which takes longer to start than most commands take to finish.
  const npx = () => `npx() { PATH="${games}/node_modules/.bin:${ROOT}/node_modules/.bin:$PATH" "$@"; }`;

  it.concurrent.each(PAGES.filter((page) => stepsOf(page).length > 0))(
    'can follow %s',
    (page) => new Reader(mkdtempSync(join(games, 'café ')), npx()).follow(page, stepsOf(page)),
    PATIENCE,
  );

  it.each([
    ['a command that fails', '```sh\nnpx baize check nowhere\n```', /page:1: This exited with 1/],
    ['other output', '```sh\necho 12\n```\n\n```text output\n1\n```', /page:5: "1" is not in/],
    ['code that throws', '```js run\nnull.length;\n```', /TypeError/],
    [
      'a wrong field',
      '<!-- given: npx baize new a --kit bare -->\n```jsonc into=a/game.jsonc\n"b": 1\n```',
      /no field "b"/,
    ],
    ['a wrong type', '```ts file=a.ts\nexport const a: string = 1;\n```', /TS2322/],
  ])('stops at %s', async (_, page, fault) => {
    await expect(new Reader(mkdtempSync(join(games, 'bad')), npx()).follow('page', stepsIn(page))).rejects.toThrow(
      fault,
    );
  });
});

describe('the marks', () => {
  it.each([
    ['```ts\na\n```', ['unmarked']],
    ['```\na\n```', ['unmarked']],
    ['Run:\n\n    baize new\n', ['unmarked']],
    ['<!-- not run: -->\n```ts\na\n```', ['unmarked']],
    ['<!-- not run: a sketch -->\n\n```ts\na\n```\n\n```ts\nb\n```', ['unmarked']],
    ['```text\na\n\n    b\n```\n\n1. Run:\n   ```sh\n   a\n   ```', ['sh']],
  ])('reads %j', (page, does) => expect(stepsIn(page).map((step) => step.does)).toEqual(does));

  it('patches only where a hunk fits once', () => {
    expect(patched('a\nb\n\nc\n', ' a\n-b\n+B\n@@\n\n c\n+d\n')).toBe('a\nB\n\nc\nd\n');
    expect(() => patched('a\na\n', '-a\n')).toThrow('2 times');
    expect(() => patched('ba\n', '-a\n')).toThrow('0 times');
  });

  it('wants output in order', () => {
    expect(missingFrom('a  (1 kB)\nb\nc', 'a (... kB)\n...\nc\n')).toBeUndefined();
    expect(missingFrom('a\nb', 'b\na')).toBe('a');
  });
});
