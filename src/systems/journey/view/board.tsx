// A journey's board. While a board is in play it is the kit's, passed through; the rest of the time a screen covers it.
import { sameData } from '../../../core/data.ts';
import { type Phrase, phrase } from '../../../core/phrase.ts';
import type { Seat } from '../../../core/rules.ts';
import type { Board, Change, Control, Gauge, Gesture, Reaction } from '../../../player/board.ts';
import { FLAG } from '../../../player/screens/crest.tsx';
import type { AnyTabletop } from '../../../player/tabletop.ts';
import type { Beat } from '../../../stage/beats.ts';
import { vanish } from '../../../stage/motions.ts';
import { EMPTY_SCENE } from '../../../stage/scene.ts';
import { type Book, byId } from '../rules/book.ts';
import type { JourneyVenue } from '../rules/context.ts';
import { rescuesOf } from '../rules/last-chance.ts';
import { charmsOf, type Journey, offersNow, starGoals } from '../rules/queries.ts';
import type { Move, Seen, State } from '../rules/state.ts';
import { boonControls, boonNamed } from './boons.ts';
import { SIGNS } from './icons.ts';
import {
  innerChange,
  innerMoment,
  innerViewport,
  isNewBoard,
  type KitBoard,
  outerBeats,
  outerReaction,
  type Turnover,
} from './inner-board.ts';
import { menuOf } from './menu.ts';
import { nameOfBoard } from './names.ts';
import { ASKED, askBefore, askToGiveUp } from './questions.ts';
import { charmKey, type Now, opening, PANELS, SET_OUT, TELL, travel, travellerAt, type Ui, workIn } from './ui.ts';

type JourneyBoard = Board<State, Move, unknown, Ui>;
type Answer = Reaction<State, Move, Ui> | undefined;

/** How long an ended board is still before its result comes up, so that the eye can follow. */
const PAUSE_MS = 450;

/** Followed by a move as JSON, this is the action that plays it. */
const PLAY_MOVE = 'journey.move ';

function freshUi(journey: Journey, inner: KitBoard, resumed: boolean): Omit<Ui, 'traveller'> {
  const { match } = journey.state;
  const kit = match && inner.ui?.(match.board, { level: match.briefing.level, resumed });
  return { kit, isSettled: false, worked: {}, working: [] };
}

function follow(book: Book, inner: KitBoard, ui: Ui, change: Turnover): Ui {
  const journey = { book, state: change.after };
  const kitChange = innerChange(change);
  let next: Omit<Ui, 'traveller'> = ui;
  if (isNewBoard(change)) next = freshUi(journey, inner, false);
  else if (inner.follow && hasBoardChanged(change)) next = { ...ui, kit: inner.follow(ui.kit, kitChange) };
  const worked = { ...next.worked };
  const working = workIn(change.events).map(({ kind, charm, id }) => {
    worked[charmKey(kind, charm)] = id;
    return charmKey(kind, charm);
  });
  return { ...next, worked, working, traveller: travel(journey, ui) };
}

/** Some moves, such as dismissing a lesson, leave the game's board as it was. */
function hasBoardChanged(change: Turnover): boolean {
  const { events, before, after } = innerChange(change);
  return events.length > 0 || !sameData(before, after);
}

function announceWork(book: Book, { after, events }: Change<State, unknown>): Beat<State>[] {
  const charms = charmsOf({ book, state: after }).map(({ charm }) => charm);
  const cues = workIn(events).map(({ charm }) => ({
    sound: 'charm',
    say: phrase('journey.atWork', { name: phrase(byId(charms, charm)?.name ?? '') }),
  }));
  return cues.length > 0 ? [{ name: 'at work', steps: [], cues, exclusive: false }] : [];
}

