// The game as a player has it, on the try-out save. Each new build takes up where the last one was.

import { useLayoutEffect, useState } from 'preact/hooks';
import type { Situation } from '../../../content/situation.ts';
import { sameData, throughJson } from '../../../core/data.ts';
import { messageOf } from '../../../core/thrown.ts';
import { layoutFor } from '../../../player/layout.ts';
import { JOURNEY } from '../../../systems/journey/view/mode-id.ts';
import { screenOf, windowFor } from '../../driver/screens.ts';
import type { Bookmark } from '../probe/preview.ts';
import type { Probe } from '../probe/probe.ts';
import type { Edited, Opening, Status } from '../protocol.ts';
import { crash, DEVICES, DevicePicker, device, Floor, Frame, turned } from './frames.tsx';
import { FRAME_MS, Speeds, TraceButton } from './pace.tsx';
import { Button, Section, Tick } from './parts.tsx';
import { openPreset } from './stand-side.tsx';
import { Store, useRefresh, useStore } from './store.ts';
import { Tree } from './tree.tsx';

const FOLLOWS = 'baize-studio:follows';
const STATE_EVERY_MS = 200;

interface Playing {
  readonly probe?: Probe;
  /** Where the last page was when it went, until another has got back there. */
  readonly bookmark?: Bookmark;
  readonly jump?: Edited & { readonly name: string };
  /** The build that `jump` was worked out for. */
  readonly build?: number;
  /** What the next page is to open. */
  readonly next?: Situation;
  readonly follows: boolean;
  readonly speed: number;
  readonly isPaused: boolean;
}

const playing = new Store<Playing>({ follows: localStorage.getItem(FOLLOWS) === 'yes', speed: 1, isPaused: false });

export function playNext(next: Situation): void {
  if (next.screen) device.set(windowFor(next.screen));
  playing.update({ next, bookmark: undefined });
}

function bookmarkNow(): Bookmark | undefined {
  const { probe, bookmark } = playing.value;
  const now = probe?.preview?.bookmark();
  return now && (now.board || !bookmark) ? throughJson(now) : bookmark;
}

/** The board that is open, with every move made on it. */
function openingOf({ choice, seat, log }: NonNullable<Bookmark['board']>): Opening {
  const sizes = [device.value, ...Object.values(DEVICES)].flatMap((size) => [size, turned(size)]);
  const isItsOwn = (size: typeof device.value): boolean => {
    const { width, height } = layoutFor(size).area;
    return sameData({ width, height }, choice.screen);
  };
  const situation: Situation = {
    ...(choice.level === JOURNEY ? { journey: true } : { level: choice.level }),
    options: choice.options,
    screen: screenOf(choice.daily ? DEVICES.phone : (sizes.find(isItsOwn) ?? device.value)),
    seed: log.seed,
    seat,
    position: log.from,
    moves: log.entries,
  };
  return { situation, choice, size: screenOf(device.value), move: log.entries.length, repeats: false };
}

/** What was just edited, if it can be shown and is not on show. A level that is new in the list counts as that. */
function jumpFor(edited: Edited | undefined, before: Bookmark | undefined, { preview }: Probe): Playing['jump'] {
  if (!edited || !preview) return undefined;
  const fresh = before && preview.menu().levels.find(({ id }) => !before.levels.includes(id));
  const situation = edited.situation ?? (fresh && { level: fresh.id });
  const isOnShow = sameData(situation, { level: preview.state.play?.choice.level });
  if (edited.kind !== 'presets' && (!situation || isOnShow)) return undefined;
  return { ...edited, situation, name: edited.id ?? fresh?.name ?? edited.file };
}

