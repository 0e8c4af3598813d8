// A layout's shapes, and the window in which the studio shows each.
import type { Situation } from '../../../content/situation.ts';
import { sameData } from '../../../core/data.ts';
import type { GameData } from '../../../player/game-data.ts';
import type { Content } from './content.ts';

export const SCREEN_OF_SHAPE = { usual: '800x860', tall: 'tall', wide: 'wide' };

/** A layout that has several shapes is shown in a window that plays the one that was changed. */
export function showLayout(id: string, data: GameData, before?: GameData): Situation {
  const [now, old] = [data, before].map((each) =>
    (each?.content as Content | undefined)?.layouts.find((layout) => layout.id === id),
  );
  if (!old || !(now?.tall || now?.wide)) return { level: id };
  const changed = (['usual', 'tall', 'wide'] as const).find((shape) => !sameData(now[shape], old[shape]));
  return changed ? { level: id, screen: SCREEN_OF_SHAPE[changed] } : { level: id };
}
