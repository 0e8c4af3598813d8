// Turns the events of one wave into beats. Each thing happens when its cause reaches it, so a chain of blasts is seen to travel.
import { own } from '../../../core/data.ts';
import { type Phrase, phrase } from '../../../core/phrase.ts';
import type { Stamped } from '../../../core/rules.ts';
import type { Beat } from '../../../stage/beats.ts';
import { glide, vanish } from '../../../stage/motions.ts';
import type { Point } from '../../../stage/scene.ts';
import { coverOf, HOMING, kindOf, layersOf, NO_KIND, type Piece, PLAIN, withSpecial } from '../rules/piece.ts';
import type { Event, Seen } from '../rules/state.ts';
import type { Content } from './content.ts';
import { Flourishes } from './flourishes.ts';
import { floorId, type Grid, LAYERS, pieceId, poseAt } from './grid.ts';
import { flare, fly, merge, pop, popUp, sink, spring, turnInto } from './motions.ts';
import { type Emblems, emblemFace, pieceFace } from './names.ts';
import { WHITE } from './paint.ts';
import { Script } from './script.ts';

type Told<Type extends Event['type']> = Stamped<Extract<Event, { type: Type }>>;

/** An event that others follow from. */
interface Cause {
  readonly at: Point;
  /** When its effects begin, and how many milliseconds they take to cross a square. */
  readonly time: number;
  readonly pace: number;
  /** The colour of a ray to each piece that it touches. */
  readonly ray?: string;
  /** Whether its pieces are drawn to it. */
  readonly gathers?: boolean;
  points: number;
}

const MOST_RAYS = 24;
const MOST_SCORES = 8;

class WavePlan {
  readonly script = new Script();
  readonly lights: Flourishes;
  readonly notes: Flourishes;
  private readonly causes = new Map<number, Cause>();
  private readonly rayed = new Set<number>();
  private noted = 0;
  sound?: string;

  constructor(
    private readonly content: Content,
    private readonly grid: Grid,
    key: number,
  ) {
    this.lights = new Flourishes(grid, key, 'lights');
    this.notes = new Flourishes(grid, key, 'notes');
  }

  add(event: Stamped<Event>): void {
    const parent = this.causes.get(event.parent ?? -1) ?? { at: this.grid.centre, time: 0, pace: 0, points: 0 };
    const cause = this.show(event, parent);
    if (!cause) return;
    // Two specials that combine show one score, with their blast.
    const carried = parent.gathers && event.type !== 'clear' ? parent.points : 0;
    parent.points -= carried;
    this.causes.set(event.id, { ...cause, points: carried });
  }

  showScores(): void {
    const scoring = Array.from(this.causes.values()).filter(({ points }) => points > 0);
    for (const { time, at, points, gathers } of scoring.slice(0, MOST_SCORES)) {
      // Clear of the special that is being made there.
      const place = gathers ? { x: at.x, y: at.y - 0.7 * this.grid.unit } : at;
      this.lights.words(time + 120, place, { text: String(points) }, 'plain', points >= 300 ? 0.58 : 0.44, 700);
    }
  }

  private show(event: Stamped<Event>, parent: Cause): Omit<Cause, 'points'> | undefined {
    const at = 'square' in event && event.square >= 0 ? this.grid.at(event.square) : this.grid.centre;
    const time = parent.time + parent.pace * this.grid.apart(parent.at, at);
    switch (event.type) {
      case 'match':
        this.sound ??= event.special === PLAIN ? 'match' : 'special';
        if (event.special !== PLAIN) return { at, time, pace: 0, gathers: true };
        return { at: this.grid.at(event.squares[event.squares.length >> 1]), time, pace: 0 };
      case 'combine':
        this.lights.ring(0, at, WHITE, 2.4);
        return { at, time, pace: 0, gathers: true };
      case 'blast':
      case 'prism':
        return this.fire(event, at, time + (parent.gathers ? 170 : 0));
      case 'homing':
        return this.homing(event, at, time + (parent.gathers ? 170 : 0));
      case 'finale':
        this.sound = 'prism';
        this.notes.words(0, at, 'match.popUp.finale', 'good', 1.1, 1000);
        return { at, time: 550, pace: 130, ray: WHITE };
      case 'break':
        this.shatter(event, at, time);
        return undefined;
      case 'deliver':
        return this.deliver(event, at);
      case 'badge':
        return this.emblem('badges', event.badge, at, time);
      case 'boon':
        return this.emblem('boons', event.boon, at, time);
      case 'influence':
        return this.influence(event.influence);
      case 'spread':
        return { at, time, pace: 60 };
      case 'clear':
        return { at, time: this.clear(event, parent, at, time) + 70, pace: 0 };
      case 'make':
        this.make(event, at);
        parent.points += this.grid.view.setup.points.special;
        return undefined;
      case 'change':
        this.change(event, parent, at, time);
        return undefined;
      case 'floor':
        this.floor(event, at, time);
        return undefined;
      case 'gain':
        this.gain(event, parent);
        return undefined;
      case 'forbid':
        this.note(parent, 'match.popUp.forbidden', false);
        return undefined;
      default:
        return undefined;
    }
  }

