// Turns a move's events into beats. Each beat leads from one whole arrangement of the table to the next, so nothing is
// left for the stage to tidy up.
import { type Card, canSee, countOf, type Pile } from '../../core/cards/zones.ts';
import { clamp, sum } from '../../core/numbers.ts';
import type { Beat, Cue, Step } from '../../stage/beats.ts';
import { type Frame, fly, type Passage, passagesBetween, rearrange } from '../../stage/cards/flights.ts';
import { flourishSteps } from '../../stage/cards/flourishes.ts';
import { cardPiece, LAYERS } from '../../stage/cards/layout.ts';
import { shift } from '../../stage/cards/motions.ts';
import { type Motion, twirled } from '../../stage/motions.ts';
import { lengthOf, paced } from '../../stage/pace.ts';
import type { Pose } from '../../stage/scene.ts';
import type { Change } from '../board.ts';
import type { AnyCardGame, Showing } from './game.ts';
import { newsOf } from './history.ts';
import { layOut, Position, pilesIn, spreadOf } from './position.ts';
import { piecesOf } from './scene.ts';
import type { CardUi } from './ui.ts';

type Told = { readonly id: number; readonly type?: string; readonly why?: string };
type Changed = Change<unknown, unknown>;

/** One step of a move: an event, or the whole move if the game cannot follow its events. */
interface Happening extends Showing {
  readonly name: string;
  readonly events: readonly Told[];
  readonly passages: readonly Passage[];
  /** From just after it. */
  readonly view: unknown;
  readonly piles: readonly Pile[];
}

/** Past this many milliseconds of beats, queued and new, each further one counts for less, down to the quickest pace. */
const PATIENCE_MS = 3200;
const QUICKEST = 0.5;
/** The pace of a brisk game, and its pace once the beats that are queued last longer than `behindMs`. */
const BRISK = { usual: 0.7, behind: QUICKEST, behindMs: 200 };
/** Cards that fly together leave this far apart, unless that would take longer than the most. */
const STAGGER_MS = { each: 130, ontoPile: 270, most: 1900, ofOneEvent: 60, mostOfOneEvent: 360 };
/** Of a pile that is gathered, only so many are seen to fly, beside those that were on show. */
const MOST_GATHERED = 12;

/** A card of the hand may be caught on its way to a new place there, and must not pass through its neighbours. */
const settle = (to: Pose): Motion =>
  to.layer > LAYERS.path + 1 && to.layer < LAYERS.tray - 1 ? twirled(shift(to)) : shift(to);

const idOf = ({ was, is }: Passage): number | undefined => (is ?? was)?.id;

function goTogether(a: Happening, b: Happening): boolean {
  const [first, second] = [a, b].map(
    ({ group, name, passages }) => group ?? (passages.length === 1 ? name : undefined),
  );
  const isMovedTwice = a.passages.some((one) => b.passages.some((other) => (idOf(one) ?? NaN) === idOf(other)));
  return first !== undefined && first === second && !isMovedTwice;
}

function inGroups(happenings: readonly Happening[]): Happening[][] {
  const groups: Happening[][] = [];
  for (const happening of happenings) {
    const last = groups[groups.length - 1];
    if (last?.every((other) => goTogether(other, happening))) last.push(happening);
    else groups.push([happening]);
  }
  return groups;
}

/** The milliseconds between one card's leaving and the next's. */
function gapBetween({ layout }: Frame, passages: readonly Passage[], group: readonly Happening[]): number {
  const kindOf = (zone: string) => layout.pile(zone)?.kind;
  const { from, to, was } = passages[0];
  const isSameWay = passages.every((other) => other.from === from && other.to === to);
  // A run stays together, unless it is turned end for end on its way, and so does a trick as it is swept up.
  const lay = (layout.pile(from)?.cards ?? []).map(({ id }) => id);
  const isReversed = lay.indexOf(idOf(passages[0]) ?? NaN) > lay.indexOf(idOf(passages[1]) ?? NaN);
  const staysTogether = kindOf(from) === 'trick' || (kindOf(from) === 'column' && !isReversed);
  if (isSameWay && was?.face !== undefined && staysTogether) return 0;
  if (group.length === 1 && group[0].name !== 'deal') {
    return Math.min(STAGGER_MS.ofOneEvent, STAGGER_MS.mostOfOneEvent / passages.length);
  }
  // Each must be down on a pile before the next comes over it, unless they are in order already.
  const isPiling = passages.some((each) => each.is?.face && kindOf(each.to) === 'pile' && kindOf(each.from) !== 'row');
  return Math.min(isPiling ? STAGGER_MS.ontoPile : STAGGER_MS.each, STAGGER_MS.most / passages.length);
}

