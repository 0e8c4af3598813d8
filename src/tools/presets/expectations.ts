// Holds the end of a preset's scene to what the preset expects.

import type { Path } from '../../content/kit.ts';
import { quote, suggest } from '../../content/names.ts';
import type { Call } from '../../content/situation.ts';
import { isRecord, own, sameData, throughJson } from '../../core/data.ts';
import type { AnyTable } from '../../core/table.ts';
import { seatAt } from '../../player/debug-surface.ts';
import type { Playing } from '../../player/world.ts';
import { tableOf } from '../../player/world.ts';
import { Driver, type LoadedGame } from '../driver/driver.ts';
import { windowFor } from '../driver/screens.ts';
import { blaming, callOn, type Played, playScene, pose, seatFor, Unposable } from '../driver/situation.ts';
import type { Expectation, Preset } from './kind.ts';

const LONGEST_SHOWN = 200;

export interface Miss {
  readonly path: Path;
  readonly message: string;
}

export const missOf = ({ path = [], message, unknown }: Partial<Unposable> & Error): Miss => ({
  path,
  message: message + (unknown ? suggest(...unknown) : ''),
});

type Of<Field extends string> = Extract<Expectation, Record<Field, unknown>>;

/** As a file would hold it, where nothing is null. */
const asJson = (value: unknown): unknown => throughJson(value ?? null);

function shown(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}...` : text;
}

/** Whether a value has all that a pattern names. */
const fits = (value: unknown, pattern: unknown): boolean =>
  isRecord(pattern)
    ? isRecord(value) && Object.keys(pattern).every((key) => fits(own(value, key) ?? null, pattern[key]))
    : sameData(value, pattern);

/** A name may itself have dots in it. */
function fieldIn(value: unknown, field = ''): unknown {
  if (field === '') return value;
  const parts = typeof value === 'object' && value ? (value as Record<string, unknown>) : {};
  const [step, ...rest] = own(parts, field) === undefined ? field.split('.') : [field];
  if (own(parts, step) !== undefined) return fieldIn(parts[step], rest.join('.'));
  const hint = isRecord(value) ? suggest(field, Object.keys(value)) : '';
  throw new Error(`There is no ${quote(field)} in ${shown(value)}.${hint}`);
}

function missInReading(driver: Driver, state: Playing, expected: Of<'read'>): string | undefined {
  const { is, has, atLeast, atMost } = expected;
  const found = fieldIn(asJson(callOn(driver, state, 'readings', expected.read as unknown as Call)), expected.field);
  const number = typeof found === 'number' ? found : Number.NaN;
  const wanted = [
    is !== undefined && !sameData(found, is) && `be ${shown(is)}`,
    has !== undefined && !(Array.isArray(found) && found.some((item) => fits(item, has))) && `hold ${shown(has)}`,
    atLeast !== undefined && !(number >= atLeast) && `be at least ${atLeast}`,
    atMost !== undefined && !(number <= atMost) && `be at most ${atMost}`,
  ].find(Boolean);
  return wanted ? `This should ${wanted}, but it is ${shown(found)}.` : undefined;
}

export const typeOf = (event: unknown): string => String((isRecord(event) && event.type) || 'event');

function missInEvents(scene: readonly Played[], { events: wanted }: Of<'events'>): string | undefined {
  const events = ([] as unknown[]).concat(...scene.map(({ table }) => table.events));
  let next = 0;
  for (const event of events) {
    const pattern = wanted[next];
    if (pattern !== undefined && fits(asJson(event), typeof pattern === 'string' ? { type: pattern } : pattern)) next++;
  }
  if (next === wanted.length) return undefined;
  const after = next > 0 ? ` after ${shown(wanted[next - 1])}` : '';
  return `There was no event ${shown(wanted[next])}${after}. The events were ${shown(events.map(typeOf))}.`;
}

function missInRefusal(table: AnyTable, { refused, seat, because }: Of<'refused'>): string | undefined {
  const played = table.play(refused, seat ?? seatFor(table, refused));
  if (played.ok) return 'This move should be refused, but the rules allow it.';
  if (because === undefined || because === played.reason) return undefined;
  return `This move should be refused with ${quote(because)}, but the reason is ${quote(played.reason)}.`;
}

/** The expectations that do not hold. `posed` is the state before the scene. */
function missesOf(driver: Driver, posed: Playing, scene: readonly Played[], expect: readonly Expectation[]): Miss[] {
  const { table } = scene[scene.length - 1] ?? posed.play;
  const misses: Miss[] = [];
  expect.forEach((expected, index) => {
    const path = ['expect', index];
    try {
      const message = blaming(path, () => {
        if ('read' in expected) return missInReading(driver, seatAt(driver.world, posed, table) as Playing, expected);
        return 'events' in expected ? missInEvents(scene, expected) : missInRefusal(table, expected);
      });
      if (message) misses.push({ path, message });
    } catch (thrown) {
      if (!(thrown instanceof Unposable)) throw thrown;
      misses.push(missOf(thrown));
    }
  });
  return misses;
}

/** Poses a preset and plays its scene, and gives what is not as it expects. */
export async function missesIn(loaded: LoadedGame, preset: Preset): Promise<Miss[]> {
  const driver = await Driver.start(loaded, windowFor(preset.screen ?? 'tall'));
  try {
    const posed = pose(driver, driver.state, preset);
    const scene = playScene(driver.world, tableOf(posed.play), preset.moves ?? []);
    return missesOf(driver, posed, scene, preset.expect ?? []);
  } catch (thrown) {
    if (thrown instanceof Unposable) return [missOf(thrown)];
    throw thrown;
  }
}
