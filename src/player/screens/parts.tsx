// The few parts that every screen is made from. They take their colours from tokens alone.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { own } from '../../core/data.ts';
import { stepFocus } from '../../stage/engine/focus.ts';
import { plainCode } from '../../stage/engine/input.ts';
import { drawFace, type Face, releaseCanvas } from '../../stage/faces.ts';
import { BACK, CLOSE, STAR } from '../icons.ts';
import { enlargementFor } from '../layout.ts';
import type { Option } from '../tabletop.ts';
import { useFocus } from './focus.ts';
import type { Shell } from './shell.ts';

export const Icon = ({ path, kind = '' }: { path: string; kind?: string }) => (
  <svg class={`icon ${path === BACK ? 'backwards' : kind}`} viewBox="0 0 24 24" aria-hidden="true">
    <path d={path} />
  </svg>
);

interface ButtonProps {
  label: string;
  icon?: string;
  /** `main` is the one way on; `round` shows only its icon. */
  kind?: 'main' | 'round' | 'danger' | '';
  disabled?: boolean;
  onClick(): void;
}

export const Button = ({ label, icon, kind = '', ...rest }: ButtonProps) => (
  <button
    type="button"
    class={`button ${kind}`}
    aria-label={label}
    title={kind === 'round' ? label : undefined}
    {...rest}
  >
    {icon && <Icon path={icon} />}
    {kind !== 'round' && <span>{label}</span>}
  </button>
);

export const Card = (props: { disabled?: boolean; isMain?: boolean; onClick(): void; children: ComponentChildren }) => (
  <button type="button" class={props.isMain ? 'card main' : 'card'} disabled={props.disabled} onClick={props.onClick}>
    {props.children}
  </button>
);

/** Tab stays inside a sheet or a scene. Arrow keys step through its buttons as Tab does. */
export function keepFocusInside(event: KeyboardEvent): void {
  const isTyping = /TEXTAREA|INPUT/.test((event.target as Element).tagName);
  const code = plainCode(event.code);
  const arrow = isTyping ? 0 : /^Arrow(Down|Right)$/.test(code) ? 1 : /^Arrow/.test(code) ? -1 : 0;
  const step = event.code === 'Tab' ? (event.shiftKey ? -1 : 1) : arrow;
  if (step === 0) return;
  event.stopPropagation();
  if (arrow !== 0 && (event.target as Element).matches('div[tabindex="0"]')) return;
  stepFocus(event.currentTarget as Element, step);
  event.preventDefault();
}

/** A whole screen. */
export const Scene = ({ name, children }: { name: string; children: ComponentChildren }) => (
  // biome-ignore lint/a11y/noStaticElementInteractions: it only steers focus between the buttons inside.
  <div class={`scene ${name}`} ref={useFocus()} tabIndex={-1} onKeyDown={keepFocusInside}>
    {children}
  </div>
);

interface SheetProps {
  shell: Shell;
  title: string;
  /** For a sheet that must be answered. */
  stays?: boolean;
  /** `broad` is wider where there is room; `crested` is a result, which has a crest and lies beside the board. */
  kind?: 'broad' | 'crested' | '';
  children: ComponentChildren;
}

/** A panel over a screen. Whatever inside it has the id `gist` is read out with its title. */
export function Sheet({ shell, title, stays, kind = '', children }: SheetProps) {
  const close = () => shell.send('back');
  const isResult = kind === 'crested';
  return (
    // biome-ignore lint/a11y: the keyboard closes a sheet with Escape, or with its button.
    <div
      class={isResult ? 'veil docked' : 'veil'}
      onClick={(event) => event.target === event.currentTarget && !stays && close()}
    >
      <div
        class={`sheet ${kind}`}
        data-notice={isResult ? 'result' : undefined}
        role="dialog"
        aria-modal
        aria-label={title}
        aria-describedby="gist"
        ref={useFocus()}
        tabIndex={-1}
        onKeyDown={keepFocusInside}
      >
        <h2>{title}</h2>
        {!stays && <Button kind="round" icon={CLOSE} label={shell.say('menu.close')} onClick={close} />}
        <div class="sheet-body">{children}</div>
      </div>
    </div>
  );
}

/** One row of buttons for each option, with its present value pressed and a line that explains it. */
export function Choices(props: {
  shell: Shell;
  options: readonly Option[];
  values: Readonly<Record<string, string>>;
  /** The shell's action to send, or else what to do. */
  action: 'option' | 'setting' | ((choice: { id: string; value: string }) => void);
}) {
  const { say, send } = props.shell;
  const { action } = props;
  const isOpen = ({ id }: Option): boolean => action === 'setting' || !own(props.shell.data.options ?? {}, id);
  const noteOf = ({ id, note, values }: Option) => values.find((value) => value.id === props.values[id])?.note ?? note;
  return (
    <div class="choices">
      {props.options
        .filter(isOpen)
        .map((option) => ({ ...option, note: noteOf(option) }))
        .map(({ id, name, values, note }) => (
          // biome-ignore lint/a11y/useSemanticElements: a fieldset cannot be a flex box in old browsers.
          <div key={id} class="choice" role="group" aria-label={say(name)}>
            <span class="choice-name">{say(name)}</span>
            <div class="choice-values">
              {values.map(({ id: value, name: label }) => (
                <button
                  key={value}
                  type="button"
                  aria-pressed={props.values[id] === value}
                  onClick={() => (typeof action === 'string' ? send(action, { id, value }) : action({ id, value }))}
                >
                  {say(label)}
                </button>
              ))}
            </div>
            {note && <p class="choice-note">{say(note)}</p>}
          </div>
        ))}
    </div>
  );
}

export const Stars = ({ count, shell }: { count: number; shell: Shell }) => (
  <span class="stars" role="img" aria-label={shell.say({ key: 'result.stars', values: { count } })}>
    {[0, 1, 2].map((star) => (
      <Icon key={star} path={STAR} kind={star < count ? 'star lit' : 'star'} />
    ))}
  </span>
);

/** A face of the board's, as large as fits a box. It is drawn again only when `name`, the box or the art changes. */
export function Picture({
  shell,
  name,
  face,
  width,
  height = width,
}: {
  shell: Shell;
  name: string;
  face(): Face;
  width: number;
  height?: number;
}) {
  const ref = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const drawn = face();
    const ratio = (window.devicePixelRatio || 1) * enlargementFor({ width: innerWidth, height: innerHeight });
    const { canvas, width: shown } = drawFace(drawn, Math.min(width / drawn.width, height / drawn.height) * ratio);
    canvas.style.width = `${shown / ratio}px`;
    ref.current?.appendChild(canvas);
    return () => {
      canvas.remove();
      releaseCanvas(canvas);
    };
  }, [name, width, height, document.documentElement.dataset.colours, shell.artEdition()]);
  return <span class="picture" ref={ref} style={{ minWidth: `${width}px`, height: `${height}px` }} />;
}

export const FacePicture = ({ shell, name, size }: { shell: Shell; name: string; size: number }) => (
  <Picture shell={shell} name={name} face={() => shell.tabletop.board.face(name, shell.art)} width={size} />
);
