// A map whose pins are dragged into place, or moved with the arrow keys.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { own } from '../../../../core/data.ts';
import { clamp } from '../../../../core/numbers.ts';
import type { Status } from '../../protocol.ts';
import type { MapAbout } from '../../views/about.ts';
import type { OpenFile } from '../drafts.ts';
import { FileBar } from '../file-bar.tsx';
import { Outcome } from '../outcome.tsx';
import { useView } from './use-view.ts';

/** In hundredths of the map's width. */
const ARROWS: Record<string, number[]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

function Chart({ file, about: { height, picture, ground, pins } }: { file: OpenFile; about: MapAbout }) {
  const chart = useRef<HTMLDivElement>(null);
  const drag = useRef<{ spot: string; from: number[]; x: number; y: number }>();
  useLayoutEffect(() => void chart.current?.querySelector('.pin')?.scrollIntoView({ block: 'center' }), []);
  const atOf = (id: string) => (own(file.fields, id) as number[] | undefined) ?? [0, 0];
  // On a long map one per cent of the height is a long way.
  const decimals = Math.max(0, Math.ceil(Math.log10(height / 200)));
  const move = (id: string, spot: string, [x, y]: number[], [across, down]: number[]): void => {
    const at = [Math.round(x + across), Number((y + (100 * down) / height).toFixed(decimals))];
    file.changeAt(spot, { [id]: at.map((share) => clamp(share, 0, 100)) });
  };
  const handlersOf = (id: string) => ({
    onPointerDown(event: PointerEvent) {
      (event.currentTarget as Element).setPointerCapture(event.pointerId);
      const { left, top } = (chart.current as Element).getBoundingClientRect();
      drag.current = {
        spot: `drag ${event.timeStamp}`,
        from: atOf(id),
        x: event.clientX - left,
        y: event.clientY - top,
      };
    },
    onPointerMove({ clientX, clientY }: PointerEvent) {
      if (!drag.current) return;
      const { spot, from, x, y } = drag.current;
      const { left, top, width } = (chart.current as Element).getBoundingClientRect();
      move(
        id,
        spot,
        from,
        [clientX - left - x, clientY - top - y].map((pixels) => (100 * pixels) / width),
      );
    },
    onLostPointerCapture() {
      drag.current = undefined;
    },
    onKeyDown(event: KeyboardEvent) {
      const [across, down] = own(ARROWS, event.key) ?? [];
      if (across === undefined) return;
      event.preventDefault();
      move(id, `keys ${id}`, atOf(id), [across, down * Math.max(1, height / 100 / 10 ** decimals)]);
    },
  });
  return (
    <div
      class="chart"
      ref={chart}
      style={{ aspectRatio: `100 / ${height}`, backgroundImage: ground && `url(${JSON.stringify(ground)})` }}
    >
      {picture && <img src={picture} alt="" draggable={false} />}
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        {pins.map(
          ({ id, sign, after }) =>
            after && <path key={id} class={sign ? '' : 'aside'} d={`M${atOf(after)}L${atOf(id)}`} />,
        )}
      </svg>
      {pins.map(({ id, name, sign }) => (
        <button
          key={id}
          type="button"
          class={sign ? 'pin' : 'pin aside'}
          aria-label={name}
          style={{ left: `${atOf(id)[0]}%`, top: `${atOf(id)[1]}%` }}
          {...handlersOf(id)}
        >
          {sign}
          <small>{name}</small>
        </button>
      ))}
    </div>
  );
}

export function MapTab({ status }: { status: Status }) {
  const { file, about, found } = useView<MapAbout>('map', status);
  return (
    <div class="tab view">
      <main>
        <FileBar file={file} title="Map">
          <span class="soft">Drag a stop, or move it with the arrow keys.</span>
        </FileBar>
        <div class="chart-room">{about && <Chart file={file} about={about} />}</div>
      </main>
      {about && <Outcome file={file} found={found} situation={about.situation} concerns={() => false} />}
    </div>
  );
}
