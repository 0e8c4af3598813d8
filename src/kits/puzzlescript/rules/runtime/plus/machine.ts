// Plays a whole game in Plus: its turns, and the way from entry to entry, which a rule can take in the middle of a turn.
import type { Catalogue, Metadata, MouseWord, Plus, SoundEvent, Twiddles } from '../catalogue.ts';
import { AGAIN, CANCEL, CHECKPOINT, NOSAVE, QUIT, RESTART, UNDO, WIN } from '../constants.ts';
import { NO_INPUT } from '../input.ts';
import type { Levels } from '../levels.ts';
import { announce, type Listener, performOutputs, playObjectSounds } from '../outputs.ts';
import type { Stretch } from '../plan.ts';
import { Player } from '../player.ts';
import { Rc4 } from '../rc4.ts';
import { cellAt, columnOf, rowOf, sameBoard } from '../snapshot.ts';
import { eachCell, type Point } from './board.ts';
import { BoardInPlay, NO_BOARD } from './boards.ts';
import { differingFrom, type History, type Kept, pushed } from './history.ts';
import { runPlusPhase } from './phase.ts';
import { onward, solving } from './sections.ts';
import { NO_TWIDDLES, settingsOf } from './settings.ts';

const MAX_ATTEMPTS = 250;
/** A start turn's `goto` starts another turn inside it. Past this depth it does nothing, as it would never end. */
const MAX_NESTING = 30;
const CORNER: Point = { x: 0, y: 0 };

/** `trial` is a probe: a turn that is tried, to see whether an again turn would do anything. */
type TurnKind = 'ordinary' | 'winProof' | 'trial';

export interface PlusListener extends Listener {
  loaded?(entry: number): void;
  twiddled?(): void;
}

export class PlusMachine extends BoardInPlay {
  screen: 'level' | 'message' | 'menu' | 'end' = 'level';
  /** The names of the sections that are solved. */
  solved: readonly string[] = [];
  again = false;
  won = false;
  isShowingMessage = false;
  twiddles: Twiddles = NO_TWIDDLES;
  /** Whoever shows the game moves it. It is here to be kept and restored with boards. */
  camera = CORNER;
  restartPoint: Kept = { board: NO_BOARD, twiddles: NO_TWIDDLES, camera: CORNER };
  history: History = undefined;
  /** The draws made before the generator was last seeded. */
  earlierDraws = 0;
  private readonly catalogue: Catalogue;
  private readonly plus: Plus;
  private isResetting = false;
  private nesting = 0;

  constructor(
    levels: Levels,
    seed: string,
    private readonly listener: PlusListener,
  ) {
    super(levels, seed);
    this.catalogue = levels.program.catalogue;
    this.plus = this.catalogue.plus as Plus;
  }

  get settings(): Metadata {
    return settingsOf(this.catalogue, this.twiddles);
  }

  /** Loads an entry, or the one that its `goto` leads to. At a message the last board stays. */
  load(first: number): void {
    // This throws if there is no such entry.
    this.levels.drawn(first);
    const entry = this.follow(first);
    this.earlierDraws += this.board.random.draws;
    this.board.random = new Rc4(this.board.random.seed);
    this.twiddles = NO_TWIDDLES;
    if (entry === undefined) {
      this.quit();
      return;
    }
    this.entry = entry;
    this.screen = 'rows' in this.catalogue.entries[entry] ? 'level' : 'message';
    this.listener.loaded?.(entry);
    this.announce(this.screen === 'level' ? 'startlevel' : 'showmessage');
    if (this.screen !== 'level') return;
    this.history = undefined;
    this.restartPoint = {
      board: this.levels.toKeep(entry, this.levels.drawn(entry)),
      twiddles: NO_TWIDDLES,
      camera: CORNER,
    };
    this.restore(this.restartPoint);
    this.board.rigid.isFresh = true;
    this.start();
  }

  /** Goes on from an entry that has been won or dismissed. */
  moveOn(): void {
    const { next, solved } = onward(this.catalogue, this.plus, this.entry, this.solved);
    this.solved = solved;
    if (typeof next === 'number') this.load(next);
    else this.quit();
    if (next === 'finish') this.announce('endgame');
  }

