// Where on a journey each piece of its content can be seen, for the studio to jump to.
import type { Call, Situation } from '../../../content/situation.ts';
import { type Book, byId } from '../rules/book.ts';
import { allStops } from '../rules/route.ts';

function posesFor(kind: string, id: string, { map }: Book): Call[] | undefined {
  const stop = byId(allStops(map), id);
  const offering = (gain: string): Call[] => [
    ['setStep', 'choose'],
    ['addGain', gain, id],
  ];
  switch (kind) {
    case 'events':
      return [['setEvent', id]];
    case 'relics':
      return offering('relic');
    case 'boons':
      return offering('boon');
    case 'shops':
      return [['setShop', id]];
    case 'stops':
    case 'chambers':
      return (
        stop && [
          ['setVisit', id],
          ['setBriefing', stop.level],
        ]
      );
    default:
      return undefined;
  }
}

declare module '../../../content/situation.ts' {
  interface Situation {
    /** Whether it is on a new journey, in place of a level. */
    readonly journey?: boolean;
  }
}

export function show(kind: string, id: string, book: Book | undefined): Situation | undefined {
  const poses = book && posesFor(kind, id, book);
  // A run lays out its map as it leaves the outset, and would lose any other step in doing so.
  return poses && { journey: true, poses: [['setStep', 'map'], ...poses] };
}
