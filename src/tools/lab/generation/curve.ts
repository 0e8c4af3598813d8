// What new levels are tuned to: the game's own aims for its levels, or else the kit's curve and the usual stars.
import type { Curve, Generator } from '../../../content/generator.ts';
import { placeOf } from '../../build/disk.ts';
import { type Target, targetsOf } from '../aims.ts';
import type { Aim } from '../section.ts';
import type { Subject } from '../subject.ts';

/** In each five levels, one is a test and the next is a rest. */
const SWING = [0, 0, 0, -10, 20];
/** The percentages of wins with two stars or more, and with three. */
const USUAL_STARS = [
  { stars: 2, percent: [50, 80] },
  { stars: 3, percent: [15, 40] },
] as const;

/** For each new level, one target that it is tuned to, and those for its second and third stars. */
export function curveFor(subject: Subject, { curve }: Generator, ids: readonly string[]) {
  const usual = ({ percent, last = percent, stars }: Curve, swing?: number[]): Aim => ({
    ...{ for: 'levels', only: [...ids], options: {}, screen: 'tall', bot: 'greedy', tune: [] },
    ...{ percent: [...percent], last: [...last], stars, swing },
    at: () => placeOf(subject.game),
  });
  const measurables = [
    ...subject.outline.measurables,
    ...ids.map((id) => ({ kind: 'level' as const, id, name: id, level: id })),
  ];
  const targetsFor = (aims: readonly Aim[]) => targetsOf({ outline: { ...subject.outline, measurables }, aims });
  const all = [
    ...targetsFor(subject.aims.filter((aim) => aim.for === 'levels')),
    ...targetsFor([usual(curve, SWING)]),
    ...targetsFor(USUAL_STARS.map((fields) => usual(fields))),
  ];
  const first = (id: string, ...stars: Array<Target['stars']>) =>
    all.find((target) => target.of.id === id && stars.includes(target.stars)) as Target;
  const targets = ids.map((id) => first(id, undefined, curve.stars));
  // A kit whose curve is of stars has no thresholds for them. Stars are measured in the same games as wins.
  const starTargets = targets.flatMap(({ of, conditions }) =>
    curve.stars ? [] : USUAL_STARS.map(({ stars }) => ({ ...first(of.id, stars), conditions })),
  );
  return { targets, starTargets };
}
