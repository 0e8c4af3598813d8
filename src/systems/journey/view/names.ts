// What to call where the player is, and what it looks like.
import { type Condition, type Limit, wordsOf } from '../../../core/effects/condition.ts';
import { type Phrase, phrase, type Wording, worded } from '../../../core/phrase.ts';
import type { AnyTabletop, Level } from '../../../player/tabletop.ts';
import { type Book, byId, type Named, type Season, type Stop } from '../rules/book.ts';
import { splitKey } from '../rules/context.ts';
import { type Journey, stopVisited } from '../rules/queries.ts';
import { allStops } from '../rules/route.ts';
import type { Offer, Seen } from '../rules/state.ts';

type Game = { readonly book: Book; readonly kit?: AnyTabletop };

/** A thing's name, followed by its line or another. */
export const described = ({ name, text }: Named, line: Phrase | undefined = text): Phrase =>
  line ? phrase('journey.described', { name: phrase(name), text: worded(line) }) : name;

export const nameOfMoves = ({ amount = 0 }: Offer): Wording => phrase('journey.shop.moreMoves', { count: amount });

export const briefingOf = ({ step, match }: Seen) => (step.type === 'briefing' ? step : match?.briefing);

export const levelOf = ({ state }: Journey, kit: AnyTabletop): Level | undefined =>
  byId(kit.levels ?? [], briefingOf(state)?.level);

export const seasonOf = ({ book: { map }, state }: Journey): Season | undefined =>
  map.shape === 'run' ? byId(map.seasons, state.season) : undefined;

export const sceneryOf = (journey: Journey): string | undefined => (stopVisited(journey) ?? seasonOf(journey))?.scenery;

/** A stop with no file goes by its level's name, or else by its number. */
export function nameOfStop({ book, kit }: Game, stop: Stop): Wording {
  const name = stop.name || byId(kit?.levels ?? [], stop.level)?.name;
  return name ? worded(name) : phrase('journey.stop', { number: allStops(book.map).indexOf(stop) + 1 });
}

/** What a limit is `of`. */
function nameOfSubject(game: Game, { fact, of = '' }: Limit): Wording {
  const { book, kit } = game;
  const [scope, name] = splitKey(fact);
  if (name) return phrase(book.watched?.[`board.${name}.${of}`] ?? of);
  if (scope === 'option' || scope === 'winsWith') {
    const [option, value] = splitKey(of);
    return worded(byId(byId(kit?.options ?? [], option)?.values ?? [], value)?.name ?? { text: value });
  }
  const stop = scope === 'cleared' && byId(allStops(book.map), of);
  if (stop) return nameOfStop(game, stop);
  const things: Record<string, readonly Named[]> = {
    found: book.relics,
    rank: book.upgrades,
    omen: book.omens,
    winsUnder: book.omens,
  };
  return phrase(byId(things[scope] ?? book.currencies, of)?.name ?? '');
}

/** A condition in words, starting in lower case. */
export const words = (game: Game, condition: Condition): Phrase =>
  wordsOf(condition, (limit) => nameOfSubject(game, limit));

export function nameOfBoard(journey: Journey, kit: AnyTabletop): Phrase {
  const puzzle = byId(journey.book.events, briefingOf(journey.state)?.puzzle?.event);
  const stop = stopVisited(journey);
  if (stop && !puzzle) return nameOfStop({ book: journey.book, kit }, stop);
  return (puzzle ?? levelOf(journey, kit) ?? seasonOf(journey))?.name ?? 'game.title';
}
