// The turn panel: what is happening or awaited, the time left, and the buttons. Its words keep step with the beats.
import { useLayoutEffect } from 'preact/hooks';
import type { Phrase } from '../../core/phrase.ts';
import type { Moment, OverlayProps } from '../board.ts';
import { Icon } from '../screens/parts.tsx';
import { Drawer } from './drawer.tsx';
import type { AnyCardGame } from './game.ts';
import { folded, toldBy } from './history.ts';
import { Position } from './position.ts';
import type { CardUi } from './ui.ts';

type Props = OverlayProps<unknown, unknown, CardUi>;
type Now = Moment<unknown, unknown, CardUi>;

interface PanelButton {
  readonly action: string;
  readonly payload?: unknown;
  readonly label: Phrase;
  readonly isMain?: boolean;
  readonly isDisabled?: boolean;
  readonly colour?: string;
}

/** The panel looks no further back than this many lines for a repeated one. */
const LONGEST_RUN = 30;
const HISTORY = 'M4 6h16M4 12h16M4 18h10';

/** Whether the table has caught up with the game, and is not about to be passed on. */
const isCurrent = (position: Position, { beat, ui, isShared, outcome }: Now): boolean =>
  (!beat || (beat.event ?? 0) >= (ui.steadyFrom ?? Infinity)) &&
  (position.isAwaited || !isShared || outcome !== undefined);

/** A heading and a second line. Until the table has caught up, they are the last things that it has shown. */
function wordsOf(position: Position, now: Now): Array<Phrase | undefined> {
  const { held, history = [] } = now.ui;
  const [last, earlier] = folded(toldBy(history, now.beat && (now.beat.event ?? 0)).slice(-LONGEST_RUN))
    .slice(-2)
    .reverse();
  if (!isCurrent(position, now)) return [last?.line ?? 'cards.dealing', earlier?.line];
  const { text, note } = position.game.prompt?.(now.view) ?? {};
  // A card on a tray cannot be dragged, and what it is being chosen for is worth more than a hint.
  const { length } = position.layout.pileOf(held)?.kind === 'tray' ? [] : position.playsWith(held);
  return [text, length > 1 ? 'cards.note.aim' : length > 0 ? 'cards.note.confirm' : (note ?? last?.line)];
}

function buttonsOf(position: Position, now: Now): PanelButton[] {
  const { held, chosen = [] } = now.ui;
  const { selection, layout } = position;
  const plays = position.playsWith(held);
  if (plays.length === 1) return [{ action: 'confirm', label: plays[0].label ?? 'cards.do.play', isMain: true }];
  if (layout.spread.seats[now.seat]?.isOut && !now.outcome) {
    return [
      now.canSkip
        ? { action: 'skipAhead', label: 'cards.do.skip' }
        : { action: 'sheet', payload: 'menu', label: 'menu.title' },
    ];
  }
  if (!isCurrent(position, now) && chosen.length === 0) return [];
  const isMain = position.plays.length === 1 && !selection;
  const buttons = position.buttons.map(
    ({ label = '', colour }, payload): PanelButton => ({ action: 'decline', payload, label, colour, isMain }),
  );
  if (!selection || (buttons.length > 0 && chosen.length < selection.count)) return buttons;
  return [{ action: 'confirm', label: selection.label, isMain: true, isDisabled: chosen.length < selection.count }];
}

/** The bar runs to where it will be in a second's time, which is when it is next rendered. */
function Clock({ seconds, deadline }: { seconds: number; deadline: Now['deadline'] }) {
  const left = deadline ? Math.min(seconds, Math.ceil(deadline.left / 1000) - 1) : seconds;
  return <span class={left < 3 ? 'turn-clock late' : 'turn-clock'} style={{ width: `${(100 * left) / seconds}%` }} />;
}

function Buttons({ buttons, say, input }: Omit<Props, 'moment'> & { buttons: PanelButton[] }) {
  return (
    <>
      {buttons.map(({ action, payload, label, isMain, isDisabled, colour }) => (
        <button
          key={payload}
          type="button"
          class={isMain ? 'turn-button first' : 'turn-button'}
          data-action={action}
          disabled={isDisabled}
          onClick={() => input.send(action, payload)}
        >
          {colour && <i style={{ background: colour }} />}
          {say(label)}
        </button>
      ))}
    </>
  );
}

function Panel({ game, ...props }: Props & { game: AnyCardGame }) {
  const { moment, say, input } = props;
  const { view, ui, viewport, settings, deadline } = moment;
  const position = new Position(game, view, viewport, ui);
  const { isBelow, width } = position.layout.seating.panel;
  const [heading = '', note] = wordsOf(position, moment);
  const buttons = buttonsOf(position, moment);
  // A choice among several things goes above the panel, where there is room.
  const inside = buttons.filter(({ colour }) => !colour).slice(buttons.length > 2 ? -1 : 0);
  const above = buttons.filter((button) => !inside.includes(button));
  const isAwaited = position.isAwaited && isCurrent(position, moment);
  // People who share a device are never timed.
  const seconds = isAwaited && !moment.isShared && game.clock?.(view, settings);
  const left = isBelow ? (viewport.width - width) / 2 : viewport.width - width;
  const place = `left:${left}px;right:${isBelow ? left : 0}px`;
  return (
    <div class={`turn-panel ${isBelow ? 'below' : 'narrow'} ${isAwaited ? 'awaited' : ''}`} style={place}>
      {above.length > 0 && (
        <div class="turn-choices">
          <Buttons {...props} buttons={above} />
        </div>
      )}
      <p>
        <strong>{say(heading)}</strong>
        {note && <span>{say(note)}</span>}
      </p>
      <div class="turn-buttons">
        <Buttons {...props} buttons={inside} />
        <button
          type="button"
          class="turn-history"
          aria-label={say('cards.history')}
          title={say('cards.history')}
          onClick={() => input.send('history')}
        >
          <Icon path={HISTORY} />
        </button>
      </div>
      {seconds ? <Clock key={deadline?.id} seconds={seconds} deadline={deadline} /> : null}
    </div>
  );
}

/** Tells the board which of its targets the mouse is over. */
function Hover({ input }: Pick<Props, 'input'>) {
  useLayoutEffect(() => {
    let over: string | null = null;
    const look = ({ target }: Event): void => {
      const id = (target as Element).getAttribute('data-target');
      if (id !== over) input.send('hover', id);
      over = id;
    };
    document.addEventListener('mouseover', look);
    return () => document.removeEventListener('mouseover', look);
  }, []);
  return null;
}

/** Marks the page while a table with a panel is on it, so that messages keep clear of the hand. */
function HandMark() {
  useLayoutEffect(() => {
    document.body.classList.add('with-hand');
    return () => document.body.classList.remove('with-hand');
  }, []);
  return null;
}

export const overlayFor = (game: AnyCardGame) => (props: Props) => (
  <>
    <Hover input={props.input} />
    {game.prompt && <Panel game={game} {...props} />}
    {game.prompt && <Drawer game={game} {...props} />}
    {game.prompt && <HandMark />}
  </>
);
