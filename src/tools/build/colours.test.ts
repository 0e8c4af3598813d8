import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { expect, it } from 'vitest';
import { copyOf, ROOT } from '../../../test/support/folders.ts';
import { compiled } from '../../../test/support/games.ts';
import { formatDiagnostic, Report } from '../../content/diagnostics.ts';
import { stylesOfModes } from './colour-modes.ts';
import { Tokens } from './tokens.ts';

const SHELL = readFileSync(join(ROOT, 'src/player/styles/tokens.css'), 'utf8');

function checked(css: string, looks?) {
  const report = new Report();
  const tokens = new Tokens(report);
  tokens.read(SHELL);
  tokens.read(css, 'look.css');
  const style = stylesOfModes(tokens, looks, report);
  return { style, faults: report.diagnostics.map(formatDiagnostic) };
}

it.each([
  ['a {\n  color: #f00 }', /^look.css:2:10: error: The colour #f00 is outside the tokens.*--my-colour: #f00;/],
  ['a { border: 1px solid Tomato }', /:1:23: error: The colour Tomato /],
  ['a { b { background: linear-gradient(var(--ink), RGB(1 2 3)) } }', /The colour RGB\(1 2 3\) /],
  ['a { color: var(--mine, red) }', /The colour red /],
  ['@keyframes a { to { fill: oklch(50% 0.1 20) } }', /The colour oklch/],
  ['.title { --ink: #123456 }', /Set --ink in a rule for :root alone/],
  ['@media (min-width: 9px) { :root { --ink: navy } }', /Set --ink in a rule for :root alone/],
  [':root { color: red }', /The colour red /],
  [
    ':root {\n--ink: #ddd }',
    /^look.css:2:8: error: --ink is hard to read on --paper: their contrast is 1.2, .* Set --ink to #/,
  ],
  [':root { --accent: #402000 }', /--accent-ink is hard to read on --accent/],
  [':root { --a-ink: #777; --a-paper: #888 }', /--a-ink is hard to read on --a-paper/],
  [':root[data-colours="dark"] { --ink-soft: #333 }', /--ink-soft is hard to read on --paper in the mode "dark"/],
  [":root[data-colours^='contrast'] { --accent-ink: #888 }", /--accent-ink is hard to read .* "contrast-/],
])('refuses %j', (css, message) => {
  expect(checked(css).faults[0]).toMatch(message);
});

it.each([
  '#fade, a:hover #bad { color: var(--red); background: transparent; border-color: currentColor }',
  'a { font-family: Tan; animation: red 1s; content: "#fff; red"; background: url(red.png#abc) } /* color: red */',
  ':root { --mine: #f00; --rgb: 1, 2, 3 } a { --ink: var(--mine); color: rgba(var(--rgb), 0.5); white-space: pre }',
  ':root { --ink: var(--ink); --weight: 800 }',
])('allows %j', (css) => {
  expect(checked(css).faults).toEqual([]);
});

it("finds no colour outside the tokens in Baize's own styles for a game", () => {
  const sheets = readdirSync(join(ROOT, 'src'), { recursive: true })
    .map(String)
    // A kit's editor is part of the studio, and never goes into a game's page.
    .filter((name) => /^(player|kits|systems)\b.*\.css$/.test(name) && !/\bcontent.editor\b/.test(name));
  const report = new Report();
  for (const name of sheets) new Tokens(report).read(readFileSync(join(ROOT, 'src', name), 'utf8'), name);
  expect([sheets.length > 10, report.diagnostics]).toEqual([true, []]);
});

it('gives cures that are enough, and then makes every other mode from any colours', async () => {
  const colour = fc.integer({ min: 0, max: 0xffffff }).map((value) => `#${value.toString(16).padStart(6, '0')}`);
  const property = fc.property(colour, colour, colour, (table, paper, accent) => {
    const grounds = `--table:${table};--table-light:${table};--bar:${table};--paper:${paper};--paper-deep:${paper}`;
    let css = `:root{${grounds};--accent:${accent}}`;
    for (let round = 0; round < 3; round++) {
      const cures = checked(css)
        .faults.join()
        .matchAll(/Set (--[\w-]+) to (#\w+)/g);
      css += `:root{${[...cures].map(([, name, value]) => `${name}:${value}`).join(';')}}`;
    }
    expect(checked(css).faults).toEqual([]);
  });
  await fc.assert(property, { seed: 1, numRuns: 12 });
});

it('reads any text without throwing', async () => {
  const part = fc.constantFrom(...'{ } ; : " \' /* */ url( ) :root --ink var(--ink) red #123 \\ = ,'.split(' '), '\n');
  await fc.assert(
    fc.property(fc.array(part, { maxLength: 30 }), (parts) => new Tokens(new Report()).read(parts.join(''), 'a.css')),
    { seed: 1 },
  );
});

it('darkens a light game, and keeps its table under a board that does not draw with tokens', () => {
  const light = '--table:#fff;--table-light:#fff;--bar:#eee;--table-ink:#111;--mine:#224';
  const { style, faults } = checked(`:root{${light}}`);
  expect(faults).toEqual([]);
  expect(style).toMatch(/:root\[data-colours=dark\]\{[^}]*--table:#1.*--mine:#[4-9]/);
  expect(style).toContain(':root[data-colours=dark]{--mat:#ffffff');
  expect(checked(`:root{${light};--board-colours:tokens}`).style).not.toContain('--mat');
});

it("leaves alone what a maker sets for a mode, and has a journey's looks give way to it", () => {
  const look = { tokens: { paper: '#fffff0' }, place: { file: 'look.jsonc' } };
  const { style } = checked(':root[data-colours="dark"] { --paper: #102030 }', [look]);
  const [dark] = /:root\[data-colours=dark\]\{[^}]*/.exec(style) ?? [];
  expect(dark).not.toContain('--paper:');
  expect(dark).toContain('--mode-tokens:paper');
});

it('refuses a look that cannot be read, at its file', async () => {
  const look = '{ "name": "Fog", "slot": "page", "price": 1,\n  "tokens": { "ink": "#eeeeee" } }';
  const { faults } = await compiled(copyOf('examples/mahjong', { 'content/looks/fog.jsonc': look }));
  expect(faults[0]).toMatch(/^content\/looks\/fog.jsonc:2:\d+: error: .*--ink is hard to read on --paper in this look/);
});
