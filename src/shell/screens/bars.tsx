// The gauges and controls around the board.
import type { Control, Gauge } from '../board.ts';
import { STAR, TICK } from '../icons.ts';
import { FacePicture, Icon } from './parts.tsx';
import type { Shell } from './shell.ts';

const percent = (fraction: number): string => `${Math.max(0, Math.min(1, fraction)) * 100}%`;

function Meter({ fraction, stars = [] }: { fraction: number; stars?: readonly number[] }) {
  return (
    <span class="meter">
      <span class="meter-fill" style={{ width: percent(fraction) }} />
      {stars.map((at) => (
        <span key={at} class="meter-star" style={{ left: percent(at) }}>
          <Icon path={STAR} kind={fraction >= at ? 'star lit' : 'star'} />
        </span>
      ))}
    </span>
  );
}

export const Gauges = ({ shell, gauges }: { shell: Shell; gauges: readonly Gauge[] }) => (
  <div class="gauges">
    {gauges.map(({ label, value, face, fraction, stars, state = '' }, index) => (
      <div key={index} class={`gauge ${state} ${fraction === undefined ? '' : 'metered'}`} title={shell.say(label)}>
        {face && <FacePicture shell={shell} name={face} size={26} />}
        <span class={face && value !== undefined ? 'unseen' : 'gauge-label'}>{shell.say(label)}</span>
        <span class="gauge-value">{state === 'done' ? <Icon path={TICK} /> : value}</span>
        {fraction !== undefined && <Meter fraction={fraction} stars={stars} />}
      </div>
    ))}
  </div>
);

/** A click leaves the focus alone, or Space, which may be the game's action key, would press the button again. */
const keepFocus = (event: Event): void => event.preventDefault();

export const Controls = ({ shell, controls }: { shell: Shell; controls: readonly Control[] }) => (
  <div class="controls">
    {controls.map(({ action, label, icon, count, disabled, pressed, face }) => (
      <button
        key={action}
        type="button"
        class="control"
        data-action={action}
        disabled={disabled}
        aria-pressed={pressed}
        onMouseDown={keepFocus}
        onClick={() => shell.input.send(action)}
      >
        {face ? <FacePicture shell={shell} name={face} size={26} /> : icon && <Icon path={icon} />}
        <span class="control-label">{shell.say(label)}</span>
        {count !== undefined && <span class="control-count">{count}</span>}
      </button>
    ))}
  </div>
);