  private colourOf(kind: number): string {
    return kind === NO_KIND ? WHITE : this.content.kinds[this.grid.view.setup.kinds[kind]].colour;
  }

  private fire(event: Told<'blast' | 'prism'>, at: Point, time: number): Omit<Cause, 'points'> {
    const colour = this.colourOf(event.kind);
    this.sound = event.type;
    if (event.type === 'blast') {
      this.lights.blast(time, at, event.blast, colour);
      return { at, time, pace: 26 };
    }
    this.lights.flash(time, at, colour, 2.6);
    this.lights.ring(time, at, colour, 3.4);
    return { at, time: time + 150, pace: 45, ray: colour };
  }

  private coverColour(piece: Piece): string {
    return this.content.covers[this.grid.view.setup.covers[coverOf(piece) - 1].id].colour;
  }

  /** What follows from a flight happens where it lands. */
  private homing({ to, kind }: Told<'homing'>, at: Point, time: number): Omit<Cause, 'points'> {
    const { grid, lights } = this;
    const target = grid.at(to);
    const colour = this.colourOf(kind);
    const ms = 520 + 25 * Math.min(grid.apart(at, target), 10);
    const enters = poseAt(pieceFace(grid.view.setup, withSpecial(kind, HOMING)), at, { layer: LAYERS.light });
    this.sound = 'blast';
    lights.ring(time, at, colour, 2.6);
    lights.show(time, enters, fly(target, 0.6 * grid.unit, ms));
    lights.ring(time + ms - 60, target, colour, 2);
    return { at: target, time: time + ms - 60, pace: 0 };
  }

  private shatter({ serial, piece }: Told<'break'>, at: Point, time: number): void {
    const start = this.script.add(time, pieceId(serial), pop(piece), { leaves: true });
    this.sound ??= 'cover';
    this.lights.scatter(start + 50, at, 'shard', this.coverColour(piece), 8, 1.2);
  }

  private deliver({ serial, piece }: Told<'deliver'>, at: Point): undefined {
    const { grid, lights } = this;
    const { points = 0 } = grid.view.setup.covers[coverOf(piece) - 1];
    this.script.add(0, pieceId(serial), sink(at.y + 0.6 * grid.unit), { leaves: true });
    this.sound = 'deliver';
    lights.ring(60, at, this.coverColour(piece), 2.6);
    lights.scatter(200, at, 'spark', this.coverColour(piece), 9, 1.3);
    if (points > 0) lights.words(200, at, { text: String(points) }, 'good', 0.58, 700);
  }

  private emblem(list: Emblems, id: string, at: Point, time: number): Omit<Cause, 'points'> {
    const isCursed = list === 'badges' && this.content.book.badges.some((badge) => badge.id === id && badge.cursed);
    const enters = poseAt(emblemFace(list, id), at, { layer: LAYERS.words, scale: 0.4 });
    this.sound = isCursed ? 'curse' : 'badge';
    this.notes.show(time, enters, popUp(at.y - 0.2 * this.grid.unit, 750));
    this.lights.ring(time + 160, at, WHITE, 2.2);
    return { at, time: time + 220, pace: 34, ray: list === 'badges' ? WHITE : undefined };
  }

  private influence(id: string): Omit<Cause, 'points'> {
    const { centre } = this.grid;
    const look = own(this.content.hardships, id);
    if (look) this.notes.words(0, centre, look.name, 'bad', 0.8, 1100);
    return { at: centre, time: look ? 350 : 0, pace: 30 };
  }

  private ray(parent: Cause, square: number, at: Point, time: number): void {
    if (!parent.ray || this.rayed.has(square) || this.rayed.size >= MOST_RAYS || this.grid.apart(parent.at, at) < 1.5)
      return;
    this.rayed.add(square);
    this.lights.beam(Math.max(0, time - 150), parent.at, parent.at, at, parent.ray, 0.3);
  }

