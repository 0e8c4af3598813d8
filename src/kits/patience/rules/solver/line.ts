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

/** How many steps ahead to look for one that can be made before dealing. */
const AHEAD = 8;

/** Puts moves on the table before those that must be dealt to, where the win allows. A player expects them first. */
export function* tableFirst(start: Seen, line: readonly Step[]): Generator<number, Step[]> {
  const position = copyPosition(start);
  const { stock, waste } = position.piles;
  const isBuried = ({ card }: Step) => stock.includes(card) || waste.slice(0, -1).includes(card);
  const steps = line.slice();
  for (let index = 0; index < steps.length; index++) {
    const work = { steps: 1 };
    const rest = steps.slice(index);
    const winsIfFirst = (step: Step) =>
      !isBuried(step) && movesOf(position, [step].concat(rest.filter((other) => other !== step)), work);
    const sooner = isBuried(rest[0]) ? rest.slice(0, AHEAD).findIndex(winsIfFirst) : -1;
    if (sooner > 0) steps.splice(index, 0, ...steps.splice(index + sooner, 1));
    follow(position, steps[index], []);
    yield work.steps * STEP_WORK;
  }
  return steps;
}
