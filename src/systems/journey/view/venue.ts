// Makes a venue of any tabletop, from its levels, its setup and its outcome, with whatever verbs and facts it has.
import { own } from '../../../core/data.ts';
import { amountOf } from '../../../core/effects/effect.ts';
import type { Modifiers } from '../../../core/effects/venue.ts';
import { upTo } from '../../../core/numbers.ts';
import { Random } from '../../../core/random.ts';
import { countSeats, quietTurn, type Seat } from '../../../core/rules.ts';
import { levelsOf, valuesOf } from '../../../player/progress.ts';
import type { AnyTabletop, Choice } from '../../../player/tabletop.ts';
import type { JourneyVenue } from '../rules/context.ts';
import { isOthersMove } from '../rules/seats.ts';

const PHONE = { width: 360, height: 644 };

export const choiceOf = (
  game: AnyTabletop,
  level: string,
  { options, screen }: Pick<Modifiers, 'options' | 'screen'>,
): Choice => ({
  level,
  options: valuesOf(game.options, options),
  screen,
});

/** The first level as it opens under these options, with the seats that people take. */
export function sampleBoard(game: AnyTabletop, options: Choice['options'] = {}): { state: unknown; people: Seat[] } {
  const choice = choiceOf(game, levelsOf(game)[0].id, { options, screen: PHONE });
  const state = game.rules.start(game.setupFor(choice), quietTurn(Random.seeded('sample')));
  const bots = game.bots?.(choice) ?? [];
  return { state, people: upTo(countSeats(game.rules, state)).filter((seat) => !bots.includes(seat)) };
}

export function venueOf(game: AnyTabletop): JourneyVenue {
  const { rules, verbs = {} } = game;
  const seat = (game.bots && sampleBoard(game).people[0]) ?? 0;
  if (game.venue) return { ...game.venue, seat };
  const venue: JourneyVenue = {
    rules,
    seat,
    isPlain: true,
    setupFor: (level, modifiers) => game.setupFor(choiceOf(game, level, modifiers)),
    act(state, effects, turn) {
      const asPlayer = { seat, random: turn.random, listening: turn.listening, emit: turn.emit.bind(turn) };
      return (
        effects.filter((effect) => own(verbs, effect.verb)?.(state, amountOf(effect), asPlayer) !== false).length > 0
      );
    },
    facts: (state) => game.facts?.(state) ?? {},
    stuck: (state) =>
      game.stuck?.(state) ??
      (!rules.outcome(state) && rules.moves(state, seat).length === 0 && !isOthersMove(venue, state)),
    boonsLeft: () => ({}),
    earned: () => ({}),
  };
  return venue;
}