  private clear({ square, serial, piece, points }: Told<'clear'>, parent: Cause, at: Point, time: number): number {
    const start = this.script.add(time, pieceId(serial), parent.gathers ? merge(parent.at) : pop(piece), {
      leaves: true,
      isCleared: !parent.gathers,
    });
    parent.points += points;
    if (parent.gathers) return start;
    const colour = this.colourOf(kindOf(piece));
    this.ray(parent, square, at, time);
    this.lights.flash(start + 40, at, colour, 0.9);
    this.lights.scatter(start + 70, at, 'spark', colour, parent.pace === 0 ? 2 : 1);
    this.lights.scatter(start + 70, at, 'shard', colour, parent.pace === 0 ? 3 : 1);
    return start;
  }

  private make({ square, serial, piece }: Told<'make'>, at: Point): void {
    const rest = this.grid.piece(piece, square);
    const colour = this.colourOf(kindOf(piece));
    this.script.add(120, pieceId(serial), spring(rest), { enters: { ...rest, scale: 0, turn: -60 } });
    this.lights.ring(140, at, colour, 2.4);
    this.lights.flash(130, at, colour, 1.4);
    this.lights.scatter(150, at, 'spark', colour, 7, 1.2);
  }

  private change({ square, serial, was, piece }: Told<'change'>, parent: Cause, at: Point, time: number): void {
    const cover = coverOf(was) || coverOf(piece);
    const start = this.script.add(time, pieceId(serial), turnInto(this.grid.piece(piece, square), piece, cover !== 0));
    this.ray(parent, square, at, time);
    if (cover === 0) {
      this.lights.flash(start, at, this.colourOf(kindOf(piece)));
      return;
    }
    const colour = this.coverColour(coverOf(was) ? was : piece);
    this.sound ??= 'cover';
    if (layersOf(piece) < layersOf(was)) this.lights.scatter(start, at, 'shard', colour, 6, 1);
    else this.lights.ring(start, at, colour, 1.8);
  }

  private floor({ square, was, layers }: Told<'floor'>, at: Point, time: number): void {
    const { grid, script, lights } = this;
    const id = floorId(square);
    const rest = grid.floor(layers, square);
    if (layers === 0) script.add(time + 60, id, vanish({}, { ms: 110 }), { leaves: true });
    else script.add(time + 60, id, glide(rest, { ms: was < layers ? 220 : 110 }), { enters: { ...rest, alpha: 0 } });
    const { colour } = this.content.floor[Math.max(was, layers)];
    if (layers > was) {
      lights.ring(time, at, colour, 1.8);
      return;
    }
    lights.show(time + 50, { ...grid.floor(was, square), layer: LAYERS.cursor }, flare({ scale: 1.3 }, 280));
    lights.scatter(time + 80, at, 'shard', colour, 3, 0.8);
  }

  private gain({ of, amount, currency = '' }: Told<'gain'>, parent: Cause): void {
    if (amount === 0) return;
    const name = phrase(of === 'currency' ? this.content.currencies[currency].name : '');
    const words = phrase(`match.popUp.${of}`, {
      count: Math.abs(amount),
      sign: { text: amount > 0 ? '+' : '−' },
      name,
    });
    this.note(parent, words, amount > 0);
  }

  /** Each note of a wave waits for the one before to rise out of its way. */
  private note({ time, at }: Cause, words: Phrase, isGood: boolean): void {
    const above = { x: at.x, y: at.y - 0.8 * this.grid.unit };
    this.notes.words(time + 350 * this.noted++, above, words, isGood ? 'good' : 'bad', 0.55, 1200);
  }
}

/** `wave` is the event that ends the others. */
export function planWave(
  content: Content,
  grid: Grid,
  events: readonly Stamped<Event>[],
  wave: Told<'wave'>,
): Beat<Seen>[] {
  const plan = new WavePlan(content, grid, wave.id);
  for (const event of events) plan.add(event);
  plan.showScores();
  const view = { ...grid.view, ...wave.tally };
  const clear = {
    name: 'clear',
    event: wave.id,
    steps: plan.script.steps,
    view,
    cues: plan.sound ? [{ sound: plan.sound }] : [],
  };
  return [...plan.lights.beats(), ...plan.notes.beats(false), clear];
}
