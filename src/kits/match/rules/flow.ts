// The fall on a board with blockers, portals or spawners. Pieces come down as far as they can, and a square that nothing
// can reach from above takes a piece from over its shoulder. One that nothing can reach at all stays vacant.
import { fixturesOf, isItem, NOWHERE } from './fixtures.ts';
import { coverOf, EMPTY, FIXED, isSolid, type Piece, VACANT } from './piece.ts';
import { NO_FLOOR } from './setup.ts';
import { newPiece, spawn } from './spawning.ts';
import type { MatchTurn, State, Trip } from './state.ts';
import { markChanged } from './wave.ts';

/** What lies upstream of a square that new pieces enter by, and of one that has nothing to draw from. */
const OUTSIDE = -1;
const DEAD_END = -2;

class Flow {
  /** Every step from one square to the next, in order, if anyone listens. */
  readonly steps: Trip[] = [];
  private readonly fixtures;
  /** Which piece has slid to which square. Portals could otherwise carry one round and round. */
  private readonly slid: number[] = [];

  constructor(
    private readonly state: State,
    private readonly turn: MatchTurn,
  ) {
    this.fixtures = fixturesOf(state.setup.plan);
  }

  /** Brings pieces straight down, and through portals, until none can come. Says whether any square is still empty. */
  drop(): boolean {
    const { pieces } = this.state;
    for (;;) {
      let hasMoved = false;
      for (let square = pieces.length - 1; square >= 0; square--) {
        if (pieces[square] === EMPTY && this.fill(square)) hasMoved = true;
      }
      if (!pieces.includes(EMPTY)) return false;
      if (!hasMoved) return true;
    }
  }

  /** Slides one piece into the highest empty square that can take one, and says whether there was any. */
  slide(): boolean {
    const { pieces, serials, width, setup, nextSerial } = this.state;
    for (let to = width; to < pieces.length; to++) {
      for (let side = 0; side < 2 && pieces[to] === EMPTY; side++) {
        // The sides take turns, so that neither column is drained.
        const across = (side + nextSerial) % 2 === 0 ? -1 : 1;
        const x = (to % width) + across;
        const from = to - width + across;
        if (x < 0 || x >= width || pieces[from] === EMPTY || pieces[from] & FIXED) continue;
        const key = serials[from] * pieces.length + to;
        if (isItem(setup, coverOf(pieces[from])) || this.slid.includes(key)) continue;
        this.slid.push(key);
        this.move(from, to);
        if (this.turn.listening) this.steps.push({ serial: serials[to], piece: pieces[to], from, to });
        return true;
      }
    }
    return false;
  }

  private upstreamOf(square: number): number {
    const { spawners, portalFrom, portalTo } = this.fixtures;
    const { floor, width } = this.state;
    if (spawners[square]) return OUTSIDE;
    if (portalFrom[square] !== NOWHERE) return portalFrom[square];
    let above = square - width;
    while (above >= 0 && floor[above] === NO_FLOOR) above -= width;
    if (above < 0) return OUTSIDE;
    return portalTo[above] === NOWHERE ? above : DEAD_END;
  }

  /** Fills a square with the nearest piece upstream that can move, or with a new one, unless a blocker is in the way. */
  private fill(to: number): boolean {
    const { pieces } = this.state;
    let last = to;
    let from = this.upstreamOf(to);
    while (from >= 0 && (pieces[from] === EMPTY || pieces[from] & FIXED)) {
      if (isSolid(pieces[from])) return false;
      last = from;
      from = this.upstreamOf(from);
    }
    if (from === DEAD_END) return false;
    if (from === OUTSIDE) this.put(to, this.enter(last), this.state.nextSerial++);
    else this.move(from, to);
    if (this.turn.listening) this.tell(from, to);
    return true;
  }

  private enter(square: number): Piece {
    const spawner = this.fixtures.spawners[square];
    return spawner ? spawn(this.state, this.turn.random, spawner) : newPiece(this.state, this.turn.random);
  }

  private move(from: number, to: number): void {
    this.put(to, this.state.pieces[from], this.state.serials[from]);
    this.state.pieces[from] = EMPTY;
  }

  private put(square: number, piece: Piece, serial: number): void {
    this.state.pieces[square] = piece;
    this.state.serials[square] = serial;
    markChanged(this.state, square);
  }

  private tell(start: number, end: number): void {
    const [serial, piece] = [this.state.serials[end], this.state.pieces[end]];
    const steps: Trip[] = [];
    for (let to = end; to !== start; to = this.upstreamOf(to)) {
      steps.unshift({ serial, piece, from: this.upstreamOf(to), to });
    }
    this.steps.push(...steps);
  }
}

export function flow(state: State, turn: MatchTurn): void {
  const { pieces, serials, floor } = state;
  for (let square = 0; square < pieces.length; square++) {
    if (pieces[square] === VACANT && floor[square] !== NO_FLOOR) pieces[square] = EMPTY;
  }
  const flowing = new Flow(state, turn);
  while (flowing.drop() && flowing.slide());
  for (let square = pieces.indexOf(EMPTY); square >= 0; square = pieces.indexOf(EMPTY, square)) {
    pieces[square] = VACANT;
    serials[square] = -1;
  }
  if (flowing.steps.length > 0) turn.emit({ type: 'flow', steps: flowing.steps });
}