function flights(before: Frame, after: Frame, group: readonly Happening[]): Step[] {
  const [{ name, events }] = group;
  const isOnShow = (id?: number) => id !== undefined && [before, after].some(({ pieces }) => pieces.has(cardPiece(id)));
  const passages = group
    .reduce<Passage[]>((all, happening) => all.concat(happening.passages), [])
    .filter((passage, index) => name === 'deal' || index < MOST_GATHERED || isOnShow(idOf(passage)));
  const gap = passages.length > 1 ? gapBetween(before, passages, group) : 0;
  // Cards that leave at once keep the order that they lay in.
  const layerOf = (passage: Passage): number => before.pieces.get(cardPiece(idOf(passage) ?? NaN))?.layer ?? 0;
  if (gap === 0) passages.sort((a, b) => layerOf(a) - layerOf(b));
  return passages.map((passage, index) => ({
    ...fly(before, after, passage, {
      why: name,
      spare: `flight:${events[0]?.id}:${index}`,
      place: index,
      isInFile: gap > 0,
    }),
    delay: index * gap,
  }));
}

function beatOf(game: AnyCardGame, before: Frame, after: Frame, group: readonly Happening[]): Beat<unknown> {
  const [{ name, reveal, events: first }] = group;
  const flown = flights(before, after, group);
  // A count changes, a pile that was empty appears, and an uncovered card turns up, as the first card lands.
  const landing = Math.max(0, lengthOf(flown.slice(0, 1)) - 200);
  const inTime = (step: Step): Step => {
    const { piece, leaves, motion } = step;
    // An emptied pile lasts until its last card is off it.
    if (/^(count|hand|pile):/.test(piece)) return { ...step, delay: leaves ? flown[flown.length - 1]?.delay : landing };
    if (motion.name === 'turn over') return { ...step, delay: landing };
    // Cards that close ranks take their new layers only when those that left have landed.
    const isReordered = !leaves && (before.pieces.get(piece)?.layer ?? 0) > (after.pieces.get(piece)?.layer ?? 0);
    return isReordered ? { ...step, motion: { ...motion, ms: Math.max(motion.ms, lengthOf(flown)) } } : step;
  };
  const steps = flown.concat(rearrange(before.pieces, after.pieces, flown, settle).map(inTime));
  const cues: Cue[] = [{ sound: name }];
  let event = first[0]?.id;
  for (const happening of group) {
    steps.push(...flourishSteps(after, happening.events[0]?.id, happening));
    for (const told of happening.events) {
      const say = newsOf(game, told, after.layout.spread.seat)?.line;
      if (say) cues.push({ say });
      if (say) event = told.id;
    }
  }
  // A card that lies open to all may be buried before the move is over. It is then in no scene, but it is no secret.
  const isOpen = (zone: string, card?: Card): boolean => {
    const pile = after.layout.pile(zone) as Pile;
    return card?.face !== undefined && !/hand|opponent/.test(pile.kind) && canSee(pile, -1);
  };
  const isPublic = ({ from, to, was, is }: Passage): boolean => isOpen(from, was) || isOpen(to, is);
  const reveals =
    reveal !== undefined || group.every(({ passages }) => passages.length > 0 && passages.every(isPublic));
  return { name, steps, event, reveals, cues, view: group[0].view };
}

/** The table before the deal, with every card in the deck. */
function boxed(piles: readonly Pile[], deck = piles[0].id): Pile[] {
  return piles.map((pile) => ({ ...pile, cards: [], hidden: pile.id === deck ? sum(piles.map(countOf)) : 0 }));
}

class Story {
  private readonly end: Position;
  private readonly start: Position;

  constructor(
    private readonly game: AnyCardGame,
    private readonly change: Changed,
    private readonly ui: CardUi,
  ) {
    [this.start, this.end] = [change.before, change.after].map((view) => new Position(game, view, change.viewport, ui));
  }

