// The studio's editor of boards: a button for each square, which steps from a peg to a hole to nothing.
import type { EditorProps } from 'baize/kit';

const NEXT: Record<string, string> = { o: '.', '.': ' ', ' ': 'o' };

export default function BoardEditor({ fields, change }: EditorProps) {
  const rows = Array.isArray(fields.rows) ? fields.rows.map(String) : [];
  const step = (x: number, y: number) =>
    change({ rows: rows.with(y, rows[y].slice(0, x) + (NEXT[rows[y][x]] ?? 'o') + rows[y].slice(x + 1)) });
  return (
    <div class="peg-editor">
      {rows.map((row, y) => (
        <div>
          {[...row].map((sign, x) => (
            <button type="button" style="width: 3em; height: 3em" aria-label={`Square ${x} ${y}`} onClick={() => step(x, y)}>
              {sign === ' ' ? '\u00a0' : sign}
            </button>
          ))}
        </div>
      ))}
    </div>
  );
}
