// Plays whole journeys, as a new player would: through the journey's own rules, with its shops, boons and relics.

import { type Bot, imagine, moverAfter } from '../../core/bots/bot.ts';
import { isPuzzle } from '../../core/bots/explorer.ts';
import { greedyBot } from '../../core/bots/greedy.ts';
import type { Entry } from '../../core/log.ts';
import { Random } from '../../core/random.ts';
import { type AnyRules, AUTHORITY, copyState, quietTurn, type Seat, type Turn } from '../../core/rules.ts';
import type { Book } from '../../systems/journey/rules/book.ts';
import type { JourneyVenue } from '../../systems/journey/rules/context.ts';
import { swapSeat } from '../../systems/journey/rules/seats.ts';
import type { JourneyEvent, Move, State } from '../../systems/journey/rules/state.ts';
import { journeyOf } from '../../systems/journey/view/mode-id.ts';
import { venueOf } from '../../systems/journey/view/venue.ts';
import type { LoadedGame } from '../driver/driver.ts';
import { choiceOn } from '../driver/screens.ts';
import type { Batch, SeededGame } from '../lab/experiment.ts';
import { botFor, triesAnything } from '../lab/simulation/bots.ts';
import { addRatio, addValue, Shares, type Tally } from '../lab/simulation/tally.ts';
import { paceKindOf, wayfarerBot } from './model.ts';
import { bookOf, looksToEarn, partOfMap, UNLOCKS } from './outline.ts';
import { puzzleBots } from './puzzle-bot.ts';

/** Where a lost board costs nothing, a bot would try for ever. It stops after so many losses in a row. */
const MOST_FAILURES = 20;
/** Moves off the board, in one journey. */
const MOST_STEPS = 20_000;

interface Bots {
  readonly rules: AnyRules;
  readonly venue: JourneyVenue;
  /** Makes the player's bot for a board that has just been dealt. */
  onBoard(level: string, board: unknown): Bot;
  readonly offBoard: Bot;
  readonly mostMoves: number;
  /** Whether the player's bot considers even the moves that the rules advise against. */
  readonly triesAnything: boolean;
}

interface Ply {
  readonly seat: Seat;
  readonly move: Move;
}

/** A journey under way. It can be forked, to see how one board goes with something taken away. */
class Walker {
  private movesOnBoard = 0;
  private bot: Bot = greedyBot;
  /** The last seat to move on the board, as the game numbers it, and whether a deadline has fallen since. */
  private last = { seat: -1, hasWaited: false };

  constructor(
    private readonly bots: Bots,
    readonly state: State,
    private readonly turn: Turn<unknown>,
    private readonly thoughts: Random,
  ) {}

  choose(): Ply {
    const { state, thoughts } = this;
    const { rules, offBoard, mostMoves } = this.bots;
    const match = state.step.type === 'board' ? state.match : undefined;
    if (match && this.movesOnBoard >= mostMoves) return { seat: 0, move: { type: 'giveUp' } };
    const onBoard = match && !match.stuck && this.chooseOn(match.board);
    if (onBoard) return onBoard;
    const bot = match ? greedyBot : offBoard;
    return {
      seat: 0,
      move: bot(rules, imagine(rules, state, 0, thoughts), rules.moves(state, 0), 0, thoughts) as Move,
    };
  }

  play({ seat, move }: Ply): void {
    const { rules, venue } = this.bots;
    const isOnBoard = move.type === 'board';
    this.movesOnBoard = isOnBoard ? this.movesOnBoard + 1 : 0;
    if (seat === AUTHORITY) this.last.hasWaited = true;
    else this.last = { seat: isOnBoard ? swapSeat(venue, seat) : -1, hasWaited: false };
    rules.play(this.state, move, seat === 0 ? this.turn : { ...this.turn, seat });
    const { match } = this.state;
    if (match && (move.type === 'begin' || move.type === 'redeal'))
      this.bot = this.bots.onBoard(match.briefing.level, match.board);
  }

  /** A bot thinks about a board with the game's rules alone, since looking ahead through a whole journey is hopeless. */
  private chooseOn(board: unknown): Ply | undefined {
    const { thoughts, last } = this;
    const { venue, triesAnything } = this.bots;
    const { rules } = venue;
    const mover = moverAfter(rules, board, last.seat, last.hasWaited);
    if (!mover) return undefined;
    if (mover.seat === AUTHORITY) return { seat: AUTHORITY, move: { type: 'board', move: mover.moves[0] } };
    const seat = swapSeat(venue, mover.seat);
    const moves = seat === 0 && triesAnything ? rules.moves(board, mover.seat) : mover.moves;
    const bot = seat === 0 ? this.bot : greedyBot;
    const move = bot(rules, imagine(rules, board, mover.seat, thoughts), moves, mover.seat, thoughts);
    return { seat, move: { type: 'board', move } };
  }

  /** Whether the board that `begin` starts is won, on the same luck but with the state edited first. */
  winsWith(begin: Move, edit: (state: State) => void): number {
    const state = copyState(this.bots.rules, this.state) as State;
    edit(state);
    const turn = quietTurn(this.turn.random.copy());
    const twin = new Walker(this.bots, state, turn, this.thoughts.copy());
    for (twin.play({ seat: 0, move: begin }); state.step.type === 'board';) twin.play(twin.choose());
    return Number(state.step.type === 'result' && state.step.won);
  }
}

