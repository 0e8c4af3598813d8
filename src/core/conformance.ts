// Runs any rules through seeded games, and reports where they break the contract.
import { copyData, isRecord, lend, sameData, throughJson } from './data.ts';
import { Random } from './random.ts';
import { type AnyRules, AUTHORITY, copyState, quietTurn, type Rules, refusal, type Seat, saveState } from './rules.ts';
import { type AnyTable, Table } from './table.ts';
import { messageOf } from './thrown.ts';

export interface RulesFault {
  seed: string;
  /** How many moves had been played. */
  moves: number;
  message: string;
}

interface CheckOptions {
  /** Default: 10. */
  games?: number;
  seed?: string;
  /** A game that is still going after this many moves is left. Default: 200. */
  mostMoves?: number;
}

interface Offer {
  seat: Seat;
  move: unknown;
}

/** How many legal moves are played out at each turn, and how many others are tried. */
const SAMPLE = 6;
const NONSENSE = [{}, [], -1, 0.5, '', 'constructor', true, { type: 'nonsense' }];

const show = (value: unknown): string => JSON.stringify(value);

function insist(holds: boolean, message: () => string): void {
  if (!holds) throw new Error(message());
}

function isPlain(value: unknown): boolean {
  if (typeof value === 'number') return Number.isFinite(value);
  if (typeof value !== 'object' || value === null) return typeof value !== 'function';
  if (Array.isArray(value)) return value.every((item) => item !== undefined && isPlain(item));
  const record = value as Record<string, unknown>;
  return Object.getPrototypeOf(value) === Object.prototype && Object.keys(value).every((key) => isPlain(record[key]));
}

/** A move with one part changed, which is seldom legal. */
function spoil(move: unknown, random: Random): unknown {
  if (typeof move === 'number') return random.pick([move + 1, move - 1, move + 0.5, -1 - move, 1e6, String(move)]);
  if (!Array.isArray(move) && !isRecord(move)) return random.pick(NONSENSE);
  const spoilt = copyData(move) as Record<string, unknown>;
  const key = random.pick(Object.keys(spoilt));
  if (key !== undefined) spoilt[key] = spoil(spoilt[key], random);
  return spoilt;
}

function offersAt(table: AnyTable): Offer[] {
  const offers: Offer[] = [];
  for (let seat = 0; seat < table.seats; seat++) for (const move of table.moves(seat)) offers.push({ seat, move });
  const deadline = table.outcome() ? undefined : table.rules.deadline?.(table.state);
  if (deadline) offers.push({ seat: AUTHORITY, move: deadline.move });
  return offers;
}

function accept(table: AnyTable, { move, seat }: Offer): AnyTable {
  const played = table.play(move, seat);
  if (!played.ok) throw new Error(`The move ${show(move)} is offered to seat ${seat}, but refused (${played.reason}).`);
  insist(isPlain(played.table.events), () => `The events of ${show(move)} are not plain JSON.`);
  return played.table;
}

function checkRefusals(table: AnyTable, offers: Offer[], seen: unknown[], random: Random): void {
  for (const { move, seat } of offers) {
    insist(isPlain(move), () => `The move ${show(move)} is not plain JSON.`);
    const reason = table.rules.refuse && seat !== AUTHORITY && refusal(table.rules, table.state, move, seat);
    insist(!reason, () => `The move ${show(move)} is offered to seat ${seat}, but refused (${reason}).`);
  }
  for (let tries = 0; tries < SAMPLE; tries++) {
    const seat = random.below(table.seats);
    const known = seen.length > 0 ? random.pick(seen) : {};
    for (const move of [known, spoil(known, random), random.pick(NONSENSE)]) {
      if (offers.some((offer) => offer.seat === seat && sameData(offer.move, move))) continue;
      insist(!table.play(move, seat).ok, () => `The move ${show(move)} is not offered to seat ${seat}, but accepted.`);
    }
  }
}

