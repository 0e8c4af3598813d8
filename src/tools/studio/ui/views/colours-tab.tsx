// The game's colours, each with a picker, and the game in them beside.
import { titleFrom } from '../../../../content/names.ts';
import { own } from '../../../../core/data.ts';
import type { Status } from '../../protocol.ts';
import type { ColoursAbout } from '../../views/about.ts';
import { FileBar } from '../file-bar.tsx';
import { TextInput } from '../form/inputs.tsx';
import { Outcome } from '../outcome.tsx';
import { Button } from '../parts.tsx';
import { useView } from './use-view.ts';

/** What the tokens that every game has are for. */
const USES: Record<string, string> = {
  table: 'Behind everything',
  'table-light': 'The lit middle of the table',
  'table-ink': 'Words on the table',
  bar: 'The bars beside the board',
  paper: 'Menus and panels',
  'paper-deep': 'Plain buttons on a panel',
  ink: 'Words on a panel',
  'ink-soft': 'Notes on a panel',
  accent: 'The main button',
  'accent-deep': 'Its edge',
  'accent-ink': 'Its words',
  good: 'Good news',
  alert: 'Warnings',
  'alert-ink': 'Words on a warning',
  focus: "The keyboard's ring",
  'focus-edge': 'Its outline',
  shadow: 'Shadows',
  veil: 'Over the game, behind a panel',
};

const pen = document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;

/** Any CSS colour as the browser's picker takes it, and its opacity. */
function partsOf(colour: string): { hex: string; opacity: number } {
  pen.fillStyle = '#000';
  pen.fillStyle = colour;
  if (pen.fillStyle.startsWith('#')) return { hex: pen.fillStyle, opacity: 1 };
  const [red, green, blue, opacity = 1] = (pen.fillStyle.match(/[\d.]+/g) ?? []).map(Number);
  return {
    hex: `#${[red, green, blue].map((part) => Math.round(part).toString(16).padStart(2, '0')).join('')}`,
    opacity,
  };
}

/** WebView 51 does not know a colour of eight hex digits. */
const written = (hex: string, opacity: number): string =>
  opacity === 1
    ? hex
    : `rgba(${[1, 3, 5].map((at) => Number.parseInt(hex.slice(at, at + 2), 16)).join(', ')}, ${opacity})`;

interface RowProps {
  readonly name: string;
  readonly value?: string;
  readonly usual?: string;
  /** The colour that it comes to, through any other tokens. */
  readonly shown: string;
  set(value: unknown, control?: string): void;
}

function Row({ name, value, usual, shown, set }: RowProps) {
  const { hex, opacity } = partsOf(shown);
  const label = titleFrom(name);
  return (
    <div class="token">
      <input
        type="color"
        aria-label={`Pick ${label}`}
        value={hex}
        onInput={(event) => set(written(event.currentTarget.value, opacity || 1), 'pick')}
      />
      <div>
        {label}
        <small>{own(USES, name)}</small>
      </div>
      <TextInput
        schema={{ default: usual }}
        value={value}
        label={label}
        path={[]}
        isOptional
        set={(typed) => set(typed, 'text')}
      />
      <input
        type="range"
        aria-label={`Opacity of ${label}`}
        title="Opacity"
        min={0}
        max={1}
        step={0.01}
        value={opacity}
        onInput={(event) => set(written(hex, Number(event.currentTarget.value)), 'opacity')}
      />
      {value !== undefined && usual !== undefined && (
        <Button icon="close" tone="quiet" label={`Reset ${label}`} onClick={() => set(undefined)} />
      )}
    </div>
  );
}

export function ColoursTab({ status }: { status: Status }) {
  const { file, about = [], found } = useView<ColoursAbout>('colours', status);
  const writtenFor = (name: string) => own(file.fields, name) as string | undefined;
  const shownOf = (name: string, seen: string[] = []): string => {
    const value = writtenFor(name) ?? about.find((token) => token.name === name)?.usual ?? '';
    const [, other] = /^var\(--([\w-]+)\)$/.exec(value) ?? [];
    return other && !seen.includes(other) ? shownOf(other, [...seen, name]) : value;
  };
  return (
    <div class="tab view">
      <main>
        <FileBar file={file} title="Colours" />
        <div class="form">
          {about.map(({ name, usual }) => (
            <Row
              key={name}
              name={name}
              usual={usual}
              value={writtenFor(name)}
              shown={shownOf(name)}
              set={(value, control) => file.changeAt(control && `${control} ${name}`, { [name]: value })}
            />
          ))}
        </div>
      </main>
      {file.sheet && <Outcome file={file} found={found} isOnTitle concerns={(remark) => /\.css$/i.test(remark.file)} />}
    </div>
  );
}
