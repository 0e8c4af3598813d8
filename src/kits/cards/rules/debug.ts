// The debug surface: a pose for every element of the state, and readings. Zones go by name, such as `hand:0`.
import { indexIn, oneOf } from '../../../core/checks.ts';
import { type DeepReadonly, replaced } from '../../../core/data.ts';
import { NO_AIM } from '../../../core/effects/effect.ts';
import { upTo } from '../../../core/numbers.ts';
import type { Seat } from '../../../core/rules.ts';
import { everyEffectOf } from './book.ts';
import { freshCard } from './dealer.ts';
import { awaitedIn, type Choice, idFor, PHASES, type Play, type Player, type Question, type State } from './state.ts';
import { type Catalogue, CENTRE, NOBODY } from './zones.ts';

type Seen = DeepReadonly<State>;

const COUNTS = ['turns', 'playsLeft', 'takeBacks', 'cardMoves', 'waits', 'drawsLeft', 'buysLeft'] as const;

const itemOf = <T>(list: readonly T[], index: number, what: string): T =>
  list[oneOf(what, Array.from(list.keys()), index)];

function seatAt({ players }: Seen, seat: Seat): Seat {
  itemOf(players, seat, 'seat');
  return seat;
}

function zoneCalled({ zones }: Catalogue, state: Seen, name: string): number {
  const names = zones.slice(0, state.piles.length).map((zone) => zone.name);
  return indexIn('zone', names, name);
}

/** Sets a field that holds a number or a boolean to another of the same sort. */
function setField<T extends object>(thing: T, field: keyof T, value: number | boolean): void {
  const fields = (Object.keys(thing) as Array<keyof T>).filter((key) => typeof thing[key] === typeof value);
  Object.assign(thing, { [oneOf(`${typeof value} field`, fields, field)]: value });
}

const including = (seats: readonly Seat[], seat: Seat, isIn: boolean): Seat[] =>
  seats.filter((other) => other !== seat).concat(isIn ? [seat] : []);

function choiceOf({ choice }: State): Choice {
  if (!choice) throw new Error('No choice is open. Apply the pose setChoice first.');
  return choice;
}

