// Fields that several kinds of a journey's content share.
import { z } from 'zod';
import { effectsField } from '../../../content/effects.ts';
import { DRAWN, picture, reference, whole, words } from '../../../content/fields.ts';
import type { Condition } from '../../../core/effects/condition.ts';
import { MOMENTS } from '../rules/book.ts';
import { VOCABULARY } from '../rules/verbs.ts';

const MOST = 1_000_000;

export const amount = () => whole(0, MOST);
export const percentage = () => whole(0, 100);
export const weight = () =>
  whole(0, 1000).default(10).describe('How often it is drawn, beside the others. 0 is never.');
export const level = () =>
  z
    .union([z.string(), whole(1, 100_000)])
    .describe("One of the game's levels or layouts: its id, or its number from 1.");
export const currency = () => reference('currencies');
export const scenery = () => picture().optional().describe('The picture behind its map and its boards.');

const token = () => z.string().regex(/^[a-z][a-z0-9-]*$/, 'Name a token without its dashes, such as "accent".');
const tint = () =>
  z
    .string()
    .regex(
      /^#([0-9a-f]{3}|[0-9a-f]{6}|[0-9a-f]{8})$/i,
      'Write a colour as # and six hex digits, or eight with opacity.',
    );
export const tokens = () => z.record(token(), tint());

/** WebView 51 does not know a colour of eight hex digits. */
function withRgba(colour: string): string {
  if (colour.length < 9) return colour;
  const [red, green, blue, alpha] = Buffer.from(colour.slice(1), 'hex');
  return `rgba(${red},${green},${blue},${Number((alpha / 255).toFixed(3))})`;
}

export const forOldPhones = (colours: Record<string, string>): Record<string, string> =>
  Object.fromEntries(Object.entries(colours).map(([name, colour]) => [name, withRgba(colour)]));

export const named = (text = 'What it does, in a few words.') => ({
  name: words().describe('What players call it.'),
  text: words().optional().describe(text),
  picture: picture(DRAWN.piece).optional().describe('A square icon for it. Default: a medallion.'),
});

const source = z
  .strictObject({
    fact: z.string().describe('As in a condition, such as "board.score".'),
    of: z.string().optional().describe('The thing counted, as in a condition.'),
    percent: whole(1, 10_000).optional().describe('The share of the fact, rounded down. Default: 100.'),
    atMost: whole(1, MOST).optional().describe('The most that the amount can come to.'),
  })
  .meta({ title: 'Source' });

const effect = effectsField(VOCABULARY)
  .element.extend({ from: source.optional().describe('Takes the amount from a fact. "amount" then multiplies it.') })
  .meta({ title: 'Journey effect' });

/** Effects whose amounts are fixed. */
export const fixedEffects = () => effectsField(VOCABULARY);
export const effects = () => z.array(effect).min(1).max(20).describe('What it does, in order.');
/** Effects that may be left out. */
export const someEffects = (description: string) => effects().min(0).optional().describe(description).default([]);

/** One object for every form, so that a mistake is reported at its field. checker.ts sees that the fields go together. */
const conditionSchema: z.ZodType = z
  .strictObject({
    fact: z.string().optional().describe('A counter such as "wins", or a fact of the board such as "board.boonsUsed".'),
    of: z.string().optional().describe('The thing counted, for a fact such as "purse", "option" or "board.made".'),
    atLeast: whole(0, 1000 * MOST)
      .optional()
      .describe('The least that the fact may be. Default: 1, if there is no "atMost".'),
    atMost: whole(0, 1000 * MOST)
      .optional()
      .describe('The most that the fact may be.'),
    get all() {
      return z.array(conditionSchema).min(1).max(20).optional().describe('Conditions that must all hold.');
    },
    get any() {
      return z.array(conditionSchema).min(1).max(20).optional().describe('Conditions of which one must hold.');
    },
    get not() {
      return conditionSchema.optional().describe('A condition that must not hold.');
    },
  })
  .meta({ title: 'Condition' });

export const condition = () => conditionSchema as z.ZodType<Condition>;

export const stars = (usual: string) =>
  z
    .array(condition())
    .length(2)
    .optional()
    .describe(`Two goals, each worth a star beside the one for winning. Default: ${usual}`);

const hook = z
  .strictObject({
    on: z.enum(MOMENTS).describe('The moment at which it acts.'),
    if: condition().optional().describe('It acts only while this holds.'),
    every: whole(1, 999).optional().describe('For "afterMove": after every so many moves.'),
    perBoard: whole(1, 999)
      .optional()
      .describe('The most times on one board. Default: once for "stuck", else no limit.'),
    perJourney: whole(1, 999).optional().describe('The most times in one journey.'),
    effects: effects().optional(),
    percent: whole(-100, 1000).optional().describe('For "prices" and "gains": the change.'),
    currency: currency().optional().describe('For "prices" and "gains": only this currency.'),
  })
  .meta({ title: 'Hook' });

export const hooks = () => z.array(hook).max(20).describe('When it acts, and what it does.');
