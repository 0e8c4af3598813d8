// What a form is made from: the schema of its kind, and small pictures to choose among.

import { join } from 'node:path';
import { z } from 'zod';
import { colour, marks } from '../../content/fields.ts';
import type { Kind, Kit } from '../../content/kit.ts';
import { filesIn, find } from '../build/disk.ts';
import { PICTURE_ENDING } from '../build/pictures.ts';
import { kindsOf, manifestSchemaOf } from '../build/systems.ts';
import { type FormSchema, SETTINGS } from './protocol.ts';

const THUMBNAIL = 96;
const COLOUR = z.toJSONSchema(colour()).pattern;

export const kindsWithForms = (kit: Kit): Kind[] => [
  ...kindsOf(kit),
  { name: SETTINGS, one: 'game', schema: manifestSchemaOf(kit, (part) => part.settings), template: () => '{}' },
];

export function formSchemaOf({ schema }: Kind): FormSchema {
  return z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      const mark = jsonSchema.pattern === COLOUR ? { is: 'colour' } : marks.get(zodSchema);
      if (mark) jsonSchema.mark = mark;
    },
  }) as FormSchema;
}

/** A `data:` address for each picture in images/, by its name. One that cannot be read has an empty one. */
export async function thumbnailsIn(game: string): Promise<Record<string, string>> {
  const { default: sharp } = await import('sharp');
  const images = find(game, 'images') ?? join(game, 'images');
  const entries = filesIn(images)
    .filter((file) => PICTURE_ENDING.test(file))
    .map(async (file) => {
      const small = sharp(join(images, file)).rotate().resize(THUMBNAIL, THUMBNAIL, { fit: 'inside' }).png();
      const address = await small.toBuffer().then(
        (png) => `data:image/png;base64,${png.toString('base64')}`,
        () => '',
      );
      return [file.replace(PICTURE_ENDING, '').normalize('NFC'), address];
    });
  return Object.fromEntries(await Promise.all(entries));
}
