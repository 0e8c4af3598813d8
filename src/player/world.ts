// What every step of the app needs beside the state, and the small changes that many of them make.
import type { Phrase } from '../core/phrase.ts';
import type { AnyTable } from '../core/table.ts';
import type { Cue } from '../stage/beats.ts';
import type { Viewport } from '../stage/scene.ts';
import type { GameData } from './game-data.ts';
import { layoutFor } from './layout.ts';
import type { Question } from './question.ts';
import type { AppState, Play } from './state.ts';
import type { AnyTabletop } from './tabletop.ts';

export interface World {
  readonly data: GameData;
  /** The game's tabletop. An open board may be a mode's, so it carries its own in `play.tabletop`. */
  readonly tabletop: AnyTabletop;
  /** Whether the actions `restart` and `deal` ask before a game is lost, as they do for a person. A script is not asked. */
  readonly asksFirst?: boolean;
  /** Milliseconds by the engine's clock. */
  now(): number;
  /** The player's date, as 2031-04-09. */
  today(): string;
}

/** The state while a board is open. */
export type Playing = AppState & { readonly play: Play };

export const isPlaying = (state: AppState): state is Playing => state.play !== undefined;

/** A board whose table is on this device. */
export type LocalPlay = Play & { readonly table: AnyTable; readonly remote?: undefined };

export const isLocal = (table: Play['table']): table is AnyTable => 'rules' in table;

/** A board's whole table, for code that plays on it or looks inside. */
export function tableOf({ table }: Pick<Play, 'table'>): AnyTable {
  if (isLocal(table)) return table;
  throw new Error("This board's table is on another device.");
}

/** Whether a board is this device's own to save and to earn from, and not one that is only being shown here. */
export const isKept = (play: Play | undefined): play is LocalPlay =>
  play !== undefined && !play.watching && !play.remote && !play.isPractice;

export const withPlay = (state: Playing, changes: Partial<Play>): Playing => ({
  ...state,
  play: { ...state.play, ...changes },
});

export const withCues = <State extends AppState>(state: State, cues: readonly Cue[] = []): State =>
  cues.length > 0 ? { ...state, cues: state.cues.concat(cues) } : state;

export const withQuestion = <State extends AppState>(state: State, question: Question): State => ({
  ...state,
  question,
  sheets: [...state.sheets.filter((sheet) => sheet !== 'question'), 'question'],
});

const TOAST_MS = 2600;

export const withToast = <State extends AppState>(world: World, state: State, text: Phrase): State =>
  withCues({ ...state, toast: { text, until: world.now() + TOAST_MS } }, [{ say: text }]);

export function viewportOf({ size }: AppState): Viewport {
  const { width, height } = layoutFor(size).area;
  return { width, height, pixelRatio: size.pixelRatio };
}
