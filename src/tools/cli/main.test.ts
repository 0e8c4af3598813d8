import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { COMMAND, ROOT, scratch } from '../../../test/support/folders.ts';
import { codeGame } from '../../../test/support/games.ts';

function baize(cwd, ...words) {
  return spawnSync(process.execPath, [...COMMAND, ...words], {
    cwd,
    encoding: 'utf8',
  });
}

it('builds into out/ and exits 0, with nothing on stderr', () => {
  const cwd = scratch();
  expect(baize(cwd, 'build', join(ROOT, 'src/kits/bare/template'))).toMatchObject({ status: 0, stderr: '' });
  expect(existsSync(join(cwd, 'out/template.html'))).toBe(true);
});

it('exits 1 on a fault, with only JSON on stdout if asked', () => {
  const { status, stdout } = baize(codeGame({}, { cover: 'none' }), 'check', '.', '--json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout)).toEqual({
    diagnostics: [
      { file: 'game.jsonc', line: 5, column: 12, field: 'cover', severity: 'error', message: expect.any(String) },
    ],
  });
});

it('names a missing game with no stack trace', () => {
  const { status, stderr } = baize(ROOT, 'build', 'examples/padle');
  expect([status, stderr.split('\n')[0]]).toEqual([
    1,
    'examples/padle:1:1: error: There is no such file or folder. Did you mean "paddle"?',
  ]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

it.each([[[]], [['biuld']], [['new', 'a', '--kit', 'none']], [['add', '.', 'thing', 'a']]])(
  'exits 2 on %j',
  (words) => {
    expect(baize(codeGame(), ...words)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/\w/) });
  },
);

it('takes Windows separators in every path, on any system', () => {
  const cwd = scratch();
  expect(baize(cwd, 'new', 'Mes jeux\\Été', '–kit', 'bare').status).toBe(0);
  // As PowerShell hands over '.\Mes jeux\Été\' --out ...
  const game = '.\\Mes jeux\\Été" --out pages\\été.html';
  expect(baize(cwd, 'build', game)).toMatchObject({ status: 0, stderr: '' });
  expect(baize(cwd, 'check', 'mes jeux\\été\\'.normalize('NFD')).status).toBe(0);
  expect([readdirSync(cwd).sort(), readdirSync(join(cwd, 'pages'))]).toEqual([['Mes jeux', 'pages'], ['été.html']]);
  expect(existsSync(join(cwd, 'Mes jeux/Été/tsconfig.json'))).toBe(true);
});

it.each([
  ['new pond', 'Add --kit and one of puzzlescript, mahjong,'],
  ['check my game', 'Put a name that has spaces in "double quotes".'],
  ['check', 'or . if you are in it'],
  ['play pond', 'npx baize dev GAME'],
])('says how to mend "%s"', (words, cure) => {
  expect(baize(ROOT, ...words.split(' '))).toMatchObject({ status: 2, stderr: expect.stringContaining(cure) });
});

it('shows errors after warnings', () => {
  const { stderr } = baize(codeGame({ 'look.css': '' }, { cover: 'none' }), 'check', '.');
  expect(stderr).toMatch(/^look.css.*warning.*\ngame.jsonc.*error.*\n1 error, 1 warning.\n$/);
});
