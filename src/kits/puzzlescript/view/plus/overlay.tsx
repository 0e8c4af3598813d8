// What lies over the board in Plus: the list of sections, messages as the game sets them, and the mouse's other buttons.

import type { ComponentType } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { OverlayProps } from '../../../../player/board.ts';
import { LOCK, PLAY, RESTART, TICK } from '../../../../player/icons.ts';
import { Button, Icon, keepFocusInside } from '../../../../player/screens/parts.tsx';
import { focusOn } from '../../../../stage/engine/focus.ts';
import { settingsIn } from '../../rules/plus/rules.ts';
import { plusOf } from '../../rules/plus/session.ts';
import type { Catalogue, Plus } from '../../rules/runtime/catalogue.ts';
import { listed, sectionOf, unlocked } from '../../rules/runtime/plus/sections.ts';
import type { Move, State } from '../../rules/state.ts';
import { createDescription } from '../description.tsx';
import { Message, Pad } from '../overlay.tsx';
import { FONT_SCALE, viewOf } from '../sprites.ts';
import { usesLeftButton, usesRightButton } from './reading.ts';
import { type PlusScenes, solid } from './scene.ts';
import { isInMenu, type PlusUi } from './ui.ts';

type Props = OverlayProps<State, Move, PlusUi> & { plus: Plus };

/** In a game's texts, the two characters `\n` break the line. */
export const withBreaks = (text: string): string => text.replace(/ *\\n */g, '\n');

function Sections({ moment: { view }, say, input, plus }: Props) {
  const { solved, left } = plusOf(view);
  const sections = plus.levelSelect ? listed(plus) : [];
  const open = unlocked(plus, solved);
  const here = sectionOf(plus, view.entry);
  const unsolved = sections.slice(0, open).find(({ name }) => !solved.includes(name))?.name;
  const offered = left === 'winning' ? (unsolved ?? here) : here;
  const areNumbered = sections.every(({ name }) => name.length <= 3);
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const first = list.current?.querySelector<HTMLElement>('.current') ?? list.current?.querySelector('button');
    focusOn(first);
  }, []);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only steers focus between the buttons inside.
    <div class="sections" ref={list} onKeyDown={keepFocusInside}>
      {(!left || sections.length === 0) && (
        <Button kind="main" icon={PLAY} label={say('puzzlescript.continue')} onClick={() => input.send('resume')} />
      )}
      {sections.length === 0 && (
        <Button icon={RESTART} label={say('puzzlescript.newGame')} onClick={() => input.send('newGame')} />
      )}
      <div class={areNumbered ? 'sections-list numbered' : 'sections-list'}>
        {sections.map(({ name, first }, index) => {
          const mark = index >= open ? 'locked' : solved.includes(name) && 'won';
          const symbol = mark === 'won' && plus.levelSelect?.symbol;
          return (
            <button
              key={first}
              type="button"
              class={name === offered && index < open ? 'section current' : 'section'}
              disabled={index >= open}
              onClick={() => input.send('choose', first)}
            >
              <span class="section-name">{index < open ? name : name.slice(0, 12).replace(/\S/g, '*')}</span>
              {mark && (
                <span class="section-mark" role="img" aria-label={say(`levels.${mark}`)}>
                  {symbol || <Icon path={mark === 'won' ? TICK : LOCK} />}
                </span>
              )}
            </button>
          );
        })}
      </div>
    </div>
  );
}

/** The shell hears only the left button. This hears the right one, a left one with Ctrl or Cmd, and the middle one. */
function OtherButtons({ moment: { viewport }, input, plus }: Props) {
  const press = (event: MouseEvent): void => {
    const isRight =
      usesRightButton(plus) && (event.button === 2 || (event.button === 0 && (event.ctrlKey || event.metaKey)));
    if (!isRight && !(event.button === 1 && usesLeftButton(plus))) return;
    event.preventDefault();
    event.stopPropagation();
    if (!isRight) {
      input.send('undo');
      return;
    }
    const { left, top, width } = (event.currentTarget as Element).getBoundingClientRect();
    const send = (type: string, { clientX, clientY }: MouseEvent): void => {
      const scale = viewport.width / width;
      input.send('rightButton', { type, at: { x: (clientX - left) * scale, y: (clientY - top) * scale } });
    };
    const drag = (moved: MouseEvent): void => send('drag', moved);
    const release = (lifted: MouseEvent): void => {
      window.removeEventListener('mousemove', drag);
      window.removeEventListener('mouseup', release);
      send('release', lifted);
    };
    window.addEventListener('mousemove', drag);
    window.addEventListener('mouseup', release);
    send('press', event);
  };
  // biome-ignore lint/a11y/noStaticElementInteractions: the bar has a button that makes any press a right one.
  return <div class="mouse" onMouseDown={press} onContextMenu={(event) => event.preventDefault()} />;
}

export function createPlusOverlay(
  catalogue: Catalogue,
  plus: Plus,
  scenes: PlusScenes,
): ComponentType<OverlayProps<State, Move, PlusUi>> {
  const Description = createDescription(catalogue, (state) => viewOf(settingsIn(catalogue, state), state));
  return (props) => {
    const { view, ui, outcome } = props.moment;
    const { message } = view;
    const { noAction, textAlign = 'center', textColour, backgroundColour } = settingsIn(catalogue, view);
    const isMenu = isInMenu(view, ui);
    const isBoard = !isMenu && message === undefined && view.board.width > 0;
    const isRecoloured =
      textColour !== catalogue.metadata.textColour || backgroundColour !== catalogue.metadata.backgroundColour;
    const colours = isRecoloured ? `--message:${solid(textColour)};background:${solid(backgroundColour)}` : '';
    return (
      <>
        {isBoard && Object.keys(plus.mouse).length > 0 && <OtherButtons plus={plus} {...props} />}
        {!isMenu && <Description {...props} />}
        <Pad hasAction={!noAction} isShown={isBoard && scenes.hasPad(view)} {...props} />
        {isMenu && !outcome && <Sections plus={plus} {...props} />}
        {!isMenu && message !== undefined && (
          <div class={`page ${textAlign}`} style={colours}>
            <Message
              text={withBreaks(message)}
              label={plus.continueText && withBreaks(plus.continueText)}
              scale={plus.font && plus.font.size * FONT_SCALE}
              {...props}
            />
          </div>
        )}
      </>
    );
  };
}
