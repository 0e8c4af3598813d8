// Cuts a sprite sheet into pictures, as the file `<sheet>.regions.jsonc` beside it says.
import { z } from 'zod';
import type { Report } from '../../content/diagnostics.ts';
import { id, whole } from '../../content/fields.ts';
import type { Path } from '../../content/kit.ts';
import { quote } from '../../content/names.ts';
import { validate } from '../../content/validate.ts';
import type { Bitmap, Region } from './bitmaps.ts';
import { folded, readDocument } from './disk.ts';

export const REGIONS_ENDING = /\.regions\.jsonc?$/i;

const MOST_PARTS = 1000;
const [offset, length] = [whole(0, 65_535), whole(1, 65_535)];

const schema = z.strictObject({
  cell: z.tuple([length, length]).optional(),
  gap: offset.default(0),
  margin: offset.default(0),
  rows: z.array(z.array(id().nullable())).default([]),
  regions: z.record(id(), z.tuple([offset, offset, length, length])).default({}),
});

/** The parts of a sheet by their names. */
export function partsOf(sheet: Bitmap, path: string, report: Report): Map<string, Bitmap> {
  const parts = new Map<string, Bitmap>();
  const document = readDocument(path, report);
  const value = document && validate(schema, document, { report, resolve: (_, text) => text });
  if (!document || !value) return parts;
  const add = (name: string, region: Region, field: Path) => {
    const [right, bottom] = [region.left + region.width, region.top + region.height];
    const refuse = (message: string) => report.error(document.at(field), message);
    if (parts.size >= MOST_PARTS) report.error(document.at(), `A sheet may have ${MOST_PARTS} parts. Split it.`);
    else if (right > sheet.width || bottom > sheet.height)
      refuse(`This reaches to ${right}, ${bottom}, but the sheet is ${sheet.width} by ${sheet.height} pixels.`);
    else if ([...parts.keys()].some((other) => folded(other) === folded(name)))
      refuse(`Another part is already called ${quote(name)}. Rename one.`);
    else parts.set(name, sheet.part(region));
  };
  const { cell, gap, margin, rows, regions } = value;
  if (rows.length > 0 && !cell)
    report.error(document.at(['rows']), 'Rows need the size of a cell. Add "cell": [width, height].');
  for (const [row, names] of rows.entries()) {
    for (const [column, name] of names.entries()) {
      if (!cell || name === null) continue;
      const [width, height] = cell;
      const [left, top] = [margin + column * (width + gap), margin + row * (height + gap)];
      add(name, { left, top, width, height }, ['rows', row, column]);
    }
  }
  for (const [name, [left, top, width, height]] of Object.entries(regions))
    add(name, { left, top, width, height }, ['regions', name]);
  return parts;
}
