// The bots that a player meets on a journey. They think about the game's own board, as they do in free play.
import type { Thinker } from '../../../core/bots/thinker.ts';
import { upTo } from '../../../core/numbers.ts';
import type { Random } from '../../../core/random.ts';
import { suggestion } from '../../../core/referee.ts';
import type { Seat } from '../../../core/rules.ts';
import { type AnyTable, Table } from '../../../core/table.ts';
import type { AnyTabletop } from '../../../player/tabletop.ts';
import type { JourneyVenue } from '../rules/context.ts';
import { swapSeat } from '../rules/seats.ts';
import type { Seen } from '../rules/state.ts';
import { choiceOf } from './venue.ts';

/** Each board may have a different number of seats, so bots are given all that any game could have. */
const BOTS = upTo(64).slice(1);

export function botsOf(game: AnyTabletop, venue: JourneyVenue): Pick<AnyTabletop, 'bots' | 'thinker'> {
  if (!venue.rules.seats) return {};
  const thinker = (journey: AnyTable, outerSeat: Seat, random: Random) => {
    const { board, briefing, modifiers } = (journey.state as Seen).match as NonNullable<Seen['match']>;
    const rules = Object.assign(Object.create(venue.rules), { start: () => board });
    const table: AnyTable = Table.start(rules, null, { seed: `${random.word()}` });
    const seat = swapSeat(venue, outerSeat);
    const think = game.thinker?.(choiceOf(game, briefing.level, modifiers))?.(table, seat, random);
    return () => {
      const move = think ? think() : suggestion(table, seat);
      return move === undefined ? undefined : { type: 'board', move };
    };
  };
  return { bots: () => BOTS, thinker: () => thinker as unknown as Thinker };
}