  /** Whatever will no longer be true when the move is over stops being shown as soon as it begins. */
  private frameOf(view: unknown, piles: readonly Pile[]): Frame {
    const { game, change, ui } = this;
    const [was, will] = [this.start.layout.spread, this.end.layout.spread];
    const isStart = change.cause === 'start';
    const lit = isStart ? [] : was.lit.filter((id) => will.lit.includes(id));
    const lasting = piles.filter(({ id, kind }) => kind !== 'tray' || (!isStart && this.end.layout.pile(id)));
    const spread = spreadOf(game, view, lasting, lit);
    const seats = spread.seats.map((standing, seat) => ({
      ...standing,
      isThinking: !isStart && was.seats[seat].isThinking && will.seats[seat].isThinking,
    }));
    const layout = layOut(game, { ...spread, seats }, change.viewport, ui);
    return { layout, pieces: piecesOf(this.end, ui, layout) };
  }

  private pilesOf(view: unknown): readonly Pile[] {
    return pilesIn(this.game, view, this.change.viewport, this.ui);
  }

  private eventByEvent(opening: unknown): Happening[] {
    const { game } = this;
    let [view, piles] = [opening, this.pilesOf(opening)];
    return this.change.events.map((event: Told) => {
      const earlier = piles;
      view = game.advance?.(view, event);
      piles = this.pilesOf(view);
      const { name = event.why ?? event.type ?? 'move', ...showing } = game.show?.(event, view) ?? {};
      return { ...showing, name, events: [event], passages: passagesBetween(earlier, piles), view, piles };
    });
  }

  /** What the events have left undone, which is everything if the game cannot follow them. */
  private rest(earlier: readonly Pile[], events: readonly Told[]): Happening[] {
    const { cause, after: view } = this.change;
    const { piles } = this.end.layout.spread;
    const passages = passagesBetween(earlier, piles);
    const name = cause === 'start' ? 'deal' : cause === 'undo' ? 'undo' : 'move';
    return passages.length + events.length > 0 ? [{ name, events, passages, view, piles }] : [];
  }

  beats(): Beat<unknown>[] {
    const { game, change } = this;
    const { cause, from, to, events } = change;
    const isStart = cause === 'start';
    const isFollowed = game.advance !== undefined && (isStart ? game.beforeDeal !== undefined : cause === 'move');
    const opening = isStart && isFollowed ? game.beforeDeal?.(change.after) : change.before;
    const piles = isStart && !isFollowed ? boxed(this.pilesOf(opening), game.deck) : this.pilesOf(opening);
    const followed = isFollowed ? this.eventByEvent(opening) : [];
    const rest = this.rest(followed[followed.length - 1]?.piles ?? piles, isFollowed ? [] : events);
    const beats: Beat<unknown>[] = [];
    let frame = this.frameOf(opening, piles);
    if (isStart) beats.push({ name: 'lay table', steps: rearrange(from.pieces, frame.pieces, [], settle) });
    else frame = { ...frame, pieces: from.pieces };
    for (const group of inGroups(followed).concat(rest.map((happening) => [happening]))) {
      const last = group[group.length - 1];
      const next = this.frameOf(last.view, last.piles);
      beats.push(beatOf(game, frame, next, group));
      frame = next;
    }
    const steps = rearrange(frame.pieces, to.pieces, [], settle);
    return beats.concat({ name: 'await', steps, exclusive: false, cues: this.summons() });
  }

  /** The player is called when something new is asked of them. */
  private summons(): Cue[] {
    const [was, is] = [this.start, this.end].map(({ view, isAwaited }) => isAwaited && this.game.prompt?.(view).text);
    const isNew = this.change.cause === 'start' || JSON.stringify(was) !== JSON.stringify(is);
    return is && isNew ? [{ sound: 'awaited', say: is }] : [];
  }
}

export function plan(game: AnyCardGame, change: Changed, ui: CardUi): Beat<unknown>[] {
  const beats = new Story(game, change, ui).beats();
  const total = beats.reduce((length, { steps }) => length + lengthOf(steps), change.backlog ?? 0);
  const pace = clamp(Math.sqrt(PATIENCE_MS / Math.max(1, total)), QUICKEST, 1);
  const brisk = (change.backlog ?? 0) > BRISK.behindMs ? BRISK.behind : BRISK.usual;
  return paced(beats, game.isBrisk ? Math.min(pace, brisk) : pace);
}
