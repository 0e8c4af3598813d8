// What `baize dev` does: it starts the studio, says where it is, and stops it cleanly.

import { setTimeout as sleep } from 'node:timers/promises';
import { Misuse } from '../../content/diagnostics.ts';
import { quote, suggest } from '../../content/names.ts';
import { JOURNEY } from '../../systems/journey/view/mode-id.ts';
import { folderIfAny } from '../build/game-folder.ts';
import { manifestIn, misnamedManifestIn, noManifestIn } from '../build/strays.ts';
import { openLoneFile, refuseMissing } from '../build/target.ts';
import { presetsIn } from '../checks/checks.ts';
import { screenOf } from '../driver/screens.ts';
import { findMove } from '../lab/analysis/find-move.ts';
import type { Opening, Status } from '../studio/protocol.ts';
import { serve } from '../studio/server.ts';
import { showingFaults } from './lab-session.ts';
import { complain, say, showDiagnostics } from './output.ts';
import { hasScreen, show } from './screen.js';

const CLOSING_MS = 1000;

interface DevOptions {
  readonly port: number;
  readonly open: boolean;
  readonly preset?: string;
  readonly level?: string;
  readonly journey?: boolean;
  readonly option?: Record<string, string>;
  readonly seed?: string;
  readonly trace?: string;
  readonly move?: number;
  readonly seat?: number;
  readonly size?: string;
}

/** A game with faults is still one, and can be mended in the studio. Throws for a path that is neither a game nor a folder. */
async function isGame(path: string): Promise<boolean> {
  refuseMissing(path);
  const folder = folderIfAny(path);
  if (!folder) return Boolean(await openLoneFile(path));
  if (manifestIn(folder)) return true;
  if (misnamedManifestIn(folder)) throw noManifestIn(folder);
  return false;
}

async function findingIn(game: string, { seed, trace, move }: DevOptions): Promise<Opening> {
  const { choice, log, seat, size } = await findMove(game, { seed, trace, move });
  const board = choice.level === JOURNEY ? { journey: true } : { level: choice.level };
  const screen = screenOf(size);
  const situation = { ...board, options: choice.options, screen, seed: log.seed, seat, position: log.from };
  return { situation: { ...situation, moves: log.entries }, choice, move: log.entries.length, repeats: true };
}

function presetIn(game: string, id: string): Opening {
  const presets = presetsIn(game);
  const found = presets.find((preset) => preset.id.toLowerCase() === id.toLowerCase());
  if (found) return { preset: found.id, situation: found.value };
  const ids = presets.map((preset) => preset.id);
  throw new Misuse(`There is no preset ${quote(id)} that can be read.${suggest(id, ids)}`);
}

async function openingFor(game: string, options: DevOptions): Promise<Opening | undefined> {
  const { preset, level, journey, option, seed, trace, move, seat, size } = options;
  if ([preset, level, journey, option, seed, trace, move, seat, size].every((given) => given === undefined))
    return undefined;
  let opening: Opening = { situation: { level, journey, options: option, seed, screen: size } };
  if (preset !== undefined) opening = presetIn(game, preset);
  else if (trace !== undefined || move !== undefined) opening = await findingIn(game, options);
  return { ...opening, size, seat };
}

/** Says what is wrong whenever that changes. */
function reporter(): (status: Status) => void {
  let said = '[]';
  return ({ remarks, presets, failed }) => {
    const isBeingTested = !failed && presets.some(({ faults }) => faults === undefined);
    if (isBeingTested || JSON.stringify(remarks) === said) return;
    said = JSON.stringify(remarks);
    if (remarks.length > 0) showDiagnostics(remarks);
    else complain('No faults now.');
  };
}

export function dev(game: string, options: DevOptions): Promise<void> {
  return showingFaults({}, async () => {
    const hasGame = await isGame(game);
    const opening = await openingFor(game, options);
    if (opening && !hasGame) throw noManifestIn(game);
    const studio = await serve(hasGame ? game : undefined, {
      port: options.port,
      folder: game,
      opening,
      onStatus: reporter(),
    });
    // Closing waits for the build in hand, which may be stuck in a maker's endless loop.
    const stop = () => Promise.race([studio.close(), sleep(CLOSING_MS)]).then(() => process.exit());
    for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, stop);
    if (options.port > 0 && studio.port !== options.port) complain(`Port ${options.port} is not free.`);
    say(`The studio is at ${studio.address}`);
    complain('Press Ctrl+C to stop.');
    if (options.open && hasScreen) show(studio.address);
  });
}
