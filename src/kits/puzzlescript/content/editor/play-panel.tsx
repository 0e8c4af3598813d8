// Plays a level of the unsaved source, and lists the rules that fired on each turn.
import { useEffect, useRef } from 'preact/hooks';
import type { MouseWord } from '../../rules/runtime/catalogue.ts';
import { cellUnder, Picture, Sheet } from './canvas.tsx';
import type { Outline } from './outline.ts';
import type { SourcePane } from './pane.ts';
import { Action } from './parts.tsx';
import type { Input, Opening, Sight, TracedTurn } from './playthrough.ts';
import { usePlaythrough, type Work } from './use-workers.ts';

const KEYS = {
  up: ['arrowup', 'w'],
  down: ['arrowdown', 's'],
  left: ['arrowleft', 'a'],
  right: ['arrowright', 'd'],
  action: ['x', 'c', ' ', 'enter'],
  undo: ['z', 'u'],
  restart: ['r'],
} as const;

function inputFor({ key, ctrlKey, metaKey, altKey }: KeyboardEvent, sight: Sight): Input | undefined {
  const types = Object.keys(KEYS) as Array<keyof typeof KEYS>;
  const type = types.find((each) => KEYS[each].some((name) => name === key.toLowerCase()));
  if (!type || ctrlKey || metaKey || altKey) return undefined;
  return { type: type === 'action' && sight.message !== undefined ? 'dismiss' : type };
}

function Turn({ turn, outline, pane }: { turn: TracedTurn; outline: Outline; pane: SourcePane }) {
  return (
    <li>
      <b>{turn.input}</b>
      <div>
        {turn.lines.length === 0 && <span class="soft">No rule fired</span>}
        {turn.lines.map((line) => (
          <button key={line} type="button" title="Go to this rule" onClick={() => pane.show(line, true)}>
            <span>{line}</span> {outline.lines[line - 1]?.raw.trim()}
          </button>
        ))}
      </div>
    </li>
  );
}

interface Props {
  readonly work: Work;
  readonly outline: Outline;
  readonly pane: SourcePane;
  readonly opening: Omit<Opening, 'inputs'> & { takesFocus?: boolean };
  readonly isBroken: boolean;
  /** Opens the next level, if there is one. */
  next?(): void;
}

export function PlayPanel({ work, outline, pane, opening, isBroken, next }: Props) {
  const { sight, failure, send } = usePlaythrough(work, opening);
  const holder = useRef<HTMLDivElement>(null);
  const held = useRef('');
  const focus = () => holder.current?.focus();
  useEffect(() => void (opening.takesFocus && focus()), [opening]);
  useEffect(() => {
    pane.markFired(sight?.turns[0].lines ?? []);
    return () => pane.markFired([]);
  }, [sight]);

  function press(event: KeyboardEvent): void {
    const input = sight && inputFor(event, sight);
    if (!input) return;
    event.preventDefault();
    if (sight.isWon && input.type === 'action') next?.();
    else send(input);
  }
  /** The rules refuse the mouse in a game that does not use it. */
  const point = (word: 'press' | 'drag' | 'release') => (event: PointerEvent) => {
    if (!sight) return;
    const [x, y] = cellUnder(event, sight.view);
    if (word === 'drag' && (!event.buttons || held.current === `${x} ${y}`)) return;
    held.current = `${x} ${y}`;
    const type: MouseWord = event.button === 2 || event.buttons === 2 ? `right-${word}` : word;
    if (sight.message === undefined) send({ type, x: x + sight.view.x, y: y + sight.view.y });
    else if (word === 'press') send({ type: 'dismiss' });
  };
  const click = (type: 'undo' | 'restart') => () => {
    send({ type });
    focus();
  };
  const notice = failure || (isBroken ? 'Mend the faults to play.' : (sight?.message ?? (sight?.isWon && 'Won')));
  const { width = 1, height = 1 } = sight?.view ?? {};
  const squares = { width, height, at: (x: number, y: number) => sight?.squares[y * width + x] ?? [], stamp: sight };
  return (
    <>
      <div class="toolbar">
        <Action onClick={click('undo')}>Step back</Action>
        <Action onClick={click('restart')}>Restart</Action>
        {sight?.isWon && next && <Action onClick={next}>Next level</Action>}
      </div>
      <div
        class="ps-play"
        role="application"
        aria-label="The level in play"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the board takes the game's keys.
        tabIndex={0}
        ref={holder}
        onKeyDown={press}
      >
        <Sheet
          size={squares}
          label="The board"
          backdrop={outline.backdrop}
          onPointerDown={point('press')}
          onPointerMove={point('drag')}
          onPointerUp={point('release')}
        >
          <Picture outline={outline} squares={squares} />
        </Sheet>
        {notice && <output>{notice}</output>}
        <p class="ps-status">
          <span class="idle">Click the board to play. </span>Arrows move, X acts, Z steps back, R restarts.
        </p>
      </div>
      <ol class="ps-turns" aria-label="The rules that fired, latest turn first">
        {sight?.turns.map((turn) => (
          <Turn key={turn.number} {...{ turn, outline, pane }} />
        ))}
      </ol>
    </>
  );
}
