// The level on which each piece of content can be seen, for the studio to jump to.
import type { Situation } from '../../../content/situation.ts';
import type { Content } from '../view/content.ts';

export function show(kind: string, id: string, { levels, book }: Content): Situation | undefined {
  const cover = book.covers.findIndex((each) => each.id === id) + 1;
  const hasCover = ({ plan }: Content['levels'][number]): boolean =>
    plan.covered.includes(cover) || (plan.marks ?? []).some(({ spawns }) => spawns?.cover === cover);
  const uses: Record<string, (level: Content['levels'][number]) => boolean> = {
    levels: (level) => level.id === id,
    kinds: (level) => level.kinds.includes(id),
    covers: hasCover,
    blockers: hasCover,
    items: hasCover,
    badges: (level) => level.badges.includes(id),
    boons: (level) => Object.hasOwn(level.boons, id),
    hardships: (level) => level.hardships.includes(id),
  };
  const level = Object.hasOwn(uses, kind) ? levels.find(uses[kind]) : undefined;
  return level && { level: level.id };
}