export const posesFor = (catalogue: Catalogue) => ({
  /** Moves a copy of a design to the top of a zone, from the one named, or else from the first other that holds one. */
  moveCard(state: State, design: string, to: string, from?: string) {
    const { piles } = state;
    const { id } = catalogue.design(design);
    const target = zoneCalled(catalogue, state, to);
    const holds = (zone: number): boolean => piles[zone].some((card) => card.design === id);
    const source =
      from === undefined
        ? piles.findIndex((_, zone) => zone !== CENTRE && zone !== target && holds(zone))
        : zoneCalled(catalogue, state, from);
    if (source < 0 || !holds(source)) throw new Error(`There is no "${design}" in ${from ?? 'any other zone'}.`);
    const index = piles[source].findIndex((card) => card.design === id);
    piles[source] = piles[source].filter((_, at) => at !== index);
    const play = target === CENTRE ? state.stack.length - 1 : -1;
    piles[target] = piles[target].concat({ ...freshCard(id, ++state.cardMoves), play });
  },
  /** Puts all of a zone's cards under their decks. */
  clearZone(state: State, name: string) {
    const zone = zoneCalled(catalogue, state, name);
    for (const { design } of state.piles.splice(zone, 1, [])[0]) {
      const home = catalogue.deckCalled(catalogue.design(design).deck);
      state.piles[home] = [freshCard(design, ++state.cardMoves)].concat(state.piles[home]);
    }
  },
  setCard(
    state: State,
    name: string,
    index: number,
    field: 'id' | 'tilt' | 'play' | 'keeper' | 'keeperId',
    to: number,
  ) {
    const zone = zoneCalled(catalogue, state, name);
    const card = { ...itemOf(state.piles[zone], index, 'card') };
    setField(card, field, to);
    state.piles[zone] = state.piles[zone].map((other, at) => (at === index ? card : other));
  },
  /** Freezes a card for so many of its holder's turns. 0 thaws it. */
  setFrozen(state: State, name: string, index: number, turns: number) {
    const zone = zoneCalled(catalogue, state, name);
    const card = { ...itemOf(state.piles[zone], index, 'card'), frozen: turns || undefined };
    state.piles[zone] = replaced(state.piles[zone], index, card);
  },
  setReversed(state: State, isReversed: boolean) {
    state.isReversed = isReversed;
  },
  /** Names the mark that must be matched, or none. */
  setMark(state: State, mark: string | null) {
    state.mark = mark ?? undefined;
  },
  /** Sets how many cards of a type have been played this turn. */
  setTally(state: State, type: string, count: number) {
    state.tally = (state.tally ?? []).filter((other) => other !== type).concat(upTo(count).map(() => type));
  },
  /** Asks what one of a design's effects would, of the zones named. With no kind, nothing is asked. */
  setQuestion(
    state: State,
    kind: Question['kind'] | null,
    seat = 0,
    design = '',
    index = 0,
    left = 1,
    ...zones: string[]
  ) {
    state.question = kind
      ? {
          kind: oneOf('kind', ['choose', 'name', 'mark', 'order'], kind),
          seat: seatAt(state, seat),
          effect: itemOf(everyEffectOf(catalogue.design(design)), index, 'effect'),
          zones: zones.map((name) => zoneCalled(catalogue, state, name)),
          left,
        }
      : undefined;
  },
  setPlayer(state: State, seat: Seat, field: keyof Player, value: number | boolean) {
    setField(state.players[seatAt(state, seat)], field, value);
  },
  setTurn(state: State, seat: Seat, phase: State['phase'] = 'play') {
    state.turn = seatAt(state, seat);
    state.phase = oneOf('phase', PHASES, phase);
  },
  setCount(state: State, name: (typeof COUNTS)[number], value: number) {
    const count = oneOf('count', COUNTS, name);
    state[count] = state[count] ?? 0;
    setField(state, count, value);
  },
  /** Puts a play on the stack, paid for and waiting for nobody. Move its cards to the centre afterwards. */
  addPlay(state: State, seat: Seat, design: string, aimedAt: string | null = null) {
    const aim = aimedAt === null ? NO_AIM : zoneCalled(catalogue, state, aimedAt);
    const target = aim === NO_AIM ? NOBODY : catalogue.zones[aim].owner;
    const rest = { isAnswer: state.stack.length > 0, needsPartner: false, owed: 0, done: 0, cancelled: false };
    state.stack.push({
      seat: seatAt(state, seat),
      design: catalogue.design(design).id,
      aim,
      target,
      waiting: [],
      ...rest,
    });
  },
  /** Gives a play the partner that was laid with it. */
  setPartner(state: State, depth: number, design: string) {
    itemOf(state.stack, depth, 'play').partner = catalogue.design(design).id;
  },
  removePlay(state: State) {
    state.stack.pop();
  },
  setPlay(state: State, depth: number, field: keyof Play, value: number | boolean) {
    setField(itemOf(state.stack, depth, 'play'), field, value);
  },
  setWaiting(state: State, depth: number, seat: Seat, isWaiting: boolean) {
    const play = itemOf(state.stack, depth, 'play');
    play.waiting = including(play.waiting, seatAt(state, seat), isWaiting);
  },
  /** Opens a choice in which nobody is asked for anything yet, or closes it. */
  setChoice(state: State, purpose: Choice['purpose'] | null) {
    const asked = state.players.map(() => 0);
    state.choice = purpose && {
      purpose: oneOf('purpose', ['discard', 'pass'], purpose),
      asked,
      picked: asked.map(() => []),
    };
  },
  setAsked(state: State, seat: Seat, count: number) {
    choiceOf(state).asked[seatAt(state, seat)] = count;
  },
  /** Picks the card at an index of the seat's hand. */
  addPick(state: State, seat: Seat, index: number) {
    const card = itemOf(state.piles[catalogue.handOf(seatAt(state, seat))], index, 'card');
    choiceOf(state).picked[seat].push(idFor(card, seat));
  },
  /** Ends the game with no winner yet, or takes it up again. */
  setOver(state: State, isOver: boolean) {
    state.winners = isOver ? [] : null;
  },
  setWinner(state: State, seat: Seat, hasWon: boolean) {
    state.winners = including(state.winners ?? [], seatAt(state, seat), hasWon);
  },
});

export const readingsFor = (catalogue: Catalogue) => ({
  /** The names of the zones. A zone's number, as in an aim or an event, is its index here. */
  zones: (state: Seen) => state.piles.map((_, zone) => catalogue.zones[zone].name),
  /** The designs in a zone, the top one last. */
  cardsIn: (state: Seen, name: string) => state.piles[zoneCalled(catalogue, state, name)].map((card) => card.design),
  /** The id that a seat plays a card of its hand by, or null if it holds none. */
  idInHand(state: Seen, seat: Seat, design: string) {
    const card = state.piles[catalogue.handOf(seatAt(state, seat))].find((held) => held.design === design);
    return card ? idFor(card, seat) : null;
  },
  player: (state: Seen, seat: Seat) => state.players[seatAt(state, seat)],
  turn: (state: Seen) => state.turn,
  stack: (state: Seen) => state.stack,
  awaited: awaitedIn,
});
