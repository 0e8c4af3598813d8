// Turns a sound's seed into the settings of the synthesiser. The seed's last digit picks a recipe and the rest keys its
// draws, so the order of draws matters. This runs in the build: a page carries only the settings of its own sounds.
import type { Seed, Sounds } from '../rules/runtime/catalogue.ts';
import { Rc4 } from '../rules/runtime/rc4.ts';
import { NOISE, SAW, SINE, SQUARE, type Voice } from '../view/synthesiser.ts';
import { BIRDS, type Bird } from './birds.ts';

const WAVES = 6;

const PLAIN: Voice = {
  wave: SQUARE,
  attack: 0,
  sustain: 0.3,
  punch: 0,
  decay: 0.4,
  freq: 0.3,
  freqMin: 0,
  slide: 0,
  slideDelta: 0,
  vibDepth: 0,
  vibSpeed: 0,
  arpAmount: 0,
  arpSpeed: 0,
  duty: 0,
  dutySweep: 0,
  repeat: 0,
  phaserOffset: 0,
  phaserSweep: 0,
  lowCut: 1,
  lowSweep: 0,
  lowRes: 0,
  highCut: 0,
  highSweep: 0,
};

type Ranges = { [Setting in keyof Voice]?: readonly [number, number] };

/** A voice being made. Each method takes one draw for each number that it gives or sets. */
class Maker extends Rc4 {
  readonly voice = { ...PLAIN };

  between(from: number, to: number): number {
    return from + this.draw() * (to - from);
  }

  /** From -1 to 1, raised to a power. */
  signed(power = 1): number {
    return this.between(-1, 1) ** power;
  }

  heads(): boolean {
    return this.draw() >= 0.5;
  }

  oneIn(count: number): boolean {
    return this.below(count) === 0;
  }

  /** Sets each setting within its range, in the order written. */
  set(ranges: Ranges): void {
    for (const [setting, [from, to]] of Object.entries(ranges)) {
      this.voice[setting as keyof Voice] = this.between(from, to);
    }
  }

  /** Picks any wave, but takes `instead` in place of those that are `unwanted`. */
  wave(unwanted: number[] = [NOISE], instead = SQUARE): void {
    const wave = this.below(WAVES);
    this.voice.wave = unwanted.includes(wave) ? instead : wave;
  }
}

const VIBRATO: Ranges = { vibDepth: [0, 0.7], vibSpeed: [0, 0.6] };
const PHASER: Ranges = { phaserOffset: [-0.3, 0.6], phaserSweep: [0, -0.3] };
const ARPEGGIO: Ranges = { arpSpeed: [0.6, 0.9], arpAmount: [0.8, -0.8] };
const THINNED: Ranges = { highCut: [0, 0.3] };

function coin(make: Maker): void {
  make.wave();
  make.set({ freq: [0.4, 0.9], sustain: [0, 0.1], decay: [0.1, 0.5], punch: [0.3, 0.6] });
  if (!make.heads()) return;
  make.set({ arpSpeed: [0.5, 0.7] });
  const part = (make.below(7) | 1) + 1;
  const rest = (make.below(7) | 1) + 2;
  make.voice.arpAmount = part / (part + rest);
}

function laser(make: Maker): void {
  if (make.below(3) === 2 && make.heads()) make.draw();
  make.wave();
  make.set({ freq: [0.5, 1] });
  make.voice.freqMin = Math.max(0.2, make.voice.freq - make.between(0.2, 0.8));
  make.set({ slide: [-0.15, -0.35] });
  if (make.oneIn(3)) make.set({ freq: [0.3, 0.9], freqMin: [0, 0.1], slide: [-0.35, -0.65] });
  make.set(make.heads() ? { duty: [0, 0.5], dutySweep: [0, 0.2] } : { duty: [0.4, 0.9], dutySweep: [0, -0.7] });
  make.set({ sustain: [0.1, 0.3], decay: [0, 0.4] });
  if (make.heads()) make.set({ punch: [0, 0.3] });
  if (make.oneIn(3)) make.set({ phaserOffset: [0, 0.2], phaserSweep: [0, -0.2] });
  if (make.heads()) make.set(THINNED);
}

function explosion(make: Maker): void {
  make.set(make.heads() ? { freq: [0.1, 0.5], slide: [-0.1, 0.3] } : { freq: [0.2, 0.9], slide: [-0.2, -0.4] });
  make.voice.freq **= 2;
  if (make.oneIn(5)) make.voice.slide = 0;
  if (make.oneIn(3)) make.set({ repeat: [0.3, 0.8] });
  make.set({ sustain: [0.1, 0.4], decay: [0, 0.5] });
  if (make.oneIn(2)) make.set(PHASER);
  make.set({ punch: [0.2, 0.8] });
  if (make.heads()) make.set(VIBRATO);
  if (make.oneIn(3)) make.set(ARPEGGIO);
}

function powerUp(make: Maker): void {
  if (!make.heads()) make.set({ duty: [0, 0.6] });
  make.wave();
  if (make.heads()) {
    make.set({ freq: [0.2, 0.5], slide: [0.1, 0.5], repeat: [0.4, 0.8] });
  } else {
    make.set({ freq: [0.2, 0.5], slide: [0.05, 0.25] });
    if (make.heads()) make.set(VIBRATO);
  }
  make.set({ sustain: [0, 0.4], decay: [0.1, 0.5] });
}

