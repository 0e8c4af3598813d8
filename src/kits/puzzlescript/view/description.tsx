// The board in words, for a screen reader: a table of its cells, and what each turn has changed. It costs time in every
// turn, so it waits to be asked for.
import type { ComponentType } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import { phrase } from '../../../core/phrase.ts';
import type { OverlayProps } from '../../../player/board.ts';
import type { Catalogue } from '../rules/runtime/catalogue.ts';
import type { Move, State } from '../rules/state.ts';
import type { Ui } from './reading.ts';
import { eachInView, eachPixel, sizeOfView } from './sprites.ts';

type Props = OverlayProps<State, Move, Ui>;

const MOST_CHANGES = 8;

export function createDescription(catalogue: Catalogue): ComponentType<Props> {
  const names = catalogue.objects.map((object) => {
    let name = '';
    // What cannot be seen is not told either.
    eachPixel(object, () => {
      name = `${object.name} `;
    });
    return name;
  });

  /** Each cell's objects by their names in the source, the topmost first. */
  function cellsOf(view: Props['moment']['view']): string[][] {
    const { width, height } = sizeOfView(catalogue, view);
    const rows = Array.from({ length: height }, (): string[] => Array(width).fill(''));
    eachInView(catalogue, view, (object, x, y) => {
      rows[y][x] = (names[object] + rows[y][x]).trim();
    });
    return rows;
  }

  function Description({ moment: { view }, say }: Props) {
    const last = useRef<{ rows: string[][]; turn: number; news: string }>({ rows: [], turn: 0, news: '' });
    // A chain of again turns is told once, when it is over.
    const { rows, turn, news } = useMemo(() => {
      if (view.again || view.message !== undefined) return last.current;
      const now = cellsOf(view);
      const changes: string[] = [];
      now.forEach((cells, y) => {
        cells.forEach((things, x) => {
          if (things === last.current.rows[y]?.[x]) return;
          changes.push(say(phrase('puzzlescript.cell', { row: y + 1, column: x + 1, things })));
        });
      });
      const quiet = catalogue.metadata.realtimeMs ? '' : say('puzzlescript.same');
      const told = changes.length > MOST_CHANGES ? say('puzzlescript.changed') : changes.join(' ') || quiet;
      last.current = { rows: now, turn: last.current.turn + 1, news: told };
      return last.current;
    }, [view]);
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
