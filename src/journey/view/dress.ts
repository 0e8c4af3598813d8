// What the looks in force come to.
import type { Counts } from '../../effects/venue.ts';
import type { Dress } from '../../shell/tabletop.ts';
import { type Book, byId, type Look } from '../rules/book.ts';
import { looksInForce, stopVisited } from '../rules/queries.ts';
import type { Seen } from '../rules/state.ts';

/** Later looks lie over earlier ones. */
export const dressIn = (looks: readonly Look[], backdrop?: string): Dress =>
  looks.reduce<Dress>(
    (dress, look) => ({
      tokens: { ...dress.tokens, ...look.tokens },
      pictures: { ...dress.pictures, ...look.pictures },
      backdrop: look.backdrop ?? dress.backdrop,
    }),
    { tokens: {}, pictures: {}, backdrop },
  );

/** A board is played in front of its stop's or season's scenery, unless a look brings a backdrop. */
export function dressOf(book: Book, ledger: Counts, state?: Seen): Dress {
  const { map } = book;
  const here = state?.match && (map.shape === 'run' ? byId(map.seasons, state.season) : stopVisited({ book, state }));
  return dressIn(looksInForce(book, ledger, state), here?.scenery);
}
