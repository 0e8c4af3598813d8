// Levels: their schema, how a drawn plan is read, and what makes one playable.
import { z } from 'zod';
import type { Report } from '../../../content/diagnostics.ts';
import { reference, whole, words } from '../../../content/fields.ts';
import { defineKind, type Thing } from '../../../content/kit.ts';
import { quote, suggest } from '../../../content/names.ts';
import { own } from '../../../core/data.ts';
import { MOST_KINDS } from '../rules/piece.ts';
import { openingsOf, straySquares } from '../rules/plans.ts';
import { LONGEST_SIDE, NO_FLOOR, type Plan } from '../rules/setup.ts';
import { MOST_FLOOR_LAYERS } from './settings.ts';

export const FEWEST_KINDS = 3;
const HOLE = '.';
const score = () => whole(1, 10_000_000);

const schema = z.strictObject({
  name: words().describe('What players call it.'),
  note: words().optional().describe('A few words under the name.'),
  plan: z
    .array(z.string())
    .min(1)
    .max(LONGEST_SIDE)
    .describe(
      'The board, a row to a line, up to 30 by 30. A digit is a square with that many layers of floor, and "." is a hole.',
    ),
  legend: z
    .record(
      z.string(),
      z.strictObject({
        cover: reference('covers').describe('What lies over the piece there.'),
        floor: whole(0, MOST_FLOOR_LAYERS).default(0).describe('The layers of floor there.'),
      }),
    )
    .default({})
    .describe('Letters that the plan uses for covered squares.'),
  kinds: z
    .array(reference('kinds'))
    .min(FEWEST_KINDS)
    .max(MOST_KINDS)
    .optional()
    .describe('The pieces that fall. Default: every kind.'),
  moves: whole(1, 999).describe('How many swaps the player has, on the normal setting and the classic board.'),
  goals: z
    .strictObject({
      floor: z.boolean().optional().describe('Whether the floor must be finished. Default: yes, if it has any layers.'),
      collect: z.record(reference('kinds'), whole(1, 9999)).default({}).describe('How many of each kind to clear.'),
      score: score().optional().describe('A score to reach.'),
    })
    .prefault({})
    .describe('What wins the level. All must be met.'),
  stars: z.array(score()).length(2).describe('The scores for a second and a third star. A win is the first.'),
  badges: z.array(reference('badges')).optional().describe('The badges that can fall. Default: all of them.'),
  badgeChance: whole(0, 100).optional().describe("How many new pieces in a hundred have a badge. Default: the game's."),
  boons: z
    .record(reference('boons'), whole(1, 99))
    .default({})
    .describe('How many of each boon the player is given. A journey brings its satchel instead.'),
  hardships: z.array(reference('hardships')).default([]).describe('The trouble that it carries.'),
  freePlay: z.boolean().default(true).describe('Whether it is in the list of levels. If not, only a journey plays it.'),
});

export type Level = z.output<typeof schema>;

const isMark = (mark: string): boolean => mark === HOLE || /^\d$/.test(mark);

function floorOf(mark: string, { legend }: Level): number {
  if (mark === HOLE) return NO_FLOOR;
  return isMark(mark) ? Number(mark) : (own(legend, mark)?.floor ?? 0);
}

/** `covers` are the ids of all the game's, in order. */
export function planOf(level: Level, covers: readonly string[]): Plan {
  const marks = level.plan.flatMap((row) => [...row]);
  return {
    width: [...level.plan[0]].length,
    height: level.plan.length,
    floor: marks.map((mark) => floorOf(mark, level)),
    covered: marks.map((mark) => covers.indexOf(own(level.legend, mark)?.cover ?? '') + 1),
  };
}

export function placeOf({ value, at }: Thing<Level>, square: number) {
  const { width } = planOf(value, []);
  const y = Math.floor(square / width);
  return at(['plan', y], [...value.plan[y]].slice(0, square % width).join('').length);
}

/** Says whether the drawing can be read as a plan. */
function checkDrawing({ value: { plan, legend }, at }: Thing<Level>, report: Report): boolean {
  const faults: Parameters<Report['error']>[] = [];
  const width = [...plan[0]].length;
  for (const mark of Object.keys(legend)) {
    if ([...mark].length === 1 && !isMark(mark)) continue;
    faults.push([at(['legend', mark]), `${quote(mark)} cannot stand for a square. Use one letter.`]);
  }
  plan.forEach((row, y) => {
    const marks = [...row];
    const unknown = marks.find((mark) => !isMark(mark) && !own(legend, mark));
    if (unknown !== undefined) {
      const cure = 'Use a digit for layers of floor, "." for a hole, or a letter from "legend".';
      faults.push([at(['plan', y], row.indexOf(unknown)), `${quote(unknown)} means nothing in a plan. ${cure}`]);
    } else if (marks.length > LONGEST_SIDE) {
      faults.push([at(['plan', y]), `This row has ${marks.length} squares. Cut it to ${LONGEST_SIDE} or fewer.`]);
    } else if (marks.length !== width) {
      faults.push([
        at(['plan', y]),
        `This row has ${marks.length} squares, but the first has ${width}. Make them alike, with "." for holes.`,
      ]);
    }
  });
  for (const fault of faults) report.error(...fault);
  return faults.length === 0;
}

function checkPlan(thing: Thing<Level>, report: Report): void {
  const { value, at } = thing;
  const plan = planOf(value, []);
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
  const { floor = hasFloor, collect, score } = value.goals;
  if (floor && !hasFloor) {
    report.error(
      at(['goals', 'floor']),
      'The floor is finished already. Give some squares layers, or remove this goal.',
    );
  } else if (!floor && Object.keys(collect).length === 0 && score === undefined) {
    report.error(
      at(['goals']),
      'This level has no goal. Give some squares layers of floor, or add "collect" or "score" to "goals".',
    );
  }
}

function checkLists({ value, at }: Thing<Level>, report: Report): void {
  for (const field of ['kinds', 'badges', 'hardships'] as const) {
    value[field]?.forEach((id, index, list) => {
      if (list.indexOf(id) < index) report.error(at([field, index]), `${quote(id)} is listed twice. Remove one.`);
    });
  }
  for (const kind of Object.keys(value.goals.collect)) {
    if (!value.kinds || value.kinds.includes(kind)) continue;
    report.error(
      at(['goals', 'collect', kind]),
      `${quote(kind)} is not one of this level's "kinds".${suggest(kind, value.kinds)}`,
    );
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
    if (checkDrawing(thing, report)) checkPlan(thing, report);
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
