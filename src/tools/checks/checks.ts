// The checks that run a game: its own code, its presets and its kept solutions. Each runs it in a sandbox.

import { type Diagnostic, type Place, Report } from '../../content/diagnostics.ts';
import type { Kit, Thing } from '../../content/kit.ts';
import { quote, suggest } from '../../content/names.ts';
import type { Rehearsal } from '../../content/system.ts';
import { positionsIn } from '../../content/text.ts';
import { own } from '../../core/data.ts';
import type { GameData } from '../../player/game-data.ts';
import type { Flaw } from '../../player/system.ts';
import type { Code } from '../build/bundle.ts';
import { isFolder, placeOf, reportFault } from '../build/disk.ts';
import { folderOf } from '../build/game-folder.ts';
import { outsideFolderOf } from '../build/kit-lookup.ts';
import type { Traced } from '../build/run.ts';
import { tasksModule } from '../build/script.ts';
import { Things } from '../build/things.ts';
import { noWordsFor } from '../build/words.ts';
import { solutionsPath } from '../lab/solutions.ts';
import { type Preset, presets } from '../presets/kind.ts';
import type { AnyTasks, Sandbox } from '../sandbox/sandbox.ts';
import type { Finding } from './finding.ts';
import type { tasks } from './tasks.ts';

interface Runnable {
  readonly kit: Kit;
  readonly code: Code;
  readonly data: GameData;
}

/** Gives what the work reports, and whatever stops the game's code. */
async function inSandbox<Tasks extends AnyTasks = typeof tasks>(
  { kit, code }: Runnable,
  work: (sandbox: Sandbox<Tasks>, report: Report) => Promise<void>,
  module = 'tools/checks/tasks.ts',
) {
  const { Sandbox } = await import('../sandbox/sandbox.ts');
  const report = new Report();
  try {
    const sandbox = await Sandbox.open<Tasks>(tasksModule(kit, code, module), code);
    await work(sandbox, report).finally(() => sandbox.close());
  } catch (thrown) {
    reportFault(report, thrown);
  }
  return report.diagnostics;
}

function placeOfFinding({ stack, member }: Finding, traced: Traced): Place {
  const definitions = [...traced.bundle.sources].flatMap(([file, text]) => {
    const offset = member ? text.search(new RegExp(`(?<![\\w.])${member}\\s*[:(,=]`)) : -1;
    return offset < 0 ? [] : [{ file, ...positionsIn(text)(offset), isAsync: text.includes('async') }];
  });
  const defined = definitions.findLast(({ isAsync }) => isAsync) ?? definitions.at(-1);
  return traced.placeIn(stack) ?? defined ?? traced.code.place;
}

/** Checks a tabletop that a maker wrote, and nothing in a game that has none. */
export async function checkCode(game: Runnable, isThorough = false): Promise<Diagnostic[]> {
  const { kit, code, data } = game;
  if (kit.bare || !(kit.code ?? outsideFolderOf(kit))) return [];
  return inSandbox(game, async (sandbox, report) => {
    const tell = (finding: Finding) =>
      report[finding.severity === 'error' ? 'error' : 'warn'](placeOfFinding(finding, sandbox.traced), finding.message);
    const { findings, keys, levels, hasLevels } = await sandbox.ask(data, 'lookOver', undefined, 'starts');
    findings.forEach(tell);
    const [{ code: language, lines }] = data.languages;
    const needWords = (said: string[]) => {
      for (const key of new Set(said)) {
        if (!Object.hasOwn(lines, key)) report.error(code.place, noWordsFor(key, Object.keys(lines), language));
      }
    };
    const isSound = !report.failed;
    needWords(keys);
    if (!isSound) return;
    for (const level of levels) {
      const doing = hasLevels ? `opens the level ${quote(level)}` : 'opens its board';
      needWords(await sandbox.ask(data, 'openLevel', level, doing));
    }
    (await sandbox.ask(data, 'playLevel', { level: levels[0], isThorough }, 'is played at random')).forEach(tell);
  });
}

/** Checks that each choice which the manifest switches off is one that the game has. */
export async function checkFixedOptions(game: Runnable, at: (id: string) => Place): Promise<Diagnostic[]> {
  const fixed = Object.entries(game.data.options ?? {});
  if (fixed.length === 0) return [];
  return inSandbox(game, async (sandbox, report) => {
    const offered = game.kit.bare ? {} : await sandbox.ask(game.data, 'listOptions', undefined, 'starts');
    for (const [id, value] of fixed) {
      const values = own(offered, id);
      const names = Object.keys(offered);
      const cure = names.length > 0 ? suggest(id, names) : ' It offers none, so remove this.';
      if (!values) report.error(at(id), `This game has no choice called ${quote(id)}.${cure}`);
      else if (!values.includes(value))
        report.error(at(id), `${quote(id)} cannot be ${quote(value)}.${suggest(value, values)}`);
    }
  });
}

export function checkRehearsal(game: Runnable, { module, at }: Rehearsal): Promise<Diagnostic[]> {
  const work = async (sandbox: Sandbox<{ check(): Flaw[] }>, report: Report) => {
    for (const { path, message, isDoubt } of await sandbox.ask(game.data, 'check', undefined, 'is rehearsed'))
      report[isDoubt ? 'warn' : 'error'](at(path), message);
  };
  return inSandbox(game, work, module);
}

/** The presets that fit their schema. A build reports the others. */
export function presetsIn(game: string): Thing<Preset>[] {
  if (!isFolder(folderOf(game))) return [];
  const things = new Things(folderOf(game), [presets], new Report());
  things.readAll(() => (_, text) => text, { file: game });
  return things.all(presets);
}

/** Runs a game's presets as tests: each must be posed and played, and come out as it expects. */
export async function checkPresets(path: string, game: Runnable): Promise<Diagnostic[]> {
  const things = game.kit.bare ? [] : presetsIn(path);
  if (things.length === 0) return [];
  return inSandbox(game, async (sandbox, report) => {
    for (const { id, value, at } of things) {
      const misses = await sandbox.ask(game.data, 'missesIn', value, `plays the preset ${quote(id)}`);
      for (const miss of misses) report.error(at(miss.path), miss.message);
    }
  });
}

export async function checkSolutions(path: string, game: Runnable): Promise<Diagnostic[]> {
  const { solutions } = game.data;
  if (!solutions || game.kit.bare) return [];
  return inSandbox(game, async (sandbox, report) => {
    const stale = await sandbox.ask(game.data, 'countStaleHints', undefined, 'plays its kept solutions');
    if (stale === 0) return;
    const fault = `Since the game has changed, ${stale} of these ${Object.keys(solutions).length} solutions can give no hints.`;
    report.warn(placeOf(solutionsPath(folderOf(path))), `${fault} Run "baize solve GAME --write" again.`);
  });
}
