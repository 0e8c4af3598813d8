// How a fitted player goes between a journey's boards: the choices that they see, and the bot that makes them.
import type { Bot } from '../../core/bots/bot.ts';
import { greedyBot, rateMove } from '../../core/bots/greedy.ts';
import { sameData } from '../../core/data.ts';
import { type AnyRules, quietTurn } from '../../core/rules.ts';
import type { AnyTable } from '../../core/table.ts';
import type { AnyTabletop } from '../../player/tabletop.ts';
import type { Move, Seen } from '../../systems/journey/rules/state.ts';
import { type Decision, type Features, FUTURES, Outlook, onBoard } from '../lab/model/features.ts';
import { drawByWeight, type PlayerModel, share } from '../lab/model/model.ts';

export const paceKindOf = (state: unknown): string => (state as Seen).step.type;

/** Reading a banner is no decision. */
export const isChore = (move: unknown): boolean =>
  ['read', 'see', 'learn', 'wear', 'option'].includes((move as Move).type);

function particularsOf({ step, spots }: Seen, move: Move): Features {
  const place = move.type === 'go' && spots.find(({ id }) => id === move.to)?.place;
  if (place) return { [`place.${place}`]: 1 };
  if (move.type === 'begin') return { trial: Number(move.trial !== undefined), omens: move.omens.length };
  if (move.type === 'buy' && step.type === 'shop') return { [`buy.${step.offers[move.offer].sells}`]: 1 };
  if (move.type === 'choose' && step.type === 'event') return { [`choice.${step.event}.${move.choice}`]: 1 };
  return {};
}

/** The ways on from a step between boards, with their features. Moves that no bot should make are left out. */
function waysOn(rules: AnyRules, state: Seen, legal: readonly Move[]): { moves: Move[]; features: Features[] } {
  const turn = quietTurn(FUTURES[0].copy());
  const moves = legal.filter((move) => !isChore(move) && rateMove(rules, state, move, turn) > -Infinity);
  const outlook = new Outlook(rules, state, moves, 0);
  return {
    moves,
    features: moves.map((move, index) => ({ ...outlook.hunchAbout(index), ...particularsOf(state, move) })),
  };
}

/** The player between boards. It is given a journey's rules. */
export function wayfarerBot({ journey }: PlayerModel): Bot {
  return (rules, state, legal, seat, random) => {
    const { moves, features } = waysOn(rules as AnyRules, state as Seen, legal as readonly Move[]);
    const open = moves.length > 0 ? (moves as unknown as typeof legal) : legal;
    if (!journey || moves.length < 2) return greedyBot(rules, state, open, seat, random);
    return share(random) < journey.slips ? random.pick(open) : open[drawByWeight(journey, features, random)];
  };
}

/** Adds a logged move to the decisions made on a board, or to those made between boards. */
export function noteOnJourney(
  tabletop: AnyTabletop,
  table: AnyTable,
  logged: unknown,
  decisions: Record<'board' | 'journey', Decision[]>,
): void {
  const [state, move] = [table.state as Seen, logged as Move];
  const { match, step } = state;
  if (step.type !== 'board') {
    const { moves, features } = waysOn(table.rules, state, table.moves() as Move[]);
    const chosen = moves.findIndex((way) => sameData(way, move));
    if (moves.length > 1 && chosen >= 0) decisions.journey.push({ features, chosen, foreseen: [] });
  } else if (move.type === 'board' && match && !match.stuck) {
    decisions.board.push(...onBoard(tabletop, tabletop.rules, match.board, 0, move.move));
  }
}