function hurt(make: Maker): void {
  if (make.oneIn(3)) make.set({ duty: [0, 0.6] });
  make.wave([]);
  make.set({ freq: [0.2, 0.8], slide: [-0.3, -0.7], sustain: [0, 0.1], decay: [0.1, 0.3] });
  if (make.heads()) make.set(THINNED);
}

function jump(make: Maker): void {
  make.wave();
  make.set({ duty: [0, 0.6], freq: [0.3, 0.6], slide: [0.1, 0.3], sustain: [0.1, 0.4], decay: [0.1, 0.3] });
  if (make.heads()) make.set(THINNED);
  if (make.heads()) make.set({ lowCut: [1, 0.4] });
}

function blip(make: Maker): void {
  make.draw();
  make.wave([]);
  if (make.voice.wave === NOISE) make.voice.wave = make.below(2);
  if (make.voice.wave === SQUARE) make.set({ duty: [0, 0.6] });
  make.set({ freq: [0.2, 0.6], sustain: [0.1, 0.2], decay: [0, 0.2] });
  make.voice.highCut = 0.1;
}

function push(make: Maker): void {
  make.wave([SQUARE, SINE], NOISE);
  make.set({ freq: [0.1, 0.5], slide: [0.05, 0.25], attack: [0.01, 0.1], sustain: [0.01, 0.1], decay: [0.01, 0.1] });
  make.set({ repeat: [0.3, 0.8], ...PHASER, ...ARPEGGIO });
}

function filters(make: Maker): void {
  const { voice } = make;
  voice.lowRes = make.signed();
  voice.lowCut = 1 - make.draw() ** 3;
  voice.lowSweep = make.signed(3);
  if (voice.lowCut < 0.1 && voice.lowSweep < -0.05) voice.lowSweep *= -1;
  voice.highCut = make.draw() ** 5;
  voice.highSweep = make.signed(5);
}

function anything(make: Maker): void {
  const { voice } = make;
  make.wave([]);
  voice.freq = make.signed(2);
  if (make.heads()) voice.freq = make.signed(3) + 0.5;
  voice.slide = make.signed(5);
  if ((voice.freq > 0.7 && voice.slide > 0.2) || (voice.freq < 0.2 && voice.slide < -0.05)) voice.slide *= -1;
  voice.slideDelta = make.signed(3);
  voice.duty = make.signed();
  voice.dutySweep = make.signed(3);
  voice.vibDepth = make.signed(3);
  voice.vibSpeed = make.signed();
  voice.attack = make.signed(3);
  voice.sustain = make.signed(2);
  voice.decay = make.signed();
  voice.punch = make.between(0, 0.8) ** 2;
  if (voice.attack + voice.sustain + voice.decay < 0.2) {
    voice.sustain += make.between(0.2, 0.5);
    voice.decay += make.between(0.2, 0.5);
  }
  filters(make);
  voice.phaserOffset = make.signed(3);
  voice.phaserSweep = make.signed(3);
  make.set({ repeat: [-1, 1], arpSpeed: [-1, 1], arpAmount: [-1, 1] });
}

function sing(make: Maker, { fixed, draws }: Bird): void {
  Object.assign(make.voice, fixed);
  for (const draw of draws) {
    if (draw !== 'slideOverride') make.voice[draw[0]] = draw[1] + (make.draw() - 0.5) * draw[2];
    else if (!make.heads()) make.set({ slide: [0.1, 0.25] });
  }
}

function chirp(make: Maker): void {
  make.wave([SAW, NOISE], SINE);
  make.set({ freq: [0.85, 1], slide: [0.3, 0.45], attack: [0, 0.09], sustain: [0.2, 0.5], decay: [0, 0.1] });
  make.voice.duty = make.signed();
  make.voice.dutySweep = make.signed(3);
  make.set({ repeat: [0.5, 0.6], ...PHASER, arpSpeed: [0.4, 1], arpAmount: [0.8, 0.9] });
  filters(make);
}

function bird(make: Maker): void {
  const rare = [BIRDS.A, BIRDS.B, BIRDS.C].find(() => make.oneIn(10));
  if (rare || 5 * make.draw() > 1) {
    make.wave();
    sing(make, rare ?? (make.heads() ? BIRDS.D : BIRDS.E));
  } else {
    chirp(make);
  }
}

const RECIPES = [coin, laser, explosion, powerUp, hurt, jump, blip, push, anything, bird];

export function voiceOf(seed: Seed): Voice {
  const make = new Maker(String(Math.floor(Number(seed) / 100) | 0));
  RECIPES[Number(seed.slice(-1))](make);
  return make.voice;
}

/** The voice of every sound that a game can make, by seed. */
export function voicesOf({ events, move, cantMove, create, destroy }: Sounds): Record<Seed, Voice> {
  const seeds = [...Object.values(events), ...[...move, ...cantMove, ...create, ...destroy].map(({ seed }) => seed)];
  return Object.fromEntries(seeds.filter((seed) => seed !== undefined).map((seed) => [seed, voiceOf(seed)]));
}