  quit(): void {
    this.screen = this.plus.levelSelect ? 'menu' : 'end';
    this.again = false;
  }

  /** Plays a turn. `input` is a movement or NO_INPUT. */
  turn(input: number, isWinProof: boolean): void {
    this.play(this.keep(), input, input !== NO_INPUT, isWinProof ? 'winProof' : 'ordinary');
  }

  /** Does nothing in a game with no object for this word, or off the board. */
  click(word: MouseWord, x: number, y: number, isWinProof: boolean): void {
    const { board } = this;
    const object = this.plus.mouse[word];
    if (object === undefined || x < 0 || y < 0 || x >= board.width || y >= board.height) return;
    const before = this.keep();
    const cell = cellAt(x, y, board.height);
    // Whatever else is on its layer stays.
    if (!board.has(object, cell)) board.enter(object, cell >> 5, 1 << cell);
    this.play(before, NO_INPUT, true, isWinProof ? 'winProof' : 'ordinary');
  }

  /** Goes back to the latest kept board that differs from this one. */
  undo(): void {
    this.history = differingFrom(this.snapshot(), this.history);
    this.pop();
  }

  /** The player's restart, which can be undone. */
  restart(): void {
    this.history = pushed(this.history, this.keep());
    this.reset();
  }

  announce(event: SoundEvent): void {
    announce(this.board, event, this.listener);
  }

  obey(): void {
    const { board } = this;
    if (board.ordered < 0) return;
    const order = this.plus.orders[board.ordered];
    board.ordered = -1;
    if ('twiddle' in order) {
      this.twiddles = { ...this.twiddles, ...order.twiddle };
      this.listener.twiddled?.();
    } else if (this.nesting < MAX_NESTING) {
      this.jump(order.goto);
    }
  }

  /** The first cell with a player, in column order. */
  findPlayer(): Point | undefined {
    const { height } = this.board;
    const cell = new Player(this.board).firstCell();
    return cell < 0 ? undefined : { x: columnOf(cell, height), y: rowOf(cell, height) };
  }

  /** The entry at the end of a chain of `goto` entries, unless they run in a ring or off the end. */
  private follow(first: number): number | undefined {
    const { entries } = this.catalogue;
    for (let index = first, hops = 0; index < entries.length && hops <= entries.length; hops++) {
      const entry = entries[index];
      if ('rows' in entry || entry.goto === undefined) return index;
      this.solved = solving(this.plus, index, this.solved);
      index = entry.goto;
    }
    return undefined;
  }

  /** The command `goto`. The turn that it interrupts goes on, on the new board. */
  private jump(entry: number): void {
    const { centre } = this.board;
    this.nesting++;
    this.load(entry);
    this.nesting--;
    if (this.screen !== 'level') return;
    this.board.commands.clear();
    this.board.centreOn(centre, this.plus.localRadius ?? 0);
    if (!this.catalogue.metadata.runRulesOnLevelStart) this.board.forgetAll();
  }

  private start(): void {
    if (this.catalogue.metadata.runRulesOnLevelStart) this.turn(NO_INPUT, true);
  }

  /** A whole turn. For a trial, it says whether an again turn is due. */
  private play(before: Kept, movement: number, hasInput: boolean, kind: TurnKind): boolean {
    const players = hasInput && this.catalogue.metadata.requirePlayerMovement ? this.playerPlaces() : [];
    this.again = false;
    if (movement !== NO_INPUT) new Player(this.board).push(movement);
    const isResolved = this.runRules();
    const { queued } = this.board.commands;
    if (isResolved && queued & UNDO) {
      this.pop();
      return true;
    }
    if (!isResolved || (players.length > 0 && this.stayed(players))) {
      this.restore(before);
      return false;
    }
    if (queued & (CANCEL | RESTART | QUIT)) return this.interrupt(before, queued);
    if (kind === 'trial' && queued & WIN) return true;
    const changed = !sameBoard(before.board, this.snapshot());
    if (kind === 'trial') {
      if (changed) this.restore(before);
      return changed;
    }
    if (hasInput && changed && !(queued & NOSAVE)) this.history = pushed(this.history, before);
    this.conclude(changed, kind === 'ordinary');
    return false;
  }

