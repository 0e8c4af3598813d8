// The rules of Hearts. From the zones, `cardRules` works out what each seat sees and keeps count of the pack.
import type { DeepReadonly, Seat, Turn } from 'baize';
import { type CardState, cardRules, type Dealer, rankOf, standardPack, suitOf, type Zone } from 'baize/cards';

export const SEATS = [0, 1, 2, 3];
const each = (name: string, zone: Omit<Zone, 'id'>) => SEATS.map((seat) => ({ id: name + seat, seat, ...zone }));

export const ZONES: Zone[] = [
  { id: 'deck', kind: 'pile', sees: 'nobody', at: { x: 0, y: 0 }, isBare: true, name: 'deck' },
  { id: 'trick', kind: 'trick', at: { x: 0, y: 0 }, name: 'trick' },
  ...each('hand', { kind: 'hand', span: 13 }),
  ...each('passed', { kind: 'aside', sees: 'owner' }),
  ...each('won', { kind: 'aside' }),
];

/** `sheet` has each seat's points for every hand played. `turn` is -1 while cards are being passed. */
export type Fields = { goal: number; sheet: number[][]; turn: Seat };
export type Move = { pass: string[] } | { play: string };
export type Event = { type: 'took' | 'moon'; seat: Seat; points: number } | { type: 'scored'; points: number[] };
type State = CardState<Fields>;
type Seen = DeepReadonly<State>;

const sum = (numbers: number[]) => numbers.reduce((total, number) => total + number, 0);
const height = (card: string) => (rankOf(card) === 1 ? 14 : rankOf(card));
export const pointsIn = (cards: readonly string[]) =>
  sum(cards.map((card) => (card === 'QS' ? 13 : +(suitOf(card) === 'H'))));
export const totalsOf = (sheet: Seen['sheet']) => SEATS.map((seat) => sum(sheet.map((hand) => hand[seat])));
/** How many seats to the left cards are passed: left, right, across, and then not at all. */
export const passOf = (sheet: Seen['sheet']) => [1, 3, 2, 0][sheet.length % 4];
const isGone = ({ piles }: Seen, ending: string) =>
  SEATS.some((seat) => piles[`won${seat}`].some((card) => card.endsWith(ending)));
const topOf = (trick: readonly string[]) =>
  trick.reduce((top, card) => (suitOf(card) === suitOf(top) && height(card) > height(top) ? card : top));

/** Why a card may not be played, if it may not. */
function obstacle(state: Seen, card: string): string | undefined {
  const hand = state.piles[`hand${state.turn}`];
  const [led] = state.piles.trick;
  const isFirst = hand.length === 13;
  if (!led && isFirst) return card === '2C' ? undefined : 'refused.opening';
  if (led && suitOf(card) !== suitOf(led) && hand.some((own) => suitOf(own) === suitOf(led))) return 'refused.follow';
  if (isFirst && pointsIn([card]) > 0 && hand.some((own) => pointsIn([own]) === 0)) return 'refused.first';
  const isEarly = !led && suitOf(card) === 'H' && !isGone(state, 'H');
  return isEarly && hand.some((own) => suitOf(own) !== 'H') ? 'refused.unbroken' : undefined;
}

function moves(state: Seen, seat: Seat): Move[] {
  const hand = state.piles[`hand${seat}`].slice().sort();
  if (state.turn === seat) return hand.filter((card) => !obstacle(state, card)).map((play) => ({ play }));
  const passes: Move[] = [];
  if (state.turn >= 0 || hand.length < 13) return passes;
  for (const a of hand)
    for (const b of hand) for (const c of hand) if (a < b && b < c) passes.push({ pass: [a, b, c] });
  return passes;
}

const opener = ({ piles }: Seen) => SEATS.findIndex((seat) => piles[`hand${seat}`].includes('2C'));

function deal(state: State, dealer: Dealer): void {
  for (const seat of SEATS) dealer.moveAll(`won${seat}`, 'deck', 'gather');
  dealer.shuffle('deck');
  dealer.deal('deck', ['hand0', 'hand1', 'hand2', 'hand3'], 13);
  state.turn = passOf(state.sheet) ? -1 : opener(state);
}

function outcome({ sheet, goal }: Seen) {
  const totals = totalsOf(sheet);
  const winners = SEATS.filter((seat) => totals[seat] === Math.min(...totals));
  return Math.max(...totals) >= goal ? { winners } : undefined;
}

function takeTrick(state: State, dealer: Dealer, { emit }: Turn<Event>): void {
  const { trick } = state.piles;
  state.turn = (state.turn + trick.indexOf(topOf(trick))) % 4;
  emit({ type: 'took', seat: state.turn, points: pointsIn(trick) });
  for (const card of trick) dealer.move('trick', `won${state.turn}`, 'gather', card);
  if (state.piles.hand0.length > 0) return;
  const won = SEATS.map((seat) => pointsIn(state.piles[`won${seat}`]));
  const points = won.includes(26) ? won.map((own) => 26 - own) : won;
  if (won.includes(26)) emit({ type: 'moon', seat: won.indexOf(26), points: 26 });
  state.sheet.push(points);
  emit({ type: 'scored', points });
  if (!outcome(state)) deal(state, dealer);
}

/** A bot's hunch: be rid of dangerous cards, stay just under the trick, and lead low. */
function rate(state: Seen, move: Move): number {
  const isQueenOut = !isGone(state, 'QS');
  const danger = (card: string) =>
    height(card) + (card === 'QS' ? 40 : isQueenOut && ['KS', 'AS'].includes(card) ? 20 : 3 * pointsIn([card]));
  if ('pass' in move) return sum(move.pass.map((card) => danger(card) - (suitOf(card) === 'S' ? 8 : 0)));
  const { trick } = state.piles;
  if (trick.length === 0) return -danger(move.play);
  if (topOf([...trick, move.play]) !== move.play) return 100 + danger(move.play);
  const isFree = trick.length === 3 && pointsIn([...trick, move.play]) === 0;
  return isFree ? danger(move.play) : -danger(move.play);
}

export const rules = cardRules<{ goal: number }, Fields, Move, Event>({
  seats: 4,
  zones: ZONES,
  pack: standardPack(),
  fields: ({ goal }) => ({ goal, sheet: [], turn: -1 }),
  start: deal,
  moves,
  outcome,
  rate,
  play(state, move, dealer, turn) {
    const { seat } = turn;
    if ('play' in move) {
      dealer.move(`hand${seat}`, 'trick', 'play', move.play);
      state.turn = (seat + 1) % 4;
      if (state.piles.trick.length === 4) takeTrick(state, dealer, turn);
      return;
    }
    for (const card of move.pass) dealer.move(`hand${seat}`, `passed${seat}`, 'discard', card);
    if (SEATS.some((other) => state.piles[`passed${other}`].length === 0)) return;
    for (const from of SEATS) dealer.moveAll(`passed${from}`, `hand${(from + passOf(state.sheet)) % 4}`, 'pass');
    state.turn = opener(state);
  },
  explain: (state, move, seat) => ('play' in move && seat === state.turn ? obstacle(state, move.play) : undefined),
});
