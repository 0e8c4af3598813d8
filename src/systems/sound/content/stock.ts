// The sound that every game has by default: a calm piece of music, and the effects that kits choose among.
import type { Part, Section } from '../rules/composer.ts';
import type { Instrument } from '../rules/instruments.ts';
import type { Recipe, RecipeNote } from '../rules/recipes.ts';

export const CALM_PARTS: Record<string, Part> = {
  bass: { instrument: 'string', plays: 'bass', rhythm: 'x.......', octave: 3, volume: 80, from: 0 },
  harp: { instrument: 'string', plays: 'arpeggio', rhythm: '.oo.o.o.', octave: 4, volume: 55, from: 0 },
  melody: { instrument: 'flute', plays: 'melody', rhythm: 'x..ox.o.', octave: 5, volume: 45, from: 15 },
  bells: { instrument: 'bell', plays: 'arpeggio', rhythm: '...o...o', octave: 6, volume: 30, from: 60 },
};

export const CALM_SECTIONS: Section[] = [
  [1, 6, 4, 1],
  [4, 1, 2, 5],
  [6, 4, 1, 5],
  [4, 6, 2, 1],
].map((chords) => ({ chords, without: [] }));

const hit = (instrument: Instrument, octave: number, volume: number, at = 0): RecipeNote => ({
  instrument,
  octave,
  volume,
  at,
});

/** Notes of the chord, one after another. */
const run = (
  instrument: Instrument,
  octave: number,
  volume: number,
  tones: number[],
  gap = 0,
  from = 0,
): RecipeNote[] => tones.map((tone, index) => ({ ...hit(instrument, octave, volume, from + index * gap), tone }));

const rattle = (instrument: Instrument, times: number, gap: number, volume: number): RecipeNote[] =>
  Array.from({ length: times }, (_, index) =>
    hit(instrument, 5 + (index % 2), volume - ((index * 7) % 15), index * gap + ((index * 13) % 20)),
  );

const recipe = (notes: RecipeNote[], rest: Partial<Recipe> = {}): Recipe => ({
  notes,
  climbs: false,
  vibrate: 0,
  ...rest,
});

export const STOCK = {
  tick: recipe([hit('stone', 6, 40)]),
  tap: recipe([hit('stone', 5, 80)]),
  swish: recipe([hit('brush', 5, 60)]),
  lay: recipe([hit('brush', 5, 55), hit('stone', 4, 50, 150)]),
  clack: recipe([hit('stone', 5, 55), ...run('string', 4, 60, [0], 0, 30), ...run('bell', 5, 30, [0], 0, 110)], {
    climbs: true,
    vibrate: 10,
  }),
  pop: recipe([...run('stone', 5, 60, [0]), ...run('bell', 5, 35, [0], 0, 20)], { climbs: true }),
  bump: recipe([hit('drum', 3, 65), hit('drum', 3, 45, 110)], { vibrate: 25 }),
  crack: recipe([hit('stone', 6, 50), hit('stone', 4, 45, 35), hit('brush', 6, 35)]),
  rattle: recipe(rattle('stone', 9, 60, 38)),
  riffle: recipe(rattle('brush', 7, 65, 40)),
  back: recipe(run('string', 4, 50, [3, 0], 80)),
  chime: recipe(run('bell', 5, 40, [2, 3], 110)),
  sparkle: recipe(run('bell', 5, 34, [0, 1, 2, 3], 55)),
  coin: recipe(run('bell', 6, 36, [2, 3], 65)),
  blast: recipe([hit('drum', 3, 80), hit('brush', 4, 60), ...run('string', 5, 30, [0, 2, 3], 45)], { vibrate: 35 }),
  shower: recipe([hit('drum', 3, 70), ...run('bell', 5, 28, [0, 1, 2, 3, 4, 5, 6], 50)], { vibrate: 60 }),
  gloom: recipe([hit('drum', 3, 50), ...run('string', 3, 55, [3, 2, 0], 120)], { vibrate: 30 }),
  fanfare: recipe([...run('string', 4, 42, [0, 1, 2, 3], 110), ...run('bell', 5, 30, [3, 4, 5], 25, 480)], {
    vibrate: 40,
  }),
  sigh: recipe(run('flute', 4, 34, [3, 2, 0], 280)),
};

export type StockName = keyof typeof STOCK;

/** The moments that every game has. */
export const EVERY_GAME: Record<string, StockName> = { button: 'tick', won: 'fanfare', lost: 'sigh' };
