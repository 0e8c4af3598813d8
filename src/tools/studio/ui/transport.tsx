// Under the stand: the buttons of time, a slider through the moves, and the beats of the move on show.
import { useRef } from 'preact/hooks';
import { counted } from '../../../content/names.ts';
import { director } from './director.ts';
import { Speeds } from './pace.tsx';
import { Button, WITHIN_LIST } from './parts.tsx';
import { useEachFrame, useKeys, useWatched } from './store.ts';

function Beats() {
  const { lead } = director;
  const timeline = useRef<HTMLDivElement>(null);
  const slider = useRef<HTMLInputElement>(null);
  const clock = useRef<HTMLOutputElement>(null);
  const bars = lead?.bars() ?? [];
  const length = lead?.length ?? 0;
  // The playhead moves in every frame, so it is not rendered but set.
  useEachFrame(() => {
    const ms = director.lead?.playhead ?? 0;
    const text = `${Math.round(ms)} of ${Math.round(length)} ms`;
    if (!slider.current || !clock.current || clock.current.value === text) return;
    timeline.current?.style.setProperty('--played', String(length > 0 ? ms / length : 0));
    slider.current.value = String(ms);
    clock.current.value = text;
    const begun = bars.findLastIndex(({ start }) => start <= ms);
    if (!timeline.current?.matches(':hover')) timeline.current?.children[begun]?.scrollIntoView(WITHIN_LIST);
  });
  const share = (ms: number): string => `${(100 * ms) / (length || 1)}%`;
  return (
    <>
      <div class="track">
        <span class="soft">Beats</span>
        <input
          ref={slider}
          type="range"
          aria-label="Time in the move"
          max={Math.ceil(length)}
          disabled={length === 0}
          onInput={({ currentTarget }) => director.seek(currentTarget.valueAsNumber)}
        />
        <output class="figure" ref={clock} aria-live="off" />
      </div>
      <div class="beats" ref={timeline}>
        {bars.map(({ name, start, end, isExclusive, event, motions, pieces }, index) => (
          <button type="button" key={index} class="track" onClick={() => director.seek(start)}>
            <span title={event === undefined ? name : `${name}, for event ${event}`}>{name}</span>
            <span class="lane">
              <span
                class={isExclusive ? 'bar' : 'bar overlaps'}
                style={{ left: share(start), width: share(end - start) }}
              />
              <small
                style={start > length / 2 ? { right: share(length - end) } : { left: share(start) }}
              >{`${motions.join(', ')} · ${counted(pieces, 'piece')}`}</small>
            </span>
            <span class="figure soft">{Math.round(end - start)} ms</span>
          </button>
        ))}
        {bars.length === 0 && <p class="soft">Nothing moves here.</p>}
      </div>
    </>
  );
}

export function Transport() {
  const { at, moves, isPlaying, settings } = useWatched(director);
  const actions = {
    home: () => director.scrub(0, true),
    arrowleft: () => director.scrub(at - 1),
    ',': () => director.step(-1),
    ' ': () => director.togglePlay(),
    '.': () => director.step(1),
    arrowright: () => director.scrub(at + 1, true),
    r: () => director.set({ repeats: !settings.repeats, isRunning: true }),
  };
  useKeys(actions);
  return (
    <div class="transport">
      <div class="toolbar">
        <div class="group tight">
          <Button icon="start" tone="quiet" label="To the start" hint="To the start (Home)" onClick={actions.home} />
          <Button
            icon="moveBack"
            tone="quiet"
            label="A move back"
            hint="A move back (←)"
            disabled={at === 0}
            onClick={actions.arrowleft}
          />
          <Button icon="frameBack" tone="quiet" label="A frame back" hint="A frame back (,)" onClick={actions[',']} />
          <Button
            icon={isPlaying ? 'pause' : 'play'}
            tone="main"
            label={isPlaying ? 'Pause' : 'Play on'}
            hint="Play or pause (Space)"
            onClick={actions[' ']}
          />
          <Button icon="frameOn" tone="quiet" label="A frame on" hint="A frame on (.)" onClick={actions['.']} />
          <Button
            icon="moveOn"
            tone="quiet"
            label="A move on"
            hint="A move on (→)"
            disabled={at >= moves}
            onClick={actions.arrowright}
          />
          <Button
            icon="repeat"
            tone="quiet"
            label="Repeat"
            hint="Play the scene again and again (R)"
            isDown={settings.repeats}
            onClick={actions.r}
          />
        </div>
        <Speeds speed={settings.speed} onChoose={(speed) => director.set({ speed })} />
        <input
          type="range"
          aria-label="Move"
          max={moves}
          value={at}
          disabled={moves === 0}
          onInput={({ currentTarget }) => director.scrub(currentTarget.valueAsNumber)}
        />
        <span class="figure count">
          Move {at} of {moves}
        </span>
      </div>
      <Beats />
    </div>
  );
}
