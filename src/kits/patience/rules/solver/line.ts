// Turns the search's steps into moves by playing them through the real rules, and shortens the win on the way.
import { type CardMove, DRAW, isWon, refusalOf, transfer } from '../moves.ts';
import { playMove } from '../play.ts';
import { copyPosition, kindOf, type Position, pilesOf, pileWith, type Seen, topOf } from '../position.ts';
import { DRAWN, type Step } from './space.ts';

/** A step through the real rules takes about as long as this many moves of the search. */
const STEP_WORK = 6;

function attempt(position: Position, move: CardMove, moves: CardMove[]): boolean {
  if (refusalOf(position, move)) return false;
  playMove(position, move);
  moves.push(move);
  return true;
}

function dealTo(position: Position, card: number, moves: CardMove[]): boolean {
  const { stock, waste } = position.piles;
  // Two passes show every card that can be shown.
  for (let left = 2 * (stock.length + waste.length + 1); topOf(waste) !== card; left--)
    if (left === 0 || !attempt(position, DRAW, moves)) return false;
  return true;
}

/** The pile that a step means. If its empty pile has been taken, another of that kind will do. */
function targetOf({ game, piles }: Seen, onto: Step['onto']): string | undefined {
  const { all } = pilesOf(game);
  if (typeof onto === 'number') return all.find((pile) => topOf(piles[pile]) === onto);
  const kind = kindOf(onto);
  if (kind === 'foundation' || piles[onto].length === 0) return onto;
  return all.find((pile) => kindOf(pile) === kind && piles[pile].length === 0);
}

/** Plays a step, adding its moves to `moves`. False if the rules refuse it. */
export function follow(position: Position, { card, onto }: Step, moves: CardMove[]): boolean {
  if (card === DRAWN) return attempt(position, DRAW, moves);
  const to = targetOf(position, onto);
  if (to === undefined) return false;
  let from = pileWith(position, card);
  if (from === 'stock' || from === 'waste') {
    if (position.game.dealsTo !== 'waste' || !dealTo(position, card, moves)) return false;
    from = 'waste';
  }
  const cards = position.piles[from];
  return attempt(position, transfer(from, to, cards.length - cards.indexOf(card)), moves);
}

/** The moves that some steps come to, if they win. `work.steps` counts those played. */
export function movesOf(start: Seen, steps: readonly Step[], work = { steps: 0 }): CardMove[] | undefined {
  const position = copyPosition(start);
  const moves: CardMove[] = [];
  for (const step of steps) {
    work.steps++;
    if (!follow(position, step, moves)) return undefined;
  }
  return isWon(position) ? moves : undefined;
}

/** Ways to do without the first step: its card stays until its next move, or goes there at once, or never moves. */
function shorterWays(steps: readonly Step[]): Step[][] {
  const { card } = steps[0];
  const next = card === DRAWN ? -1 : steps.findIndex((step, index) => index > 0 && step.card === card);
  if (next < 0) return [];
  const neither = steps.filter((_, index) => index !== 0 && index !== next);
  return [neither, steps.slice(1), [steps[next]].concat(neither)];
}

/** Takes out detours until none is left. It yields now and then, with the work done since it last did. */
export function* shorten(start: Seen, line: readonly Step[]): Generator<number, Step[]> {
  let steps = line.slice();
  for (let before = Infinity; steps.length < before;) {
    const position = copyPosition(start);
    before = steps.length;
    for (let index = 0; index < steps.length;) {
      const work = { steps: 1 };
      const shorter = shorterWays(steps.slice(index)).find((way) => movesOf(position, way, work));
      if (shorter) steps = steps.slice(0, index).concat(shorter);
      else follow(position, steps[index++], []);
      yield work.steps * STEP_WORK;
    }
  }
  return steps;
}

/** How many draws bring each card of the stock and waste to the top of the waste. */
function drawsToEach(start: Seen): Map<number, number> {
  const position = copyPosition(start);
  const { stock, waste } = position.piles;
  const draws = new Map(stock.concat(waste).map((card) => [card, Infinity]));
  for (let drawn = 0; drawn <= 2 * (draws.size + 1); drawn++) {
    const top = topOf(position.piles.waste);
    if (top !== undefined && draws.get(top) === Infinity) draws.set(top, drawn);
    if (!attempt(position, DRAW, [])) break;
  }
  return draws;
}

/** The steps that might be made with fewer draws than the first needs, the nearest first. */
function nearerSteps(position: Seen, steps: readonly Step[]): Step[] {
  const draws = drawsToEach(position);
  const distance = ({ card }: Step) => draws.get(card) ?? 0;
  const isFirstOfCard = (step: Step) => steps.find(({ card }) => card === step.card) === step;
  return steps
    .filter((step) => distance(step) < distance(steps[0]) && targetOf(position, step.onto) && isFirstOfCard(step))
    .sort((one, other) => distance(one) - distance(other) || steps.indexOf(one) - steps.indexOf(other));
}

/**
 * Makes each step as soon as the win allows, with moves on the table before any that must be dealt to. The search takes
 * cards from the stock in any order, so without this a hint would deal past a card and come round again for it.
 */
export function* nearestFirst(start: Seen, line: readonly Step[]): Generator<number, Step[]> {
  const position = copyPosition(start);
  const made: Step[] = [];
  for (let rest = line.slice(); rest.length > 0; rest.shift()) {
    for (const step of nearerSteps(position, rest)) {
      const work = { steps: 1 };
      const reordered = [step].concat(rest.filter((other) => other !== step));
      const wins = movesOf(position, reordered, work);
      yield work.steps * STEP_WORK;
      if (!wins) continue;
      rest = reordered;
      break;
    }
    follow(position, rest[0], []);
    made.push(rest[0]);
    yield STEP_WORK;
  }
  return made;
}
