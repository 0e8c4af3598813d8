// The drawer over the table, which holds the score sheet and everything that has happened.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Say } from '../../core/phrase.ts';
import { type Art, drawFace } from '../../stage/faces.ts';
import type { OverlayProps } from '../board.ts';
import { CLOSE } from '../icons.ts';
import { Button } from '../screens/parts.tsx';
import type { AnyCardGame, ScoreSheet } from './game.ts';
import { folded, toldBy } from './history.ts';
import type { CardUi } from './ui.ts';

/** CSS pixels to a unit of a card's picture. */
const PICTURE_SCALE = 0.7;
/** Each picture is a canvas, so only the latest lines have theirs. */
const PICTURED_LINES = 30;

function Picture({ game, face, art }: { game: AnyCardGame; face: string; art: Art }) {
  const holder = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => {
    const front = game.pack.front(face, art, 'card');
    const { canvas } = drawFace(front, PICTURE_SCALE * window.devicePixelRatio);
    canvas.style.width = `${front.width * PICTURE_SCALE}px`;
    holder.current?.appendChild(canvas);
    return () => canvas.remove();
  }, [face]);
  return <span ref={holder} role="img" aria-label={art.say(game.pack.name(face))} />;
}

function Scores({ sheet, say }: { sheet: ScoreSheet; say: Say }) {
  return (
    <table class="turn-scores">
      {sheet.map((row, line) => (
        <tr key={line}>
          {row.map((cell, column) => {
            const Cell = line === 0 || column === 0 ? 'th' : 'td';
            return <Cell key={column}>{typeof cell === 'number' ? cell : say(cell)}</Cell>;
          })}
        </tr>
      ))}
    </table>
  );
}

export function Drawer({
  game,
  moment,
  say,
  input,
  art,
}: OverlayProps<unknown, unknown, CardUi> & { game: AnyCardGame }) {
  const { ui, beat } = moment;
  const { drawer, history = [] } = ui;
  const showing = beat && (beat.event ?? 0);
  if (!drawer || (drawer.page === 'scores' && (showing ?? Infinity) < drawer.event)) return null;
  const { page, event } = drawer;
  const sheet = page === 'missed' ? undefined : game.scores?.(beat?.view ?? moment.view);
  const entries = page === 'scores' ? [] : folded(toldBy(history, showing).filter((entry) => entry.event >= event));
  const title = say(`cards.${page}`);
  return (
    <section class="turn-drawer" data-scrolls aria-label={title}>
      <header>
        <h2>{title}</h2>
        <Button kind="round" icon={CLOSE} label={say('cards.close')} onClick={() => input.send('history')} />
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <div class="front" tabIndex={0}>
        {sheet && <Scores sheet={sheet} say={say} />}
        <ol>
          {(page === 'missed' ? entries : entries.reverse()).map(({ line, faces = [], event: id }, index) => (
            <li key={id}>
              <p>{say(line)}</p>
              {art &&
                index < PICTURED_LINES &&
                faces.map((face, at) => <Picture key={at} game={game} face={face} art={art} />)}
            </li>
          ))}
        </ol>
      </div>
    </section>
  );
}
