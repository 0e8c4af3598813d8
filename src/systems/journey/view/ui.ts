// The view's own state on a journey: the kit's, the open panel, where the traveller stands and which charms have acted.
import type { Stamped } from '../../../core/rules.ts';
import type { Moment } from '../../../player/board.ts';
import { hasArrived, type Journey, nextStop, recordAt, stopVisited } from '../rules/queries.ts';
import type { CharmKind, JourneyEvent, Move, Seen, State } from '../rules/state.ts';
import { briefingOf } from './names.ts';
import type { Asked } from './questions.ts';

export const PANELS = ['satchel', 'museum', 'deeds', 'wardrobe', 'options', 'stall'] as const;
export type PanelName = (typeof PANELS)[number];

/** The action that opens a panel, or puts the question before a move. */
export const opening = (panel: PanelName | Asked): string => `journey.${panel}`;
/** The action that shows its payload, a phrase, for a moment. */
export const TELL = 'journey.tell';

/** The actions with which the title opens a new journey: one goes straight to a board, and the other does nothing. */
export const SET_OUT = 'journey.setOut';
export const SEE_OUTSET = 'journey.seeOutset';

export interface Ui {
  readonly kit?: unknown;
  /** Whether a board that has ended has also come to rest, so that its result can be shown. */
  readonly isSettled: boolean;
  readonly panel?: PanelName;
  /** The stop or spot that the traveller stands at, and the one just left. */
  readonly traveller: { readonly at?: string; readonly from?: string };
  /** For each charm that has acted since the deal, the id of the last event that said so. */
  readonly worked: Readonly<Record<string, number>>;
  /** The charms that acted in the last move. */
  readonly working: readonly string[];
}

export type Now = Moment<State, Move, Ui>;

export const charmKey = (kind: CharmKind, id: string): string => `${kind} ${id}`;

export function travellerAt(journey: Journey): string | undefined {
  const { map } = journey.book;
  const { path } = journey.state;
  return map.shape === 'run' ? path[path.length - 1] : (nextStop(journey, map) ?? map.stops[map.stops.length - 1]).id;
}

/** The seals of the stop being visited, with whether each has been earned. */
export function sealsHere(journey: Journey) {
  const stop = stopVisited(journey);
  if (!stop || briefingOf(journey.state)?.puzzle || !hasArrived(journey, 'seals')) return [];
  return stop.seals.map((seal) => ({ ...seal, isEarned: recordAt(journey, stop.id).seals.includes(seal.id) }));
}

type AtWork = Stamped<JourneyEvent & { type: 'journey.atWork' }>;

export const workIn = (events: readonly Stamped<unknown>[]): AtWork[] =>
  events.filter((event): event is AtWork => (event as AtWork).type === 'journey.atWork');

/** On a route the traveller's pin moves only once the map is showing, so that the player sees it walk. */
export function travel(journey: Journey, { traveller }: Ui): Ui['traveller'] {
  const { step, news } = journey.state;
  const isWatched = journey.book.map.shape === 'run' || (step.type === 'map' && news.length === 0);
  const at = isWatched ? travellerAt(journey) : traveller.at;
  if (at !== traveller.at) return { at, from: traveller.at };
  // A walk is shown once. On a route, moves that leave the map in front do not cut it short.
  return journey.book.map.shape === 'route' && step.type === 'map' ? traveller : { at };
}

/** Whether the last move took a run's traveller to a new place. */
export const isArriving = ({ state, ui }: { state: Seen; ui: Ui }): boolean =>
  state.visit !== undefined && 'from' in ui.traveller;
