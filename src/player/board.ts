// The view's half of a game: how it looks, how it moves and what gestures mean. Everything here is a pure function.
import type { ComponentType } from 'preact';
import type { DeepReadonly } from '../core/data.ts';
import type { Past } from '../core/history.ts';
import type { Phrase, Say } from '../core/phrase.ts';
import type { Outcome, Seat, Stamped } from '../core/rules.ts';
import type { Beat, Cue } from '../stage/beats.ts';
import type { Art, Face } from '../stage/faces.ts';
import type { Point, Scene, Viewport } from '../stage/scene.ts';
import type { Unplanned } from '../stage/stage.ts';
import type { Question } from './question.ts';
import type { Settings } from './settings.ts';

/**
 * A finger or the mouse gives `press`, any number of `drag`, then `release`; `target` is the one under it at the time,
 * and `from` is where it came down. Enter on a target's button is a press and a release.
 * An `action` is a key or a control. `tick` comes every frame while the board is in front.
 */
export type Gesture =
  | { type: 'press'; at: Point; target?: string }
  | { type: 'drag' | 'release'; at: Point; target?: string; from: Point; fromTarget?: string }
  | { type: 'action'; name: string; payload?: unknown }
  | { type: 'tick'; isDown(action: string): boolean };

/** The game as a view finds it. `Ui` is the view's own state, such as the selection; it is not saved. */
export interface Moment<View, Move, Ui> {
  /** The latest view, whatever is still in motion. */
  readonly view: DeepReadonly<View>;
  readonly ui: Ui;
  readonly seat: Seat;
  readonly scene: Scene;
  readonly viewport: Viewport;
  readonly outcome: Outcome | undefined;
  readonly settings: Settings;
  /** Milliseconds by the engine's clock. */
  readonly time: number;
  /** Milliseconds since the player last acted or anything moved. */
  readonly idle: number;
  /** The rules' deadline, if it is running, with its milliseconds left. An overlay is rendered again each second. */
  readonly deadline?: { readonly id: string | number; readonly left: number };
  /** The exclusive beat that is playing, if one is. */
  readonly beat?: Beat<DeepReadonly<View>>;
  /** Whether people who keep secrets from each other share the device. */
  readonly isShared?: boolean;
  /** Whether the action `skipAhead` would let bots play on unseen, for a lone person who is out of the game. */
  readonly canSkip?: boolean;
  moves(): Move[];
  /** The move that a greedy bot would make. */
  suggest(): Move | undefined;
  canUndo(): boolean;
}

/** What a gesture comes to. */
export interface Reaction<View, Move, Ui> {
  ui?: Ui;
  move?: Move;
  undo?: boolean;
  /** Played before the beats of the move, if there is one. */
  beats?: Beat<View | DeepReadonly<View>>[];
  cues?: Cue[];
  /** Shown for a moment, and said. */
  toast?: Phrase;
  /** Put to the player, before something is lost or spent. */
  ask?: Question;
  /** Done after all the above, such as a second move. */
  next?: Reaction<View, Move, Ui>;
  /** Done instead of all the above if the table refuses. Default: the reason, as a toast. */
  ifRefused?(reason: string): Reaction<View, Move, Ui> | undefined;
}

/** What a board is told as it opens. */
export interface Opening<Event> {
  readonly level: string;
  readonly resumed: boolean;
  readonly settings?: Settings;
  readonly isShared?: boolean;
  /** The game so far, as far back as its log goes. It is played again to find out. */
  past?(): Past<Event>[];
}

/** What a planner is told. */
export interface Change<View, Event> {
  /** At the `start` of a board nothing is on the stage, and `before` is the same as `after`. */
  readonly cause: 'start' | 'move' | 'undo';
  readonly events: readonly Stamped<Event>[];
  readonly before: DeepReadonly<View>;
  readonly after: DeepReadonly<View>;
  readonly from: Scene;
  readonly to: Scene;
  /** Milliseconds until the beats already queued are over. */
  readonly backlog?: number;
  readonly viewport: Viewport;
  readonly settings: Settings;
}

