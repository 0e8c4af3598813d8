// What boons, relics and omens can do to a game, and the facts that goals can ask about.
import type { Turn } from 'baize';
import { type Game, isClearing, MOST_CARDS, UNLIMITED } from './game.ts';
import { MOST } from './game-faults.ts';
import { isCovered, isWon, refusalOf, transfer } from './moves.ts';
import { carry, settle, turnWasteOver } from './play.ts';
import { copyPosition, countIn, heightOf, pilesOf } from './position.ts';
import { countHome, takeStock, watcherFor } from './rules.ts';
import type { Event, State, View } from './state.ts';

/** Each gives whether it did anything. Those that change the rules work before the deal too, which is then proved under them. */
type Verb = (state: State, amount: number, turn: Turn<Event>) => boolean;

const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(most, value));

function changeRule<Rule extends keyof Game>(state: State, rule: Rule, value: Game[Rule]): boolean {
  if (state.game[rule] === value) return false;
  state.game = { ...state.game, [rule]: value };
  return true;
}

const addCells: Verb = (state, amount) => {
  const { game, piles } = state;
  const held = pilesOf(game).cell.map((cell) => piles[cell]);
  const filled = held.filter((cards) => cards.length > 0);
  const cells = clamp(game.cells + amount, state.deal === 0 ? game.filledCells : filled.length, MOST.cells);
  if (isClearing(game) || !changeRule(state, 'cells', cells)) return false;
  const kept = amount < 0 ? filled : held;
  for (const cell of pilesOf(game).cell) delete piles[cell];
  for (const [index, cell] of pilesOf(state.game).cell.entries()) piles[cell] = kept[index] ?? [];
  return true;
};

const addRedeals: Verb = (state, amount) => {
  const redeals = clamp(state.redeals + amount, 0, MOST.redeals);
  if (state.game.dealsTo !== 'waste' || state.redeals === UNLIMITED || redeals === state.redeals) return false;
  changeRule(state, 'redeals', Math.max(0, state.game.redeals + redeals - state.redeals));
  state.redeals = redeals;
  return true;
};

const reveal: Verb = (state, amount) => {
  const { game, piles, down } = state;
  if (state.deal === 0) return amount > 0 && changeRule(state, 'faceUp', Math.min(game.faceUp + amount, MOST_CARDS));
  let turned = 0;
  for (const pile of amount > 0 ? pilesOf(game).tableau : [])
    for (const card of piles[pile].filter((other) => down[other]).slice(-amount)) {
      down[card] = false;
      turned++;
    }
  return turned > 0;
};

const shuffleStock: Verb = (state, _, turn) => {
  if (state.deal === 0 || countIn(state, ['stock', 'waste']) < 2) return false;
  if (state.piles.waste.length > 0) turnWasteOver(state, watcherFor(state, turn));
  turn.random.secret.shuffle(state.piles.stock);
  for (const card of state.piles.stock) state.seen[card] = false;
  return true;
};

/** The foundation to which a card could go if nothing lay on it. */
function homeFor(state: State, pile: string, card: number): string | undefined {
  const lifted = copyPosition(state);
  lifted.piles[pile] = lifted.piles[pile].filter((other) => other !== card).concat(card);
  return pilesOf(state.game).foundation.find((to) => !refusalOf(lifted, transfer(pile, to)));
}

/** Sends up the most deeply buried card that a foundation wants. A game of clearing takes any free card. */
function fetchOne(state: State, turn: Turn<Event>): boolean {
  const { game, piles } = state;
  const { tableau, cell } = pilesOf(game);
  let best: { from: string; card: number; to: string; worth: number } | undefined;
  for (const from of tableau.concat(cell, 'reserve').filter((pile) => !isCovered(state, pile)))
    for (const card of isClearing(game) ? piles[from].slice(-1) : piles[from]) {
      const to = isClearing(game) ? 'foundation0' : homeFor(state, from, card);
      const depth = piles[from].length - piles[from].indexOf(card);
      const worth = isClearing(game) ? piles[from].length : depth * game.ranks - heightOf(state, card);
      if (to && (!best || worth > best.worth)) best = { from, card, to, worth };
    }
  if (!best) return false;
  piles[best.from].push(...piles[best.from].splice(piles[best.from].indexOf(best.card), 1));
  carry(state, best.from, best.to, 1, watcherFor(state, turn));
  settle(state, watcherFor(state, turn));
  return true;
}

const fetch: Verb = (state, amount, turn) => {
  let fetched = 0;
  while (state.deal !== 0 && fetched < amount && !isWon(state) && fetchOne(state, turn)) fetched++;
  return fetched > 0;
};

const VERBS: Record<string, Verb> = {
  addCells,
  addRedeals,
  setDraw: (state, amount) => state.game.dealsTo === 'waste' && changeRule(state, 'draw', clamp(amount, 1, MOST.draw)),
  openSpaces: (state) => !isClearing(state.game) && changeRule(state, 'spaces', 'any'),
  wrapRanks: (state) => state.game.win === 'hole' && changeRule(state, 'wraps', true),
  reveal,
  shuffleStock,
  fetch,
};

export const verbs: Record<string, Verb> = {};
for (const name of Object.keys(VERBS)) {
  verbs[name] = (state, amount, turn) => {
    if (state.resigned || !VERBS[name](state, amount, turn)) return false;
    takeStock(state);
    state.idle = 0;
    return true;
  };
}

export const facts = (state: View) => ({
  ...state.tallies,
  cardsUp: countHome(state),
  cardsHidden: state.deal === 0 ? 0 : state.seen.filter((isSeen) => !isSeen).length,
  stockLeft: state.piles.stock.length,
});
