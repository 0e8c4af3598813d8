// Acts on a touch of the board as it lands, in the time that would go in waiting for the next frame. That frame then has
// only to paint.
import type { PageHooks } from '../system.ts';

export function earlyTouch(): PageHooks {
  let isEarly = false;
  let failed: { error: unknown } | undefined;
  return {
    host: (host) => ({ ...host, paint: (state, frame) => void (isEarly || host.paint?.(state, frame)) }),
    game: (game) => ({
      ...game,
      update(state, api, seconds) {
        // A fault is thrown again in the running loop, which knows what to do about one.
        const thrown = failed;
        failed = undefined;
        if (thrown) throw thrown.error;
        return game.update(state, api, seconds);
      },
    }),
    start({ engine, root }) {
      root.addEventListener('touchstart', ({ defaultPrevented }) => {
        // Only the board cancels a touch's default, so any other touch is left to the next frame.
        if (!defaultPrevented) return;
        isEarly = true;
        engine.advance(1).catch((error) => {
          failed = { error };
        });
        isEarly = false;
      });
    },
  };
}
