// Lists the legal moves that are the journey's own, as opposed to those on the game's board.
import { countOf } from '../../../core/effects/venue.ts';
import { byId, MECHANICS, PACES } from './book.ts';
import { hasArrived, type Journey } from './context.ts';
import { canChoose } from './events.ts';
import { canBuyLook, isOwned } from './finds.ts';
import { lessonNow } from './lessons.ts';
import { redealsLeft } from './places.ts';
import { openChambers, openStops } from './route.ts';
import { spotsAhead } from './run-map.ts';
import { obstacleTo, offersNow } from './shops.ts';
import { ARRIVED } from './staging.ts';
import type { Move } from './state.ts';

const CONTINUE: Move = { type: 'continue' };

const subsetsOf = (items: readonly string[]): string[][] =>
  items.reduce<string[][]>((sets, item) => sets.concat(sets.map((set) => set.concat(item))), [[]]);

export const beginning = (trial: string | undefined, omens: string[], boosters: string[]): Move => ({
  type: 'begin',
  ...(trial !== undefined && { trial }),
  omens,
  ...(boosters.length > 0 && { boosters }),
});

/** The boosters in the satchel, which can be chosen in a briefing. */
export function boostersOnOffer(journey: Journey): string[] {
  const { step, satchel } = journey.state;
  if (step.type !== 'briefing' || step.puzzle || !hasArrived(journey, 'boons')) return [];
  return journey.book.boons.filter(({ id, booster }) => booster && countOf(satchel, id) > 0).map(({ id }) => id);
}

function mapMoves(journey: Journey): Move[] {
  const { book, state } = journey;
  const { map } = book;
  const open =
    map.shape === 'run'
      ? spotsAhead(state)
      : openStops(journey, map)
          .concat(openChambers(journey, map))
          .map(({ id }) => id);
  const moves = open.map((to): Move => ({ type: 'go', to }));
  if (map.shape === 'route' && map.stall !== undefined && hasArrived(journey, 'shops')) moves.push({ type: 'stall' });
  return moves.concat({ type: 'finish' });
}

function purchases(journey: Journey): Move[] {
  const offers = offersNow(journey);
  return offers.map((_, offer): Move => ({ type: 'buy', offer })).filter((_, at) => !obstacleTo(journey, offers[at]));
}

function stepMoves(journey: Journey): Move[] {
  const { book, state } = journey;
  const { step } = state;
  switch (step.type) {
    case 'map':
      return mapMoves(journey);
    case 'briefing': {
      const moves: Move[] = book.map.shape === 'route' && !step.puzzle ? [CONTINUE] : [];
      for (const boosters of subsetsOf(boostersOnOffer(journey))) {
        for (const omens of subsetsOf(step.omens))
          moves.push(...[undefined, ...step.trials].map((trial) => beginning(trial, omens, boosters)));
      }
      return moves;
    }
    case 'board':
      return purchases(journey).concat(redealsLeft(journey) > 0 ? [{ type: 'redeal' }] : [], { type: 'giveUp' });
    case 'shop':
      return purchases(journey).concat(CONTINUE);
    case 'choose':
      return step.gains.map((_, gain): Move => ({ type: 'take', gain })).concat(CONTINUE);
    case 'event': {
      const open = byId(book.events, step.event)?.choices.filter((choice) => canChoose(journey, choice)) ?? [];
      return open.length > 0 ? open.map(({ id }) => ({ type: 'choose', choice: id })) : [CONTINUE];
    }
    default:
      return [CONTINUE];
  }
}

/** A run's options are fixed at its outset, and so are lives. The pace can change at any time off the board. */
function optionMoves({ book, state }: Journey): Move[] {
  const isFree =
    state.step.type === 'outset' || (state.step.type === 'map' && book.map.shape === 'route' && state.lives === null);
  const options: Record<string, readonly string[]> = { ...(isFree && book.options), pace: state.daily ? [] : PACES };
  const moves: Move[] = [];
  for (const id of Object.keys(options)) {
    for (const value of options[id]) if (value !== state.options[id]) moves.push({ type: 'option', id, value });
  }
  return moves;
}

function wardrobeMoves(journey: Journey): Move[] {
  const moves: Move[] = [];
  for (const look of hasArrived(journey, 'looks') ? journey.book.looks : []) {
    if (isOwned(journey, look.id)) moves.push({ type: 'wear', look: look.id });
    else if (canBuyLook(journey, look)) moves.push({ type: 'buyLook', look: look.id });
  }
  return moves;
}

export function ownMoves(journey: Journey): Move[] {
  const { state } = journey;
  const moves = stepMoves(journey);
  const lesson = lessonNow(journey);
  if (lesson) moves.push({ type: 'learn', lesson: lesson.id });
  if (state.news.length > 0) moves.push({ type: 'read' });
  if (state.step.type === 'board') return moves;
  const dotted = MECHANICS.filter((system) => countOf(state.ledger, `met.${system}`) === ARRIVED);
  return moves.concat(
    dotted.map((system): Move => ({ type: 'see', system })),
    optionMoves(journey),
    wardrobeMoves(journey),
  );
}