function BareState({ probe }: { probe?: Probe }) {
  const refresh = useRefresh();
  useLayoutEffect(() => {
    const timer = setInterval(refresh, STATE_EVERY_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <aside class="side">
      <Section title="State">{probe && <Tree value={probe.engine.state} />}</Section>
    </aside>
  );
}

export function PlayTab({ status, toStand }: { status: Status; toStand(opening?: Opening): void }) {
  const size = useStore(device);
  const { probe, jump, follows, speed, isPaused } = useStore(playing);
  const [hasBoard, setHasBoard] = useState(false);
  useLayoutEffect(() => {
    const note = (): void => setHasBoard(probe?.preview?.state.play !== undefined);
    note();
    return probe?.engine.subscribe(note);
  }, [probe]);

  function show(): void {
    const { jump: { situation, id, kind } = {}, probe: now } = playing.value;
    playing.update({ jump: undefined });
    const preset = kind === 'presets' && status.presets.find((listed) => listed.id === id);
    if (preset) openPreset(preset);
    if (situation?.screen) device.set(windowFor(situation.screen));
    // A journey that was posed here would take the place of the maker's own.
    if (preset || situation?.journey) toStand(situation && { situation, size: screenOf(size) });
    else if (situation) guarded(() => now?.preview?.show(situation));
  }

  function arrive(arrived: Probe): void {
    const bookmark = bookmarkNow();
    // A build that cannot get back to the bookmark keeps it for the next.
    const isBack = !bookmark || guarded(() => arrived.preview?.resume(bookmark));
    const isNew = playing.value.build !== status.build;
    const found = isNew ? jumpFor(status.edited, bookmark, arrived) : playing.value.jump;
    playing.update({ probe: arrived, bookmark: isBack ? undefined : bookmark, jump: found, build: status.build });
    const { next } = playing.value;
    if (next) {
      guarded(() => arrived.preview?.show(next));
      playing.update({ next: undefined, jump: undefined });
    } else if (isNew && found && playing.value.follows) show();
  }

  function follow(isOn: boolean): void {
    localStorage.setItem(FOLLOWS, isOn ? 'yes' : 'no');
    playing.update({ follows: isOn });
  }

  const step = (): void => {
    playing.update({ isPaused: true });
    probe?.step(FRAME_MS);
  };
  const takeToStand = (): void => {
    const board = bookmarkNow()?.board;
    toStand(board && openingOf(board));
  };
  return (
    <div class={status.isBare ? 'tab two' : 'tab'}>
      <main>
        <div class="toolbar">
          <DevicePicker size={size} onChoose={(chosen) => device.set(chosen)} />
          <div class="group">
            <Button
              icon={isPaused ? 'play' : 'pause'}
              label={isPaused ? 'Play on' : 'Pause'}
              onClick={() => playing.update({ isPaused: !isPaused })}
            />
            <Button icon="frameOn" label="A frame on" onClick={step} />
            <Speeds speed={speed} onChoose={(chosen) => playing.update({ speed: chosen })} />
          </div>
          {!status.isBare && (
            <div class="group last">
              {jump && (
                <Button icon="jump" tone="main" hint={jump.file} onClick={show}>
                  Show {jump.name}
                </Button>
              )}
              <Tick isOn={follows} onChange={follow}>
                Jump to each edit
              </Tick>
              <TraceButton recorder={probe?.recorder} />
              <Button
                icon="capture"
                hint="Take this board and its moves to the stand"
                disabled={!hasBoard}
                onClick={takeToStand}
              >
                To the stand
              </Button>
            </div>
          )}
        </div>
        <Floor size={size}>
          <figure>
            <Frame
              title="The game"
              page={status.build}
              speed={() => (playing.value.isPaused ? 0 : playing.value.speed)}
              onArrive={arrive}
              onLeave={() => playing.update({ bookmark: bookmarkNow(), probe: undefined })}
            />
          </figure>
        </Floor>
      </main>
      {status.isBare && <BareState probe={probe} />}
    </div>
  );
}

/** Gives whether the game's code got through the work. */
function guarded(work: () => void): boolean {
  try {
    work();
    return true;
  } catch (thrown) {
    crash.set(messageOf(thrown));
    return false;
  }
}
