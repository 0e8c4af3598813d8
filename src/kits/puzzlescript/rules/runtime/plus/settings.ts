// The settings in force, in a game whose rules can change them.
import type { Catalogue, Metadata, Twiddles } from '../catalogue.ts';

export const NO_TWIDDLES: Twiddles = {};

export function settingsOf({ metadata }: Catalogue, twiddles: Twiddles): Metadata {
  if (twiddles === NO_TWIDDLES) return metadata;
  const keys = Object.keys(twiddles) as (keyof Twiddles)[];
  return Object.assign({}, metadata, ...keys.map((key) => ({ [key]: twiddles[key] ?? undefined })));
}
