// A firefly drifts about, and is caught with a tap. The engine calls update and then render, once a frame.
import { type Assets, type DeepReadonly, type Game, phrase } from 'baize';

interface State {
  /** How far it has flown along its path. */
  flown: number;
  caught: number;
}

const RADIUS = 26;

const placeOf = ({ flown }: DeepReadonly<State>) => ({
  x: 180 + 130 * Math.sin(flown),
  y: 350 + 230 * Math.sin(flown * 0.7),
});

/** The debug surface: how a test sets up a situation and reads one. */
const surface = {
  setCaught: (state: State, caught: number): State => ({ ...state, caught }),
  placeOf,
};

export default ({ say, token, announce }: Assets): Game<State, typeof surface> => ({
  initialize: () => [{ flown: 0, caught: 0 }, surface],

  update(state, { input }, seconds) {
    const { x, y } = placeOf(state);
    for (const { name, payload } of input.actions) {
      const tap = payload as { type: string; x: number; y: number };
      if (name === 'pointer' && tap.type === 'press' && Math.hypot(tap.x - x, tap.y - y) < RADIUS * 1.5) {
        announce(say(phrase('caught', { count: state.caught + 1 })));
        return { flown: state.flown + 2, caught: state.caught + 1 };
      }
    }
    return { ...state, flown: state.flown + seconds * (0.5 + state.caught / 10) };
  },

  render(state, { context, width, height }) {
    const { x, y } = placeOf(state);
    const glow = context.createRadialGradient(x, y, RADIUS / 4, x, y, RADIUS * 1.5);
    glow.addColorStop(0, token('firefly'));
    glow.addColorStop(0.3, token('glow'));
    glow.addColorStop(1, token('table'));
    context.fillStyle = glow;
    context.fillRect(0, 0, width, height);
    context.fillStyle = token('table-ink');
    context.font = '22px sans-serif';
    context.textAlign = 'center';
    context.fillText(say(phrase('caught', { count: state.caught })), width / 2, 56);
  },
});
