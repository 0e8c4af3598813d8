// How a maker's own How to play plugs into the toolchain.
import { z } from 'zod';
import { picture, words } from '../../../content/fields.ts';
import { defineSystem } from '../../../content/system.ts';
import type { Guidebook } from '../view/chapters.ts';

const block = z
  .strictObject({
    text: words().optional().describe('A paragraph. **Bold** and *italic* work, and \\n breaks a line.'),
    picture: picture().optional().describe('Shown beside the text.'),
    faces: z.array(z.string()).max(12).optional().describe("Names of the board's faces, shown beside the text."),
    generated: z
      .string()
      .optional()
      .describe('In place of text: the paragraphs of a generated chapter, by the key of its title.'),
  })
  .refine(({ text, generated }) => (text === undefined) !== (generated === undefined), 'Give "text" or "generated".');

const chapter = z.strictObject({
  title: words().describe('Its heading, which the contents page lists.'),
  blocks: z.array(block).min(1).max(200).describe('In order.'),
});

export const helpSystem = defineSystem({
  name: 'help',
  suits: (kit) => !kit.bare,
  isOptional: true,
  settings: z.strictObject({
    chapters: z.array(chapter).min(1).max(50).describe('In order.'),
    keepsRest: z.boolean().default(true).describe('Whether the generated chapters that no block names follow these.'),
  }),
  words: new URL('../view/words.jsonc', import.meta.url),
  styles: [new URL('../view/help.css', import.meta.url)],
  page: 'systems/help/view/page.tsx',

  assemble({ settings: { value, at } }) {
    const asked = value.chapters.flatMap(({ blocks }, chapter) =>
      blocks.flatMap(({ generated }, block) =>
        generated ? [{ key: generated, place: at(['chapters', chapter, 'blocks', block, 'generated']) }] : [],
      ),
    );
    return { data: value satisfies Guidebook, asked };
  },
});
