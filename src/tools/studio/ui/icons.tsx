// The interface's icons, each one path on a grid of 16.

const STROKED = {
  phone: 'M5.5 1.5h5a1 1 0 0 1 1 1v11a1 1 0 0 1-1 1h-5a1 1 0 0 1-1-1v-11a1 1 0 0 1 1-1zM7.5 12.5h1',
  tablet: 'M3.5 1.5h9a1 1 0 0 1 1 1v11a1 1 0 0 1-1 1h-9a1 1 0 0 1-1-1v-11a1 1 0 0 1 1-1zM7.5 12.5h1',
  desktop: 'M2 2.5h12a.5.5 0 0 1 .5.5v7.5a.5.5 0 0 1-.5.5H2a.5.5 0 0 1-.5-.5V3a.5.5 0 0 1 .5-.5zM8 11v2.5M5 13.5h6',
  turn: 'M13.5 8a5.5 5.5 0 1 1-1.8-4.1M12 1.5v2.7H9.3',
  repeat: 'M2.5 8V7a3 3 0 0 1 3-3H13l-2-2M13.5 8v1a3 3 0 0 1-3 3H3l2 2',
  undo: 'M5.5 3 2.5 6l3 3M2.5 6H10a3.5 3.5 0 0 1 0 7H7',
  redo: 'M10.5 3l3 3-3 3M13.5 6H6a3.5 3.5 0 0 0 0 7h3',
  frameBack: 'M10 4 6 8l4 4',
  frameOn: 'M6 4l4 4-4 4',
  up: 'M4 10l4-4 4 4',
  down: 'M4 6l4 4 4-4',
  copy: 'M5.5 5.5h8v8h-8zM10.5 3v-.5h-8v8H3',
  rename: 'M2.5 13.5l.7-3L11 2.7 13.3 5l-7.8 7.8z',
  bin: 'M2.5 4.5h11M6 4.5v-2h4v2M4 4.5l.6 9h6.8l.6-9',
  add: 'M8 3v10M3 8h10',
  close: 'M4 4l8 8M12 4l-8 8',
  tick: 'M3 8.5l3.2 3.2L13 4.5',
  warning: 'M8 2 1.5 13.5h13zM8 6.5v3M8 11.5v.1',
  capture: 'M2 5h2.5l1-2h5l1 2H14v8H2zM8 6.7a2.1 2.1 0 1 0 0 4.2 2.1 2.1 0 0 0 0-4.2z',
  folder: 'M1.5 3.5h4.5l1.5 1.5h7v8h-13z',
  jump: 'M2.5 8H13M9 4l4 4-4 4',
  dice: 'M4 2.5h8A1.5 1.5 0 0 1 13.5 4v8a1.5 1.5 0 0 1-1.5 1.5H4A1.5 1.5 0 0 1 2.5 12V4A1.5 1.5 0 0 1 4 2.5zM5.5 5.5h.1M8 8h.1M10.5 10.5h.1',
};

const FILLED = {
  play: 'M4.5 2.5v11l9-5.5z',
  pause: 'M3.5 2.5h3v11h-3zM9.5 2.5h3v11h-3z',
  start: 'M3 3h2v10H3zM13 3v10L5.5 8z',
  moveBack: 'M8 3.5v9L1.5 8zM14.5 3.5v9L8 8z',
  moveOn: 'M8 3.5v9L14.5 8zM1.5 3.5v9L8 8z',
  record: 'M8 3.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9z',
  stop: 'M4 4h8v8H4z',
};

export type IconName = keyof typeof STROKED | keyof typeof FILLED;

export function Icon({ name }: { name: IconName }) {
  const paths: Record<string, string> = { ...STROKED, ...FILLED };
  return (
    <svg class={name in FILLED ? 'icon filled' : 'icon'} viewBox="0 0 16 16" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
