// `baize check --play`: checks a game as usual, and then plays it in a browser.

import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { crc32 } from 'node:zlib';
import type { Browser } from 'playwright-core';
import { type Diagnostic, type Place, Report } from '../../content/diagnostics.ts';
import type { Progress } from '../build/build.ts';
import { checkOne } from '../build/build.ts';
import type { Compiled } from '../build/compile.ts';
import { placeOf } from '../build/disk.ts';
import { folderOf } from '../build/game-folder.ts';
import { pageOf } from '../build/html.ts';
import { manifestIn } from '../build/strays.ts';
import { gamesIn, stemOf } from '../build/target.ts';
import { refuseToOverwrite, writeFiles } from '../build/write.ts';
import { type Device, sizeOf, WINDOWS, withBrowser } from './browser.ts';
import { contactSheets } from './contact-sheet.ts';
import { takeEdges } from './edges.ts';
import { PROBE } from './remote-probe.ts';
import { Findings } from './session.ts';
import { type Shot, visitScreens } from './smoke.ts';

interface Playtest {
  /** A folder for a picture of every screen at every size, and for contact sheets. */
  readonly shots?: string;
  readonly progress?: Progress;
}

/** Progress has a stage for each window size, and one for the edge test. */
const STAGES = WINDOWS.length + 1;

/** What is found in a browser has no line of its own, and is told against the game as a whole. */
export const placeOfGame = (game: string): Place => placeOf(manifestIn(folderOf(game)) ?? game);

const fileNameOf = (screen: string): string => `${screen.replace(/[^\p{L}\p{N}_-]+/gu, '-')}.png`;

/** A PNG with a note that Baize made it, by which a later run knows that it may replace the file. */
function signed(png: Buffer): Buffer {
  const END = 12;
  const note = Buffer.from('....tEXtSoftware\0Baize....');
  note.writeUInt32BE(note.length - 12);
  note.writeUInt32BE(crc32(note.subarray(4, -4)), note.length - 4);
  return Buffer.concat([png.subarray(0, -END), note, png.subarray(-END)]);
}

async function saveShots(browser: Browser, folder: string, taken: ReadonlyMap<Device, Shot[]>): Promise<void> {
  const files: [string, Buffer][] = [];
  for (const [window, shots] of taken) {
    const size = sizeOf(window);
    for (const { screen, png } of shots) files.push([join(folder, size, fileNameOf(screen)), png]);
    for (const [index, png] of (await contactSheets(browser, window, shots)).entries()) {
      files.push([join(folder, `sheet-${size}-${index + 1}.png`), png]);
    }
  }
  for (const [path] of files) refuseToOverwrite(path, /tEXtSoftware.Baize/, 'a picture that "baize check" took');
  writeFiles(files.map(([path, png]) => [path, signed(png)]));
}

async function play(browser: Browser, game: Compiled, shots: string | undefined, onStage: () => void) {
  const folder = mkdtempSync(join(tmpdir(), 'baize-play-'));
  const path = join(folder, 'game.html');
  const target = { browser, address: pathToFileURL(path).href, findings: new Findings() };
  const taken = new Map(WINDOWS.map((window) => [window, [] as Shot[]]));
  const onShot = (window: Device, shot: Shot) => taken.get(window)?.push(shot);
  try {
    writeFiles([[path, pageOf(game)]]);
    await visitScreens(target, WINDOWS, { onWindow: onStage, onShot: shots === undefined ? undefined : onShot });
    onStage();
    await takeEdges(target);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  if (shots !== undefined) await saveShots(browser, shots, taken);
  return target.findings;
}

export async function checkByPlaying(path: string, { shots, progress }: Playtest = {}): Promise<Diagnostic[]> {
  const among = await gamesIn(path);
  const games = among ?? [path];
  const diagnostics: Diagnostic[] = [];
  let stages = 0;
  for (const each of games) {
    const { game, diagnostics: found } = await checkOne(each, { extras: [PROBE], isTraced: true });
    diagnostics.push(...found);
    if (!game) continue;
    const place = placeOfGame(each);
    const folder = shots !== undefined && among ? join(shots, stemOf(each)) : shots;
    const onStage = () => progress?.(stages++, games.length * STAGES);
    const report = new Report();
    (await withBrowser(place, (browser) => play(browser, game, folder, onStage))).tell(report, place, game.traced);
    diagnostics.push(...report.diagnostics);
  }
  return diagnostics;
}
