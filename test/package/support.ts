// What the tests of wrappers share: tools, and a small game whose title is as awkward as can be.
import { execFile, spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { parse } from 'jsonc-parser';
import { installFromDebian } from '../../scripts/setup.js';
import { formatDiagnostic } from '../../src/content/diagnostics.ts';
import { hashOf } from '../../src/tools/package/app.ts';
import { type Packaging, packageGame } from '../../src/tools/package/package.ts';
import { copyOf, put } from '../support/folders.ts';

export const TITLE = `@Zoé's "<b>&amp;" ??/ \\n %s $(x) שלום 🎲`;

const succeeds = (command: string): boolean => spawnSync('sh', ['-c', command]).status === 0;

/** Whether a shell command succeeds, if need be after installing packages. With CI set, it must. */
export function hasTools(check: string, packages: string[]): boolean {
  if (succeeds(check) || (installFromDebian(packages) && succeeds(check))) return true;
  const message = `These tests need: sudo apt install ${packages.join(' ')}`;
  if (process.env.CI) throw new Error(message);
  console.warn(`Skipped. ${message}`);
  return false;
}

export async function run(cwd: string, program: string, ...words: string[]): Promise<string> {
  try {
    return (await promisify(execFile)(program, words, { cwd, shell: process.platform === 'win32' })).stdout;
  } catch (error) {
    throw new Error(`${program} ${words.join(' ')} failed:\n${error.stdout}${error.stderr}`);
  }
}

/** Every file below a folder, with a hash of its bytes. */
export function contentsOf(folder: string): Record<string, string> {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).map((name) => name.replaceAll('\\', '/'));
  const files = names.filter((name) => statSync(join(folder, name)).isFile()).sort();
  return Object.fromEntries(files.map((name) => [name, hashOf(readFileSync(join(folder, name)))]));
}

/** A copy of a kit's first game, with these fields in its game.jsonc. */
export function gameWith(fields: object = {}, kit = 'blank'): string {
  const folder = copyOf(`src/kits/${kit}/template`);
  const manifest = parse(readFileSync(join(folder, 'game.jsonc'), 'utf8'));
  return put(folder, { 'game.jsonc': { ...manifest, id: 'tiny-game', title: TITLE, ...fields } });
}

export async function packaged(game: string, packaging: Packaging) {
  const result = await packageGame(game, packaging);
  if (!result.path) throw new Error(result.diagnostics.map(formatDiagnostic).join('\n'));
  return { ...result, path: result.path };
}

/** From the title screen of the blank kit's game, so that there is something to save. */
export async function playAMove(page): Promise<void> {
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await page.locator('[data-target]').first().click({ force: true });
  await page.waitForFunction(() => Object.values(localStorage).some((text) => text.includes('"boards":{"')));
}
