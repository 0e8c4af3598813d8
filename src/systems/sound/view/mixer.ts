// The Web Audio graph. It is small, and every note is one buffer played once, because crackle on a phone comes from work
// on the audio thread.
import type { Note } from '../rules/harmony.ts';
import { renderNote, rootOf, SAMPLE_RATE } from '../rules/instruments.ts';

type Channel = 'music' | 'effects';

/** Past this many at once, further notes are dropped. */
const MOST_VOICES = 40;
/** The limiter lets a little of each sudden peak through. */
const HEADROOM = 0.88;
const DULLEST_HERTZ = 2400;
const BRIGHTEST_HERTZ = 9000;

function filter(context: BaseAudioContext, type: BiquadFilterType, hertz: number): BiquadFilterNode {
  const node = context.createBiquadFilter();
  node.type = type;
  node.frequency.value = hertz;
  return node;
}

function gain(context: BaseAudioContext, level: number): GainNode {
  const node = context.createGain();
  node.gain.value = level;
  return node;
}

/** Old browsers' `connect` returns nothing, so it cannot be chained. */
function chain(...nodes: AudioNode[]): void {
  for (let at = 1; at < nodes.length; at++) nodes[at - 1].connect(nodes[at]);
}

/** A dull echo, which gives a sense of a room for a fraction of what a real reverb costs. */
function echo(context: BaseAudioContext, from: AudioNode, to: AudioNode, seconds: number): void {
  const delay = context.createDelay(1);
  const damping = filter(context, 'lowpass', 2600);
  delay.delayTime.value = seconds;
  chain(from, delay, damping, gain(context, 0.36), delay);
  chain(damping, gain(context, 0.15), to);
}

export class Mixer<Context extends BaseAudioContext = BaseAudioContext> {
  private readonly inputs: Record<Channel, GainNode>;
  private readonly tone: BiquadFilterNode;
  private readonly buffers = new Map<string, AudioBuffer>();
  private readonly decoded = new Map<string, Promise<AudioBuffer>>();
  private lastMusic = '';
  private readonly aims = new Map<AudioParam, number>();
  /** Each sounding or waiting note, with its channel and its start. */
  private readonly voices = new Map<AudioBufferSourceNode, { channel: Channel; start: number }>();

  /** `recordings` are base64, by name. */
  constructor(
    readonly context: Context,
    private readonly recordings: Readonly<Record<string, string>>,
  ) {
    const [sum, out] = [gain(context, 1), filter(context, 'highpass', 55)];
    const limiter = context.createDynamicsCompressor();
    limiter.threshold.value = -4;
    limiter.knee.value = 2;
    this.inputs = { music: gain(context, 0), effects: gain(context, 0) };
    this.tone = filter(context, 'lowpass', DULLEST_HERTZ);
    chain(this.inputs.music, this.tone, sum);
    chain(
      this.inputs.effects,
      sum,
      out,
      filter(context, 'highpass', 55),
      limiter,
      gain(context, HEADROOM),
      context.destination,
    );
    for (const seconds of [0.131, 0.227]) echo(context, sum, out, seconds);
  }

  setLevel(channel: Channel, level: number, seconds: number): void {
    this.aim(this.inputs[channel].gain, level, seconds);
  }

  setBrightness(share: number): void {
    this.aim(this.tone.frequency, DULLEST_HERTZ + (BRIGHTEST_HERTZ - DULLEST_HERTZ) * share, 3);
  }

  /** Renders a note's buffer. Gives false if it was already rendered. */
  prepare(note: Note): boolean {
    const { size } = this.buffers;
    this.bufferOf(note);
    return this.buffers.size > size;
  }

  play(channel: Channel, note: Note, from: number): void {
    const source = this.start(channel, this.bufferOf(note), from + note.at, note.level);
    if (source) source.playbackRate.value = 2 ** ((note.pitch - rootOf(note.pitch)) / 12);
  }

  decode(name: string): Promise<AudioBuffer> {
    const decoding =
      this.decoded.get(name) ??
      new Promise<AudioBuffer>((resolve, reject) => {
        const bytes = Uint8Array.from(atob(this.recordings[name]), (letter) => letter.charCodeAt(0));
        // Old browsers take callbacks and return nothing, and new ones also return a promise that must be caught.
        Promise.resolve(this.context.decodeAudioData(bytes.buffer, resolve, reject)).catch(reject);
      });
    this.decoded.set(name, decoding);
    return decoding;
  }

  /** Resolves to nothing if the browser cannot play the recording. */
  playRecording(channel: Channel, name: string): Promise<AudioBufferSourceNode | undefined> {
    if (channel === 'music' && name !== this.lastMusic) {
      // A minute of decoded music takes 23 MB, so only one piece is kept.
      this.decoded.delete(this.lastMusic);
      this.lastMusic = name;
    }
    return this.decode(name).then(
      (buffer) => this.start(channel, buffer, this.context.currentTime, 1),
      () => undefined,
    );
  }

  /** Drops the notes that have yet to start, and lets those that have ring on. */
  dropWaiting(channel: Channel): void {
    this.voices.forEach((voice, source) => {
      if (voice.channel === channel && voice.start > this.context.currentTime) source.stop();
    });
  }

  /** An instrument has one buffer for each octave. All the instruments' together take at most 6 MB. */
  private bufferOf({ instrument, pitch }: Note): AudioBuffer {
    const key = `${instrument} ${rootOf(pitch)}`;
    let buffer = this.buffers.get(key);
    if (!buffer) {
      const samples = renderNote(instrument, rootOf(pitch));
      buffer = this.context.createBuffer(1, samples.length, SAMPLE_RATE);
      buffer.getChannelData(0).set(samples);
      this.buffers.set(key, buffer);
    }
    return buffer;
  }

  /** Old browsers never free a scheduled change, so none is scheduled if the target is the same as last time. */
  private aim(parameter: AudioParam, value: number, seconds: number): void {
    if (this.aims.get(parameter) === value) return;
    this.aims.set(parameter, value);
    parameter.setTargetAtTime(value, this.context.currentTime, seconds / 3);
  }

  private start(
    channel: Channel,
    buffer: AudioBuffer,
    start: number,
    level: number,
  ): AudioBufferSourceNode | undefined {
    if (this.voices.size >= MOST_VOICES) return undefined;
    const source = this.context.createBufferSource();
    const volume = gain(this.context, level);
    source.buffer = buffer;
    chain(source, volume, this.inputs[channel]);
    source.onended = () => {
      this.voices.delete(source);
      volume.disconnect();
    };
    source.start(start);
    this.voices.set(source, { channel, start });
    return source;
  }
}
