// The only list of systems, and which of them a game has.
import { z } from 'zod';
import type { Feature, Kind, Kit } from '../../content/kit.ts';
import { manifestSchema } from '../../content/manifest.ts';
import type { System } from '../../content/system.ts';
import { isRecord } from '../../core/data.ts';
import { helpSystem } from '../../systems/help/content/system.ts';
import { hintsSystem } from '../../systems/hints/content/system.ts';
import { journeySystem } from '../../systems/journey/content/system.ts';
import { onlineSystem } from '../../systems/online/content/system.ts';
import { soundSystem } from '../../systems/sound/content/system.ts';
import { tutorialSystem } from '../../systems/tutorial/content/system.ts';
import { labSystem } from '../lab/section.ts';
import { presetsSystem } from '../presets/kind.ts';
import { cardTableSystem } from './card-table.ts';

/** Their hooks are called in this order. */
const SYSTEMS: readonly System[] = [
  cardTableSystem,
  hintsSystem,
  journeySystem,
  helpSystem,
  tutorialSystem,
  soundSystem,
  onlineSystem,
  presetsSystem,
  labSystem,
];

/** The systems that a kit's games can have. */
export const systemsFor = (kit: Kit): System[] => SYSTEMS.filter((system) => system.suits?.(kit) ?? true);

/** The systems that a game has, given its game.jsonc. */
export const systemsUsed = (kit: Kit, manifest?: unknown): System[] =>
  systemsFor(kit).filter(({ name, isOptional }) => !isOptional || (isRecord(manifest) && manifest[name] !== undefined));

export const featuresOf = (kit: Kit): Feature[] => [kit, ...systemsFor(kit)];

/** The kinds that a system brings to a kit's games. Where the kit has one of the same name, that stands. */
export const kindsAdded = (kit: Kit, { kinds = [] }: System): Kind[] =>
  kinds.filter(({ name }) => !kit.kinds?.some((kind) => kind.name === name));

export const kindsOf = (kit: Kit): Kind[] => [
  ...(kit.kinds ?? []),
  ...systemsFor(kit).flatMap((system) => kindsAdded(kit, system)),
];

/** The schema of game.jsonc, with the schema that `sectionOf` gives for the kit and for each system. */
export const manifestSchemaOf = (kit: Kit, sectionOf: (feature: Feature) => z.ZodType = () => z.unknown()) =>
  manifestSchema.extend(Object.fromEntries(featuresOf(kit).map((each) => [each.name, sectionOf(each).optional()])));
