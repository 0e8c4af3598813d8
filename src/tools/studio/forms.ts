// What a form is made from: the schema of its kind.

import { z } from 'zod';
import { marks } from '../../content/fields.ts';
import type { Kind, Kit } from '../../content/kit.ts';
import { kindsOf, manifestSchemaOf } from '../build/systems.ts';
import { type FormSchema, SETTINGS } from './protocol.ts';

export const kindsWithForms = (kit: Kit): Kind[] => [
  ...kindsOf(kit),
  { name: SETTINGS, one: 'game', schema: manifestSchemaOf(kit, (part) => part.settings), template: () => '{}' },
];

export function formSchemaOf({ schema }: Kind): FormSchema {
  return z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      const mark = jsonSchema.pattern?.startsWith('^#') ? { is: 'colour' } : marks.get(zodSchema);
      if (mark) jsonSchema.mark = mark;
    },
  }) as FormSchema;
}
