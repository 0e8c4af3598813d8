// The board in words, for a screen reader: a table of its cells, and what each turn has changed. It costs time in every
// turn, so it waits to be asked for.
import type { ComponentType } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { type Phrase, phrase } from '../../../core/phrase.ts';
import type { OverlayProps } from '../../../player/board.ts';
import type { Catalogue } from '../rules/runtime/catalogue.ts';
import { eachObject, type Region } from '../rules/runtime/snapshot.ts';
import type { Move, State } from '../rules/state.ts';
import type { Ui } from './reading.ts';
import { visibleObjects } from './sprites.ts';

type Props = OverlayProps<State, Move, Ui>;

const MOST_CHANGES = 8;
const LONGEST_SILENCE_MS = 1500;
/** In cells. A table for a larger view would hold up every turn, and nobody could listen to it. */
const LONGEST_SIDE = 200;

export function createDescription(catalogue: Catalogue, regionOf: (state: State) => Region): ComponentType<Props> {
  const shows = visibleObjects(catalogue);

  /** Each cell's objects by their names in the source, the topmost first. What cannot be seen is not told either. */
  function cellsOf(state: State): string[][] {
    const view = regionOf(state);
    const region = { ...view, width: Math.min(view.width, LONGEST_SIDE), height: Math.min(view.height, LONGEST_SIDE) };
    const rows = Array.from({ length: region.height }, (): string[] => Array(region.width).fill(''));
    const name = (object: number, x: number, y: number): void => {
      const row = rows[y - region.y];
      if (shows[object]) row[x - region.x] = `${catalogue.objects[object].name} ${row[x - region.x]}`.trim();
    };
    eachObject(state.board, name, region);
    return rows;
  }

  function Description({ moment: { view }, say }: Props) {
    const told = useRef({ rows: [] as string[][], turn: 0, news: '', ticks: view.ticks });
    const rows = useMemo(() => {
      if (view.message !== undefined) return told.current.rows;
      const now = cellsOf(view);
      // A chain of again turns is told once, when it is over, and now and then if it goes on.
      if (view.again && Math.abs(view.ticks - told.current.ticks) * catalogue.metadata.againMs < LONGEST_SILENCE_MS)
        return now;
      const changes: Phrase[] = [];
      now.forEach((cells, y) => {
        cells.forEach((things, x) => {
          if (things === told.current.rows[y]?.[x]) return;
          changes.push(phrase('puzzlescript.cell', { row: y + 1, column: x + 1, things }));
        });
      });
      const quiet = catalogue.metadata.realtimeMs || view.again ? '' : say('puzzlescript.same');
      const news = changes.length > MOST_CHANGES ? say('puzzlescript.changed') : changes.map(say).join(' ') || quiet;
      told.current = { rows: now, turn: told.current.turn + 1, news, ticks: view.ticks };
      return now;
    }, [view]);
    const { turn, news } = told.current;
    return (
      <div class="unseen" role="document">
        <div role="status">
          <p key={turn}>{news}</p>
        </div>
        <table aria-label={say('board.label')}>
          {rows.map((cells, y) => (
            <tr key={y}>
              {cells.map((things, x) => (
                <td key={x}>{things}</td>
              ))}
            </tr>
          ))}
        </table>
      </div>
    );
  }

  return (props) =>
    props.moment.settings.describe === 'on' ? (
      <Description {...props} />
    ) : (
      <button
        type="button"
        class="button describe"
        onClick={() => props.input.send('setting', { id: 'describe', value: 'on' })}
      >
        {props.say('puzzlescript.describe')}
      </button>
    );
}
