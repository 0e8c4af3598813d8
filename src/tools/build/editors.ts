// JSON Schemas, with which an editor completes, explains and checks content files as they are typed.
import { join } from 'node:path';
import { createScanner } from 'jsonc-parser';
import { z } from 'zod';
import type { Kit } from '../../content/kit.ts';
import { kindsOf, manifestSchemaOf } from './systems.ts';

const FOLDER = '.baize/schemas';

function jsonSchemaOf(schema: z.ZodType): string {
  const json = z.toJSONSchema(schema, { io: 'input', target: 'draft-7', unrepresentable: 'any' });
  if (json.type === 'object') json.properties = { $schema: { type: 'string' }, ...json.properties };
  return `${JSON.stringify({ ...json, allowComments: true, allowTrailingCommas: true }, null, 2)}\n`;
}

/** The schema files of a game's folder, each with its path. */
export function schemaFilesOf(kit: Kit, folder: string): [string, string][] {
  const game = { name: 'game', schema: manifestSchemaOf(kit, (part) => part.settings) };
  return [game, ...kindsOf(kit)].map(({ name, schema }) => [
    join(folder, FOLDER, `${name}.json`),
    jsonSchemaOf(schema),
  ]);
}

/** Points game.jsonc or a content file at its schema. Any other file is given back as it is. */
export function withSchema(path: string, text: string): string {
  const name = path === 'game.jsonc' ? 'game' : /^content\/([^/]+)\/[^/]+\.jsonc$/.exec(path)?.[1];
  if (!name || text.includes('"$schema"')) return text;
  const scanner = createScanner(text, true);
  scanner.scan();
  const after = scanner.getPosition();
  if (text[after - 1] !== '{') return text;
  const address = `${name === 'game' ? './' : '../../'}${FOLDER}/${name}.json`;
  return `${text.slice(0, after)}\n  "$schema": "${address}",${text.slice(after)}`;
}
