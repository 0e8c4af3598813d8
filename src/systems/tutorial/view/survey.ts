// Run by the build, to learn the levels of a game whose kit does not list them.
import { levelsOf } from '../../../player/progress.ts';
import type { AnyTabletop } from '../../../player/tabletop.ts';

export default (tabletop: AnyTabletop): string[] => levelsOf(tabletop).map(({ id }) => id);
