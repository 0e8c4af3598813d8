// What a form is made from: the schema of its kind.

import { z } from 'zod';
import { marks, rivals } from '../../content/fields.ts';
import type { Kind, Kit } from '../../content/kit.ts';
import { kindsOf, manifestSchemaOf } from '../build/systems.ts';
import { type FormSchema, SETTINGS } from './protocol.ts';

export const kindsWithForms = (kit: Kit): Kind[] => [
  ...kindsOf(kit),
  { name: SETTINGS, one: 'game', schema: manifestSchemaOf(kit, (part) => part.settings), template: () => '{}' },
];

/** The fields of game.jsonc that a maker seldom needs. Its form has them last. */
const SELDOM = ['version', 'app', 'options', 'pictures', 'order', 'saved', 'renamed', 'id', 'kit', 'format'];

export function formSchemaOf({ name, schema }: Kind): FormSchema {
  const form = z.toJSONSchema(schema, {
    io: 'input',
    unrepresentable: 'any',
    override({ zodSchema, jsonSchema }) {
      const mark = jsonSchema.pattern?.startsWith('^#') ? { is: 'colour' } : marks.get(zodSchema);
      if (mark) jsonSchema.mark = mark;
      if (rivals.has(zodSchema)) jsonSchema.insteadOf = rivals.get(zodSchema)?.name;
    },
  }) as FormSchema;
  if (name !== SETTINGS) return form;
  const fields = Object.entries(form.properties ?? {}).sort(([a], [b]) => SELDOM.indexOf(a) - SELDOM.indexOf(b));
  return { ...form, properties: Object.fromEntries(fields) };
}
