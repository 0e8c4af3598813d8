// What lies over the board: the on-screen buttons, and a message when there is one.
import type { ComponentType } from 'preact';
import type { OverlayProps } from '../../../player/board.ts';
import { BACK } from '../../../player/icons.ts';
import { Icon } from '../../../player/screens/parts.tsx';
import type { Catalogue } from '../rules/runtime/catalogue.ts';
import type { Move, State } from '../rules/state.ts';
import { createDescription } from './description.tsx';
import type { Ui } from './reading.ts';
import { isPadBelow } from './scene.ts';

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

/** Authors lay messages out for lines of 34 letters of one width, so the type is sized to keep those lines. */
function Message({ moment: { viewport }, say, input, text }: Props & { text: string }) {
  const size = Math.min(30, viewport.width / 22, viewport.height / (text.length / 18 + 8));
  return (
    <div class="message" style={{ fontSize: `${size}px` }}>
      <p role="alert">{text}</p>
      <button type="button" class="button main" onClick={() => input.send('action')}>
        {say('puzzlescript.continue')}
      </button>
    </div>
  );
}

export function createOverlay(catalogue: Catalogue): ComponentType<Props> {
  const { noAction } = catalogue.metadata;
  const Description = createDescription(catalogue);
  const names = ['up', 'left', 'right', 'down'].concat(noAction ? [] : 'action');
  return (props) => {
    const { view, viewport } = props.moment;
    const kinds = ['pad', isPadBelow(viewport) ? 'below' : 'beside', noAction ? 'plain' : ''];
    // The buttons stay in the page under a message, so that one that is held still hears its release.
    return (
      <>
        <Description {...props} />
        <div
          class={kinds.join(' ')}
          style={view.message === undefined && view.board.width > 0 ? '' : 'visibility:hidden'}
        >
          {names.map((name) => (
            <PadButton key={name} name={name} {...props} />
          ))}
        </div>
        {view.message !== undefined && <Message text={view.message} {...props} />}
      </>
    );
  };
}
