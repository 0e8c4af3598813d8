// The body of the function that applies one variant.
import { LEFT } from '../../rules/runtime/constants.ts';
import { flatten, gather } from '../lists.ts';
import { isEmpty } from '../optimise/interference.ts';
import { type Routine, type RoutineStep, requiredBy } from '../optimise/routine.ts';
import { type Hoist, writeCode } from './effects.ts';
import { along, exits, failures, gaps, RUN_NAMES, scan } from './search.ts';
import { MOVEMENT_NAMES } from './symbols.ts';
import type { Holes } from './template.ts';
import { block } from './text.ts';

const RUN_LISTS = ['cells', 'seconds', 'thirds'];

export class VariantWriter {
  private readonly direction: string;
  private readonly hasLength: boolean;

  constructor(
    private readonly routine: Routine,
    private readonly commands: string[],
    private readonly holes: Holes,
    private readonly hoist: Hoist,
  ) {
    this.hasLength = routine.rows.some((row) => row.length > 1 || row[0].length > 1);
    // Otherwise the direction plays no part, and should not become a parameter.
    const matters = this.hasLength || (routine.isOrdered && routine.direction >= LEFT);
    this.direction = matters ? holes.add('direction', MOVEMENT_NAMES[routine.direction]) : '';
  }

  write(): string[] {
    const { style } = this.routine;
    const step = this.hasLength ? [`const step = board.steps[${this.direction}];`] : [];
    if (style === 'sweep') return [...step, ...this.sweep()];
    return [...step, ...this.findAll(), ...(style === 'offer' ? this.rewriteChosen() : this.rewriteEach())];
  }

  private sweep(): string[] {
    const { routine, holes, hoist } = this;
    const [[run]] = routine.rows;
    const { loop, found, lead } = scan([run], routine, holes);
    const writes = gather(run, (step, index) =>
      gather(step.writes, (write) => writeCode(write, `${along('at', index - lead)}, found`, holes, hoist)),
    );
    return block(loop, [...found, 'if (found === 0) continue;', ...writes, ...this.commands]);
  }

  /** A name for something that each row has one of. */
  private nameIn(row: number, name: string): string {
    return this.routine.rows.length > 1 ? `${name}${row + 1}` : name;
  }

  /** The row that is likeliest to have no match is searched first. */
  private findAll(): string[] {
    const { rows, needs } = this.routine;
    const rank = (row: number) => {
      const planes = gather(flatten(rows[row]), ({ test }) => requiredBy(test));
      return Math.min(needs.length, ...planes.map((plane) => needs.indexOf(plane)));
    };
    return gather(
      [...rows.keys()].sort((a, b) => rank(a) - rank(b)),
      (row) => this.find(row),
    );
  }

  private find(row: number): string[] {
    const { routine, holes } = this;
    const runs = routine.rows[row];
    const name = this.nameIn(row, 'row');
    const anchors = runs.length > 1 ? this.nameIn(row, 'anchors') : name;
    const { loop, found, lead } = scan(runs, routine, holes);
    const lines = [
      `const ${anchors} = board.matches(${runs.length > 1 ? routine.rows.length : row});`,
      ...block(loop, [...found, `${anchors}.add(${along('at', -lead)}, found);`]),
    ];
    if (routine.isOrdered && this.direction) lines.push(`${anchors}.sort(${this.direction}, board.height);`);
    if (runs.length > 1) {
      lines.push(
        `const ${name} = board.matches(${row});`,
        ...block(`for (let index = 0; index < ${anchors}.count; index++)`, [
          `const cell = ${anchors}.cells[index];`,
          ...gaps(runs, name, holes),
        ]),
      );
    }
    if (routine.rows.length > 1 || this.commands.length > 0) lines.push(`if (${name}.count === 0) return;`);
    return lines;
  }

  /** The first row varies fastest, so its loop is the innermost. */
  private rewriteEach(): string[] {
    if (!this.routine.hasWrites) return this.commands;
    const { rows } = this.routine;
    // Once a later row fails, nothing is rewritten that could mend it until that row moves on.
    const checks = gather([...rows.keys()].reverse(), (row) =>
      exits(this.recheck(row), row > 0 ? 'break' : 'continue'),
    );
    let lines = [...checks, ...this.rewrite()];
    for (const row of rows.keys()) {
      const index = this.nameIn(row, 'index');
      const head = `for (let ${index} = 0; ${index} < ${this.nameIn(row, 'row')}.count; ${index}++)`;
      lines = block(head, [...this.declareCells(row, index, true), ...lines]);
    }
    return [...lines, ...this.commands];
  }

  private rewriteChosen(): string[] {
    const counts = this.routine.rows.map((_, row) => `${this.nameIn(row, 'row')}.count`);
    const cells = gather(counts, (count, row) => {
      const whole = row === 0 ? 'chosen' : `Math.floor(chosen / ${counts.slice(0, row).join(' / ')})`;
      return this.declareCells(row, row === counts.length - 1 ? whole : `${whole} % ${count}`, false);
    });
    return [
      `const chosen = board.offer(${counts.join(' * ')});`,
      'if (chosen < 0) return;',
      ...cells,
      ...this.rewrite(),
      ...this.commands,
    ];
  }

  private declareCells(row: number, index: string, isRechecked: boolean): string[] {
    return gather(this.routine.rows[row], (run, number) => {
      if (!run.some(({ writes, recheck }) => writes.length > 0 || (isRechecked && !isEmpty(recheck)))) return [];
      return [
        `const ${this.nameIn(row, RUN_NAMES[number])} = ${this.nameIn(row, 'row')}.${RUN_LISTS[number]}[${index}];`,
      ];
    });
  }

  private eachCell(row: number, write: (step: RoutineStep, cell: string) => string[]): string[] {
    return gather(this.routine.rows[row], (run, number) =>
      gather(run, (step, offset) => write(step, along(this.nameIn(row, RUN_NAMES[number]), offset))),
    );
  }

  private recheck(row: number): string[] {
    return this.eachCell(row, ({ recheck }, cell) => failures(recheck, cell, this.holes));
  }

  private rewrite(): string[] {
    return gather(this.routine.rows, (_, row) =>
      this.eachCell(row, ({ writes }, cell) =>
        gather(writes, (write) => writeCode(write, cell, this.holes, this.hoist)),
      ),
    );
  }
}
