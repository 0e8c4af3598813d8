// The studio's editor of levels. Holes, floor and covers are painted on the plan, in the game's own pictures.
import { useRef, useState } from 'preact/hooks';
import { type EditorProps, MIRRORS, pointIn } from '../../../content/editor.ts';
import { own, sameData } from '../../../core/data.ts';
import { clamp } from '../../../core/numbers.ts';
import type { GameData } from '../../../player/game-data.ts';
import { straySquares } from '../rules/plans.ts';
import { LONGEST_SIDE, NO_FLOOR } from '../rules/setup.ts';
import type { Content } from '../view/content.ts';
import { fieldsFor, HOLE, type Rows, resized, rowsIn, type Square } from './editor-plan.ts';

const SIDE = 60;
const SHORTEST_SIDE = 3;

interface Brush {
  readonly name: string;
  readonly sample: Square;
  paint(square: Square): Square;
}

function brushesOf({ floor, covers }: Content): Brush[] {
  return [
    { name: 'Hole', sample: HOLE, paint: () => HOLE },
    ...floor.map((_, layers) => ({
      name: layers === 0 ? 'Finished' : `${layers} deep`,
      sample: { floor: layers },
      paint: (square: Square) => ({ ...square, floor: layers }),
    })),
    ...Object.keys(covers).map((cover) => ({
      name: cover,
      sample: { floor: 0, cover },
      paint: (square: Square) => ({ floor: Math.max(0, square.floor), cover }),
    })),
  ];
}

/** The right button takes off a cover, and then the square itself. */
const lifted = ({ floor, cover }: Square, takesCovers: boolean): Square =>
  takesCovers ? { floor } : cover ? { floor, cover } : HOLE;

function Picture({ square: { floor, cover }, data }: { square: Square; data: GameData<Content> }) {
  const box = { x: 1, y: 1, width: SIDE - 2, height: SIDE - 2, rx: 5 };
  if (floor === NO_FLOOR)
    return (
      <rect
        {...box}
        fill="transparent"
        stroke="var(--soft)"
        stroke-opacity="0.5"
        stroke-dasharray="3 3"
        vector-effect="non-scaling-stroke"
      />
    );
  const { floor: floors, covers } = data.content;
  const ground = floors[Math.min(floor, floors.length - 1)];
  const look = cover === undefined ? undefined : own(covers, cover);
  const [under, over] = [ground?.picture, look?.pictures?.at(-1)].map((name) => name && own(data.pictures, name));
  return (
    <>
      <rect {...box} fill={ground?.colour} />
      {under && <image {...box} href={under} />}
      {cover !== undefined &&
        (over ? (
          <image {...box} href={over} />
        ) : (
          <circle cx={SIDE / 2} cy={SIDE / 2} r={SIDE / 3} fill={look?.colour} stroke="#111816" />
        ))}
    </>
  );
}

