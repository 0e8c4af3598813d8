// Plays the sound of any seed, as the built game would.
import { createSpeaker } from '../../view/speaker.ts';
import type { Voice } from '../../view/synthesiser.ts';
import { voiceOf } from '../voices.ts';

const voices: Record<string, Voice> = {};
const speak = createSpeaker(voices);

export function playSound(seed: string): void {
  voices[seed] ??= voiceOf(seed);
  speak(seed);
}