  /** Runs both phases and the movement between them. Returns false if rigid bodies never came to rest. */
  private runRules(): boolean {
    const { early, late, rigidCount } = this.levels.plan;
    const start = rigidCount > 0 ? { board: this.snapshot(), movements: this.board.listMovements() } : undefined;
    this.board.movement.blocked.count = this.board.movement.moved.count = 0;
    let isResolved = false;
    for (let attempts = 0; !isResolved && attempts < MAX_ATTEMPTS; attempts++) {
      this.board.attempt++;
      this.board.commands.clear();
      this.runPhase(early);
      isResolved = this.board.resolve();
      if (isResolved || !start) break;
      this.show(start.board);
      this.board.restoreMovements(start.movements);
    }
    this.board.rigid.banned.length = 0;
    this.runPhase(late);
    this.board.seeAll();
    return isResolved;
  }

  private runPhase(stretches: Stretch[]): void {
    const { localRadius } = this.plus;
    if (localRadius !== undefined) this.board.centreOn(this.findPlayer(), localRadius);
    runPlusPhase(this, stretches);
  }

  /** Carries out `cancel`, `restart` or `quit`, any of which ends a turn. Says whether it was a restart. */
  private interrupt(before: Kept, queued: number): boolean {
    if (queued & (CANCEL | RESTART)) this.performOutputs();
    if (queued & CANCEL) {
      this.restore(before);
      this.announce('cancel');
    } else if (queued & RESTART) {
      this.history = pushed(this.history, before);
      this.reset();
      return true;
    } else {
      this.quit();
    }
    return false;
  }

  private conclude(changed: boolean, canWin: boolean): void {
    const { board, listener } = this;
    const { queued } = board.commands;
    if (board.movement.trail) listener.moved?.(board.movement.trail);
    playObjectSounds(board, board.movement, listener);
    this.performOutputs();
    const isOnShow = this.screen === 'level' && !this.isShowingMessage;
    if (canWin && isOnShow && (queued & WIN || board.plan.program.isWon(board))) {
      this.won = true;
      this.again = false;
      return;
    }
    if (queued & CHECKPOINT) this.restartPoint = { ...this.keep(), twiddles: NO_TWIDDLES };
    if (queued & AGAIN && changed && this.play(this.keep(), NO_INPUT, false, 'trial')) this.again = true;
  }

  private performOutputs(): void {
    if (performOutputs(this.board, this.listener)) this.isShowingMessage = true;
  }

  /** The player's cells, each as a count of the cells before it, which still means something on a board of another size. */
  private playerPlaces(): number[] {
    const { board } = this;
    const places: number[] = [];
    for (const plane of board.plan.program.player.planes) {
      for (let at = board.first(plane); at >= 0; at = board.next(plane, at)) {
        eachCell(at, board.word(plane, at), (cell) => {
          places.push(columnOf(cell, board.height) * board.height + rowOf(cell, board.height));
        });
      }
    }
    return places;
  }

  private stayed(places: number[]): boolean {
    const now = new Set(this.playerPlaces());
    return places.every((place) => now.has(place));
  }

  private keep(): Kept {
    return { board: this.snapshot(), twiddles: this.twiddles, camera: this.camera };
  }

  private pop(): void {
    const { history } = this;
    if (!history) return;
    this.history = history.rest;
    this.restore(history.top);
    this.announce('undo');
  }

  private reset(): void {
    if (this.isResetting) return;
    this.isResetting = true;
    this.restore(this.restartPoint);
    this.listener.restarted?.();
    this.announce('restart');
    this.start();
    this.board.commands.clear();
    this.isResetting = false;
  }

  private restore({ board, twiddles, camera }: Kept): void {
    this.board.seeAll();
    this.show(board);
    this.board.commands.clear();
    this.board.rigid.clear();
    this.board.rigid.isFresh = false;
    this.twiddles = twiddles;
    this.camera = camera;
    this.again = false;
  }
}
