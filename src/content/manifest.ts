// game.jsonc: the fields that every game has, whatever its kit.
import { z } from 'zod';
import { own } from '../core/data.ts';
import type { Report } from './diagnostics.ts';
import { id, picture, words } from './fields.ts';
import type { Thing } from './kit.ts';
import { languageCode } from './language-code.ts';
import { quote, suggest } from './names.ts';

export const MANIFEST = 'game.jsonc';
/** The version of the content files' format. It rises only if old files would be misread. */
export const FORMAT = 1;

const credit = z.strictObject({
  what: z.string().min(1).describe('The work, such as "Tile pictures".'),
  by: z.string().min(1).describe('Who made it.'),
  licence: z.string().optional().describe('Its licence, such as "CC BY 4.0".'),
  address: z.string().optional().describe('Where it came from. It is shown as text, never as a link.'),
});

export const appSchema = z.strictObject({
  id: z
    .string()
    .max(150)
    .regex(
      /^[a-z]\w*(\.[a-z]\w*)+$/i,
      'Write words with dots between, each starting with a letter: "org.example.reef".',
    )
    .optional()
    .describe("What phones and desktops know the app by. Never change it. Default: made from the game's first id."),
  name: z.string().trim().min(1).max(50).optional().describe('A shorter title, to go under the icon.'),
  author: z.string().trim().min(1).optional().describe('Who publishes the app.'),
});

const renames = (what: string) => z.record(z.string(), z.string()).default({}).describe(`${what}: "old": "new".`);

export const manifestSchema = z.strictObject({
  format: z
    .literal(FORMAT)
    .default(FORMAT)
    .describe('The version of the format that these files are written in. A newer one than Baize knows is refused.'),
  kit: z.string().describe('The kind of game.'),
  id: id().describe('Saves are kept under this name. To change it, list the old one in renamed.game.'),
  version: z
    .string()
    .regex(/^\d+(\.\d+){0,2}([-+][\w.-]+)?$/, 'Write a version as numbers with dots, such as "1.0.0".')
    .default('1.0.0')
    .describe("The game's own version."),
  title: words().describe("The game's name."),
  tagline: words().default('').describe('A line under the title.'),
  language: z
    .string()
    .refine(languageCode, 'Write the code of a language, such as "en" or "pt-BR".')
    .default('en')
    .describe('The language that the content files are written in.'),
  icon: picture().optional().describe("The picture in the browser's tab, and the icon of an app."),
  cover: picture().optional().describe('The picture on the title screen.'),
  pictures: z.array(picture(Infinity)).default([]).describe("Iconify pictures that only the game's own code asks for."),
  credits: z
    .array(credit)
    .default([])
    .describe('What the Credits screen lists. Icon sets and installed fonts are credited without being listed.'),
  app: appSchema.optional().describe('What "baize package" calls the app.'),
  options: z
    .record(z.string(), z.union([z.string(), z.number().transform(String)]))
    .optional()
    .describe(
      'Choices that players are not offered, each with the value that it keeps, such as "difficulty": "normal".',
    ),
  order: z
    .record(z.string(), z.array(z.string()))
    .optional()
    .describe('For a kind of content whose files have no "order": its ids, in order. Any others follow, by their ids.'),
  saved: z.record(id(), z.json()).default({}).describe("The game's own saved fields, each with its default."),
  renamed: z
    .strictObject({
      game: z.array(id()).default([]).describe("The game's earlier ids."),
      levels: renames('Levels whose ids have changed'),
      fields: renames('Saved fields whose names have changed'),
    })
    .prefault({})
    .describe('Old names, so that saves follow a change of name.'),
});

export type Manifest = z.infer<typeof manifestSchema>;

/** Where a chain of renames ends. Nothing, if it goes round. */
function lastName(renames: Record<string, string>, first: string): string | undefined {
  const seen = new Set<string>();
  for (let name = first; !seen.has(name); name = renames[name]) {
    if (own(renames, name) === undefined) return name;
    seen.add(name);
  }
  return undefined;
}

export function checkRenames({ value: { id, renamed, saved }, at }: Thing<Manifest>, report: Report): void {
  const same = renamed.game.indexOf(id);
  if (same >= 0) report.error(at(['renamed', 'game', same]), "This is the game's id now. List only its earlier ids.");
  for (const group of ['levels', 'fields'] as const) {
    for (const old of Object.keys(renamed[group])) {
      const place = at(['renamed', group, old]);
      const now = lastName(renamed[group], old);
      if (now === undefined) report.error(place, 'These renames go round in a circle. Remove the oldest.');
      else if (group === 'levels') continue;
      else if (Object.hasOwn(saved, old))
        report.error(place, `${quote(old)} is still in "saved". Remove one of the two.`);
      else if (!Object.hasOwn(saved, now)) {
        report.error(
          place,
          `There is no field ${quote(now)} in "saved".${suggest(now, Object.keys(saved)) || ' Add it.'}`,
        );
      }
    }
  }
}
