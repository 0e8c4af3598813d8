// How sound plugs into the toolchain, beside any kit that names its sounds: it makes the score, and checks every name.

import { z } from 'zod';
import { reference } from '../../../content/fields.ts';
import type { Feature, Reading, Thing } from '../../../content/kit.ts';
import { quote, suggest } from '../../../content/names.ts';
import { defineSystem, type Surroundings } from '../../../content/system.ts';
import type { Piece } from '../rules/composer.ts';
import type { Recipe } from '../rules/recipes.ts';
import type { Score } from '../view/band.ts';
import { warnOfSilentCues } from './cues.ts';
import { isCutShort } from './cut-short.ts';
import { music, sounds, stepsOf } from './kinds.ts';
import { CALM_PARTS, CALM_SECTIONS, EVERY_GAME, STOCK, type StockName } from './stock.ts';

const settings = z.strictObject({
  music: reference('music').optional().describe('The piece for wherever no other is named. Default: a calm one.'),
  levels: z.record(z.string(), reference('music')).default({}).describe('The piece for a level, by its id.'),
});

type SoundSettings = z.output<typeof settings>;

export const soundSystem = defineSystem({
  name: 'sound',
  suits: (kit) => kit.sounds !== undefined && !kit.bare,
  settings,
  kinds: [music, sounds],
  words: new URL('./words.jsonc', import.meta.url),
  page: 'systems/sound/view/page.ts',
  assemble(game, surroundings) {
    const score = assembleScore(game, surroundings);
    return { data: score, checkCode: (sources) => warnOfSilentCues(sources, Object.keys(score.effects), game.report) };
  },
});

const LARGEST_RECORDING = 8_000_000;
/** How MP3 (with or without a tag), M4A, Ogg and WAV files begin. */
const AUDIO = /^(ID3|\xff[\xe0-\xff]|....ftyp|OggS|RIFF....WAVE)/s;
/** The stock piece's id, which no file can have. */
const CALM = ':calm';

function pieceOf({ parts = CALM_PARTS, sections, ...rest }: z.output<typeof music.schema>): Piece {
  const written = sections?.map(({ tune, ...section }) => ({
    ...section,
    tune: tune === undefined ? undefined : stepsOf(tune).map((step) => (step === '.' ? null : Number(step))),
  }));
  return { ...rest, parts, sections: written ?? CALM_SECTIONS };
}

function recordingsOf(game: Reading<SoundSettings>, things: Thing<{ recording?: string }>[]): Record<string, string> {
  const recordings: Record<string, string> = {};
  for (const { value, at } of things) {
    const file = value.recording !== undefined && game.file(`sounds/${value.recording}`, at(['recording']));
    if (!file || value.recording === undefined) continue;
    const bytes = Buffer.from(file.bytes);
    if (!AUDIO.test(bytes.toString('latin1', 0, 12))) {
      game.report.error(
        at(['recording']),
        `${quote(file.name)} is not an MP3, M4A, Ogg or WAV file. Save it as an MP3.`,
      );
    } else if (isCutShort(bytes)) {
      game.report.error(at(['recording']), `${quote(file.name)} is cut short. Copy or save it again.`);
    } else if (bytes.length > LARGEST_RECORDING) {
      game.report.error(at(['recording']), `${quote(file.name)} is over 8 MB. Shorten it, or save it as an MP3.`);
    } else recordings[value.recording] = bytes.toString('base64');
  }
  return recordings;
}

/** Every moment that a game with no code of its own plays, with its stock effect. Where a system names the same one, the kit's is used. */
export const momentsOf = (features: readonly Feature[]): Record<string, string> =>
  Object.assign({ ...EVERY_GAME }, ...features.toReversed().map(({ sounds }) => sounds));

function assembleScore(game: Reading<SoundSettings>, { kit, features, assembly }: Surroundings): Score {
  const { value, at } = game.settings;
  const levels = assembly?.venue?.levels;
  // A game's own code may ask for any stock effect by its name.
  const effects: Record<string, Recipe> = game.code ? { ...STOCK } : {};
  for (const [name, id] of Object.entries(momentsOf(features))) {
    if (Object.hasOwn(STOCK, id)) effects[name] = STOCK[id as StockName];
    else
      game.report.error(
        at(),
        `The kit plays ${quote(name)} as ${quote(id)}, which is no stock sound.${suggest(id, Object.keys(STOCK))}`,
      );
  }
  const names = Object.keys(effects);
  for (const thing of game.all(sounds)) {
    // A game's own code may have moments of its own.
    if (!names.includes(thing.id) && !game.code) {
      game.report.error(thing.at(), `Nothing plays a sound called ${quote(thing.id)}.${suggest(thing.id, names)}`);
    }
    effects[thing.id] = thing.value;
  }
  for (const level of Object.keys(value.levels).filter((id) => levels && !levels.includes(id))) {
    game.report.error(at(['levels', level]), `There is no level ${quote(level)}.${suggest(level, levels ?? [])}`);
  }
  const pieces = Object.fromEntries(game.all(music).map((thing) => [thing.id, pieceOf(thing.value)]));
  if (value.music === undefined) pieces[CALM] = pieceOf(music.schema.parse({}));
  const recordings = recordingsOf(game, [...game.all(music), ...game.all(sounds)]);
  return {
    pieces,
    usual: value.music ?? CALM,
    levels: value.levels,
    effects,
    recordings,
    hasOwnCues: kit.code && true,
  };
}
