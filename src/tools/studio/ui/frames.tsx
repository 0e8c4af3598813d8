// A game's page in a frame of a device's size. A new build loads behind the old one, which goes once it is ready.

import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { titleFrom } from '../../../content/names.ts';
import { clamp } from '../../../core/numbers.ts';
import type { Size } from '../../../stage/scene.ts';
import { screenOf } from '../../driver/screens.ts';
import type { Dock, Docked, Probe } from '../probe/probe.ts';
import { Icon } from './icons.tsx';
import { Button, Choices } from './parts.tsx';
import { Store } from './store.ts';

export const DEVICES = {
  phone: { width: 360, height: 780 },
  tablet: { width: 820, height: 1180 },
  desktop: { width: 1440, height: 900 },
};

/** The window that the game is shown in. */
export const device = new Store<Size>(DEVICES.phone);
/** What a game has thrown since its build was shown. */
export const crash = new Store('');

export const turned = ({ width, height }: Size): Size => ({ width: height, height: width });

export function DevicePicker({ size, onChoose }: { size: Size; onChoose(size: Size): void }) {
  const names = Object.keys(DEVICES) as (keyof typeof DEVICES)[];
  const chosen = names.find((name) => [size, turned(size)].map(screenOf).includes(screenOf(DEVICES[name])));
  const choices = names.map((name) => ({
    value: name,
    hint: titleFrom(name),
    name: <Icon name={name} />,
  }));
  return (
    <div class="group">
      <Choices label="Device" value={chosen} choices={choices} onChoose={(name) => name && onChoose(DEVICES[name])} />
      <Button icon="turn" label="Turn it round" tone="quiet" onClick={() => onChoose(turned(size))} />
      <span class="soft figure">
        {size.width} × {size.height}
      </span>
    </div>
  );
}

const GAP = 20;
const CAPTION = 26;

/** The largest scale at which so many frames fit in a room, in rows. */
function scaleFor(room: Size, size: Size, count: number, caption: number): number {
  const scales = Array.from({ length: count }, (_, index) => {
    const [columns, rows] = [index + 1, Math.ceil(count / (index + 1))];
    const across = (room.width - GAP) / columns - GAP - 1;
    return Math.min(across / size.width, ((room.height - GAP) / rows - GAP - caption) / size.height);
  });
  return clamp(Math.max(...scales), 0.05, 1);
}

/** The room in which frames stand. It scales them to fit. */
export function Floor({ size, count = 1, children }: { size: Size; count?: number; children: ComponentChildren }) {
  const floor = useRef<HTMLDivElement>(null);
  const [room, setRoom] = useState(size);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setRoom(contentRect));
    observer.observe(floor.current as Element);
    return () => observer.disconnect();
  }, []);
  const scale = scaleFor(room, size, count, count > 1 ? CAPTION : 0);
  return (
    <div class="floor" ref={floor} style={{ '--scale': scale, '--across': size.width, '--down': size.height }}>
      {children}
    </div>
  );
}

/** Loading its pictures is a third of a page's start, so the studio keeps them and lends them to each new build. */
const pictures = new Map<string, HTMLImageElement>();
const KEEP_AFTER_MS = 500;
let keeping: number | undefined;

function keepPictures(addresses: readonly string[]): void {
  clearTimeout(keeping);
  keeping = window.setTimeout(() => {
    const wanted = new Set(addresses);
    for (const address of pictures.keys()) if (!wanted.has(address)) pictures.delete(address);
    for (const address of addresses.filter((each) => !pictures.has(each))) {
      const image = Object.assign(new Image(), { src: address, onload: () => pictures.set(address, image) });
    }
  }, KEEP_AFTER_MS);
}

interface FrameProps {
  readonly title: string;
  /** The number of the page. With 0 there is none. */
  readonly page: number;
  readonly isStand?: boolean;
  readonly isSilent?: boolean;
  speed?(): number;
  onArrive(probe: Probe): void;
  /** Its page is going, and no other is coming. */
  onLeave?(): void;
}

export function Frame(props: FrameProps) {
  const holder = useRef<HTMLDivElement>(null);
  const latest = useRef(props);
  latest.current = props;
  const { page, title, isStand = false, isSilent = false } = props;

  useLayoutEffect(() => {
    const screen = holder.current;
    if (!page || !screen) return undefined;
    const frame: HTMLIFrameElement & Docked = document.createElement('iframe');
    const dock: Dock = {
      isStand,
      isSilent,
      speed: () => latest.current.speed?.() ?? 1,
      loaded: (address) => pictures.get(address),
      complain: (message) => crash.set(message),
      arrive(probe) {
        const others = [...screen.children].filter((other) => other !== frame);
        const hadFocus = others.some((other) => other === document.activeElement);
        crash.set('');
        try {
          latest.current.onArrive(probe);
        } finally {
          for (const other of others) other.remove();
          frame.dataset.shown = String(page);
          if (hadFocus) frame.focus();
          keepPictures(Object.values(probe.data.pictures));
        }
      },
    };
    screen.append(Object.assign(frame, { dock, title, src: `/game/${page}?try` }));
    return () => {
      if (!frame.dataset.shown) frame.remove();
    };
  }, [page]);
  useLayoutEffect(() => () => latest.current.onLeave?.(), []);

  return <div class="screen" ref={holder} />;
}
