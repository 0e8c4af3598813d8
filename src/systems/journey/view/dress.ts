// How a journey looks and sounds at the moment: the looks in force, the scenery and the music.
import type { Counts } from '../../../core/effects/venue.ts';
import type { Ambience, Dress } from '../../../player/tabletop.ts';
import { type Book, byId, type Look } from '../rules/book.ts';
import { looksInForce, stopVisited } from '../rules/queries.ts';
import type { Seen } from '../rules/state.ts';

/** Later looks lie over earlier ones. */
export const dressIn = (looks: readonly Look[], backdrop?: string, tokens: Dress['tokens'] = {}): Dress =>
  looks.reduce<Dress>(
    (dress, look) => ({
      tokens: { ...dress.tokens, ...look.tokens },
      pictures: { ...dress.pictures, ...look.pictures },
      tints: { ...dress.tints, ...look.tints },
      backdrop: look.backdrop ?? dress.backdrop,
    }),
    { tokens, pictures: {}, backdrop },
  );

/** The stop or the season that the player is in. */
function settingOf(book: Book, state: Seen) {
  const { map } = book;
  return map.shape === 'run' ? byId(map.seasons, state.season) : stopVisited({ book, state });
}

/** A board has its stop's colours and its stop's or season's scenery, except where a look brings others. */
export function dressOf(book: Book, ledger: Counts, state?: Seen): Dress {
  const looks = looksInForce(book, ledger, state);
  if (!state?.match) {
    // A run's map has its scenery as the backdrop, which alone reaches past a phone's notch. An icon is no landscape.
    const scenery = state && book.map.shape === 'run' ? settingOf(book, state)?.scenery : undefined;
    return scenery && !scenery.includes(':') ? { ...dressIn(looks), backdrop: scenery } : dressIn(looks);
  }
  return dressIn(looks, settingOf(book, state)?.scenery, stopVisited({ book, state })?.tokens);
}

export const exitOf = (book: Book, ledger: Counts, state?: Seen): Look['leave'] =>
  looksInForce(book, ledger, state).reduce<Look['leave']>((exit, { leave }) => leave ?? exit, undefined);

export function ambienceOf(book: Book, state: Seen): Ambience {
  const { step, match, news } = state;
  const isGift = step.type === 'tale' && step.gains.some(({ amount, kind }) => amount > 0 && kind !== 'curse');
  return {
    music: settingOf(book, state)?.music,
    board: match?.board,
    ending: 'won' in step ? (step.won ? 'won' : 'lost') : undefined,
    sound: news.length > 0 && !match ? 'news' : isGift ? 'gift' : undefined,
  };
}
