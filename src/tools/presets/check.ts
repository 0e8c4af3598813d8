// Runs a game's presets as tests: each must be posed and played, and come out as it expects.

import { type Diagnostic, Report } from '../../content/diagnostics.ts';
import type { Thing } from '../../content/kit.ts';
import { throughJson } from '../../core/data.ts';
import type { createGame } from '../../player/game.ts';
import type { GameData } from '../../player/game-data.ts';
import type { AnyTabletop } from '../../player/tabletop.ts';
import { tableOf } from '../../player/world.ts';
import type { Compiled } from '../build/compile.ts';
import { isFolder } from '../build/disk.ts';
import { folderOf } from '../build/game-folder.ts';
import { run } from '../build/run.ts';
import { gameModule } from '../build/script.ts';
import { Things } from '../build/things.ts';
import { Driver, type LoadedGame } from '../driver/driver.ts';
import { windowFor } from '../driver/screens.ts';
import { playScene, pose, Unposable } from '../driver/situation.ts';
import { type Miss, missesOf, missOf } from './expectations.ts';
import { type Preset, presets } from './kind.ts';

type Loaded = { game: ReturnType<typeof createGame>; tabletop: AnyTabletop };

/** The presets that fit their schema. A build reports the others. */
export function presetsIn(game: string): Thing<Preset>[] {
  if (!isFolder(folderOf(game))) return [];
  const things = new Things(folderOf(game), [presets], new Report());
  things.readAll(() => (_, text) => text, { file: game });
  return things.all(presets);
}

async function missesIn(preset: Preset, loaded: LoadedGame): Promise<Miss[]> {
  const driver = await Driver.start(loaded, windowFor(preset.screen ?? 'tall'));
  try {
    const posed = pose(driver, driver.state, preset);
    const scene = playScene(driver.world, tableOf(posed.play), preset.moves ?? []);
    return missesOf(driver, posed, scene, preset.expect ?? []);
  } catch (thrown) {
    if (thrown instanceof Unposable) return [missOf(thrown)];
    throw thrown;
  }
}

export async function checkPresets(game: string, { kit, code, data }: Compiled): Promise<Diagnostic[]> {
  const things = kit.bare ? [] : presetsIn(game);
  if (things.length === 0) return [];
  // The build has already said whatever there is to say of the game's code.
  const running = await run<(data: GameData) => Loaded>(gameModule(kit, code), code, new Report());
  if (!running) return [];
  // Through JSON, so that it is given exactly what a page is given.
  const given: GameData = throughJson(data);
  const loaded = running.exported(given);
  const report = new Report();
  for (const { value, at } of things) {
    for (const { path, message } of await missesIn(value, { ...loaded, data: given })) report.error(at(path), message);
  }
  return report.diagnostics;
}
