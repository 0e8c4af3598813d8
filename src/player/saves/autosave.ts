// Subscribes the browser's storage to the state.
import { hashText, sameData } from '../../core/data.ts';
import { unlessThrown } from '../../core/thrown.ts';
import type { Engine } from '../../stage/engine/engine.ts';
import type { Environment } from '../game.ts';
import type { GameData } from '../game-data.ts';
import { takeInProfile } from '../open-board.ts';
import { levelsOf } from '../progress.ts';
import type { AppState } from '../state.ts';
import type { AnyTabletop } from '../tabletop.ts';
import { isKept, type World } from '../world.ts';
import { profileToSave } from './boards.ts';
import { protectStorage } from './eviction.ts';
import { LogRecorder } from './log-recorder.ts';
import { type Claim, claimSave } from './namesakes.ts';
import { type Profile, slotOf } from './profile.ts';
import { loadSettings, saveSettings } from './settings.ts';
import { Store, type Stored } from './store.ts';

/** In a game that moves by itself, moves that come faster than this are saved together, and at once if the page closes. */
const SAVE_GAP_MS = 200;

const local = (): Storage => localStorage;

export class Autosave {
  readonly recorder: LogRecorder;
  readonly claim: Claim;
  private readonly store: Store;
  private readonly tryOut = /(^|[?#&])try\b/.test(location.search + location.hash);

  constructor(
    private readonly data: GameData,
    tabletop: AnyTabletop,
  ) {
    const title = String(data.languages[0].lines['game.title']);
    // A folder and its index.html are one page.
    const place = hashText(location.pathname.replace(/\/index\.html?$/i, '/'));
    const owner = { title, levels: levelsOf(tabletop).map(({ id }) => id), place };
    this.claim = unlessThrown(() => claimSave(local(), data, owner)) ?? { suffix: '' };
    this.store = new Store(local, data, (this.tryOut ? 'try-out' : 'save') + this.claim.suffix);
    this.recorder = new LogRecorder(local, this.store.logKey, data);
  }

  load(): Environment {
    // Only this tab's own storage knows that a board was open, so a reload resumes it and a new visit shows the title.
    const resume = unlessThrown(() => sessionStorage.getItem(this.store.key));
    const trouble = this.claim.isNew && this.claim.doubtful ? 'namesake' : undefined;
    return { trouble, ...this.store.load(), settings: loadSettings(local, this.data), tryOut: this.tryOut, resume };
  }

  /** What is earned is saved at once, before any of it is shown. The save of any other move is handed to `soon`. */
  follow<D>(engine: Engine<AppState, D>, world: World, soon: (save: () => void) => void): void {
    const now = (): AppState => engine.state as unknown as AppState;
    let saved = now();
    let told = saved.trouble;
    let timer: number | undefined;

    const adopt = (mine: Profile, { profile, trouble }: Stored): void => {
      // The player is told of each trouble once, not after every move.
      const news = trouble && trouble !== told ? { trouble } : undefined;
      told = trouble ?? told;
      if (profile !== mine && !sameData(profile, mine)) {
        // What another tab wrote is not written back, or two tabs would answer each other without end.
        saved = takeInProfile(world, now(), profile);
        engine.apply(() => saved);
      }
      if (news) engine.apply((state) => ({ ...state, ...news }));
    };

    // Not before there is something to lose, since Firefox puts the question to the player.
    let isProtected = false;
    const protect = (): void => {
      if (isProtected) return;
      isProtected = true;
      const risk = protectStorage(`${this.store.key}:warned`);
      if (risk) engine.apply((state) => ({ ...state, trouble: state.trouble ?? risk }));
    };

    const save = (): void => {
      const state = now();
      if (state.profile === saved.profile && state.play?.table === saved.play?.table) return;
      const isProgress = state.profile !== saved.profile;
      saved = state;
      const mine = profileToSave(state);
      unlessThrown(() => sessionStorage.setItem(this.store.key, isKept(state.play) ? slotOf(state.play.choice) : ''));
      adopt(mine, this.store.save(mine));
      if (isProgress) protect();
      timer ??= window.setTimeout(() => {
        timer = undefined;
        save();
      }, SAVE_GAP_MS);
    };

    let { settings } = saved;
    this.recorder.note(saved.play, engine.time);
    engine.subscribe(() => {
      const state = now();
      if (state.settings !== settings) saveSettings(local, this.data, settings, state.settings);
      settings = state.settings;
      this.recorder.note(state.play, engine.time);
      const canWait = timer !== undefined && isKept(state.play) && state.play.table.rules.deadline;
      if (state.profile !== saved.profile) save();
      else if (!canWait && state.play?.table !== saved.play?.table) soon(save);
    });
    const leave = (): void => {
      save();
      this.recorder.read();
    };
    window.addEventListener('pagehide', leave);
    document.addEventListener('visibilitychange', leave);
    window.addEventListener('storage', ({ key }) => {
      if (key !== this.store.key) return;
      const mine = profileToSave(now());
      adopt(mine, this.store.sync(mine));
    });
  }
}
