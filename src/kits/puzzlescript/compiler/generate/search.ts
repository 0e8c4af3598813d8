// The code that finds where a row of a rule matches.
import type { Test } from '../ir.ts';
import { flatten, gather } from '../lists.ts';
import { forbiddenBy, type Plane, type Routine, requiredBy } from '../optimise/routine.ts';
import type { Step } from '../optimise/steps.ts';
import { MOVEMENT_NAMES } from './symbols.ts';
import type { Holes } from './template.ts';
import { block, indent } from './text.ts';

/** The cell that is `count` steps from `base`. */
export function along(base: string, count: number): string {
  if (count === 0) return base;
  return `${base} ${count < 0 ? '-' : '+'} ${Math.abs(count) === 1 ? 'step' : `${Math.abs(count)} * step`}`;
}

interface Scan {
  /** The head of a loop in which `at` visits each word of the run's rarest plane. */
  loop: string;
  /** Declares `found`: the cells of that word where the whole run matches. */
  found: string[];
  /** Which of the run's cells `at` stands for. */
  lead: number;
}

/** Looks for the first run of a row. */
export function scan(row: Step[][], routine: Routine, holes: Holes): Scan {
  const [run] = row;
  const { needs } = routine;
  const holder = (plane: Plane) => run.findIndex(({ test }) => requiredBy(test).includes(plane));
  const rarest = needs.find((plane) => holder(plane) >= 0);
  const lead = rarest ? holder(rarest) : 0;
  const plane = rarest ? holes.plane(rarest) : 'Inside';
  const cells = run.map(({ test }, index) => {
    const read = (name: string) =>
      index === lead ? `board.word(${name}, at)` : `board.read(${name}, ${along('at', index - lead)})`;
    const required = requiredBy(test).map((each) => read(holes.plane(each)));
    const forbidden = forbiddenBy(test).map((each) => `~${read(holes.plane(each))}`);
    return [...(required.length > 0 ? required : [read('Inside')]), ...forbidden];
  });
  const lines = gather(cells, (terms) => (terms.length > 2 ? terms : [terms.join(' & ')]));
  if (routine.isConfined && row.length === 1) {
    const ends = new Set([0, run.length - 1].map((index) => `board.near(${along('at', index - lead)})`));
    lines.push([...ends].join(' & '));
  }
  if (routine.mayBeUnseen) {
    const required = gather(flatten(row), ({ test }) => requiredBy(test));
    const outright = required.filter((each) => !('objects' in each) || each.objects.length === 1);
    const direction = holes.add('direction', MOVEMENT_NAMES[routine.direction]);
    lines.push(`board.seen(${direction}, at, [${outright.map((each) => holes.plane(each)).join(', ')}])`);
  }
  return {
    loop: `for (let at = board.first(${plane}); at >= 0; at = board.next(${plane}, at))`,
    found:
      lines.length === 1
        ? [`const found = ${lines[0]};`]
        : ['const found =', ...indent(lines.map((line, index) => line + (index < lines.length - 1 ? ' &' : ';')))],
    lead,
  };
}

/** The conditions under which one cell fails a test. */
export const failures = (test: Test, cell: string, holes: Holes): string[] => [
  ...requiredBy(test).map((plane) => `!board.has(${holes.plane(plane)}, ${cell})`),
  ...forbiddenBy(test).map((plane) => `board.has(${holes.plane(plane)}, ${cell})`),
];

/** Statements that leave the round of a loop if any of the conditions holds, two to a line. */
export function exits(conditions: string[], exit: string): string[] {
  const lines: string[] = [];
  for (let index = 0; index < conditions.length; index += 2) {
    lines.push(`if (${conditions.slice(index, index + 2).join(' || ')}) ${exit};`);
  }
  return lines;
}

/** The variables that hold the first cell of each run in a row. */
export const RUN_NAMES = ['cell', 'second', 'third'];

/** Tries every length of every gap after the anchor `cell`, shortest first, and adds what fits to the list `name`. */
export function gaps(runs: Step[][], name: string, holes: Holes, index = 1): string[] {
  if (index === runs.length) return [`${name}.addSpan(${RUN_NAMES.slice(0, index).join(', ')});`];
  const first = RUN_NAMES[index];
  const start = along(RUN_NAMES[index - 1], runs[index - 1].length);
  const conditions = gather(runs[index], ({ test }, offset) => {
    const cell = along(first, offset);
    const mayBeOutside = offset > 0 && requiredBy(test).length === 0;
    return [...(mayBeOutside ? [`!board.has(Inside, ${cell})`] : []), ...failures(test, cell, holes)];
  });
  return block(`for (let ${first} = ${start}; board.has(Inside, ${first}); ${first} += step)`, [
    ...exits(conditions, 'continue'),
    ...gaps(runs, name, holes, index + 1),
  ]);
}
