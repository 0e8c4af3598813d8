// Tries out a tabletop that a maker wrote: every level must open, and whatever it says there must have words.

import type { Report } from '../../content/diagnostics.ts';
import type { Kit } from '../../content/kit.ts';
import { quote } from '../../content/names.ts';
import type { Phrase } from '../../core/phrase.ts';
import type { Surface } from '../../player/debug-surface.ts';
import { worldOf } from '../../player/game.ts';
import type { GameData } from '../../player/game-data.ts';
import { momentOf } from '../../player/stage-updates.ts';
import type { AppState } from '../../player/state.ts';
import type { AnyTabletop } from '../../player/tabletop.ts';
import type { Playing } from '../../player/world.ts';
import { createEngine, type Game } from '../../stage/engine/engine.ts';
import type { Code } from './bundle.ts';
import { outsideFolderOf } from './kit-lookup.ts';
import { warnOfBreach, warnOfMistyped } from './own-rules.ts';
import { run } from './run.ts';
import { gameModule } from './script.ts';
import { noWordsFor } from './words.ts';

const PHONE = { width: 360, height: 780 };

function keysIn(phrase: Phrase | undefined): string[] {
  if (typeof phrase !== 'object') return phrase === undefined ? [] : [phrase];
  if (!('key' in phrase)) return [];
  return [
    phrase.key,
    ...Object.values(phrase.values ?? {}).flatMap((value) => (typeof value === 'object' ? keysIn(value) : [])),
  ];
}

function phrasesOf({ levels = [], options = [], help = [] }: AnyTabletop): (Phrase | undefined)[] {
  return [
    ...levels.flatMap(({ name, note }) => [name, note]),
    ...options.flatMap(({ name, values }) => [name, ...values.map((value) => value.name)]),
    ...help.flatMap(({ title, items }) => [title, ...items.map(({ text }) => text)]),
  ];
}

export const needsTrial = (kit: Kit): boolean => (kit.code ?? outsideFolderOf(kit)) !== undefined && !kit.bare;

/** If it `isThorough`, the rules are also played a little. */
export async function tryOut(kit: Kit, code: Code, data: GameData, report: Report, isThorough = false): Promise<void> {
  type Make = (data: GameData) => { game: Game<AppState, Surface>; tabletop: AnyTabletop };
  const running = await run<Make>(gameModule(kit, code), code, report);
  if (!running) return;
  const phrases: (Phrase | undefined)[] = [];
  let doing = 'starts';
  try {
    const { game, tabletop } = running.exported(structuredClone(data));
    warnOfMistyped(tabletop, running, code, report);
    phrases.push(...phrasesOf(tabletop));
    const engine = createEngine({ game, ...PHONE });
    await engine.initialize();
    const { debug } = engine;
    const world = worldOf(data, tabletop, engine);
    for (const [index, level] of debug.levels(engine.state).entries()) {
      doing = tabletop.levels ? `opens the level ${quote(level)}` : 'opens its board';
      const state = engine.apply((before) => debug.openLevel(before, level));
      const gauges = tabletop.board.gauges?.(debug.view(state)) ?? [];
      const controls = tabletop.board.controls?.(momentOf(world, state as Playing)) ?? [];
      for (const { label } of [...debug.targets(state), ...gauges, ...controls]) phrases.push(label);
      if (isThorough && index === 0) warnOfBreach(tabletop, debug.log(state).setup, running, report);
    }
  } catch (thrown) {
    running.blame(thrown, doing);
  }
  const [{ code: language, lines }] = data.languages;
  for (const key of new Set(phrases.flatMap(keysIn))) {
    if (!Object.hasOwn(lines, key)) report.error(code.place, noWordsFor(key, Object.keys(lines), language));
  }
}
