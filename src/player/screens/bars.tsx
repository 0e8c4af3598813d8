// The gauges and controls around the board.
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { clamp } from '../../core/numbers.ts';
import { focusOn } from '../../stage/engine/focus.ts';
import type { Control, Gauge } from '../board.ts';
import { arrange, type Folder } from '../control-groups.ts';
import { SATCHEL, STAR, TICK } from '../icons.ts';
import { FacePicture, Icon, keepFocusInside } from './parts.tsx';
import type { Shell } from './shell.ts';

const percent = (fraction: number): string => `${clamp(fraction, 0, 1) * 100}%`;

/** Keeps a star far enough from the meter's end for those after it, so that none overlap. */
const roomBefore = (later: number): string => `calc(100% - ${16 * later}px)`;

export function Meter({ fraction, stars = [] }: { fraction: number; stars?: readonly number[] }) {
  return (
    <span class="meter">
      <span class="meter-fill" style={{ width: percent(fraction) }} />
      {stars.map((at, index) => (
        <span
          key={at}
          class="meter-star"
          style={{ width: percent(at), maxWidth: roomBefore(stars.length - 1 - index) }}
        >
          <Icon path={STAR} kind={fraction >= at ? 'star lit' : 'star'} />
        </span>
      ))}
    </span>
  );
}

/** Where they are `terse`, a face stands in for its label. */
export const Gauges = ({ shell, gauges, terse }: { shell: Shell; gauges: readonly Gauge[]; terse?: boolean }) => (
  <div class="gauges">
    {gauges.map(({ label, value, face, fraction, stars, state = '' }, index) => (
      <div key={index} class={`gauge ${state} ${fraction === undefined ? '' : 'metered'}`} title={shell.say(label)}>
        {face && <FacePicture shell={shell} name={face} size={26} />}
        <span class={terse && face && value !== undefined ? 'unseen' : 'gauge-label'}>{shell.say(label)}</span>
        <span class="gauge-value">{state === 'done' ? <Icon path={TICK} /> : value}</span>
        {fraction !== undefined && <Meter fraction={fraction} stars={stars} />}
      </div>
    ))}
  </div>
);

/** A click leaves the focus alone, or Space, which may be the game's action key, would press the button again. */
const keepFocus = (event: Event): void => event.preventDefault();

interface ControlProps {
  shell: Shell;
  control: Control;
  size?: number;
  expanded?: boolean;
  onClick(): void;
}

function ControlButton({ shell, control, size = 26, expanded, onClick }: ControlProps) {
  const { action, label, icon, count, disabled, pressed, face, repeats } = control;
  return (
    <button
      type="button"
      class="control"
      data-action={action}
      data-repeats={repeats || undefined}
      title={shell.say(label)}
      disabled={disabled}
      aria-pressed={pressed}
      aria-expanded={expanded}
      onMouseDown={keepFocus}
      onClick={onClick}
    >
      {face ? <FacePicture shell={shell} name={face} size={size} /> : icon && <Icon path={icon} />}
      <span class="control-label">{shell.say(label)}</span>
      {count !== undefined && <span class="control-count">{count}</span>}
    </button>
  );
}

/** The controls of an open folder. A tap outside it only closes it. */
function Tray({ shell, folder, close }: { shell: Shell; folder: Folder; close(): void }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const before = document.activeElement as HTMLElement | null;
    focusOn(ref.current?.querySelector<HTMLElement>('button:enabled') ?? ref.current);
    return () => focusOn(before);
  }, []);
  const onKeyDown = (event: KeyboardEvent): void => {
    keepFocusInside(event);
    if (event.code !== 'Escape') return;
    event.preventDefault();
    close();
  };
  const use = ({ action }: Control): void => {
    close();
    shell.input.send(action);
  };
  return (
    // biome-ignore lint/a11y: the keyboard closes a tray with Escape.
    <div class="tray-veil" onClick={(event) => event.target === event.currentTarget && close()}>
      <div
        class="tray"
        role="dialog"
        aria-label={shell.say(folder.label)}
        ref={ref}
        tabIndex={-1}
        onKeyDown={onKeyDown}
      >
        {folder.controls.map((control) => (
          <ControlButton key={control.action} shell={shell} control={control} size={36} onClick={() => use(control)} />
        ))}
      </div>
    </div>
  );
}

const lidOf = ({ id, label, controls }: Folder): Control => ({
  action: id,
  label,
  icon: SATCHEL,
  count: controls.reduce((sum, { count = 1 }) => sum + count, 0),
  disabled: controls.every(({ disabled }) => disabled),
  pressed: controls.some(({ pressed }) => pressed) || undefined,
});

/** `room` is how many buttons fit. */
export function Controls({ shell, controls, room }: { shell: Shell; controls: readonly Control[]; room: number }) {
  const [openId, setOpenId] = useState<string>();
  const { loose, folders } = arrange(controls, room);
  const open = folders.find(({ id }) => id === openId);
  return (
    <>
      <div class="controls">
        {loose.map((control) => (
          <ControlButton
            key={control.action}
            {...{ shell, control }}
            onClick={() => shell.input.send(control.action)}
          />
        ))}
        {folders.map((folder) => (
          <ControlButton
            key={folder.id}
            shell={shell}
            control={lidOf(folder)}
            expanded={folder === open}
            onClick={() => setOpenId(folder === open ? undefined : folder.id)}
          />
        ))}
      </div>
      {open && <Tray shell={shell} folder={open} close={() => setOpenId(undefined)} />}
    </>
  );
}
