// What every screen is handed: the state to render, and the means to say things and send actions.
import type { ComponentChildren, ComponentType } from 'preact';
import type { Say } from '../../core/phrase.ts';
import type { Input } from '../../stage/engine/input.ts';
import type { Art } from '../../stage/faces.ts';
import type { Moment } from '../board.ts';
import type { GameData } from '../game-data.ts';
import type { Claim } from '../saves/namesakes.ts';
import type { PlayLog } from '../saves/play-log.ts';
import type { Profile } from '../saves/profile.ts';
import type { Actions, AppState } from '../state.ts';
import type { AnyTabletop, Dress } from '../tabletop.ts';

export interface Shell {
  readonly data: GameData;
  readonly tabletop: AnyTabletop;
  readonly art: Art;
  readonly say: Say;
  readonly input: Input;
  send<Name extends keyof Actions>(name: Name, payload?: Actions[Name]): void;
  /** The game's art in a dress, whatever is worn now. */
  artIn(dress: Dress): Art;
  /** Changes when a picture has come that a face was drawn without. */
  artEdition(): number;
  today(): string;
  playLog(): PlayLog;
  erasePlayLog(): void;
  /** Only while a board is open. */
  momentOf(state: AppState): Moment<unknown, unknown, unknown>;
  profileToSave(state: AppState): Profile;
  readonly doubtfulSave?: Claim['doubtful'];
  readonly systems: readonly ScreenHooks[];
}

/** The hooks by which a system puts things among the screens. */
export interface ScreenHooks {
  /** More buttons on the title screen, under Play. */
  titleButtons?(props: ScreenProps): ComponentChildren;
  /** In the bar beside the open board, after the menu's button. */
  bar?(props: ScreenProps): ComponentChildren;
  /** Shown over the open board and its bars. */
  overBoard?(props: ScreenProps): ComponentChildren;
  /** In place of the usual screen. */
  screen?(state: AppState): ComponentType<ScreenProps> | undefined;
  /** In place of the front sheet, even if none is open. */
  sheet?(state: AppState): ComponentType<ScreenProps> | undefined;
}

/** The screen or the sheet that a system has put in place of the usual one. */
export const replacementFor = (which: 'screen' | 'sheet', { shell, state }: ScreenProps) =>
  shell.systems.map((hooks) => hooks[which]?.(state)).find(Boolean);

export interface ScreenProps {
  shell: Shell;
  state: AppState;
}