/** A reading in the bar: a number, or a meter if it has a `fraction`. */
export interface Gauge {
  readonly label: Phrase;
  readonly value?: number | string;
  /** One of the board's faces, shown in place of the label if there is a value. */
  readonly face?: string;
  readonly fraction?: number;
  /** Where stars lie along the meter, as fractions. */
  readonly stars?: readonly number[];
  readonly state?: 'alert' | 'done';
}

/** A button in the bar, which sends its action. */
export interface Control {
  readonly action: string;
  readonly label: Phrase;
  /** An SVG path on a 24 by 24 grid, which is stroked. The usual ones are in `icons`. */
  readonly icon?: string;
  /** One of the board's faces, in place of an icon. */
  readonly face?: string;
  /** For a control that stays on, such as a boon being aimed. */
  readonly pressed?: boolean;
  /** Controls with the same group, such as boons, fold into one button with this label if the bar is too short. */
  readonly group?: Phrase;
  /** Whether it is meant to be pressed over and over, as Undo is. Any other ignores the second tap of a double tap. */
  readonly repeats?: boolean;
  /** How many uses are left. */
  readonly count?: number;
  readonly disabled?: boolean;
}

export interface OverlayProps<View, Move, Ui> {
  moment: Moment<View, Move, Ui>;
  say: Say;
  art?: Art;
  /** For actions named in `keys` or `controls`. */
  input: { send(action: string, payload?: unknown): void; press(action: string): void; release(action: string): void };
}

/** A card to print and cut out. Its sides are the names of faces. */
export interface PrintedCard {
  readonly front: string;
  readonly back: string;
  /** Default: 1. */
  readonly copies?: number;
}

export interface Board<View, Move, Event = never, Ui = undefined> {
  /** The view's own state when a board opens. */
  ui?(view: DeepReadonly<View>, opening: Opening<Event>): Ui;
  scene(view: DeepReadonly<View>, viewport: Viewport, ui: Ui): Scene;
  face(name: string, art: Art): Face;
  /** The cards that `baize package --for print` writes. They all have one shape. */
  printed?(): readonly PrintedCard[];
  /**
   * The action `undo` undoes, and `restart` plays the same board again, unless this returns a reaction to them.
   * It is still called after the outcome, until the result is shown.
   */
  read(gesture: Gesture, moment: Moment<View, Move, Ui>): Reaction<View, Move, Ui> | undefined;

  /** `ui` is as `follow` left it. */
  plan?(change: Change<View, Event>, ui: Ui): Beat<View | DeepReadonly<View>>[];
  /** The view's own state after any move or undo, whoever made it. Default: as it was. */
  follow?(ui: Ui, change: Pick<Change<View, Event>, 'cause' | 'events' | 'before' | 'after'>): Ui;
  /** Default: `glide`. */
  readonly unplanned?: Unplanned;
  /** What becomes of input while an exclusive beat plays. Default: it acts. */
  readonly duringBeat?: 'act' | 'wait' | 'drop';
  /** Whether a pinch or the wheel zooms. */
  readonly zooms?: boolean;
  /** The keys of each action. Unless they are bound here, arrow keys move between targets, and Z and U undo. */
  readonly keys?: Readonly<Record<string, readonly string[]>>;
  /** Given the view that is on show, which lags the latest while beats play. */
  gauges?(view: DeepReadonly<View>): Gauge[];
  /** Each from 0 to 1. Music brightens with progress, and tightens with tension. */
  mood?(view: DeepReadonly<View>): { progress: number; tension: number };
  controls?(moment: Moment<View, Move, Ui>): Control[];
  /** A banner over the board, such as for having no move, with the ways out. It waits for the board to be still. */
  warning?(moment: Moment<View, Move, Ui>): { text: Phrase; controls: Control[] } | undefined;
  /** Anything else that lies over the board's area, such as a message. Taps on its buttons do not reach the board. */
  readonly Overlay?: ComponentType<OverlayProps<View, Move, Ui>>;
  /** Default: the level's name. */
  name?(view: DeepReadonly<View>): Phrase;
  /** The menu's buttons, in place of those that start again. */
  menu?(moment: Moment<View, Move, Ui>): Control[];
  /** While true, deadlines and the result wait. */
  holds?(moment: Moment<View, Move, Ui>): boolean;
}
