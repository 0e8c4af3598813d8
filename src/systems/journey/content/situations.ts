// Where on a journey each piece of its content can be seen, for the studio to jump to.
import type { Call, Situation } from '../../../content/situation.ts';
import { own } from '../../../core/data.ts';
import { type Book, byId, type Named, type Ware } from '../rules/book.ts';
import { allStops } from '../rules/route.ts';
import type { Gain } from '../rules/state.ts';

/** What a player is offered as a gain, by its kind of content. */
const GAINS: Record<string, Gain['kind']> = {
  relics: 'relic',
  boons: 'boon',
  upgrades: 'upgrade',
  curses: 'curse',
  currencies: 'currency',
};

/** A ware that is drawn at random is shown as one that it could be. */
function stocking(book: Book, { sells, what, price, currency }: Ware, index: number): Call[] {
  const pool = sells === 'boon' ? book.boons : sells === 'relic' ? book.relics : [{ id: '' }];
  const id = what ?? pool[index % pool.length]?.id;
  return id === undefined ? [] : [['addOffer', sells, id, price, currency]];
}

/** For what has no screen to itself: its name and its text, as a tale. */
function telling(thing: Named | undefined): Call[] | undefined {
  return thing && [thing.text ? ['setTale', thing.name, thing.text] : ['setTale', thing.name]];
}

function posesFor(kind: string, id: string, book: Book): Call[] | undefined {
  const { map } = book;
  const gain = own(GAINS, kind);
  const stop = byId(allStops(map), id);
  if (gain)
    return [
      ['setStep', 'choose'],
      ['addGain', gain, id],
    ];
  switch (kind) {
    case 'events':
      return [['setEvent', id]];
    case 'shops':
      return [
        ['setShop', id],
        ...(byId(book.shops, id)?.wares ?? []).flatMap((ware, index) => stocking(book, ware, index)),
      ];
    case 'trials':
    case 'omens':
      return [
        ['setBriefing', book.levels[0]],
        ['setOffered', kind, id, true],
      ];
    case 'looks':
      return [
        ['setLedger', `wearing.${id}`, 1],
        ['setBriefing', book.levels[0]],
      ];
    case 'deeds':
      return telling(byId(book.deeds, id));
    case 'lessons':
      return book.lessons.filter((lesson) => lesson.id === id).map(({ text }) => ['setTale', text]);
    case 'seasons':
      return [
        ['setSeason', id],
        ['setStep', 'map'],
      ];
    case 'places':
      return map.shape === 'run' ? telling(byId(map.places, id)) : undefined;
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
  // A look is seen best on a board.
  const moves = kind === 'looks' ? [{ move: { type: 'begin', omens: [] } }] : undefined;
  // A run lays out its map as it leaves the outset, and would lose any other step in doing so.
  return poses && { journey: true, poses: [['setStep', 'map'], ...poses], moves };
}
