// The motion dictionary as the gallery shows it: how each motion is called, and what can be adjusted.
import * as cards from '../../../stage/cards/motions.ts';
import * as easings from '../../../stage/easing.ts';
import type { Motion } from '../../../stage/motions.ts';
import * as motions from '../../../stage/motions.ts';
import { type Pose, pose, samePose } from '../../../stage/scene.ts';

export type Value = number | boolean | string;
export type Values = Record<string, Value>;

const FROM = pose('front', 50, 135);
const TO = pose('front', 250, 70);
export const ROOM = { width: 300, height: 200 };

const range = (least: number, most: number, step = 1): number[] =>
  Array.from({ length: Math.round((most - least) / step) + 1 }, (_, index) =>
    Number((least + index * step).toFixed(3)),
  );

const EASINGS: Record<string, easings.Easing> = { ...easings };

const KNOBS = {
  ms: range(20, 2000, 5),
  ease: Object.keys(EASINGS),
  bend: range(-0.6, 0.6, 0.01),
  swell: range(-0.3, 0.8, 0.01),
  lean: range(-60, 60),
  flips: [false, true],
  settle: range(0, 400, 5),
  bounce: range(0, 40),
  times: range(1, 8),
  clearance: range(5, 60),
  isLast: [false, true],
};

export interface Entry {
  readonly name: string;
  readonly isForCards: boolean;
  readonly from: Pose;
  /** What each parameter may be. */
  readonly knobs: Readonly<Record<string, readonly Value[]>>;
  /** Its first argument, as code would name it. */
  readonly subject?: string;
  make(values: Values): Motion;
}

interface Usage {
  readonly knobs: Entry['knobs'];
  readonly subject?: string;
  readonly from?: Pose;
  /** Parameters that have no default. */
  readonly given?: Values;
  /** The motion that it is shown round. */
  readonly wraps?: string;
}

const knobs = (...names: (keyof typeof KNOBS)[]) => Object.fromEntries(names.map((name) => [name, KNOBS[name]]));
const MIDDLE = pose('front', ROOM.width / 2, ROOM.height / 2);
const going = (...names: (keyof typeof KNOBS)[]): Usage => ({ knobs: knobs(...names), subject: 'to' });
const staying = (by: number[], ...names: (keyof typeof KNOBS)[]): Usage => ({
  knobs: { ...knobs('ms', ...names), by },
  from: MIDDLE,
});
const FLIGHT = going('ms', 'bend', 'swell', 'lean', 'flips');

const USAGES: Record<string, Usage> = {
  glide: going('ms', 'ease'),
  arc: going('ms', 'ease', 'bend'),
  fall: { ...going('ms', 'settle', 'bounce'), from: { ...FROM, x: TO.x - 100, y: 35 } },
  shake: staying(range(0, 40)),
  pulse: staying(range(0, 1, 0.01), 'times'),
  vanish: going('ms', 'ease'),
  cut: going(),
  twirled: { knobs: knobs('ms'), subject: 'to', wraps: 'glide' },
  ...{ deal: FLIGHT, draw: FLIGHT, play: FLIGHT, pairUp: FLIGHT, goToSlot: FLIGHT },
  ...{ discard: FLIGHT, gather: FLIGHT, steal: FLIGHT, giveBack: FLIGHT, reveal: FLIGHT },
  enterFan: { ...going('ms', 'clearance', 'flips', 'isLast'), from: { ...FROM, y: 70 }, given: { clearance: 40 } },
  slide: FLIGHT,
  turnOver: going('ms'),
  shift: going('ms'),
  lift: going('ms'),
  flip: { knobs: knobs('ms'), subject: 'face', from: MIDDLE },
  riffle: staying(range(0, 45)),
  celebrate: staying(range(0, 60)),
};

/** Where a motion is sent, if not up and across. */
const ENDS: Record<string, Pose> = { fall: { ...TO, x: TO.x - 100, y: 160 }, enterFan: { ...TO, y: 155 } };

type Maker = (...values: unknown[]) => Motion;

export const DICTIONARY: readonly Entry[] = Object.entries(USAGES).map(([name, { given, from = FROM, ...usage }]) => ({
  ...usage,
  name,
  from,
  isForCards: name in cards,
  make(values) {
    const makers = { ...motions, ...cards } as unknown as Record<string, Maker>;
    const maker = makers[name];
    const manner = { ...given, ...values, ...('ease' in values && { ease: EASINGS[String(values.ease)] }) };
    const to = { ...(ENDS[name] ?? TO), face: values.flips ? 'back' : 'front' };
    if (usage.wraps) return maker(makers[usage.wraps]({ ...to, layer: 1 }, manner));
    return usage.subject ? maker(usage.subject === 'to' ? to : 'back', manner) : maker(manner);
  },
}));

/** A motion keeps its defaults to itself. So each is found as the value that changes nothing, and cannot go out of date. */
export function defaultsOf({ knobs: all, from, make }: Entry): Record<string, Value | undefined> {
  const usual = make({});
  const isAlike = (other: Motion): boolean =>
    other.ms === usual.ms && [0.13, 0.47, 0.81, 0.93].every((t) => samePose(other.at(from, t), usual.at(from, t)));
  return Object.fromEntries(
    Object.keys(all).map((name) => [name, all[name].find((value) => isAlike(make({ [name]: value })))]),
  );
}

export function codeOf({ name, subject }: Entry, values: Values): string {
  const fields = Object.entries({ ...USAGES[name].given, ...values }).map(([key, value]) => `${key}: ${value}`);
  const { wraps } = USAGES[name];
  const given = [subject ?? [], fields.length > 0 ? `{ ${fields.join(', ')} }` : []].flat().join(', ');
  return wraps ? `${name}(${wraps}(${given}))` : `${name}(${given})`;
}
