// The screen around the board. The board itself is on the canvas beneath.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { focusOn } from '../../stage/engine/focus.ts';
import { currentBeat, isStill } from '../../stage/stage.ts';
import { roomForControls } from '../control-groups.ts';
import { FIT, MENU } from '../icons.ts';
import { layoutFor } from '../layout.ts';
import { cameraOf } from '../making-way.ts';
import { levelsOf, modeOf } from '../progress.ts';
import type { Play } from '../state.ts';
import { Controls, Gauges } from './bars.tsx';
import { isFocusLost } from './focus.ts';
import { Button } from './parts.tsx';
import { listenToPointing } from './pointing.ts';
import { replacementFor, type ScreenProps, type Shell } from './shell.ts';
import { Targets, walksTargets } from './targets.tsx';

export function boardName({ tabletop, say }: Shell, { choice, view, tabletop: { board } }: Play): string {
  const level = levelsOf(tabletop).find(({ id }) => id === choice.level);
  return say(board.name?.(view) ?? (choice.daily || !level ? 'title.daily' : level.name));
}

const WARNING_ROOM = 3;
export const ZOOM_OUT = { about: { x: 0, y: 0 }, factor: 0, slide: { x: 0, y: 0 } };

export function BoardScreen({ shell, state, play }: ScreenProps & { play: Play }) {
  const { say, send, tabletop } = shell;
  const { board } = play.tabletop;
  const { stage, camera } = play;
  const { area } = layoutFor(state.size);
  const moment = shell.momentOf(state);
  const gauges = board.gauges?.(currentBeat(stage)?.view ?? play.view) ?? [];
  const isOpen = !moment.outcome || board.holds?.(moment);
  const warning = isStill(stage) && isOpen ? board.warning?.(moment) : undefined;
  const isCovered = modeOf(tabletop, play.choice)?.isCovered(play.view) ?? false;
  const isInFront = state.sheets.length === 0 && !isCovered && !replacementFor('sheet', { shell, state });

  const surface = useRef<HTMLDivElement>(null);
  const zoom = useRef(1);
  zoom.current = camera.zoom;
  useLayoutEffect(
    () => (surface.current ? listenToPointing(surface.current, shell, () => zoom.current > 1) : undefined),
    [],
  );
  // Back from a sheet, keys are the game's again, not the menu button's.
  useLayoutEffect(() => {
    if (isInFront && !surface.current?.contains(document.activeElement)) focusOn(surface.current);
  }, [isInFront]);
  // A button that had the focus may have gone, with its warning or its message.
  useLayoutEffect(() => {
    if (isInFront && isFocusLost() && document.hasFocus()) surface.current?.focus({ preventScroll: true });
  });

  // Whatever lies over the board draws back with it.
  const { x, y, zoom: scale } = cameraOf(play);
  const drawnBack = play.scale && camera.zoom === 1 ? `;transform:translate(${x}px,${y}px) scale(${scale})` : '';
  const areaStyle = `left:${area.x}px;top:${area.y}px;width:${area.width}px;height:${area.height}px${drawnBack}`;
  return (
    <div class={isCovered ? 'board covered' : 'board'}>
      <div
        class="surface"
        ref={surface}
        tabIndex={-1}
        role="application"
        aria-label={say('board.label')}
        aria-describedby="keys"
      >
        <p id="keys" hidden>
          {walksTargets(board) && `${say('help.keys')} ${say('help.layers')}`}
        </p>
        <div class="area" style={areaStyle}>
          <div class="lens" style={`transform:translate(${camera.x}px,${camera.y}px) scale(${camera.zoom})`}>
            <Targets shell={shell} targets={stage.scene.targets} isActive={isInFront} />
          </div>
          {board.Overlay && <board.Overlay moment={moment} say={say} art={shell.art} input={shell.input} />}
          {camera.zoom > 1 && (
            <Button kind="round" icon={FIT} label={say('board.fit')} onClick={() => send('camera', ZOOM_OUT)} />
          )}
        </div>
      </div>
      <header class={gauges.length > 0 ? 'bar gauged' : 'bar'}>
        <Button kind="round" icon={MENU} label={say('menu.title')} onClick={() => send('sheet', 'menu')} />
        {shell.systems.map((hooks) => hooks.bar?.({ shell, state }))}
        <h1>{boardName(shell, play)}</h1>
        <Gauges shell={shell} gauges={gauges} terse />
      </header>
      <Controls shell={shell} controls={board.controls?.(moment) ?? []} room={roomForControls(state.size)} />
      {warning && (
        <div class="warning" data-notice="banner" role="alert">
          <p>{say(warning.text)}</p>
          <Controls shell={shell} controls={warning.controls} room={WARNING_ROOM} />
        </div>
      )}
      {shell.systems.map((hooks) => hooks.overBoard?.({ shell, state }))}
    </div>
  );
}
