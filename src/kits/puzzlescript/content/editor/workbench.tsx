// The studio's PuzzleScript editor: the source, and beside it a level to play or paint, or a sprite to draw.
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { SourceEditorProps } from '../../../../content/source-editor.ts';
import { isRecord } from '../../../../core/data.ts';
import { clamp } from '../../../../core/numbers.ts';
import type { Diagnostic } from '../../compiler/diagnostic.ts';
import { DIALECTS } from '../../compiler/understand.ts';
import { LevelPainter } from './level-painter.tsx';
import { USUAL_SECONDS } from './messages.ts';
import { outlineOf } from './outline.ts';
import { SourcePane } from './pane.ts';
import { Action } from './parts.tsx';
import { PlayPanel } from './play-panel.tsx';
import type { Opening } from './playthrough.ts';
import { LevelShelf, ObjectShelf } from './shelves.tsx';
import { SpriteEditor } from './sprite-editor.tsx';
import { useVerdicts } from './use-workers.ts';

const PANELS = [
  { value: 'play', name: 'Try', hint: 'Play the level, and see which rules fire' },
  { value: 'paint', name: 'Paint', hint: 'Paint the level' },
  { value: 'sprites', name: 'Sprites', hint: 'Draw the objects' },
];
const LONG_SECONDS = 60;

interface Place {
  readonly panel: string;
  readonly object: number;
  /** A new one starts its level again. */
  readonly opening: Omit<Opening, 'inputs'> & { takesFocus?: boolean };
  /** The level that the maker has asked to be searched for longer, as long as the text stays the same. */
  readonly patientWith?: { level: number; text: string };
}

/** Where the maker was, for when the tab is opened again. */
let lastPlace: Place = { panel: 'play', object: 0, opening: { level: 0 } };

function Faults({ faults, pane }: { faults: readonly Diagnostic[]; pane: SourcePane }) {
  return (
    <ul class="ps-faults" aria-label="Faults">
      {faults.map(({ severity, line, message }) => (
        <li key={`${line} ${message}`}>
          <button type="button" class={severity} onClick={() => pane.show(line ?? 1, true)}>
            {line && `Line ${line}: `}
            {message}
          </button>
        </li>
      ))}
    </ul>
  );
}

export default function Workbench({ text, manifest, Pane, Choices, change, startWorker, play }: SourceEditorProps) {
  const settings = manifest.puzzlescript;
  const options = { dialect: DIALECTS.find((name) => isRecord(settings) && settings.dialect === name) };
  const outline = outlineOf(text, options);
  const [place, setPlace] = useState(lastPlace);
  lastPlace = { ...place, opening: { level: place.opening.level } };
  const go = (changes: Partial<Place>): void => setPlace((before) => ({ ...before, ...changes }));
  const { panel } = place;
  const level = clamp(place.opening.level, 0, Math.max(0, outline.maps.length - 1));
  const object = Math.min(place.object, outline.objects.length - 1);
  const opening = useMemo(() => ({ ...place.opening, level }), [place.opening, level]);
  const work = { text, options, startWorker };
  const seconds = place.patientWith?.level === level && place.patientWith.text === text ? LONG_SECONDS : USUAL_SECONDS;
  const { diagnostics, verdicts, isStale, failure } = useVerdicts(work, level, seconds);

  // The panel follows the cursor into a level or an object.
  const follow = useRef((_line: number) => {});
  follow.current = (line) => {
    const map = outline.maps.findIndex((rows) => rows.some((row) => row.line === line));
    const thing = outline.things.find(({ entry: { name, colours, sprite } }) =>
      [name, ...colours, ...sprite].some((word) => word.line === line),
    );
    if (thing) go({ object: thing.id, panel: 'sprites' });
    else if (map >= 0)
      go({ panel: panel === 'sprites' ? 'paint' : panel, ...(map !== level && { opening: { level: map } }) });
  };
  const pane = useMemo(() => new SourcePane((line) => follow.current(line)), []);
  pane.options = options;
  // And the source follows the panel, once an edit that came with the choice is in it.
  const [sought, seek] = useState<object>();
  useLayoutEffect(() => {
    const first = panel === 'sprites' ? outline.things[object]?.entry.name : outline.maps[level]?.[0];
    if (sought && first && panel !== 'play') pane.show(first.line);
  }, [sought]);
  const choose = (changes: Partial<Place>): void => {
    go(changes);
    seek({});
  };
  const open = (next: number) => choose({ opening: { level: next, takesFocus: true } });

  const verdict = isStale ? undefined : verdicts?.[level];
  const shared = { outline, text, change, Choices };
  const faults = diagnostics.map((fault) => ({ ...fault, line: fault.line ?? 1, column: fault.column ?? 1 }));
  return (
    <div class="ps-workbench">
      <section class="ps-source">
        <Pane faults={faults} extensions={pane.extensions} />
        <Faults
          faults={failure ? [{ severity: 'error', line: null, column: null, message: failure }] : diagnostics}
          pane={pane}
        />
      </section>
      <section class="ps-panel">
        <div class="toolbar">
          <Choices
            label="Panel"
            value={panel}
            choices={PANELS}
            onChoose={(next) => choose({ panel: next, opening: { level, takesFocus: true } })}
          />
          <Action onClick={() => play(`${level + 1}`)}>Play this</Action>
          {panel !== 'sprites' && verdict?.kind === 'solved' && (
            <Action
              onClick={() => go({ panel: 'play', opening: { level, solution: verdict.solution, takesFocus: true } })}
            >
              Watch a solution
            </Action>
          )}
          {panel !== 'sprites' &&
            verdict?.kind === 'unknown' &&
            verdict.seconds === seconds &&
            seconds < LONG_SECONDS && (
              <Action onClick={() => go({ patientWith: { level, text } })}>Search for a minute</Action>
            )}
        </div>
        {panel === 'play' && (
          <PlayPanel
            {...{ work, outline, pane, opening }}
            isBroken={!isStale && !verdicts}
            next={level + 1 < outline.maps.length ? () => open(level + 1) : undefined}
          />
        )}
        {panel === 'paint' && object >= 0 && outline.maps[level] && <LevelPainter {...shared} level={level} />}
        {panel === 'sprites' && object >= 0 && <SpriteEditor {...shared} object={object} />}
      </section>
      <aside class="side ps-side">
        {panel === 'sprites' ? (
          <ObjectShelf outline={outline} chosen={object} choose={(next) => choose({ object: next })} />
        ) : (
          <LevelShelf {...{ outline, change, verdicts, isStale, seconds }} chosen={level} choose={open} />
        )}
      </aside>
    </div>
  );
}
