// What to call where the player is, and what it looks like.
import { type Phrase, phrase, worded } from '../../../core/phrase.ts';
import type { AnyTabletop, Level } from '../../../player/tabletop.ts';
import { byId, type Named, type Season } from '../rules/book.ts';
import { type Sight, stopVisited } from '../rules/queries.ts';
import type { Seen } from '../rules/state.ts';

/** A thing's name, followed by its line or another. */
export const described = ({ name, text }: Named, line: Phrase | undefined = text): Phrase =>
  line ? phrase('journey.described', { name: phrase(name), text: worded(line) }) : name;

export const briefingOf = ({ step, match }: Seen) => (step.type === 'briefing' ? step : match?.briefing);

export const levelOf = ({ state }: Sight, kit: AnyTabletop): Level | undefined =>
  byId(kit.levels ?? [], briefingOf(state)?.level);

export const seasonOf = ({ book: { map }, state }: Sight): Season | undefined =>
  map.shape === 'run' ? byId(map.seasons, state.season) : undefined;

export const sceneryOf = (sight: Sight): string | undefined => (stopVisited(sight) ?? seasonOf(sight))?.scenery;

export function nameOfBoard(sight: Sight, kit: AnyTabletop): Phrase {
  const puzzle = byId(sight.book.events, briefingOf(sight.state)?.puzzle?.event);
  return (puzzle ?? stopVisited(sight) ?? levelOf(sight, kit) ?? seasonOf(sight))?.name ?? 'game.title';
}
