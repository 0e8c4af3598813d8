// Fields with a meaning beyond their type. A schema marks them, and the build then checks and gathers them by itself.
// Each may be wrapped as usual: `picture().optional().describe('...')`.
import { z } from 'zod';
import { ID } from './names.ts';

export type Mark =
  | { readonly is: 'words'; readonly placeholders: readonly string[] }
  | { readonly is: 'picture'; readonly side: number }
  | { readonly is: 'reference'; readonly kind: string };

export const marks = z.registry<Mark>();

function marked(mark: Mark): z.ZodString {
  const schema = z.string();
  marks.add(schema, mark);
  return schema;
}

/**
 * A name or a line that a player sees. The file holds the text, and the kit is given its key, such as
 * `content.layouts.turtle.name`, which is a `Phrase` that other languages can translate. Name any `{placeholders}`
 * that the kit will fill. The schema sees only the key, so give it no limits.
 */
export const words = (...placeholders: string[]) => marked({ is: 'words', placeholders });

/** The longest side, in a screen's own pixels, at which each sort of picture is drawn. */
export const DRAWN = { piece: 256, illustration: 640, card: 1024, screen: 2048, map: 4096 } as const;

/**
 * A picture: a file in `images/` without its ending, or `set:icon` from Iconify. It is `data.pictures[value]`.
 * A bitmap is scaled down to the largest `side` among the fields that name it.
 */
export const picture = (side: number = DRAWN.screen) => marked({ is: 'picture', side });

/** The id of a file in `content/<kind>/`. It may also be the key of a record. */
export const reference = (kind: string) => marked({ is: 'reference', kind });

export const rivals = z.registry<{ readonly name: string }>();

/** For a field that may not be given together with the one named. In a form, filling either clears the other. */
export function insteadOf<Field extends z.ZodType>(name: string, field: Field): Field {
  rivals.add(field, { name });
  return field;
}

/** A name that a file gives to something of its own. */
export const id = () =>
  z.string().refine((text) => ID.test(text), 'Use only letters, digits, "-" and "_", and at most 80 of them.');

export const colour = () =>
  z.string().regex(/^#([0-9a-fA-F]{3}){1,2}$/, 'Write a colour as # and six hex digits, such as "#2a7d52".');

/** A whole number, limits included. */
export const whole = (least: number, most: number) => z.int().min(least).max(most);
