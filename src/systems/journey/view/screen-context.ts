// What every one of a journey's screens is given: the journey to read, and the means to play its moves.
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import { sameData } from '../../../core/data.ts';
import type { Condition } from '../../../core/effects/condition.ts';
import type { Phrase, Say } from '../../../core/phrase.ts';
import type { ScreenProps, Shell } from '../../../player/screens/shell.ts';
import type { AppState } from '../../../player/state.ts';
import type { AnyTabletop } from '../../../player/tabletop.ts';
import type { Book, Mechanic } from '../rules/book.ts';
import type { Journey } from '../rules/queries.ts';
import type { Move, Seen } from '../rules/state.ts';
import { words } from './names.ts';
import type { Asked } from './questions.ts';
import { type Now, opening, type PanelName, TELL, type Ui } from './ui.ts';

export interface Guide extends Journey {
  readonly kit: AnyTabletop;
  readonly shell: Shell;
  readonly app: AppState;
  readonly ui: Ui;
  readonly say: Say;
  moves(): readonly Move[];
  can(move: Move): boolean;
  /** Plays a move if the rules offer it. */
  play(move: Move): void;
  /** Takes the dots off these mechanics. */
  see(...systems: Mechanic[]): void;
  open(panel: PanelName | Asked): void;
  tell(text: Phrase): void;
  /** A condition as a sentence. */
  goal(condition: Condition): string;
}

export type GuideProps = ScreenProps & { moment: Now; book: Book; kit: AnyTabletop };

export function guideFor({ shell, state: app, moment, book, kit }: GuideProps): Guide {
  let listed: Move[] | undefined;
  const moves = () => (listed ??= moment.moves());
  const can = (move: Move): boolean => moves().some((legal) => sameData(legal, move));
  const play = (move: Move): void => {
    if (can(move)) shell.send('move', move);
  };
  return {
    ...{ book, kit, shell, app, moves, can, play },
    state: moment.view,
    ui: moment.ui,
    say: shell.say,
    see(...systems) {
      for (const system of systems) play({ type: 'see', system });
    },
    open: (panel) => shell.input.send(opening(panel)),
    tell: (text) => shell.input.send(TELL, text),
    goal: (condition) => capitalised(shell.say(words({ book, kit }, condition))),
  };
}

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const GuideContext = createContext(undefined as Guide | undefined);

export const useGuide = (): Guide => useContext(GuideContext) as Guide;

export type StepOf<Type extends Seen['step']['type']> = Extract<Seen['step'], { type: Type }>;
