// Fewer effects: no flourishes, no animated screens and a coarser canvas. A player can choose that. Left on `auto`, it
// comes on only if the device is weak and stays slow while pieces move, since one bad moment proves nothing.

import { isStill } from '../../stage/stage.ts';
import type { AppState } from '../state.ts';
import type { PageHooks } from '../system.ts';
import { deviceSetting } from '../tabletop.ts';

const FEWER = 'fewer';
const COARSE_PIXEL_RATIO = 1.5;
/** A phone that is saving its battery draws 30 frames a second on purpose, so only a longer frame counts as slow. */
const SLOW_SECONDS = 0.04;
/** A slow frame adds one and any other takes one away, so this is reached only if most are slow, for several seconds. */
const MOST_STRAIN = 90;
const TOAST_MS = 5000;

/** Old browsers do not tell their memory, and old phones claim eight cores, so a browser that old counts as weak. */
export const isWeak = ({ deviceMemory = 8, hardwareConcurrency = 0 }, isOld: boolean): boolean =>
  isOld || deviceMemory <= 2 || hardwareConcurrency <= 4;

export function reducedEffects(isOnWeakDevice = isWeak(navigator, !('ResizeObserver' in window))): PageHooks {
  let strain = 0;
  return {
    tabletop: (tabletop) => ({
      ...tabletop,
      settings: (tabletop.settings ?? []).concat(deviceSetting('graphics', 'auto', 'all', FEWER)),
    }),
    game: (game) => ({
      ...game,
      update(before, api, seconds): AppState {
        const state = game.update(before, api, seconds);
        const { settings, play } = before;
        if (!isOnWeakDevice || settings.graphics !== 'auto' || !play || isStill(play.stage)) return state;
        strain = Math.max(0, strain + (seconds > SLOW_SECONDS ? 1 : -1));
        // Changing the canvas cuts motion short, so it waits for the last frame of some.
        if (strain < MOST_STRAIN || (state.play && !isStill(state.play.stage))) return state;
        strain = 0;
        const toast = { text: 'settings.eased', until: api.time + TOAST_MS };
        return { ...state, settings: { ...state.settings, graphics: FEWER }, toast };
      },
    }),
    start({ engine, root }) {
      let isFewer = false;
      const follow = (): void => {
        const { settings, size } = engine.state;
        const wasFewer = isFewer;
        isFewer = settings.graphics === FEWER;
        if (isFewer !== wasFewer) root.classList.toggle('motion-less', isFewer);
        if (isFewer && size.pixelRatio > COARSE_PIXEL_RATIO) engine.resize(size.width, size.height, COARSE_PIXEL_RATIO);
        else if (wasFewer && !isFewer) window.dispatchEvent(new Event('resize'));
      };
      engine.subscribe(follow);
      follow();
    },
  };
}
