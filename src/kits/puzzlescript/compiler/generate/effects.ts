// The code that rewrites a cell, and the code that queues a rule's commands.
import * as constants from '../../rules/runtime/constants.ts';
import { type Rule, STILL } from '../ir.ts';
import type { Write } from '../optimise/steps.ts';
import type { Holes } from './template.ts';
import { block } from './text.ts';

/** Gives the name of a constant with this value, declaring it if it is new. */
export type Hoist = (fields: [name: string, items: string[]][]) => string;

/** `cells` is the arguments that say where: a cell, or a cell and a set of bits. */
export function writeCode(write: Write, cells: string, holes: Holes, hoist: Hoist): string[] {
  switch (write.kind) {
    case 'put':
      return [`board.put(${holes.object(write.object)}, ${cells});`];
    case 'remove':
      return [`board.remove(${holes.set(write.set)}, ${cells});`];
    case 'change':
      return changeCode(write, cells, holes, hoist);
    case 'move':
      return write.movement === STILL
        ? [`board.stop(${holes.layer(write.layer)}, ${cells});`]
        : [`board.move(${holes.layer(write.layer)}, ${holes.movement(write.movement)}, ${cells});`];
    case 'cancel':
      return [`if (board.has(${holes.plane(write)}, ${cells})) board.stop(${holes.layer(write.layer)}, ${cells});`];
    case 'scatter':
      return [`board.move(${holes.layer(write.layer)}, board.drawDirection(), ${cells});`];
    case 'mark': {
      const layers = write.layers.map((layer) => holes.layer(layer));
      const unmarked = layers.map((layer) => `!board.rigid.isMarked(${layer}, ${cells})`);
      return block(
        `if (${unmarked.join(' || ')})`,
        layers.map((layer) => `board.rigid.mark(${layer}, ${cells});`),
      );
    }
  }
}

function changeCode(write: Write & { kind: 'change' }, cell: string, holes: Holes, hoist: Hoist): string[] {
  const { symbols } = holes;
  const change = hoist([
    ['remove', write.remove.map((set) => symbols.ofSet(set))],
    ['add', write.add.map((object) => symbols.objects[object])],
    ['pool', write.pool.map((object) => symbols.objects[object])],
  ]);
  const call = `board.change(${cell}, ${holes.add('change', change)})`;
  if (write.stops.length === 0) return [`${call};`];
  const stops = write.stops.map((number) => holes.layer(number));
  return block(
    `switch (${call})`,
    stops.flatMap((layer) => [`case ${layer}:`, `  board.stop(${layer}, ${cell});`, '  break;']),
  );
}

const BITS = new Map<string, number>(Object.entries(constants));

export const commandCode = (rule: Rule): string[] =>
  queueCode(rule).concat(rule.order === undefined ? [] : `board.order(${rule.order});`);

/** One call gives its outputs in ascending order, so those written in another order take further calls. */
function queueCode({ commands, message }: Rule): string[] {
  const names = commands.map((command) => command.toUpperCase());
  const bitOf = (name: string) => BITS.get(name) ?? 0;
  const batches: string[][] = [[]];
  for (const output of names.filter((name) => bitOf(name) <= constants.MESSAGE)) {
    if (batches[batches.length - 1].some((earlier) => bitOf(earlier) > bitOf(output))) batches.push([]);
    batches[batches.length - 1].push(output);
  }
  batches[0].push(...names.filter((name) => bitOf(name) > constants.MESSAGE));
  const [first, ...rest] = batches.map(
    (batch) => batch.join(' | ') + (batch.includes('MESSAGE') ? `, ${message}` : ''),
  );
  if (rest.length > 0)
    return block(
      `if (board.queue(${first}))`,
      rest.map((batch) => `board.commands.append(${batch});`),
    );
  return first ? [`board.queue(${first});`] : [];
}