/** Plays one move three ways: at the table, at a table loaded from a save, and in place as a bot would. */
function checkMove(table: AnyTable, offer: Offer): AnyTable {
  const { rules } = table;
  const before = table.snapshot();
  insist(isPlain(before.state), () => 'The state is not plain JSON. Give the rules copy, save and load.');
  const frozen = show(before);
  const next = accept(table, offer);
  insist(
    show(table.snapshot()) === frozen,
    () => `Playing ${show(offer.move)} changed the state before it. Mend copy.`,
  );

  const loaded = Table.replay(rules, throughJson({ ...table.log(), from: before, entries: [] }));
  insist(sameData(loaded.snapshot(), before), () => 'The state changes when it is saved and loaded.');
  const again = accept(loaded, offer);
  const isAlike = sameData(again.snapshot(), next.snapshot()) && sameData(again.events, next.events);
  insist(isAlike, () => `${show(offer.move)} plays differently a second time, or after a save and a load.`);

  const inPlace = copyState(rules, table.state);
  rules.play(inPlace, offer.move, quietTurn(Random.load(before.random), offer.seat));
  const isSame = sameData(saveState(rules, lend(inPlace)), next.snapshot().state);
  insist(isSame, () => `${show(offer.move)} reaches another state with events off.`);
  return next;
}

function checkCandidates({ rules, state, seats }: AnyTable, offers: Offer[], random: Random): void {
  for (let seat = 0; rules.candidates && seat < seats; seat++) {
    const legal = offers.filter((offer) => offer.seat === seat).map(({ move }) => move);
    const candidates = rules.candidates(state, seat);
    const left = legal.filter((move) => !candidates.some((other) => sameData(other, move)));
    const isSound = left.every((move) => rules.rate?.(state, move, quietTurn(random, seat)) === -Infinity);
    const isAll = candidates.length + left.length === legal.length && (candidates.length > 0 || left.length === 0);
    insist(isSound && isAll, () => 'The candidates are not the legal moves without some that are rated -Infinity.');
  }
}

function checkInvariants({ rules, state }: AnyTable): void {
  const broken = rules.invariants?.(state) ?? [];
  insist(broken.length === 0, () => broken.join(' '));
}

function checkGame(rules: AnyRules, setup: unknown, seed: string, mostMoves: number): RulesFault | undefined {
  const random = Random.seeded(`check ${seed}`);
  const seen: unknown[] = [];
  let moves = 0;
  try {
    let table: AnyTable = Table.start(rules, setup, { seed });
    checkInvariants(table);
    for (; moves < mostMoves && !table.outcome(); moves++) {
      const offers = offersAt(table);
      checkRefusals(table, offers, seen, random);
      checkCandidates(table, offers, random);
      const undone = offers.length === 0 || random.chance(1, 12) ? table.undo(random.below(table.seats)) : undefined;
      insist(offers.length > 0 || undone?.ok === true, () => 'The game is not over, but nobody has a move.');
      for (const offer of random.shuffle(offers).slice(1, SAMPLE)) {
        checkInvariants(accept(table, offer));
        seen.push(offer.move);
      }
      table = undone?.ok ? undone.table : checkMove(table, offers[0]);
      checkInvariants(table);
    }
    const replayed = Table.replay(rules, throughJson(table.log()));
    insist(sameData(replayed.snapshot(), table.snapshot()), () => 'The same seed and moves give another game.');
    return undefined;
  } catch (error) {
    return { seed, moves, message: messageOf(error) };
  }
}

/**
 * Checks that rules are deterministic, accept every move that they offer and refuse others, survive a save and a load,
 * and keep their invariants. Returns the first fault of each game; none is a pass.
 */
export function checkRules<Setup, State, Move, Event, View>(
  rules: Rules<Setup, State, Move, Event, View>,
  setup: Setup,
  { games = 10, seed = 'check', mostMoves = 200 }: CheckOptions = {},
): RulesFault[] {
  const faults: RulesFault[] = [];
  for (let game = 0; game < games; game++) {
    const fault = checkGame(rules as AnyRules, setup, `${seed} ${game}`, mostMoves);
    if (fault) faults.push(fault);
  }
  return faults;
}
