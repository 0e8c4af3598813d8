// What lies over the board: the on-screen buttons, and a message when there is one.
import type { ComponentType } from 'preact';
import type { OverlayProps } from '../../../player/board.ts';
import { BACK } from '../../../player/icons.ts';
import { Icon } from '../../../player/screens/parts.tsx';
import type { Catalogue } from '../rules/runtime/catalogue.ts';
import type { Move, State } from '../rules/state.ts';
import { createDescription } from './description.tsx';
import type { Ui } from './reading.ts';
import { isPadBelow, isPadNarrow } from './scene.ts';
import { viewOf } from './sprites.ts';

type Props = OverlayProps<State, Move, Ui>;

const RINGS = 'M3 12a9 9 0 1018 0 9 9 0 10-18 0M9 12a3 3 0 106 0 3 3 0 10-6 0';

/** A button that is held as a key is. It never takes the focus, or Space would press it again. */
function PadButton({ name, say, input }: Props & { name: string }) {
  const down = (event: Event): void => {
    event.preventDefault();
    input.press(name);
  };
  const up = (): void => input.release(name);
  return (
    <button
      type="button"
      data-action={name}
      data-repeats
      aria-label={say(`puzzlescript.${name}`)}
      onTouchStart={down}
      onTouchEnd={up}
      onTouchCancel={up}
      onMouseDown={(event) => event.button === 0 && down(event)}
      onMouseUp={up}
      onMouseLeave={up}
      onClick={(event) => event.detail === 0 && input.send(name)}
    >
      <Icon path={name === 'action' ? RINGS : BACK} />
    </button>
  );
}

interface MessageProps extends Props {
  text: string;
  /** For the button, in place of "Continue". */
  label?: string;
  /** The size of the type, beside the usual one. */
  scale?: number;
}

/** Authors lay messages out for lines of 34 letters of one width, so the type is sized to keep those lines. */
export function Message({ moment: { viewport }, say, input, text, label, scale = 1 }: MessageProps) {
  const lines = text.length / 18 + 1.5 * text.split('\n').length + 6.5;
  const size = Math.min(30 * scale, (viewport.width / 22) * scale, viewport.height / lines);
  return (
    <div class="message" style={{ fontSize: `${size}px` }}>
      <p role="alert">{text}</p>
      <button type="button" class="button main" onClick={() => input.send('action')}>
        {label ?? say('puzzlescript.continue')}
      </button>
    </div>
  );
}

/** The buttons stay in the page while they are hidden, so that one that is held still hears its release. */
export function Pad({ hasAction, isShown, ...props }: Props & { hasAction: boolean; isShown: boolean }) {
  const { viewport } = props.moment;
  const kinds = [
    'pad',
    isPadBelow(viewport) ? 'below' : isPadNarrow(viewport) ? 'beside narrow' : 'beside',
    hasAction ? '' : 'plain',
  ];
  return (
    <div class={kinds.join(' ')} style={isShown ? '' : 'visibility:hidden'}>
      {['up', 'left', 'right', 'down'].concat(hasAction ? 'action' : []).map((name) => (
        <PadButton key={name} name={name} {...props} />
      ))}
    </div>
  );
}

export function createOverlay(catalogue: Catalogue): ComponentType<Props> {
  const { metadata } = catalogue;
  const Description = createDescription(catalogue, (state) => viewOf(metadata, state));
  return (props) => {
    const { message, board } = props.moment.view;
    return (
      <>
        <Description {...props} />
        <Pad hasAction={!metadata.noAction} isShown={message === undefined && board.width > 0} {...props} />
        {message !== undefined && <Message text={message} {...props} />}
      </>
    );
  };
}
