// Plays a game's sounds through Web Audio. Each is synthesised when it is first heard, and kept.
import { own } from '../../../core/data.ts';
import { closeContext, onGesture, watchForStall } from '../../../player/page/audio-context.ts';
import { synthesise, type Voice } from './synthesiser.ts';

/** Old browsers take no rate under 22050 Hz, so each sample is played four times. */
const REPEATS = 4;
const RATE = 22050;
const FILTERS = 3;
const FILTER_HERTZ = 1600;

/** The start of a chain of filters, which take off the edges that repeating the samples leaves. */
function softened(context: AudioContext): AudioNode {
  let next: AudioNode = context.destination;
  for (let count = 0; count < FILTERS; count++) {
    const filter = context.createBiquadFilter();
    filter.frequency.value = FILTER_HERTZ;
    filter.connect(next);
    next = filter;
  }
  return next;
}

function bufferOf(context: AudioContext, voice: Voice): AudioBuffer {
  const samples = synthesise(voice, Math.random);
  const buffer = context.createBuffer(1, samples.length * REPEATS, RATE);
  const channel = buffer.getChannelData(0);
  for (let index = 0; index < channel.length; index++) channel[index] = samples[Math.floor(index / REPEATS)];
  return buffer;
}

/** Returns a function that plays the sound of a seed. Where there is no audio, it does nothing. */
export function createSpeaker(voices: Readonly<Record<string, Voice>>): (seed: string) => void {
  const buffers = new Map<Voice, AudioBuffer>();
  let context: AudioContext | undefined;
  let output: AudioNode | undefined;
  let waiting: Voice | undefined;

  const play = (audio: AudioContext, voice: Voice): void => {
    const source = audio.createBufferSource();
    source.buffer = buffers.get(voice) ?? bufferOf(audio, voice);
    buffers.set(voice, source.buffer);
    output ??= softened(audio);
    source.connect(output);
    source.start();
  };

  let isStalled: (() => boolean) | undefined;
  function open(): AudioContext {
    if (!isStalled) onGesture(() => isStalled?.() && open());
    closeContext(context);
    context = new AudioContext();
    isStalled = watchForStall(context);
    output = undefined;
    return context;
  }

  return (seed) => {
    const voice = own(voices, seed);
    if (!voice || typeof AudioContext === 'undefined') return;
    const audio = context ?? open();
    if (audio.state === 'running') return play(audio, voice);
    // A browser is silent until the player acts. Only the latest sound waits for that, or all would come at once.
    waiting = voice;
    audio.resume().then(() => {
      if (waiting) play(audio, waiting);
      waiting = undefined;
    });
  };
}
