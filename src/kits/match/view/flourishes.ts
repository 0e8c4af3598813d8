// Sparks, beams, rings and pop-ups: pieces that enter, do one thing and leave, while the board gets on with its move.
import { clamp } from '../../../core/numbers.ts';
import type { Phrase } from '../../../core/phrase.ts';
import type { Beat } from '../../../stage/beats.ts';
import type { Motion } from '../../../stage/motions.ts';
import type { Point, Pose } from '../../../stage/scene.ts';
import type { Blast } from '../rules/specials.ts';
import { BEAM, RING } from './draw-lights.ts';
import { type Grid, LAYERS, poseAt } from './grid.ts';
import { flare, fling, popUp } from './motions.ts';
import { lightFace, type Tone, textFace } from './names.ts';
import { Script } from './script.ts';

/** Sparks, shards and flashes in one beat. Past this an old phone would drop frames, and nobody could count them. */
const MOST_SPECKS = 110;

export class Flourishes {
  private readonly script = new Script();
  private specks = 0;

  /** `key` sets these pieces apart from those of every other beat. */
  constructor(
    private readonly grid: Grid,
    private readonly key: number,
    private readonly name: string,
  ) {}

  /** Nothing, if there is nothing to show. Words that tell the player something are not only for show. */
  beats(flourish = true): Beat<never>[] {
    const { steps } = this.script;
    return steps.length > 0 ? [{ name: this.name, steps, exclusive: false, flourish }] : [];
  }

  show(time: number, enters: Pose, motion: Motion): void {
    const piece = `${this.name}${this.key}.${this.script.steps.length}`;
    this.script.add(time, piece, motion, { enters: { ...enters, alpha: 0 }, leaves: true });
  }

  /** Throws sparks or shards every way, about `reach` squares. */
  scatter(time: number, at: Point, sort: 'spark' | 'shard', colour: string, count: number, reach = 0.9): void {
    const { unit } = this.grid;
    for (let left = count; left > 0 && this.specks < MOST_SPECKS; left--) {
      // Multiples of the golden ratio never bunch, and look like chance.
      const luck = ((this.key + ++this.specks) * 0.618034) % 1;
      const angle = (2 * Math.PI * (left + luck)) / count;
      const far = unit * reach * (0.6 + 0.6 * ((luck * 7) % 1));
      const by = { x: far * Math.cos(angle), y: far * Math.sin(angle) - 0.2 * unit };
      const enters = poseAt(lightFace(sort, colour), at, { layer: LAYERS.light, scale: 0.7 + 0.5 * luck });
      this.show(
        time,
        enters,
        fling(at, by, (sort === 'shard' ? 0.9 : 0.2) * unit * reach, 380 + 200 * luck * reach + 80 * reach),
      );
    }
  }

  flash(time: number, at: Point, colour: string, size = 1): void {
    if (size <= 1 && this.specks++ >= MOST_SPECKS) return;
    const enters = poseAt(lightFace('flash', colour), at, { layer: LAYERS.light, scale: 0.3 * size });
    this.show(time, enters, flare({ scale: size, turn: 25 }, 220 + 60 * size));
  }

  /** Grows until it is `across` squares wide. */
  ring(time: number, at: Point, colour: string, across: number): void {
    const enters = poseAt(lightFace('ring', colour), at, { layer: LAYERS.light, scale: 0.1 });
    this.show(time, enters, flare({ scale: across / RING }, 300 + 30 * across));
  }

  /** A beam that grows from `source` until it lies between two ends. */
  beam(time: number, source: Point, one: Point, other: Point, colour: string, thickness = 1): void {
    const turn = (Math.atan2(other.y - one.y, other.x - one.x) * 180) / Math.PI;
    const stretch = this.grid.apart(one, other) / (BEAM * thickness);
    const enters = poseAt(lightFace('beam', colour), source, {
      layer: LAYERS.light,
      turn,
      scale: thickness,
      stretch: 0.05,
    });
    this.show(time, enters, flare({ x: (one.x + other.x) / 2, y: (one.y + other.y) / 2, stretch }, 460));
  }

  /** A beam through a point, from one side of the board to the other, if the point is on the board. */
  private line(time: number, through: Point, across: number, down: number, colour: string): void {
    const { centre, view, unit } = this.grid;
    const room = (at: number, middle: number, squares: number, way: number): number =>
      (squares * unit) / 2 - (way === 0 ? Math.abs(at - middle) : (at - middle) * way);
    if (room(through.x, centre.x, view.width, 0) < 0 || room(through.y, centre.y, view.height, 0) < 0) return;
    const [one, other] = [-1, 1].map((sign) => {
      const sideways = across === 0 ? Infinity : room(through.x, centre.x, view.width, across * sign);
      const far =
        0.3 * unit + Math.min(sideways, down === 0 ? Infinity : room(through.y, centre.y, view.height, down * sign));
      return { x: through.x + far * across * sign, y: through.y + far * down * sign };
    });
    this.beam(time, through, one, other, colour);
  }

  blast(time: number, at: Point, { rows, columns, diagonals, around }: Blast, colour: string): void {
    const { unit, view } = this.grid;
    const band = (width: number, across: number, down: number): void => {
      for (let line = 0; line < width; line++) {
        const shift = (line - (width - 1) / 2) * unit;
        const through = down === 0 ? { x: at.x, y: at.y + shift } : { x: at.x + shift, y: at.y };
        this.line(time + (30 * Math.abs(shift)) / unit, through, across, down, colour);
      }
    };
    band(rows, 1, 0);
    band(columns, 0, 1);
    band(diagonals, 1, 1);
    band(diagonals, -1, 1);
    const across = Math.min(2 * around + 2, 1.6 * Math.max(view.width, view.height));
    if (around > 0) for (const delay of [0, 90]) this.ring(time + delay, at, colour, across * (1 - delay / 300));
    this.flash(time, at, colour, Math.min(1.6 + around, 4));
    this.scatter(time, at, 'spark', colour, 8, 1.6 + Math.min(around, 3) / 2);
  }

  /** `size` is the height of the letters, where 1 is a square of an ordinary board, however small this one's are. */
  words(time: number, at: Point, words: Phrase, look: Tone | 'banner', size: number, ms = 850): void {
    const { unit, viewport } = this.grid;
    const height = size * Math.max(unit, Math.min(viewport.width, viewport.height, 640) / 9);
    const margin = Math.min(viewport.width / 2, 2.2 * height);
    const x = clamp(at.x, margin, viewport.width - margin);
    const y = Math.max(1.8 * height, at.y);
    const room = (2 * Math.min(x, viewport.width - x)) / unit;
    const enters = poseAt(
      textFace(words, look, height / unit, Math.min(Math.floor(room), 14 * (height / unit)) || room),
      { x, y },
      { layer: LAYERS.words, scale: 0.4 },
    );
    this.show(time, enters, popUp(y - (look === 'banner' ? 0.2 : 1) * height, ms));
  }
}
