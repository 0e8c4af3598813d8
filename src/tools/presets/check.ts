// Runs a game's presets as tests: each must be posed and played, and come out as it expects.

import { type Diagnostic, Report } from '../../content/diagnostics.ts';
import type { Thing } from '../../content/kit.ts';
import { throughJson } from '../../core/data.ts';
import { type createGame, worldOf } from '../../player/game.ts';
import type { GameData } from '../../player/game-data.ts';
import type { AppState } from '../../player/state.ts';
import type { AnyTabletop } from '../../player/tabletop.ts';
import { tableOf } from '../../player/world.ts';
import { createEngine } from '../../stage/engine/engine.ts';
import type { Compiled } from '../build/compile.ts';
import { isFolder } from '../build/disk.ts';
import { folderOf } from '../build/game-folder.ts';
import { run } from '../build/run.ts';
import { gameModule } from '../build/script.ts';
import { Things } from '../build/things.ts';
import { windowFor } from '../lab/playing/stand.ts';
import { type Miss, missesOf, missOf } from './expecting.ts';
import { type Preset, presets } from './part.ts';
import { playScene, pose, Unposable } from './posing.ts';

type Loaded = { game: ReturnType<typeof createGame>; tabletop: AnyTabletop };

/** The presets that fit their schema. A build reports the others. */
export function presetsIn(game: string): Thing<Preset>[] {
  if (!isFolder(folderOf(game))) return [];
  const things = new Things(folderOf(game), [presets], new Report());
  things.readAll(() => (_, text) => text, { file: game });
  return things.all(presets);
}

async function missesIn(preset: Preset, data: GameData, { game, tabletop }: Loaded): Promise<Miss[]> {
  const engine = createEngine({ game, ...windowFor(preset.screen ?? 'tall') });
  await engine.initialize();
  const rig = { world: worldOf(data, tabletop, engine), surface: engine.debug };
  try {
    const posed = pose(rig, engine.state as unknown as AppState, preset);
    return missesOf(rig, posed, playScene(rig.world, tableOf(posed.play), preset.moves ?? []), preset.expect ?? []);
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
    for (const { path, message } of await missesIn(value, given, loaded)) report.error(at(path), message);
  }
  return report.diagnostics;
}
