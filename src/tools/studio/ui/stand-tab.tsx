// The stand: the real rules and the real board, started from a preset, with time in the maker's hands.

import { useLayoutEffect, useState } from 'preact/hooks';
import { upTo } from '../../../core/numbers.ts';
import { screenOf } from '../../driver/screens.ts';
import type { Status } from '../protocol.ts';
import { Capture } from './capture.tsx';
import { director } from './director.ts';
import { DevicePicker, device, Floor, Frame } from './frames.tsx';
import { Inspector } from './inspector.tsx';
import { TraceButton } from './pace.tsx';
import { Button, Choices, Notice } from './parts.tsx';
import { StandSide } from './stand-side.tsx';
import { useEachFrame, useStore, useWatched } from './store.ts';
import { Transport } from './transport.tsx';

const BOTS = [
  { value: 'none', name: 'None', hint: 'Nobody moves but you' },
  { value: 'others', name: 'Others', hint: 'Bots play the other seats, once the scene is over' },
  { value: 'all', name: 'All', hint: 'Bots play every seat, once the scene is over' },
] as const;

function Seats({ seats }: { seats: number }) {
  const { seat, showsAll, bots } = director.settings;
  const choices = Array.from({ length: seats }, (_, value) => ({ value, name: `${value}`, hint: `Seat ${value}` }));
  if (seats === 1) {
    return (
      <Button isDown={bots === 'all'} onClick={() => director.set({ bots: bots === 'all' ? 'others' : 'all' })}>
        A bot plays
      </Button>
    );
  }
  return (
    <>
      <div class="group">
        <span class="soft">Seat</span>
        <Choices label="Seat" value={seat} choices={choices} onChoose={(chosen) => director.set({ seat: chosen })} />
        <Button isDown={showsAll} onClick={() => director.set({ showsAll: !showsAll })}>
          Side by side
        </Button>
      </div>
      <div class="group">
        <span class="soft">Bots</span>
        <Choices label="Bots" value={bots} choices={BOTS} onChoose={(chosen) => director.set({ bots: chosen })} />
      </div>
    </>
  );
}

export function StandTab({ status }: { status: Status }) {
  const { lead, settings, fault, probe } = useWatched(director);
  const size = useStore(device);
  const [isCapturing, setCapturing] = useState(false);
  const [seats, setSeats] = useState(1);
  useLayoutEffect(() => lead && setSeats(lead.seats));
  useLayoutEffect(() => director.notice(status.presets), [status.presets]);
  useEachFrame(() => director.tick());
  const frames = upTo(settings.showsAll ? seats : 1);
  const capture = (): void => {
    director.set({ isPaused: true });
    setCapturing(true);
  };
  return (
    <div class="tab three">
      <StandSide status={status} />
      <main>
        <div class="toolbar">
          <DevicePicker size={size} onChoose={(chosen) => director.resize(chosen)} />
          <Seats seats={seats} />
          <div class="group last">
            <TraceButton recorder={probe?.recorder} />
            {status.isFolder && (
              <Button icon="capture" tone="main" hint="Keep this as a preset" disabled={!lead} onClick={capture}>
                Capture
              </Button>
            )}
          </div>
        </div>
        {fault && <Notice tone="bad">{fault}</Notice>}
        <Floor size={size} count={frames.length}>
          {frames.map((frame) => (
            <figure key={`${frame} ${screenOf(size)}`} class={fault && !lead ? 'stale' : ''}>
              <Frame
                title={frame === 0 ? 'The stand' : `The stand, from seat ${frame}`}
                page={status.build}
                isStand
                isSilent={frame > 0}
                speed={() => (director.settings.isPaused ? 0 : director.settings.speed)}
                onArrive={(arrived) => director.attach(frame, arrived)}
                onLeave={() => director.detach(frame)}
              />
              {frames.length > 1 && (
                <figcaption class={frame === settings.seat ? 'mine' : ''}>
                  Seat {frame}
                  {(settings.bots === 'all' || (settings.bots === 'others' && frame !== settings.seat)) && ' · bot'}
                </figcaption>
              )}
            </figure>
          ))}
        </Floor>
        <Transport />
      </main>
      <Inspector />
      {isCapturing && <Capture onClose={() => setCapturing(false)} />}
    </div>
  );
}