function plan(book: Book, inner: KitBoard, change: Change<State, unknown>, ui: Ui): Beat<State>[] {
  const { before, after, from } = change;
  const isNew = isNewBoard(change);
  // The next board may use the same names for its pieces, so the last one's must be gone first, even those in the air.
  const swept = Array.from(isNew ? from.pieces.keys() : []).map((piece) => ({ piece, motion: vanish(), leaves: true }));
  const sweep = swept.length > 0 ? [{ name: 'sweep', steps: swept }] : [];
  if (!after.match) return outerBeats(before, sweep);
  if (!isNew && !hasBoardChanged(change)) return announceWork(book, change);
  const viewport = innerViewport({ book, state: after }, change.viewport);
  const beats =
    inner.plan?.({ ...change, ...innerChange(change), from: isNew ? EMPTY_SCENE : from, viewport }, ui.kit) ?? [];
  const wait = isNew ? [{ name: 'wait', steps: [], waits: true }] : [];
  return outerBeats(isNew ? after : before, [...sweep, ...wait, ...beats]).concat(announceWork(book, change));
}

/** The stall and a route's briefing can be left and come back to, with nothing lost. */
function canBackOut({ view: { step, visit, news }, moves }: Now): boolean {
  const isAside = step.type === 'briefing' || (step.type === 'shop' && !visit);
  return isAside && news.length === 0 && moves().some(({ type }) => type === 'continue');
}

function readOwn(book: Book, { name, payload }: Gesture & { type: 'action' }, now: Now): Answer {
  const { ui } = now;
  const panel = PANELS.find((each) => opening(each) === name);
  if (panel) return { ui: { ...ui, panel } };
  const asked = ASKED.find((each) => opening(each) === name);
  if (asked) return { ask: askBefore({ book, state: now.view }, asked) };
  if (name === TELL) return { toast: payload as Phrase };
  if (name === 'back' && ui.panel) return { ui: { ...ui, panel: undefined } };
  if (name === 'back' && canBackOut(now)) return { move: { type: 'continue' } };
  if (name.startsWith(PLAY_MOVE)) return { move: JSON.parse(name.slice(PLAY_MOVE.length)) };
  if (name === 'back' && isCovered(now) && now.view.news.length > 0) return { move: { type: 'read' } };
  if (name === SET_OUT) return { move: { type: 'quickStart' } };
  if (name === 'back' && ui.isSettled && now.view.step.type === 'result') return { move: { type: 'continue' } };
  const id = boonNamed(name);
  return id === undefined ? undefined : { move: { type: 'boon', id }, cues: [{ sound: 'charm' }] };
}

export const isCovered = ({ view }: { view: Seen }): boolean => !view.match;

function read(book: Book, inner: KitBoard, seat: Seat, gesture: Gesture, now: Now): Answer {
  const { view, ui } = now;
  const own = gesture.type === 'action' ? readOwn(book, gesture, now) : undefined;
  if (own) return own;
  if (isCovered(now) || ui.panel || ui.isSettled) {
    return gesture.type === 'action' && ['undo', 'restart'].includes(gesture.name) ? {} : undefined;
  }
  const moment = innerMoment(book, now, seat);
  const isAtRest = gesture.type === 'tick' && view.step.type === 'result' && now.idle >= PAUSE_MS;
  if (isAtRest && !inner.holds?.(moment)) return { ui: { ...ui, isSettled: true } };
  const reaction = outerReaction(now, inner.read(gesture, moment));
  const resigns = gesture.type === 'action' && gesture.name === 'resign' ? reaction?.move : undefined;
  return resigns ? { ask: askToGiveUp({ book, state: view }, resigns) } : reaction;
}

/** A game with no gauges is shown the count that its stars may depend on. */
const movesGauge = (journey: Journey): Gauge[] =>
  journey.state.match?.sheet && starGoals(journey)
    ? [{ label: 'journey.moves', value: journey.state.match.facts.movesMade }]
    : [];

function stallControls(book: Book, { view }: Now): Control[] {
  const isOpen = view.step.type === 'board' && offersNow({ book, state: view }).length > 0;
  return isOpen ? [{ action: opening('stall'), label: 'journey.stall.title', icon: SIGNS.shop }] : [];
}

