// Levels: what makes a drawn plan playable, and the file that a new one starts as.
import type { Report } from '../../../content/diagnostics.ts';
import { defineKind, type Path, type Thing } from '../../../content/kit.ts';
import { quote, suggest } from '../../../content/names.ts';
import { own } from '../../../core/data.ts';
import { openingsOf, straySquares } from '../rules/plans.ts';
import { LONGEST_SIDE } from '../rules/setup.ts';
import { isFixedSign, planOf } from './drawn-plan.ts';
import { checkFixtures, checkLegend } from './fixture-checks.ts';
import { type Level, placeOf, schema } from './level-schema.ts';

/** Says whether the drawing can be read as a plan. */
function checkDrawing({ value: { plan, legend }, at }: Thing<Level>, report: Report): boolean {
  const faults: Parameters<Report['error']>[] = [];
  const width = [...plan[0]].length;
  for (const sign of Object.keys(legend)) {
    if ([...sign].length === 1 && !isFixedSign(sign)) continue;
    faults.push([at(['legend', sign]), `${quote(sign)} cannot stand for a square. Use one letter.`]);
  }
  plan.forEach((row, y) => {
    const signs = [...row];
    const unknown = signs.find((sign) => !isFixedSign(sign) && !own(legend, sign));
    if (unknown !== undefined) {
      const cure = 'Use a digit for layers of floor, "." for a hole, or a letter from "legend".';
      faults.push([at(['plan', y], row.indexOf(unknown)), `${quote(unknown)} means nothing in a plan. ${cure}`]);
    } else if (signs.length > LONGEST_SIDE) {
      faults.push([at(['plan', y]), `This row has ${signs.length} squares. Cut it to ${LONGEST_SIDE} or fewer.`]);
    } else if (signs.length !== width) {
      faults.push([
        at(['plan', y]),
        `This row has ${signs.length} squares, but the first has ${width}. Make them alike, with "." for holes.`,
      ]);
    }
  });
  for (const fault of faults) report.error(...fault);
  return faults.length === 0;
}

function checkPlan(thing: Thing<Level>, report: Report): void {
  const { value, at } = thing;
  const plan = planOf(value);
  const strays = straySquares(plan);
  for (const square of strays.slice(0, 5)) {
    report.error(
      placeOf(thing, square),
      'This square lies on no line of three, so no match can reach it. Add squares beside it, or make it a hole.',
    );
  }
  if (strays.length === 0 && openingsOf(plan).length === 0) {
    report.error(
      at(['plan']),
      'This board has no room for a move. It needs a line of three with a fourth square touching it.',
    );
  }
  const hasFloor = plan.floor.some((layers) => layers > 0);
  const { floor = hasFloor, score, ...counted } = value.goals;
  checkFixtures(thing, plan, report);
  if (floor && !hasFloor) {
    report.error(
      at(['goals', 'floor']),
      'The floor is finished already. Give some squares layers, or remove this goal.',
    );
  } else if (!floor && score === undefined && Object.values(counted).every((goal) => Object.keys(goal).length === 0)) {
    report.error(
      at(['goals']),
      'This level has no goal. Give some squares layers of floor, or add "collect", "score" or another to "goals".',
    );
  }
}

function checkLists({ value, at }: Thing<Level>, report: Report): void {
  for (const field of ['kinds', 'badges', 'hardships'] as const) {
    value[field]?.forEach((id, index, list) => {
      if (list.indexOf(id) < index) report.error(at([field, index]), `${quote(id)} is listed twice. Remove one.`);
    });
  }
  const named: Array<[Path, string | undefined]> = Object.keys(value.goals.collect).map((kind) => [
    ['goals', 'collect', kind],
    kind,
  ]);
  for (const [sign, { kind, spawns }] of Object.entries(value.legend)) {
    named.push([['legend', sign, 'kind'], kind], [['legend', sign, 'spawns', 'kind'], spawns?.kind]);
  }
  for (const [path, kind] of named) {
    if (!kind || !value.kinds || value.kinds.includes(kind)) continue;
    report.error(at(path), `${quote(kind)} is not one of this level's "kinds".${suggest(kind, value.kinds)}`);
  }
  if (value.stars[1] <= value.stars[0])
    report.error(at(['stars', 1]), 'A third star must need a higher score than a second.');
}

export const levels = defineKind({
  name: 'levels',
  one: 'level',
  required: true,
  schema,
  check(thing, report) {
    if (checkDrawing(thing, report) && checkLegend(thing, report)) checkPlan(thing, report);
    checkLists(thing, report);
  },
  template: (title) => `// A level. Levels are played in the order of their file names.
{
  "name": ${JSON.stringify(title)},
  // A digit is a square with that many layers of floor to work, and "." is a hole.
  "plan": [
    ".00000.",
    "0011100",
    "0111110",
    "0111110",
    "0111110",
    "0011100",
    ".00000."
  ],
  "moves": 20,
  // The scores for a second and a third star.
  "stars": [4000, 5500]
}
`,
});
