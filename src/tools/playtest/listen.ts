// `baize listen`: renders a game's sound in a browser, and holds it to what a phone's speaker and processor can bear.

import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { type Diagnostic, Fault, type Place, Report } from '../../content/diagnostics.ts';
import { idOfFile } from '../../content/jsonc.ts';
import { quote } from '../../content/names.ts';
import { sum } from '../../core/numbers.ts';
import type { Score } from '../../systems/sound/view/band.ts';
import type { Progress } from '../build/build.ts';
import { bundle } from '../build/bundle.ts';
import { compileGame } from '../build/compile.ts';
import { find, isFolder, namesIn, placeOf } from '../build/disk.ts';
import { folderOf } from '../build/game-folder.ts';
import { from } from '../build/home.ts';
import { refuseToOverwrite, writeFiles } from '../build/write.ts';
import { withBrowser } from './browser.ts';
import { placeOfGame } from './check.ts';
import { SILENCE, tenths } from './loudness.ts';
import type { Take, Taken } from './page/offline-sound.ts';
import { WAVE_MARK, waveOf } from './wave.ts';

/** A phone's processor, against this one's. A browser can slow only its main thread, so audio times are multiplied. */
export const SLOWDOWN = 6;
/** Half of a slice of 0.1 s. */
export const SLICE_LIMIT_MS = 50;
const UNDER_EFFECTS = { least: 4, most: 8 };
/** A thousandth of the power. */
const MOST_RUMBLE = -30;

/** Levels are in decibels: see loudness.ts. */
export interface EffectReading {
  readonly name: string;
  readonly loudness: number;
  readonly peak: number;
  readonly rumble: number;
}

interface PieceReading extends EffectReading {
  readonly underEffects: number | null;
  /** With effects over it, as fast as they can come. */
  readonly busiestPeak: number;
  /** The slowest slice of that, on a phone. */
  readonly sliceMs: number;
}

export interface Hearing {
  readonly music: PieceReading[];
  readonly effects: EffectReading[];
  /** The mean of the effects that make a sound. */
  readonly effectsLoudness: number | null;
  readonly diagnostics: Diagnostic[];
}

interface Listening {
  /** A folder for WAV files. */
  readonly out?: string;
  readonly progress?: Progress;
}

/** A stock piece or effect has no file of its own. */
function placeOfSound(game: string, kind: 'music' | 'sounds', name: string): Place {
  const content = isFolder(folderOf(game)) ? find(folderOf(game), 'content') : undefined;
  const folder = content && find(content, kind);
  const file = namesIn(folder).find((each) => idOfFile(each) === name);
  return folder && file ? placeOf(join(folder, file)) : placeOfGame(game);
}

function judgeLevels({ name, peak, rumble }: EffectReading, place: Place, report: Report): void {
  if (peak >= 0) report.error(place, `${quote(name)} clips. Lower its volume.`);
  if (rumble > MOST_RUMBLE) {
    report.error(place, `${quote(name)} has sound under 50 Hz, which only rattles a phone. Raise its lowest notes.`);
  }
}

function judgePiece(piece: PieceReading, place: Place, report: Report): void {
  const { underEffects, busiestPeak, sliceMs } = piece;
  const name = quote(piece.name);
  judgeLevels(piece, place, report);
  if (busiestPeak >= 0) report.error(place, `${name} clips when many effects play over it. Lower their volumes.`);
  if (sliceMs > SLICE_LIMIT_MS) {
    const cost = `0.1 s of it can take ${Math.round(sliceMs)} ms there, and ${SLICE_LIMIT_MS} is the most that is safe`;
    report.error(
      place,
      `${name} may crackle on a slow phone: ${cost}. Give it fewer notes, or try again on an idle computer.`,
    );
  }
  if (underEffects === null || (underEffects >= UNDER_EFFECTS.least && underEffects <= UNDER_EFFECTS.most)) return;
  const change = underEffects - (UNDER_EFFECTS.least + UNDER_EFFECTS.most) / 2;
  const lies = `${name} lies ${Math.abs(underEffects)} dB ${underEffects < 0 ? 'over' : 'under'} the effects`;
  report.warn(
    place,
    `${lies}, and about 6 under is best. Multiply its volumes by ${(10 ** (change / 20)).toFixed(2)}.`,
  );
}

async function hear(page: Page, score: Score, game: string, { out, progress }: Listening, report: Report) {
  const files: [string, Buffer][] = [];
  const total = Object.keys(score.effects).length + 2 * Object.keys(score.pieces).length;
  let done = 0;
  const record = async (kind: Take['kind'], id: string) => {
    progress?.(done++, total);
    const folder = kind === 'effect' ? 'sounds' : 'music';
    const take: Take = { kind, name: id, wantsSamples: out !== undefined && kind !== 'rush' };
    const place = placeOfSound(game, folder, id);
    const name = id.replace(':', '');
    const taken = await page.evaluate<Taken>(`record(score, ${JSON.stringify(take)})`).catch((thrown) => {
      if (!/decode/i.test(String(thrown))) throw thrown;
      throw new Fault(place, `The browser cannot play the recording of ${quote(name)}. Save it again, as an MP3.`);
    });
    if (out && taken.samples)
      files.push([join(out, folder, `${name}.wav`), waveOf(Buffer.from(taken.samples, 'base64'))]);
    return { ...taken, name, place };
  };

  const effects: EffectReading[] = [];
  for (const id of Object.keys(score.effects)) {
    const { name, loudest, peak, rumble, place } = await record('effect', id);
    effects.push({ name, loudness: loudest, peak, rumble });
    judgeLevels(effects[effects.length - 1], place, report);
  }
  const audible = effects.map(({ loudness }) => loudness).filter((loudness) => loudness > SILENCE);
  const effectsLoudness = audible.length > 0 ? tenths(sum(audible) / audible.length) : null;

  const music: PieceReading[] = [];
  for (const id of Object.keys(score.pieces)) {
    const { name, average, peak, rumble, place } = await record('piece', id);
    const rush = await record('rush', id);
    const underEffects = effectsLoudness === null || average <= SILENCE ? null : tenths(effectsLoudness - average);
    const sliceMs = tenths(SLOWDOWN * Math.max(...rush.sliceMs));
    music.push({ name, loudness: average, underEffects, peak, busiestPeak: rush.peak, rumble, sliceMs });
    judgePiece(music[music.length - 1], place, report);
  }
  for (const [path] of files) refuseToOverwrite(path, WAVE_MARK, 'one that "baize listen" wrote');
  writeFiles(files);
  return { music, effects, effectsLoudness };
}

export async function listenTo(game: string, listening: Listening = {}): Promise<Hearing> {
  const { game: compiled, diagnostics } = await compileGame(game);
  const nothing = { music: [], effects: [], effectsLoudness: null };
  if (!compiled) return { ...nothing, diagnostics };
  const report = new Report();
  const place = placeOfGame(game);
  const score = compiled.data.sound as Score | undefined;
  const main = `import { record } ${from('tools/playtest/page/offline-sound.ts')} window.record = record;`;
  const made = score && (await bundle(main, { place }, { format: 'iife' }, report));
  if (!score) report.warn(place, 'This kind of game has no music or effects for Baize to measure.');
  const heard =
    made &&
    (await withBrowser(place, async (browser) => {
      const page = await browser.newPage();
      await page.evaluate(made.script);
      await page.evaluate((text) => void Object.assign(window, { score: JSON.parse(text) }), JSON.stringify(score));
      return hear(page, score, game, listening, report);
    }));
  return { ...(heard ?? nothing), diagnostics: [...diagnostics, ...report.diagnostics] };
}