/** The ways to save a board that is otherwise lost. */
function lastChance(book: Book, venue: JourneyVenue, now: Now) {
  const { match } = now.view;
  if (!match?.isLastChance) return undefined;
  const boons = rescuesOf({ book, state: now.view }, venue, match).map(({ boon, move }) => ({
    action: PLAY_MOVE + JSON.stringify(move),
    label: phrase('journey.lastChance.use', { name: phrase(byId(book.boons, boon)?.name ?? '') }),
    icon: SIGNS.boon,
  }));
  const accept = {
    action: PLAY_MOVE + JSON.stringify({ type: 'giveUp' }),
    label: 'journey.lastChance.accept',
    icon: FLAG,
  };
  return { text: 'journey.lastChance.text', controls: [...boons, ...stallControls(book, now), accept] };
}

/** For a stuck board whose game has no banner of its own. */
function wayOut(book: Book, now: Now) {
  const { match, step } = now.view;
  if (!match?.sheet || !match.stuck || step.type !== 'board') return undefined;
  const giveUp = { action: opening('giveUp'), label: 'journey.giveUp.title', icon: FLAG };
  return { text: 'journey.stuck', controls: [...boonControls(book, now).filter(({ disabled }) => !disabled), giveUp] };
}

export function journeyBoard(book: Book, kit: AnyTabletop, venue: JourneyVenue): JourneyBoard {
  const { seat = 0 } = venue;
  const inner = kit.board;
  // An overlay with no controls beside it, such as a card table's panel, may fill the bar. Boons then go in the menu.
  const isBarTaken = inner.Overlay !== undefined && !inner.controls;
  const extras = (now: Now) => boonControls(book, now).concat(stallControls(book, now));
  const { Overlay, unplanned, duringBeat, zooms, keys } = inner;
  return {
    ...{ unplanned, duringBeat, zooms, keys },
    ui: (state, { resumed }) => ({
      ...freshUi({ book, state }, inner, resumed),
      traveller: { at: travellerAt({ book, state }) },
    }),
    follow: (ui, change) => follow(book, inner, ui, change),
    scene: (state, viewport, ui) =>
      state.match ? inner.scene(state.match.board, innerViewport({ book, state }, viewport), ui.kit) : EMPTY_SCENE,
    face: (name, art) => inner.face(name, art),
    read: (gesture, now) => read(book, inner, seat, gesture, now),
    plan: (change, ui) => plan(book, inner, change, ui),
    gauges: (state) => (state.match && inner.gauges?.(state.match.board)) ?? movesGauge({ book, state }),
    controls: (now) =>
      isCovered(now)
        ? []
        : (inner.controls?.(innerMoment(book, now, seat)) ?? []).concat(isBarTaken ? [] : extras(now)),
    warning: (now) =>
      isCovered(now) || now.ui.isSettled
        ? undefined
        : (lastChance(book, venue, now) ?? inner.warning?.(innerMoment(book, now, seat)) ?? wayOut(book, now)),
    holds: (now) =>
      now.ui.panel !== undefined || (!isCovered(now) && inner.holds?.(innerMoment(book, now, seat)) === true),
    name: (state) => nameOfBoard({ book, state }, kit),
    menu: (now) => (isBarTaken ? extras(now) : []).concat(menuOf({ book, state: now.view }, now.moves())),
    // The game's overlay is kept clear of the strip, as its scene is.
    Overlay:
      Overlay &&
      (({ moment, ...rest }) => {
        if (isCovered(moment) || moment.ui.isSettled) return null;
        const shown = innerMoment(book, moment, seat);
        const { width, height } = shown.viewport;
        return (
          <div
            style={`width:${width}px;height:${height}px;--gap-to-bar:${moment.viewport.height - height}px`}
            class="inner-area"
          >
            <Overlay {...rest} moment={shown} />
          </div>
        );
      }),
  };
}
