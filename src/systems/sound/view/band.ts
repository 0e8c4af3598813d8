// Plays a game's music and effects as the game goes. Music is written a bar ahead and handed to the mixer just in time.
import { own } from '../../../core/data.ts';
import { composeBar, composeEnding, type Mood, type Piece } from '../rules/composer.ts';
import type { Note } from '../rules/harmony.ts';
import { notesOf, type Recipe } from '../rules/recipes.ts';
import type { Mixer } from './mixer.ts';

/** A game's sound, once checked. It is plain JSON. */
export interface Score {
  /** Whether the game's own code gives the cues, so that one with no sound is a mistake worth reporting. */
  readonly hasOwnCues?: boolean;
  readonly pieces: Readonly<Record<string, Piece>>;
  /** The piece for wherever no other is named, and those of single levels. */
  readonly usual: string;
  readonly levels: Readonly<Record<string, string>>;
  readonly effects: Readonly<Record<string, Recipe>>;
  /** Base64, by name. */
  readonly recordings: Readonly<Record<string, string>>;
}

/** How far ahead notes are handed over, in seconds. It must outlast a slow frame. */
const AHEAD = 0.5;
/** An effect that is repeated within this many seconds rises in pitch. Two at the same instant sound as one. */
const STREAK_SECONDS = 3;
const SAME_SECONDS = 0.04;

export class Band {
  mood: Mood = { progress: 0, tension: 0 };
  private piece: Piece;
  private isPlaying = false;
  private bar = 0;
  /** By the audio clock: when the next bar begins, the notes not yet handed over, and the last two bars' chords. */
  private nextBarAt = 0;
  private waiting: Note[] = [];
  private chords: Array<{ from: number; chord: number }> = [];
  private loop?: Promise<AudioBufferSourceNode | undefined>;
  /** Effects' notes are rendered in advance, one at a time, so that a sound is not late the first time that it is needed. */
  private readonly unprepared: Note[] = [];
  private readonly streaks = new Map<string, { at: number; count: number }>();

  constructor(
    private readonly mixer: Pick<Mixer, 'context' | 'prepare' | 'play' | 'playRecording' | 'dropWaiting'>,
    private readonly score: Score,
    private readonly seed: string,
  ) {
    this.piece = score.pieces[score.usual];
    for (const streak of [Infinity, 3, 0]) {
      for (const name of Object.keys(score.effects))
        this.unprepared.push(...notesOf(score.effects[name], this.piece, 1, streak));
    }
  }

  /** Plays a piece from its start, unless it is already playing. */
  start(name: string): void {
    const piece = own(this.score.pieces, name) ?? this.piece;
    if (this.isPlaying && piece === this.piece) return;
    this.stop();
    this.piece = piece;
    this.isPlaying = true;
    this.nextBarAt = this.mixer.context.currentTime + 0.3;
    this.bar = 0;
    if (piece.recording === undefined) return;
    this.loop = this.mixer
      .playRecording('music', piece.recording)
      .then((source) => source && Object.assign(source, { loop: true }));
  }

  stop(): void {
    this.isPlaying = false;
    this.waiting = [];
    this.chords = [];
    this.mixer.dropWaiting('music');
    this.loop?.then((source) => source?.stop());
    this.loop = undefined;
  }

  /** Ends on the key chord. */
  resolve(): void {
    const notes = this.isPlaying && !this.loop ? composeEnding(this.piece) : [];
    this.stop();
    for (const note of notes) this.mixer.play('music', note, this.mixer.context.currentTime);
  }

  /** Call it several times a second. */
  keepUp(): void {
    const now = this.mixer.context.currentTime;
    for (let note = this.unprepared.pop(); note && !this.mixer.prepare(note);) note = this.unprepared.pop();
    if (this.isPlaying && this.nextBarAt < now + AHEAD) {
      const from = Math.max(this.nextBarAt, now);
      const { seconds, chord, notes } = composeBar(this.piece, this.bar++, this.mood, this.seed);
      if (!this.loop) this.waiting.push(...notes.map((note) => ({ ...note, at: from + note.at })));
      this.chords = this.chords.slice(-1).concat({ from, chord });
      this.nextBarAt = from + seconds;
    }
    // A note whose time has passed is dropped, or after a stall they would all sound at once.
    for (const note of this.waiting) if (note.at < now + AHEAD && note.at >= now) this.mixer.play('music', note, 0);
    this.waiting = this.waiting.filter((note) => note.at >= now + AHEAD);
  }

  effect(name: string): void {
    const recipe = own(this.score.effects, name);
    const now = this.mixer.context.currentTime;
    const { at = -Infinity, count = 0 } = this.streaks.get(name) ?? {};
    if (!recipe || now - at < SAME_SECONDS) return;
    const streak = now - at < STREAK_SECONDS ? count + 1 : 0;
    this.streaks.set(name, { at: now, count: streak });
    const { chord = 1 } = this.chords.filter(({ from }) => from <= now).pop() ?? {};
    if (recipe.recording !== undefined) void this.mixer.playRecording('effects', recipe.recording);
    else for (const note of notesOf(recipe, this.piece, chord, streak)) this.mixer.play('effects', note, now);
  }
}
