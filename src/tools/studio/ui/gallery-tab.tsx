// The gallery of motions. Each plays again and again over its path, on which a dot marks every frame.
import { useMemo, useState } from 'preact/hooks';
import { clamp } from '../../../core/numbers.ts';
import type { Motion } from '../../../stage/motions.ts';
import type { Pose } from '../../../stage/scene.ts';
import { codeOf, DICTIONARY, defaultsOf, type Entry, ROOM, type Value, type Values } from './dictionary.ts';
import { FRAME_MS, Speeds } from './pace.tsx';
import { Button, Section, Select, Tick } from './parts.tsx';
import { Store, useEachFrame, useStore } from './store.ts';

/** How long a piece rests at each end. */
const REST_MS = 450;
const SAMPLES = 120;
const CHANNELS = ['x', 'y', 'turn', 'scale', 'stretch', 'alpha'] as const;

const gallery = new Store({ chosen: 'arc', speed: 1, values: {} as Record<string, Values> });

const posesAlong = (motion: Motion, from: Pose, steps: number): Pose[] =>
  Array.from({ length: steps + 1 }, (_, step) => motion.at(from, step / steps));

function useProgress({ ms }: Motion): number {
  const [t, setT] = useState(0);
  useEachFrame((now) => {
    const length = ms / gallery.value.speed;
    setT(clamp(((now % (length + 2 * REST_MS)) - REST_MS) / (length || 1), 0, 1));
  });
  return t;
}

function Piece({ pose, isCard, isGhost }: { pose: Pose; isCard: boolean; isGhost?: boolean }) {
  const { x, y, turn, scale, stretch, alpha, face } = pose;
  const [width, height] = isCard ? [36, 50] : [36, 36];
  return (
    <g
      class={isGhost ? 'piece outline' : `piece ${face}`}
      opacity={isGhost ? 1 : alpha}
      transform={`translate(${x} ${y}) rotate(${turn}) scale(${scale * stretch} ${scale})`}
    >
      <rect x={-width / 2} y={-height / 2} width={width} height={height} rx="5" />
      {!isGhost && <path d="M0-10 7 0 0 10-7 0z" />}
    </g>
  );
}

const Moving = ({ entry, motion }: { entry: Entry; motion: Motion }) => (
  <Piece pose={motion.at(entry.from, useProgress(motion))} isCard={entry.isForCards} />
);

/** The parts of a pose that change, each as its range and as a line against time in a box 24 high. */
function curvesOf(poses: readonly Pose[]) {
  return CHANNELS.flatMap((channel) => {
    const values = poses.map((pose) => pose[channel]);
    const [low, high] = [Math.min(...values), Math.max(...values)];
    if (high - low < 1e-6) return [];
    const points = values.map((value, step) => `${step},${(22 - (20 * (value - low)) / (high - low)).toFixed(2)}`);
    return { channel, low, high, points: points.join(' ') };
  });
}

/** A motion that stays where it is has no path to speak of, so it is drawn against time. */
const Wave = ({ poses }: { poses: readonly Pose[] }) => (
  <polyline points={curvesOf(poses)[0]?.points} transform={`translate(${ROOM.width / 2 - SAMPLES} 150) scale(2 1.5)`} />
);

