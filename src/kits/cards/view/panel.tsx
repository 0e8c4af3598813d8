// The turn panel: what is awaited, the time left to answer, and one button.
import type { OverlayProps } from '../../../player/board.ts';
import type { Move, View } from '../rules/state.ts';
import type { Game, Ui } from './game.ts';
import { layOut } from './layout.ts';
import { confirmIn, declineIn, noteOf, promptOf } from './prompts.ts';

type Props = OverlayProps<View, Move, Ui>;

function buttonOf({ view, ui }: Props['moment']) {
  const confirm = confirmIn(view, ui);
  const decline = declineIn(view);
  if (confirm) return { action: 'confirm', label: confirm.label, isMain: true };
  if (decline) return { action: 'decline', label: decline.label, isMain: view.moves.length === 1 };
  const isOut = !view.winners && view.players[view.seat]?.out;
  return isOut ? { action: 'leave', label: 'menu.title', isMain: false } : undefined;
}

/** The bar runs to where it will be in a second's time, which is when it is next rendered. */
function Clock({ game, moment: { view, deadline, settings } }: { game: Game; moment: Props['moment'] }) {
  if (view.awaited.what !== 'answer' || view.moves.length === 0 || settings.clock === 'off') return null;
  const whole = game.book.seconds.window;
  const left = deadline?.id === view.waits ? Math.ceil(deadline.left / 1000) - 1 : whole;
  return (
    <span
      key={view.waits}
      class={left < 3 ? 'turn-clock late' : 'turn-clock'}
      style={{ width: `${(100 * left) / whole}%` }}
    />
  );
}

export const panelFor =
  (game: Game) =>
  ({ moment, say, input }: Props) => {
    const { view, ui, viewport } = moment;
    const { x, y, width, height } = layOut(game.book, view.players.length, view.seat, viewport).panel;
    const note = noteOf(game, view, ui);
    const button = buttonOf(moment);
    const kind = `turn-panel ${width < height * 3 ? 'narrow' : ''} ${view.moves.length > 0 ? 'awaited' : ''}`;
    return (
      <div class={kind} style={`left:${x}px;top:${y}px;width:${width}px;height:${height}px`}>
        <p>
          <strong>{say(promptOf(game, view))}</strong>
          {note && <span>{say(note)}</span>}
        </p>
        {button && (
          <button
            type="button"
            class={button.isMain ? 'turn-button first' : 'turn-button'}
            data-action={button.action}
            onClick={() => (button.action === 'leave' ? input.send('sheet', 'menu') : input.send(button.action))}
          >
            {say(button.label)}
          </button>
        )}
        <Clock game={game} moment={moment} />
      </div>
    );
  };
