// Plays whole journeys, as a new player would: through the journey's own rules, with its shops, boons and relics.

import { type Bot, candidatesFor, imagine } from '../../core/bots/bot.ts';
import { greedyBot } from '../../core/bots/greedy.ts';
import type { Entry } from '../../core/log.ts';
import { Random } from '../../core/random.ts';
import { type AnyRules, copyState, quietTurn, type Turn } from '../../core/rules.ts';
import type { Book } from '../../systems/journey/rules/book.ts';
import type { JourneyEvent, Move, State } from '../../systems/journey/rules/state.ts';
import { journeyOf } from '../../systems/journey/view/mode-id.ts';
import type { LoadedGame } from '../driver/driver.ts';
import { choiceOn } from '../driver/screens.ts';
import type { Batch, SeededGame } from '../lab/experiment.ts';
import { botFor, triesAnything } from '../lab/simulation/bots.ts';
import { addRatio, addValue, Shares, type Tally } from '../lab/simulation/tally.ts';
import { paceKindOf, wayfarerBot } from './model.ts';
import { bookOf, looksToEarn, partOfMap, UNLOCKS } from './outline.ts';

/** Where a lost board costs nothing, a bot would try for ever. It stops after so many losses in a row. */
const MOST_FAILURES = 20;
/** Moves off the board, in one journey. */
const MOST_STEPS = 20_000;

interface Bots {
  readonly rules: AnyRules;
  readonly boardRules: AnyRules;
  readonly onBoard: Bot;
  readonly offBoard: Bot;
  readonly mostMoves: number;
  movesOn(board: unknown): unknown[];
}

/** A journey under way. It can be forked, to see how one board goes with something taken away. */
class Walker {
  private movesOnBoard = 0;

  constructor(
    private readonly bots: Bots,
    readonly state: State,
    private readonly turn: Turn<unknown>,
    private readonly thoughts: Random,
  ) {}

  /** A bot thinks about a board with the kit's rules alone, since looking ahead through a whole journey is hopeless. */
  choose(): Move {
    const { state, thoughts } = this;
    const { rules, boardRules, onBoard, offBoard, mostMoves } = this.bots;
    const match = state.step.type === 'board' ? state.match : undefined;
    if (match && this.movesOnBoard >= mostMoves) return { type: 'giveUp' };
    const moves = match && !match.stuck ? this.bots.movesOn(match.board) : [];
    if (match && moves.length > 0) {
      return {
        type: 'board',
        move: onBoard(boardRules, imagine(boardRules, match.board, 0, thoughts), moves, 0, thoughts),
      };
    }
    const bot = match ? greedyBot : offBoard;
    return bot(rules, imagine(rules, state, 0, thoughts), rules.moves(state, 0), 0, thoughts) as Move;
  }

  play(move: Move): void {
    this.movesOnBoard = move.type === 'board' ? this.movesOnBoard + 1 : 0;
    this.bots.rules.play(this.state, move, this.turn);
  }

  /** Whether the board that `begin` starts is won, on the same luck but with the state edited first. */
  winsWith(begin: Move, edit: (state: State) => void): number {
    const state = copyState(this.bots.rules, this.state) as State;
    edit(state);
    const turn = quietTurn(this.turn.random.copy());
    const twin = new Walker(this.bots, state, turn, this.thoughts.copy());
    for (twin.play(begin); state.step.type === 'board';) twin.play(twin.choose());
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
  const { venue } = loaded.tabletop;
  const book = bookOf(loaded.data);
  if (!journey || !venue || !book) throw new Error('This game has no journey.');
  const { rules } = journey;
  const offBoard = experiment.player ? wayfarerBot(experiment.player) : greedyBot;
  const movesOn = (board: unknown) =>
    triesAnything(experiment) ? venue.rules.moves(board, 0) : candidatesFor(venue.rules, board, 0);
  const bots = { rules, boardRules: venue.rules, onBoard: botFor(loaded, experiment), offBoard, mostMoves, movesOn };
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
      const move = walker.choose();
      const time = experiment.player?.pace[paceKindOf(state)] ?? 0;
      if (move.type !== 'board') steps++;
      if (batch.items && state.step.type === 'briefing' && move.type === 'begin' && !state.step.puzzle) {
        weighItems(walker, move, diary.shares);
      }
      if (batch.record) entries.push({ seat: 0, move });
      if (batch.record) times.push(time);
      ms += time;
      diary.before(move, state);
      walker.play(move);
      diary.after(state);
    }
    diary.close(state, experiment.id);
    if (ms > 0) addValue(tally, 'seconds', Math.round(ms / 1000));
    return { shares: diary.shares, state, entries, times };
  };
}
