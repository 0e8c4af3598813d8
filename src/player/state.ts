// The whole state of a running game. Screens render it and send actions; saves and sound subscribe to it.
import type { Past } from '../core/history.ts';
import type { Phrase } from '../core/phrase.ts';
import type { Seat } from '../core/rules.ts';
import type { AnyTable } from '../core/table.ts';
import type { Cue } from '../stage/beats.ts';
import type { Camera } from '../stage/camera.ts';
import type { Action } from '../stage/engine/input.ts';
import type { Point, Viewport } from '../stage/scene.ts';
import type { Stage } from '../stage/stage.ts';
import type { Gesture, Reaction } from './board.ts';
import type { Question } from './question.ts';
import type { EvictionRisk } from './saves/eviction.ts';
import type { PlayedGame } from './saves/play-log.ts';
import type { Profile } from './saves/profile.ts';
import type { Trouble } from './saves/store.ts';
import type { Settings } from './settings.ts';
import type { AnyTabletop, Choice } from './tabletop.ts';

/** An `extra` screen is one that a system supplies. */
export type ScreenName = 'title' | 'levels' | 'board' | 'extra';
export type SheetName =
  | 'menu'
  | 'options'
  | 'settings'
  | 'help'
  | 'credits'
  | 'saves'
  | 'erase'
  | 'playLog'
  | 'statistics'
  | 'result'
  | 'question';

/** The finger that is down, with what it would take to undo its tap. */
interface Touch {
  readonly from: Point;
  readonly fromTarget?: string;
  readonly table: Play['table'];
  readonly ui: unknown;
}

/** What this seat has been told of a table that is on another device: enough to show it, but not to play on it. */
export interface RemoteTable extends Pick<AnyTable, 'seats' | 'length' | 'outcome' | 'moves' | 'view' | 'told'> {
  /** Whether both are moments of one game. */
  hasLogOf(other: object): boolean;
  /** The game so far if it has been sent, and otherwise the last move. */
  past(): Past<unknown>[];
  suggest(): unknown;
}

/** A board whose moves are played on another device. */
interface Remote {
  /** Reactions that hold a move or an undo, and have yet to be sent. */
  readonly asked: ReadonlyArray<Reaction<unknown, unknown, unknown>>;
  /** Settings that are decided there, in place of this device's own. */
  readonly settings?: Settings;
}

/** The board that is open. */
export interface Play {
  readonly choice: Choice;
  /** The game's own, or that of the mode which was chosen. */
  readonly tabletop: AnyTabletop;
  readonly table: AnyTable | RemoteTable;
  /** Whose view is shown. */
  readonly seat: Seat;
  readonly view: unknown;
  readonly ui: unknown;
  readonly stage: Stage<unknown>;
  readonly camera: Camera;
  /** The board's glide from one camera to another, as it makes way for notices. `progress` runs from 0 to 1. */
  readonly scale?: { readonly from: Camera; readonly to: Camera; readonly progress: number };
  /** Whether the board is only for practice, and is never saved. */
  readonly isPractice?: boolean;
  /** Set while a tutorial points at this board: its level, its step, and the table's length when it was last looked at. */
  readonly coaching?: { readonly level: string; readonly step: number; readonly since: number };
  readonly touch?: Touch;
  /** Input that came during a beat, if the board lets it wait. */
  readonly waiting: readonly Gesture[];
  /** When the player last acted or anything moved. */
  readonly activeAt: number;
  /** When Back closed the result. It comes up again once the player has touched the board. */
  readonly resultClosedAt?: number;
  /** Milliseconds left until the deadline's move is played. */
  readonly deadline?: { readonly id: string | number; readonly left: number };
  /** Set while a game from the play log is shown again: its next entry, and when the last was played. */
  readonly watching?: { readonly played: PlayedGame; readonly next: number; readonly since: number };
  /** Set when `table` is a `RemoteTable`. */
  readonly remote?: Remote;
  /** Whether the outcome has gone into the profile. */
  readonly recorded: boolean;
  /** The table is hidden, and time stands still, until the person in `seat` has the device. */
  readonly handover?: boolean;
}

export interface AppState {
  readonly screen: ScreenName;
  /** The open sheets, the front one last. */
  readonly sheets: readonly SheetName[];
  /** What the sheet `question` asks, while it is open. */
  readonly question?: Question;
  /** The window, less any notch. */
  readonly size: Viewport;
  readonly profile: Profile;
  readonly settings: Settings;
  /** Present on the board screen. */
  readonly play?: Play;
  /** What to sound and announce in this frame. */
  readonly cues: readonly Cue[];
  readonly toast?: { readonly text: Phrase; readonly until: number };
  readonly trouble?: Trouble | EvictionRisk | 'fault';
  /** In try-out mode every level is open. */
  readonly tryOut: boolean;
  /** Each new board's seed is this and its count. */
  readonly seeds: { readonly base: string; readonly used: number };
}

/** The shell's actions, with their payloads. Points are CSS pixels from the window's corner. */
export interface Actions {
  /** Continues the latest board, or else leads to the next thing to play. */
  play: undefined;
  /** Opens a level, where it was left if it was. */
  level: string;
  daily: undefined;
  /** Opens a mode, or today's game of it, where it was left if it was. */
  mode: { id: string; isDaily?: boolean };
  /** Starts today's board, or today's game of a mode, in place of an earlier day's. */
  newDaily: string | undefined;
  /** Sends actions that end the board in a slot, and asks first if it has been played on. */
  startOver: { slot: string; title: Phrase; actions: readonly Action[] };
  /** Closes the sheets, and sends one of the board's actions. */
  fromSheet: string;
  next: undefined;
  /** The same level on a new seed. */
  deal: undefined;
  screen: 'title' | 'levels';
  sheet: SheetName;
  ask: Question;
  /** Goes ahead with what the open question asks. */
  agree: undefined;
  /** Closes what is open, or opens the menu. */
  back: undefined;
  option: { id: string; value: string };
  setting: { id: string; value: string };
  mute: undefined;
  loadCode: string;
  /** Loads a code with no question. */
  acceptCode: string;
  /** Brings back the boards that a code replaced. */
  bringBack: undefined;
  watch: PlayedGame;
  erase: undefined;
  dismiss: undefined;
  /** The next person has the device. */
  uncover: undefined;
  /** Bots play on unseen, until the game ends or a person has a move. */
  skipAhead: undefined;
  pointer: { type: 'press' | 'drag' | 'release'; at: Point };
  /** Presses and releases a target, by its id. */
  tap: string;
  /** Plays a move of the rules, with no gesture. */
  move: unknown;
  /** Undoes what the finger that is down has done. */
  takeBack: undefined;
  /** Glides to the camera that keeps the board clear of notices. Unless it `endsZoom`, the player's own zoom comes first. */
  makeWay: { to: Camera; endsZoom: boolean };
  camera: { about: Point; factor: number; slide: Point };
}
