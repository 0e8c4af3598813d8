// Going through a place, one block after another. A route's stop is a place too: a board, and then perhaps an event.
import type { Effect } from '../../../core/effects/effect.ts';
import { countOf } from '../../../core/effects/venue.ts';
import { upTo } from '../../../core/numbers.ts';
import { type Block, byId, type Named, type Stop } from './book.ts';
import { add, drawsFor, hasArrived, type Journey, type Walk } from './context.ts';
import { afterPuzzle, drawEvent } from './events.ts';
import { recordAt, stopVisited } from './route.ts';
import { climbAt, enterSeason, levelAt, mechanicOf, spotsAhead } from './run-map.ts';
import { stock } from './shops.ts';
import type { Briefing, Gain, Step } from './state.ts';
import { drawSome, relicsAbout, runOwn } from './verbs.ts';

/** One of a stop's levels or sets of pieces. It is drawn anew after each try, but not by backing out and coming again. */
function drawForTry<T>(journey: Journey, { id }: Stop, purpose: string, choices: readonly T[]): T {
  const { wins, failures } = recordAt(journey, id);
  return drawsFor(journey, purpose, id, wins, failures).pick(choices);
}

function boardAt(journey: Journey, stop: Stop): Block {
  const { levels, onReturn } = stop;
  const level = levels ? drawForTry(journey, stop, 'level', levels) : stop.level;
  const times = Math.min(recordAt(journey, stop.id).wins, onReturn?.times ?? 0);
  const effects = ([] as Effect[]).concat(...upTo(times).map(() => onReturn?.effects ?? []));
  return { block: 'board', level, effects };
}

/** The stop, chamber or place that is being visited, with its blocks. */
export function placeVisited(journey: Journey): (Named & { blocks: readonly Block[] }) | undefined {
  const { book, state } = journey;
  if (book.map.shape === 'run') return byId(book.map.places, byId(state.spots, state.visit?.at)?.place);
  const stop = stopVisited(journey);
  if (!stop) return undefined;
  const isFirstWin = stop.beside === undefined && recordAt(journey, stop.id).wins === 1;
  const event: Block = { block: 'event', chance: isFirstWin ? book.map.eventChance : 0 };
  return { ...stop, blocks: [boardAt(journey, stop), event] };
}

function brief(journey: Journey, block: Block & { block: 'board' }): Briefing {
  const { book, state } = journey;
  const at = state.visit?.at ?? '';
  const spot = byId(state.spots, at);
  const season = book.map.shape === 'run' ? byId(book.map.seasons, state.season) : undefined;
  const level = block.level ?? (season && spot ? levelAt(journey, season, spot) : '');
  const effects = (season && spot ? climbAt(journey, season, spot.row) : []).concat(block.effects ?? []);
  const { wins, failures } = recordAt(journey, at);
  const random = drawsFor(journey, 'briefing', at, wins, failures);
  const fitting = book.trials.filter(({ levels }) => !levels || levels.includes(level));
  const isOffered =
    drawsFor(journey, 'trials', at, state.visit?.block, failures).below(100) < (book.offers.trialChance ?? 100);
  // A stop that is won offers no more trials, or an easy one could be played for boons without end.
  const trials =
    hasArrived(journey, 'trials') && wins === 0 && isOffered ? drawSome(fitting, book.offers.trials, random) : [];
  const omens = hasArrived(journey, 'omens')
    ? drawSome(book.omens, book.offers.omens + Number(!!block.omen), random)
    : [];
  const imposed = block.omen ? omens.shift() : undefined;
  const stop = stopVisited(journey);
  const pieces = stop?.pieces && { pieces: drawForTry(journey, stop, 'pieces', stop.pieces) };
  return { type: 'briefing', level, effects, trials, omens, imposed, ...pieces };
}

/** The step that a block leads to. Nothing, if its mechanic has yet to arrive or it has nothing to offer. */
function stepFor(walk: Walk, place: Named, block: Block): Step | undefined {
  const { book, state } = walk;
  const system = mechanicOf(block);
  if (system && !hasArrived(walk, system)) return undefined;
  const random = drawsFor(walk, 'block', state.visit?.at, state.visit?.block);
  switch (block.block) {
    case 'board':
      return brief(walk, block);
    case 'shop': {
      const shop = byId(book.shops, block.shop);
      return shop && stock(walk, shop);
    }
    case 'choose': {
      const kind = block.from === 'boons' ? 'boon' : 'relic';
      const ids = drawSome<Named>(kind === 'boon' ? book.boons : relicsAbout(walk), block.count, random);
      return ids.length > 0 ? { type: 'choose', gains: ids.map((id) => ({ kind, id, amount: 1 })) } : undefined;
    }
    case 'event': {
      const event = random.chance(block.chance ?? 100, 100) ? drawEvent(walk, block.from) : undefined;
      return event === undefined ? undefined : { type: 'event', event };
    }
    default: {
      const gains: Gain[] = [];
      runOwn(walk, block.effects, gains);
      const text = (block.block === 'gift' ? block.text : undefined) ?? place.text;
      return { type: 'tale', name: place.name, text, picture: place.picture, gains };
    }
  }
}

export function endJourney(walk: Walk, won: boolean): void {
  if (won) add(walk, 'journeys');
  walk.state.step = { type: 'end', won };
}

/** Goes back to the map: the next season's, if the great board is behind, and after the last season to the end. */
export function leavePlace(walk: Walk): void {
  const { book, state } = walk;
  Object.assign(state, { step: { type: 'map' }, visit: undefined, match: undefined });
  if (book.map.shape !== 'run' || spotsAhead(state).length > 0) return;
  const next = book.map.seasons[book.map.seasons.findIndex(({ id }) => id === state.season) + 1];
  if (next) enterSeason(walk, book.map, next);
  else endJourney(walk, true);
}

/** Continues a visit from this block, passing over any that lead to no step. */
export function enterBlock(walk: Walk, at: string, first: number): void {
  const { state } = walk;
  state.match = undefined;
  for (let block = first; ; block++) {
    state.visit = { at, block };
    const place = placeVisited(walk);
    if (!place || block >= place.blocks.length) break;
    const step = stepFor(walk, place, place.blocks[block]);
    if (!step) continue;
    state.step = step;
    return;
  }
  leavePlace(walk);
}

export function goTo(walk: Walk, at: string): void {
  if (walk.book.map.shape === 'run') walk.state.path.push(at);
  enterBlock(walk, at, 0);
}

export function nextBlock(walk: Walk): void {
  const { visit } = walk.state;
  if (visit) enterBlock(walk, visit.at, visit.block + 1);
  else leavePlace(walk);
}

/** A lost board in a run is dealt again while lives last. On a route the player may go elsewhere first. */
export function leaveResult(walk: Walk, isWon: boolean): void {
  const { book, state } = walk;
  const puzzle = state.match?.briefing.puzzle;
  state.match = undefined;
  const tale = puzzle && afterPuzzle(walk, puzzle, isWon);
  if (tale) state.step = tale;
  else if (isWon || puzzle) nextBlock(walk);
  else if (state.lives === 0) endJourney(walk, false);
  else if (book.map.shape === 'run' && state.visit) enterBlock(walk, state.visit.at, state.visit.block);
  else leavePlace(walk);
}

export const redealsLeft = ({ book, state }: Journey): number =>
  book.map.shape === 'run' ? Math.max(0, book.map.redeals - countOf(state.tally, 'redeals')) : 0;
