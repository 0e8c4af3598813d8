// Layouts as content: their schema, the check that each shape can be cleared, and the file that holds one.
import { z } from 'zod';
import type { Report } from '../../../content/diagnostics.ts';
import { whole, words } from '../../../content/fields.ts';
import { defineKind, type Thing } from '../../../content/kit.ts';
import type { Effect } from '../../../core/effects/effect.ts';
import { Random } from '../../../core/random.ts';
import { type Coordinates, faultInPlaces, stripsOf, tidyPlaces } from '../rules/places.ts';
import { explainNoOrder, findOrder } from '../rules/removal-order.ts';
import { Shape } from '../rules/shape.ts';
import type { Layout } from './content.ts';
import { dealEffects } from './effects.ts';
import { type Drawing, drawingField, parseDrawing } from './layout-text.ts';

const drawing = () => z.array(z.array(z.string()));

export const order = () =>
  whole(0, 100_000).optional().describe('Its place in the list. Those without come last, by file name.');

const schema = z.strictObject({
  name: words().describe('What players see it called.'),
  by: z.string().optional().describe('Who made it. This is added to the credits.'),
  order: order(),
  layers: drawing().describe('The layers, from the bottom up. Each is a list of rows, and a tile is "[]" above "[]".'),
  tall: drawing().optional().describe('Other layers, for a tall screen. Up to 7 tiles by 10 suit a phone.'),
  wide: drawing().optional().describe('Other layers, for a wide screen.'),
  effects: dealEffects(),
});

type LayoutFile = z.infer<typeof schema>;

/** Why no game can be played on these places, if none can. */
export function faultInLayout(places: readonly Coordinates[]): string | undefined {
  if (places.length === 0) return 'There are no tiles here. Draw each as "[]" above "[]".';
  const misplaced = faultInPlaces(places);
  if (misplaced) return misplaced;
  const shape = new Shape(places);
  const found = findOrder(shape, Random.seeded('check'));
  return typeof found === 'string' ? explainNoOrder(found, shape) : undefined;
}

function check(layout: Thing<LayoutFile>, report: Report): void {
  for (const field of ['layers', 'tall', 'wide'] as const) {
    const layers = layout.value[field];
    if (!layers) continue;
    let isMisdrawn = false;
    const places = parseDrawing(layers, (layer, row, column, message) => {
      isMisdrawn = true;
      report.error(layout.at([field, layer, row], column), message);
    });
    const fault = isMisdrawn ? undefined : faultInLayout(places);
    if (fault) report.error(layout.at([field]), fault);
  }
}

export function layoutFile(
  name: string,
  by: string | undefined,
  places: readonly Coordinates[],
  effects: readonly Effect[] = [],
): string {
  const lines = effects.map((effect) => `    ${JSON.stringify(effect, null, 1).replace(/\s+/g, ' ')},\n`);
  return [
    '{\n',
    `  "name": ${JSON.stringify(name)},\n`,
    by ? `  "by": ${JSON.stringify(by)},\n` : '',
    '  // The layers, from the bottom up. A tile is "[]" above "[]", so a character or a row is half a tile.\n',
    drawingField('layers', places),
    lines.length > 0 ? `  "effects": [\n${lines.join('')}  ],\n` : '',
    '  // Add "tall" or "wide" layers for another shape on such a screen. Seven tiles by ten suit a phone.\n',
    '}\n',
  ].join('');
}

const placesIn = (layers: Drawing): Coordinates[] => tidyPlaces(parseDrawing(layers, () => {}));

const FIRST_LAYERS = [
  ['[][][][]', '[][][][]', '[][][][]', '[][][][]', '[][][][]', '[][][][]'],
  ['', '..[][]', '..[][]', '..[][]', '..[][]'],
];

export const layouts = defineKind({
  name: 'layouts',
  one: 'layout',
  schema,
  required: true,
  template: (title) => layoutFile(title, undefined, placesIn(FIRST_LAYERS)),
  check,
});

export const layoutFrom = ({ id, value: { name, layers, tall, wide, effects } }: Thing<LayoutFile>): Layout => ({
  id,
  name,
  usual: stripsOf(placesIn(layers)),
  ...(tall && { tall: stripsOf(placesIn(tall)) }),
  ...(wide && { wide: stripsOf(placesIn(wide)) }),
  ...(effects && { effects }),
});