/** Plays the coming board with all that is held, and then without each relic and boon. */
function weighItems(walker: Walker, begin: Move, shares: Shares): void {
  const { relics, satchel } = walker.state;
  const won = walker.winsWith(begin, () => undefined);
  for (const id of relics) {
    shares.add(
      `worth relic ${id}`,
      won - walker.winsWith(begin, (state) => state.relics.splice(relics.indexOf(id), 1)),
    );
  }
  for (const id of Object.keys(satchel)) {
    shares.add(`worth boon ${id}`, won - walker.winsWith(begin, (state) => delete state.satchel[id]));
  }
}

/** Watches one journey, and adds it to a tally. */
class Diary {
  readonly shares = new Shares();
  private readonly tried = new Set<string>();
  private readonly unlocked = new Set<string>();
  private readonly uses = new Map<string, number>();
  /** The board in play. */
  private open: { firstTryOf?: { kind: string; id: string } } | undefined;
  private boards = 0;
  private moves = 0;

  constructor(
    private readonly book: Book,
    private readonly tally: Tally,
  ) {}

  readonly hear = (told: unknown): number => {
    const event = told as JourneyEvent;
    if (event.type === 'journey.atWork' && event.kind === 'relic') this.use(`relic ${event.charm}`, 1);
    if (event.type === 'journey.gained' && event.gain.kind === 'boon') {
      this.use(`boon ${event.gain.id}`, Math.max(0, -event.gain.amount));
    }
    return 0;
  };

  /** An event's puzzle is left out: it is no part of the map, and is measured by itself. */
  before(move: Move, state: State): void {
    const { step, visit } = state;
    if (move.type === 'board') this.moves++;
    if (move.type !== 'begin' || step.type !== 'briefing') return;
    const board = `${state.season} ${visit?.at} ${visit?.block}`;
    this.open = { firstTryOf: step.puzzle || this.tried.has(board) ? undefined : partOfMap(this.book, state) };
    if (!step.puzzle) this.tried.add(board);
  }

  after(state: State): void {
    const { step } = state;
    if (step.type === 'board') return;
    if (this.open) this.boards++;
    const part = this.open?.firstTryOf;
    const won = Number(step.type === 'result' && step.won);
    if (part) this.shares.add(`${part.kind} ${part.id}`, won);
    if (part && part.kind !== 'chamber') this.shares.add('boards boards', won);
    this.open = undefined;
    this.noteUnlocks(state);
  }

  close(state: State, id: string): void {
    const { book, shares, tally } = this;
    shares.add(`journey ${id}`, Number(state.step.type === 'end' && state.step.won));
    for (const look of looksToEarn(book)) shares.add('looks looks', state.ledger[UNLOCKS.look + look.id] ?? 0);
    for (const [item, times] of this.uses) shares.add(`uses ${item}`, times);
    if (!state.over) addRatio(tally, 'unfinished', 1);
    addValue(tally, 'boards', this.boards);
    addValue(tally, 'moves', this.moves);
    for (const { id } of book.currencies) addValue(tally, `earned ${id}`, state.ledger[`earned.${id}`] ?? 0);
  }

  private use(item: string, times: number): void {
    this.uses.set(item, (this.uses.get(item) ?? 0) + times);
  }

  private noteUnlocks({ ledger, relics, satchel }: State): void {
    for (const id of relics) this.use(`relic ${id}`, 0);
    for (const id in satchel) this.use(`boon ${id}`, 0);
    for (const key in ledger) {
      if (this.unlocked.has(key) || ledger[key] === 0) continue;
      this.unlocked.add(key);
      const isUnlock = Object.values(UNLOCKS).some((start) => key.startsWith(start));
      if (isUnlock) addValue(this.tally, `unlock ${key}`, this.boards);
    }
  }
}

export function journeySimulator(loaded: LoadedGame, batch: Batch, tally: Tally) {
  const { experiment, mostMoves } = batch;
  const journey = journeyOf(loaded.tabletop);
  const venue = venueOf(loaded.tabletop);
  const book = bookOf(loaded.data);
  if (!journey || !book) throw new Error('This game has no journey.');
  const { rules } = journey;
  const offBoard = experiment.player ? wayfarerBot(experiment.player) : greedyBot;
  const usual = () => botFor(loaded, experiment);
  const isSolved = isPuzzle(venue.rules) && !triesAnything(experiment);
  const onBoard = isSolved ? puzzleBots(venue.rules, loaded.data.solutions ?? {}, usual) : usual;
  const bots = { rules, venue, onBoard, offBoard, mostMoves, triesAnything: triesAnything(experiment) };
  const setup = journey.setupFor(choiceOn(experiment));

  return ({ seed }: SeededGame) => {
    const diary = new Diary(book, tally);
    const turn = { seat: 0, random: Random.seeded(seed), listening: batch.items, emit: diary.hear };
    const state = rules.start(setup, turn) as State;
    const walker = new Walker(bots, state, turn, Random.seeded(`bot ${seed}`));
    const entries: Entry<unknown>[] = [];
    const times: number[] = [];
    let ms = 0;
    for (let steps = 0; !state.over && (state.tally.failures ?? 0) < MOST_FAILURES && steps < MOST_STEPS;) {
      const ply = walker.choose();
      const { move } = ply;
      const time = experiment.player?.pace[paceKindOf(state)] ?? 0;
      if (move.type !== 'board') steps++;
      if (batch.items && state.step.type === 'briefing' && move.type === 'begin' && !state.step.puzzle) {
        weighItems(walker, move, diary.shares);
      }
      if (batch.record) entries.push(ply);
      if (batch.record) times.push(time);
      ms += time;
      diary.before(move, state);
      walker.play(ply);
      diary.after(state);
    }
    diary.close(state, experiment.id);
    if (ms > 0) addValue(tally, 'seconds', Math.round(ms / 1000));
    return { shares: diary.shares, state, entries, times };
  };
}
