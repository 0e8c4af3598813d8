// Brings all but the canvas into line with the state: the screens, their colours and language, speech and sounds.
// After a move on an open board that waits until the canvas has been painted, so that a tap is answered at once.
import { render } from 'preact';
import type { Painter } from '../../stage/painter.ts';
import { currentBeat, isStill } from '../../stage/stage.ts';
import type { Language } from '../game-data.ts';
import { Screens } from '../screens/screens.tsx';
import type { Shell } from '../screens/shell.ts';
import type { AppState } from '../state.ts';
import type { PageHooks } from '../system.ts';
import { pickLanguage } from '../words.ts';
import type { Access } from './access.ts';
import type { Slices } from './slices.ts';
import type { Theme } from './theme.ts';
import { speakIn } from './window.ts';

interface Parts {
  readonly shell: Shell;
  readonly systems: readonly PageHooks[];
  readonly screens: HTMLElement;
  readonly access: Pick<Access<unknown>, 'follow'>;
  readonly theme: Theme;
  readonly painter: Painter;
  readonly slices: Slices;
}

/** What the screens and the canvas must change together. */
const settingOf = ({ screen, sheets, size, settings, trouble, play }: AppState): unknown[] => [
  ...[screen, sheets, size, settings, trouble],
  ...[play?.choice, play?.handover, play?.camera, play?.scale],
];

/** All else that the screens show. They are not rendered again in a frame that only moves pieces. */
const newsOf = ({ profile, toast, play }: AppState): unknown[] => [
  ...[profile, toast, play?.table, play?.ui, play?.coaching, play?.stage.scene],
  ...[play && currentBeat(play.stage), play && isStill(play.stage), Math.ceil((play?.deadline?.left ?? 0) / 1000)],
];

const differ = (now: unknown[], before: unknown[]): boolean => now.some((part, index) => part !== before[index]);

export class Presenter {
  private language?: Language;
  private setting: unknown[] = [];
  private news: unknown[] = [];
  private heard: AppState['cues'] = [];
  /** The latest state, for a render that has been put off. */
  private latest?: AppState;

  constructor(
    private readonly parts: Parts,
    private readonly onLanguage: (language: Language) => void,
  ) {}

  follow(state: AppState): void {
    const { slices, access } = this.parts;
    const [setting, news] = [settingOf(state), newsOf(state)];
    const [isMoved, isNews] = [differ(setting, this.setting), differ(news, this.news)];
    this.setting = setting;
    this.news = news;
    this.latest = state;
    if (slices.isInFrame && state.play && !isMoved && !(isNews && this.dress(state))) {
      if (isNews || state.cues.length > 0) slices.afterPaint(() => this.tell(state));
      else access.follow(state);
      if (isNews) slices.afterPaint(this.render);
      return;
    }
    slices.finish();
    // A save that was waiting may have brought another tab's progress, which has been shown already.
    if (this.latest !== state) return;
    this.chooseLanguage(state);
    access.follow(state);
    if (isMoved || isNews) this.dress(state);
    if (isMoved || isNews) this.render();
    this.sound(state);
  }

  /** Makes the next `follow` render the screens, for something that changed outside the state. */
  forget(): void {
    this.setting = [];
  }

  private chooseLanguage({ settings }: AppState): void {
    const chosen = pickLanguage(this.parts.shell.data.languages, [settings.language]);
    if (chosen === this.language) return;
    this.language = chosen;
    this.onLanguage(chosen);
    speakIn(chosen);
    this.parts.painter.forget();
  }

  /** Gives whether the page's looks have changed. */
  private dress(state: AppState): boolean {
    const { theme, systems, painter } = this.parts;
    const isChanged = theme.wear(systems.map((hooks) => hooks.dress?.(state)).find(Boolean));
    if (isChanged) painter.forget();
    return isChanged;
  }

  private tell(state: AppState): void {
    this.parts.access.follow(state);
    this.sound(state);
  }

  private sound({ cues, settings }: AppState): void {
    if (cues === this.heard) return;
    this.heard = cues;
    for (const { sound } of cues) if (sound && settings.sound === 'on') this.parts.shell.tabletop.sound?.(sound);
  }

  private readonly render = (): void => {
    const { shell, screens, systems } = this.parts;
    const state = this.latest as AppState;
    render(<Screens shell={shell} state={state} />, screens);
    for (const hooks of systems) hooks.shown?.(state);
  };
}
