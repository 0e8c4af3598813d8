// Which parts bring content to a game.

import { z } from 'zod';
import type { Kind, Kit, Part } from '../../content/kit.ts';
import { manifestSchema } from '../../content/manifest.ts';
import { isRecord } from '../../core/data.ts';
import { journey } from '../../systems/journey/content/part.ts';
import { onlinePart } from '../../systems/online/content/part.ts';
import { soundPart } from '../../systems/sound/content/part.ts';
import { labPart } from '../lab/section.ts';
import { presetsPart } from '../presets/part.ts';

/** Systems that stand beside every kit join the list here. */
export const partsOf = (kit: Kit): readonly Part[] => [
  kit,
  ...(kit.hasVenue ? [journey] : []),
  ...(kit.sounds ? [soundPart] : []),
  ...(kit.bare ? [] : [onlinePart, presetsPart]),
  labPart,
];

/** The parts whose words and styles a game carries, given its game.jsonc. */
export const partsUsed = (kit: Kit, manifest?: unknown): Part[] =>
  partsOf(kit).filter(({ name, isOptional }) => !isOptional || (isRecord(manifest) && manifest[name] !== undefined));

export const kindsOf = (kit: Kit): Kind[] => partsOf(kit).flatMap((part) => part.kinds ?? []);

/** The schema of game.jsonc, with the schema that `sectionOf` gives for each part. */
export const manifestSchemaOf = (kit: Kit, sectionOf: (part: Part) => z.ZodType = () => z.unknown()) =>
  manifestSchema.extend(Object.fromEntries(partsOf(kit).map((part) => [part.name, sectionOf(part).optional()])));
