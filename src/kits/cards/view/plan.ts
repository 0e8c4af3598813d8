// Turns a move's events into beats. Each beat leads from one whole arrangement of the table to the next, so nothing is
// left for the stage to tidy up.
import { clamp } from '../../../core/numbers.ts';
import type { Stamped } from '../../../core/rules.ts';
import type { Change } from '../../../player/board.ts';
import type { Beat, Step } from '../../../stage/beats.ts';
import { shift } from '../../../stage/cards/motions.ts';
import { lengthOf, paced } from '../../../stage/pace.ts';
import type { Event, Moved, View } from '../rules/state.ts';
import { CENTRE, DISCARD } from '../rules/zones.ts';
import { flourishOf } from './flourishes.ts';
import type { Game, Ui } from './game.ts';
import { newsOf } from './news.ts';
import { cardPiece, Placing } from './placing.ts';
import { promptOf } from './prompts.ts';
import { piecesOf } from './scene.ts';
import { type Frame, fly, rearrange } from './steps.ts';
import { afterEvent, beforeDeal, type Tableau, tableauOf } from './tableau.ts';

type Told = Stamped<Event>;
type Changed = Change<View, Event>;

/** Past this many milliseconds of beats, queued and new, each further one counts for less, down to the quickest pace. */
const PATIENCE_MS = 3200;
const QUICKEST = 0.5;
/** Cards that fly together leave this far apart, unless that would take longer than the most. */
const STAGGER_MS = { each: 130, ontoPile: 270, most: 1900 };
/** Of a pile that is gathered, only so many are seen to fly, beside those that were on show. */
const MOST_GATHERED = 12;

const isMove = (event: Told): event is Stamped<Moved> => event.type === 'moved';

/** Cards that move for one reason fly together, if none moves twice, and the centre is cleared a play at a time. */
function goTogether(a: Told, b: Told): boolean {
  if (!isMove(a) || !isMove(b)) return a.type === 'changed' && b.type === 'changed' && a.seat !== b.seat;
  if (a.why !== b.why || (a.card && a.card.id === b.card?.id)) return false;
  return (a.from !== CENTRE && b.from !== CENTRE) || (a.from === b.from && a.card?.design === b.card?.design);
}

function inGroups(events: readonly Told[]): Told[][] {
  const groups: Told[][] = [];
  for (const event of events) {
    const last = groups[groups.length - 1];
    if (last?.every((other) => goTogether(other, event))) last.push(event);
    else groups.push([event]);
  }
  return groups;
}

function flights(before: Frame, after: Frame, all: Stamped<Moved>[]): Step[] {
  const moves = all.filter(
    ({ why, card }, index) =>
      why !== 'gather' || index < MOST_GATHERED || (card && before.pieces.has(cardPiece(card.id))),
  );
  // Each must be down on a pile before the next comes over it, unless they are in order already.
  const isPiling = moves.some(({ from, to }) => to === DISCARD && from !== CENTRE);
  const gap = Math.min(isPiling ? STAGGER_MS.ontoPile : STAGGER_MS.each, STAGGER_MS.most / moves.length);
  return moves.map((event, index) => ({ ...fly(before, after, event, moves.length === 1), delay: index * gap }));
}

function beatOf(game: Game, before: Frame, after: Frame, group: Told[]): Beat<View> {
  const [first] = group;
  const flown = flights(before, after, group.filter(isMove));
  // A count changes, and a pile that was empty appears, as the first card lands.
  const landing = Math.max(0, lengthOf(flown.slice(0, 1)) - 200);
  const inTime = (step: Step): Step => {
    const { piece, leaves, motion } = step;
    // An emptied pile lasts until its last card is off it.
    if (/^(count|hand|pile):/.test(piece)) return { ...step, delay: leaves ? flown[flown.length - 1]?.delay : landing };
    // Cards that close ranks take their new layers only when those that left have landed.
    const isReordered = !leaves && (before.pieces.get(piece)?.layer ?? 0) > (after.pieces.get(piece)?.layer ?? 0);
    return isReordered ? { ...step, motion: { ...motion, ms: Math.max(motion.ms, lengthOf(flown)) } } : step;
  };
  const others = rearrange(before.pieces, after.pieces, flown, shift).map(inTime);
  const steps = group.reduce((all, event) => all.concat(flourishOf(after, event)), flown.concat(others));
  const name = isMove(first) ? first.why : first.type;
  // Cards that are gathered from deep in an open pile are in no scene, but they are no secret.
  const reveals = name === 'revealed' || name === 'gather';
  const cues = group.map((event) => ({ say: newsOf(game, event, after.placing.tableau.seat) }));
  return {
    name,
    steps,
    event: first.id,
    reveals,
    cues: [{ sound: name }, ...cues.filter(({ say }) => say)],
  };
}

function hurried(beats: Beat<View>[], backlog: number): Beat<View>[] {
  const total = beats.reduce((sum, { steps }) => sum + lengthOf(steps), backlog);
  return paced(beats, clamp(Math.sqrt(PATIENCE_MS / Math.max(1, total)), QUICKEST, 1));
}

/** Whatever will no longer be true when the move is over stops being shown as soon as it begins. */
function opening(game: Game, { cause, before, after }: Changed): Tableau {
  if (cause === 'start') return beforeDeal(game, after);
  const [was, will] = [tableauOf(before), tableauOf(after)];
  const lasting = (name: 'playable' | 'thinking'): number[] => was[name].filter((item) => will[name].includes(item));
  return { ...was, playable: lasting('playable'), thinking: lasting('thinking') };
}

export function plan(game: Game, change: Changed, ui: Ui): Beat<View>[] {
  const { events, after, from, to, viewport, backlog = 0 } = change;
  const frameOf = (tableau: Tableau): Frame => {
    const placing = new Placing(game, tableau, viewport);
    return { placing, pieces: piecesOf(placing, after, ui) };
  };
  const beats: Beat<View>[] = [];
  let frame = frameOf(opening(game, change));
  if (change.cause === 'start')
    beats.push({ name: 'lay table', steps: rearrange(from.pieces, frame.pieces, [], shift) });
  else frame = { ...frame, pieces: from.pieces };
  for (const group of inGroups(events)) {
    const next = frameOf(group.reduce((tableau, event) => afterEvent(game, tableau, event), frame.placing.tableau));
    beats.push(beatOf(game, frame, next, group));
    frame = next;
  }
  const isNews = after.moves.length > 0 && after.waits !== change.before.waits;
  const cues = isNews ? [{ sound: 'awaited', say: promptOf(game, after) }] : [];
  beats.push({ name: 'await', steps: rearrange(frame.pieces, to.pieces, [], shift), exclusive: false, cues });
  return hurried(beats, backlog);
}