function Demonstration({ entry, motion }: { entry: Entry; motion: Motion }) {
  const frames = posesAlong(motion, entry.from, Math.max(1, Math.round(motion.ms / FRAME_MS)));
  const path = posesAlong(motion, entry.from, SAMPLES).map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`);
  return (
    <svg class="demonstration" viewBox={`0 0 ${ROOM.width} ${ROOM.height}`} aria-hidden="true">
      {(entry.subject === 'to' ? [0, 1] : []).map((t) => (
        <Piece key={t} pose={motion.at(entry.from, t)} isCard={entry.isForCards} isGhost />
      ))}
      {motion.ms > 0 && <polyline points={path.join(' ')} />}
      {entry.subject !== 'to' && <Wave poses={posesAlong(motion, entry.from, SAMPLES)} />}
      {frames.map(({ x, y }, frame) => (
        <circle key={frame} cx={x} cy={y} r="2" />
      ))}
      <Moving entry={entry} motion={motion} />
    </svg>
  );
}

/** Each part of the pose that changes, against time. */
function Curves({ entry, motion }: { entry: Entry; motion: Motion }) {
  const poses = posesAlong(motion, entry.from, SAMPLES);
  const figure = (value: number) => Number(value.toFixed(2));
  return (
    <Section title="Against time">
      {curvesOf(poses).map(({ channel, low, high, points }) => (
        <div class="curve" key={channel}>
          <span>{channel}</span>
          <svg viewBox={`0 0 ${SAMPLES} 24`} preserveAspectRatio="none" aria-hidden="true">
            <polyline points={points} />
          </svg>
          <small class="figure">
            {figure(low)} to {figure(high)}
          </small>
        </div>
      ))}
    </Section>
  );
}

function Knob(props: { name: string; among: readonly Value[]; value: Value; onSet(value: Value): void }) {
  const { name, among, value, onSet } = props;
  if (typeof value === 'boolean') {
    return (
      <Tick isOn={value} onChange={onSet}>
        {name}
      </Tick>
    );
  }
  if (typeof value === 'string') {
    return (
      <Select label={name} value={value} among={among.map((id) => ({ id: `${id}`, name: `${id}` }))} onChoose={onSet} />
    );
  }
  return (
    <label class="curve">
      <span>{name}</span>
      <input
        type="range"
        aria-valuetext={`${value}`}
        max={among.length - 1}
        value={among.indexOf(value)}
        onInput={(event) => onSet(among[event.currentTarget.valueAsNumber])}
      />
      <span class="figure">{value}</span>
    </label>
  );
}

function Bench({ entry }: { entry: Entry }) {
  const { values: all } = useStore(gallery);
  const values = all[entry.name] ?? {};
  const defaults = useMemo(() => defaultsOf(entry), [entry]);
  const set = (next: Values) => gallery.update({ values: { ...all, [entry.name]: next } });
  const motion = entry.make(values);
  const reset = (
    <Button tone="quiet" disabled={Object.keys(values).length === 0} onClick={() => set({})}>
      Reset
    </Button>
  );
  return (
    <aside class="side">
      <Section title="Motion">
        <Demonstration entry={entry} motion={motion} />
        <code class="snippet">{codeOf(entry, values)}</code>
      </Section>
      <Section title="Parameters" action={reset}>
        {Object.entries(entry.knobs).map(([name, among]) => (
          <Knob
            key={name}
            name={name}
            among={among}
            value={values[name] ?? defaults[name] ?? among[0]}
            onSet={(value) => set({ ...values, [name]: value })}
          />
        ))}
      </Section>
      <Curves entry={entry} motion={motion} />
    </aside>
  );
}

export function GalleryTab() {
  const { chosen, speed, values } = useStore(gallery);
  const shelf = (title: string, isForCards: boolean) => (
    <Section title={title}>
      <div class="gallery">
        {DICTIONARY.filter((entry) => entry.isForCards === isForCards).map((entry) => {
          const motion = entry.make(values[entry.name] ?? {});
          return (
            <button
              type="button"
              key={entry.name}
              aria-current={entry.name === chosen}
              onClick={() => gallery.update({ chosen: entry.name })}
            >
              <Demonstration entry={entry} motion={motion} />
              <b>{entry.name}</b>
              <span class="soft figure">{motion.ms} ms</span>
            </button>
          );
        })}
      </div>
    </Section>
  );
  return (
    <div class="tab two">
      <main>
        <div class="toolbar">
          <Speeds speed={speed} onChoose={(value) => gallery.update({ speed: value })} />
          <span class="soft">A dot marks each frame, so dots lie close where a piece is slow.</span>
        </div>
        <div class="scrolls">
          {shelf('For any piece', false)}
          {shelf('For things that are held, dealt and turned over', true)}
        </div>
      </main>
      <Bench entry={DICTIONARY.find(({ name }) => name === chosen) ?? DICTIONARY[0]} />
    </div>
  );
}