function NumberField(props: {
  label: string;
  value: unknown;
  least: number;
  most: number;
  step?: number;
  onSet(value: number): void;
}) {
  const { label, value, least, most, step, onSet } = props;
  const set = (number: number): void => {
    if (Number.isFinite(number)) onSet(clamp(Math.round(number), least, most));
  };
  return (
    <label class="group">
      <span class="soft">{label}</span>
      <input
        type="number"
        min={step ? 0 : least}
        max={most}
        step={step}
        value={Number(value)}
        onChange={(event) => set(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

export default function PlanEditor({ fields, data, change, Choices }: EditorProps<Content>) {
  const brushes = brushesOf(data.content);
  const [chosen, setBrush] = useState(2);
  const [mirror, setMirror] = useState('');
  const [hover, setHover] = useState<[number, number]>();
  const stroke = useRef<{ paint: Brush['paint']; rows: Rows; hasChanged: boolean }>();
  const rows = rowsIn(fields);
  if (!rows) return <p class="empty">The plan is misdrawn in the file. Mend it there, and it can be edited here.</p>;
  const [width, height] = [rows[0].length, rows.length];
  const strays = straySquares({ width, height, floor: rows.flat().map(({ floor }) => floor) });

  const isUnder = ([column, row]: [number, number], x: number, y: number): boolean =>
    (x === column || (mirror.includes('x') && x === width - 1 - column)) &&
    (y === row || (mirror.includes('y') && y === height - 1 - row));

  function squareAt(event: PointerEvent): [number, number] | undefined {
    const point = pointIn(event);
    const [x, y] = [Math.floor(point.x / SIDE), Math.floor(point.y / SIDE)];
    return rows?.[y]?.[x] && [x, y];
  }

  function paint(event: PointerEvent): void {
    const at = squareAt(event);
    const now = stroke.current;
    if (!sameData(at, hover)) setHover(at);
    if (!now || !at) return;
    const after = now.rows.map((row, y) => row.map((square, x) => (isUnder(at, x, y) ? now.paint(square) : square)));
    if (sameData(after, now.rows)) return;
    change(fieldsFor(after, fields), now.hasChanged);
    Object.assign(now, { rows: after, hasChanged: true });
  }

  const press = (event: PointerEvent): void => {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    const [x, y] = squareAt(event) ?? [0, 0];
    const lift = (square: Square) => lifted(square, rows[y][x].cover !== undefined);
    stroke.current = {
      paint: event.button === 2 ? lift : (brushes[chosen] ?? brushes[0]).paint,
      rows,
      hasChanged: false,
    };
    paint(event);
  };

  const release = (): void => {
    stroke.current = undefined;
  };
  const resize = (across: number, down: number) => change(fieldsFor(resized(rows, across, down, { floor: 0 }), fields));
  const stars = Array.isArray(fields.stars) ? fields.stars : [];
  const setStar = (index: number, score: number) =>
    change({ stars: [0, 1].map((at) => (at === index ? score : (stars[at] ?? score))) });
  const palette = brushes.map(({ name, sample }, value) => ({
    value,
    hint: 'Drag to paint. The right button takes off covers, or else squares.',
    name: (
      <>
        <svg class="swatch" viewBox={`0 0 ${SIDE} ${SIDE}`} aria-hidden="true">
          <Picture square={sample} data={data} />
        </svg>
        {name}
      </>
    ),
  }));
  const side = { least: SHORTEST_SIDE, most: LONGEST_SIDE };
  const score = { least: 1, most: 10_000_000, step: 100 };
  const box = { x: 2, y: 2, width: SIDE - 4, height: SIDE - 4, rx: 5 };
  return (
    <>
      <div class="toolbar">
        <Choices label="Brush" value={chosen} choices={palette} onChoose={setBrush} />
        <div class="group">
          <span class="soft">Mirror</span>
          <Choices label="Mirror" value={mirror} choices={MIRRORS} onChoose={setMirror} />
        </div>
      </div>
      <svg
        class="easel"
        aria-label="The plan"
        viewBox={`${-SIDE / 2} ${-SIDE / 2} ${(width + 1) * SIDE} ${(height + 1) * SIDE}`}
        onPointerDown={press}
        onPointerMove={paint}
        onPointerUp={release}
        onPointerCancel={release}
        onPointerLeave={() => setHover(undefined)}
        onContextMenu={(event) => event.preventDefault()}
      >
        {rows.flatMap((row, y) =>
          row.map((square, x) => (
            <g key={`${x},${y}`} data-square={`${x},${y}`} transform={`translate(${x * SIDE} ${y * SIDE})`}>
              <Picture square={square} data={data} />
              {square.floor > 0 && (
                <text x="7" y="16" class="tally">
                  {square.floor}
                </text>
              )}
              {strays.includes(y * width + x) && <rect {...box} class="ghost taking" />}
              {hover && isUnder(hover, x, y) && <rect {...box} class="ghost" />}
            </g>
          )),
        )}
      </svg>
      <div class="toolbar foot">
        <NumberField label="Columns" value={width} {...side} onSet={(across) => resize(across, height)} />
        <NumberField label="Rows" value={height} {...side} onSet={(down) => resize(width, down)} />
        <NumberField label="Moves" value={fields.moves} least={1} most={999} onSet={(moves) => change({ moves })} />
        <NumberField label="2 stars" value={stars[0]} {...score} onSet={(value) => setStar(0, value)} />
        <NumberField label="3 stars" value={stars[1]} {...score} onSet={(value) => setStar(1, value)} />
      </div>
    </>
  );
}
