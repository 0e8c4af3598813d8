// What to call where the player is, and what it looks like.
import { type Phrase, phrase, worded } from '../../../core/phrase.ts';
import type { AnyTabletop, Level } from '../../../player/tabletop.ts';
import { byId, type Named, type Season } from '../rules/book.ts';
import { type Journey, stopVisited } from '../rules/queries.ts';
import type { Seen } from '../rules/state.ts';

/** A thing's name, followed by its line or another. */
export const described = ({ name, text }: Named, line: Phrase | undefined = text): Phrase =>
  line ? phrase('journey.described', { name: phrase(name), text: worded(line) }) : name;

export const briefingOf = ({ step, match }: Seen) => (step.type === 'briefing' ? step : match?.briefing);

export const levelOf = ({ state }: Journey, kit: AnyTabletop): Level | undefined =>
  byId(kit.levels ?? [], briefingOf(state)?.level);

export const seasonOf = ({ book: { map }, state }: Journey): Season | undefined =>
  map.shape === 'run' ? byId(map.seasons, state.season) : undefined;

export const sceneryOf = (journey: Journey): string | undefined => (stopVisited(journey) ?? seasonOf(journey))?.scenery;

export function nameOfBoard(journey: Journey, kit: AnyTabletop): Phrase {
  const puzzle = byId(journey.book.events, briefingOf(journey.state)?.puzzle?.event);
  return (puzzle ?? stopVisited(journey) ?? levelOf(journey, kit) ?? seasonOf(journey))?.name ?? 'game.title';
}
