// The lists beside the panels: the levels with their verdicts, and the objects.
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { oneSquare, Picture, squaresOfLevel } from './canvas.tsx';
import { addLevel, removeLevel, swapLevels } from './level-edits.ts';
import { USUAL_SECONDS } from './messages.ts';
import { Action, nameOf, type PanelProps } from './parts.tsx';
import type { Verdict } from './verdicts.ts';

interface ShelfProps extends Pick<PanelProps, 'outline'> {
  readonly chosen: number;
  choose(index: number): void;
}

function Shelf({
  chosen,
  choose,
  items,
  isBusy,
}: Omit<ShelfProps, 'outline'> & { items: ComponentChildren[]; isBusy?: boolean }) {
  const list = useRef<HTMLUListElement>(null);
  useLayoutEffect(() => void list.current?.children[chosen]?.scrollIntoView({ block: 'nearest' }), [chosen]);
  return (
    <ul class="ps-shelf" ref={list} aria-busy={isBusy}>
      {items.map((item, index) => (
        <li key={index}>
          <button type="button" aria-current={index === chosen} onClick={() => choose(index)}>
            {item}
          </button>
        </li>
      ))}
    </ul>
  );
}

function Said({ verdict, seconds }: { verdict?: Verdict; seconds: number }) {
  if (!verdict || (verdict.kind === 'unknown' && verdict.seconds < seconds)) return <small>Searching…</small>;
  if (verdict.kind === 'impossible') return <small class="impossible">Impossible</small>;
  if (verdict.kind !== 'solved') return <small class="unknown">Unknown: out of time</small>;
  const { steps, isShortest } = verdict;
  return (
    <small class="solved" title={isShortest ? 'There is no shorter way' : 'There may be a shorter way'}>
      Can be won in {steps} {steps === 1 ? 'step' : 'steps'}
      {!isShortest && ' or fewer'}
    </small>
  );
}

interface LevelsProps extends ShelfProps, Pick<PanelProps, 'change'> {
  /** None while the source cannot be played. */
  readonly verdicts?: ReadonlyArray<Verdict | undefined>;
  readonly isStale: boolean;
  /** How long the chosen level is searched. */
  readonly seconds: number;
}

export function LevelShelf({ outline, chosen, choose, change, verdicts, isStale, seconds }: LevelsProps) {
  const { length } = outline.maps;
  const edit = (text: () => string, next: number) => () => {
    change(text());
    choose(next);
  };
  const swap = (other: number) => edit(() => swapLevels(outline, chosen, other), other);
  const add = (isCopy: boolean) => edit(() => addLevel(outline, chosen, isCopy), chosen + 1);
  const items = outline.maps.map((_, level) => (
    <>
      <Picture outline={outline} squares={squaresOfLevel(outline, level)} />
      <span>
        Level {level + 1}
        {verdicts && <Said verdict={verdicts[level]} seconds={level === chosen ? seconds : USUAL_SECONDS} />}
      </span>
    </>
  ));
  return (
    <>
      <div class="ps-actions">
        <Action label="Add a level" onClick={add(false)}>
          +
        </Action>
        <Action label="Duplicate this level" disabled={length === 0} onClick={add(true)}>
          <svg width="14" height="14" viewBox="0 0 14 14" fill="none" stroke="currentColor" aria-hidden="true">
            <path d="M4.5 4.5h8v8h-8zM1.5 9.5v-8h8" />
          </svg>
        </Action>
        <Action label="Move this level up" disabled={chosen < 1} onClick={swap(chosen - 1)}>
          ↑
        </Action>
        <Action label="Move this level down" disabled={chosen + 1 >= length} onClick={swap(chosen + 1)}>
          ↓
        </Action>
        <Action
          label="Remove this level"
          disabled={length < 2}
          onClick={edit(() => removeLevel(outline, chosen), chosen)}
        >
          ✕
        </Action>
      </div>
      <Shelf {...{ chosen, choose, items }} isBusy={isStale} />
    </>
  );
}

export function ObjectShelf({ outline, ...rest }: ShelfProps) {
  const items = outline.things.map(({ id }) => (
    <>
      <Picture outline={outline} squares={oneSquare([id])} />
      <span>{nameOf(outline, id)}</span>
    </>
  ));
  return <Shelf {...rest} items={items} />;
}
