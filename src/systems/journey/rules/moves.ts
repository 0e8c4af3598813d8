// The journey's own moves, which are all but the kit's.
import { countOf } from '../../../core/effects/venue.ts';
import { byId, PACES, SYSTEMS } from './book.ts';
import { canChoose } from './events.ts';
import { canBuyLook, isOwned } from './finds.ts';
import { lessonNow } from './lessons.ts';
import { redealsLeft } from './places.ts';
import { openChambers, openStops } from './route.ts';
import { spotsAhead } from './run-map.ts';
import { obstacleTo } from './shops.ts';
import { ARRIVED } from './staging.ts';
import type { Move } from './state.ts';
import { hasArrived, type Sight } from './walk.ts';

const CONTINUE: Move = { type: 'continue' };

const subsetsOf = (items: readonly string[]): string[][] =>
  items.reduce<string[][]>((sets, item) => sets.concat(sets.map((set) => set.concat(item))), [[]]);

function mapMoves(sight: Sight): Move[] {
  const { book, state } = sight;
  const { map } = book;
  const open =
    map.shape === 'run'
      ? spotsAhead(state)
      : openStops(sight, map)
          .concat(openChambers(sight, map))
          .map(({ id }) => id);
  const moves = open.map((to): Move => ({ type: 'go', to }));
  if (map.shape === 'route' && map.stall !== undefined && hasArrived(sight, 'shops')) moves.push({ type: 'stall' });
  return moves.concat({ type: 'finish' });
}

function stepMoves(sight: Sight): Move[] {
  const { book, state } = sight;
  const { step } = state;
  switch (step.type) {
    case 'map':
      return mapMoves(sight);
    case 'briefing': {
      const moves: Move[] = book.map.shape === 'route' && !step.puzzle ? [CONTINUE] : [];
      for (const omens of subsetsOf(step.omens)) {
        moves.push({ type: 'begin', omens }, ...step.trials.map((trial): Move => ({ type: 'begin', trial, omens })));
      }
      return moves;
    }
    case 'board':
      return redealsLeft(sight) > 0 ? [{ type: 'redeal' }, { type: 'giveUp' }] : [{ type: 'giveUp' }];
    case 'shop': {
      const wares = step.offers.map((_, offer): Move => ({ type: 'buy', offer }));
      return wares.filter((_, index) => !obstacleTo(sight, step.offers[index])).concat(CONTINUE);
    }
    case 'choose':
      return step.gains.map((_, gain): Move => ({ type: 'take', gain })).concat(CONTINUE);
    case 'event': {
      const open = byId(book.events, step.event)?.choices.filter((choice) => canChoose(sight, choice)) ?? [];
      return open.length > 0 ? open.map(({ id }) => ({ type: 'choose', choice: id })) : [CONTINUE];
    }
    default:
      return [CONTINUE];
  }
}

/** A run's options are fixed at its outset, and so are lives. The pace can change at any time off the board. */
function optionMoves({ book, state }: Sight): Move[] {
  const isFree =
    state.step.type === 'outset' || (state.step.type === 'map' && book.map.shape === 'route' && state.lives === null);
  const options: Record<string, readonly string[]> = { ...(isFree && book.options), pace: state.daily ? [] : PACES };
  const moves: Move[] = [];
  for (const id of Object.keys(options)) {
    for (const value of options[id]) if (value !== state.options[id]) moves.push({ type: 'option', id, value });
  }
  return moves;
}

function wardrobeMoves(sight: Sight): Move[] {
  const moves: Move[] = [];
  for (const look of hasArrived(sight, 'looks') ? sight.book.looks : []) {
    if (isOwned(sight, look.id)) moves.push({ type: 'wear', look: look.id });
    else if (canBuyLook(sight, look)) moves.push({ type: 'buyLook', look: look.id });
  }
  return moves;
}

export function ownMoves(sight: Sight): Move[] {
  const { state } = sight;
  const moves = stepMoves(sight);
  const lesson = lessonNow(sight);
  if (lesson) moves.push({ type: 'learn', lesson: lesson.id });
  if (state.news.length > 0) moves.push({ type: 'read' });
  if (state.step.type === 'board') return moves;
  const dotted = SYSTEMS.filter((system) => countOf(state.ledger, `met.${system}`) === ARRIVED);
  return moves.concat(
    dotted.map((system): Move => ({ type: 'see', system })),
    optionMoves(sight),
    wardrobeMoves(sight),
  );
}
