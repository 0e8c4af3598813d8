// The solver's relaxed game, after de Bondt (arXiv 1203.6559). A free tile goes as soon as any tile that may yet be its
// mate has come free, so four undecided tiles need one real pair and the other two go singly. Taking a tile never
// blocks another, so one greedy pass decides this game, and what it cannot clear cannot really be cleared.
import type { Pile } from './pile.ts';

const BLOCKED = 0;
const WAITING = 1;
const TAKEN = 2;

/** The ways to pair the tiles of each group. A choice, which is a number, is one way for two tiles to be mates. */
export class Pairings {
  count = 0;
  /** Exactly one choice of each row must be made. */
  readonly rows: number[][] = [];
  /** By tile: each twin, followed by the choice that makes them mates. */
  readonly twins: number[][] = [];

  constructor(members: readonly number[][]) {
    for (const tiles of members) {
      for (const tile of tiles) this.twins[tile] = [];
      if (tiles.length === 4) this.addFour(tiles);
      else this.addAny(tiles);
    }
  }

  /** The choice that makes two twins mates. */
  between(first: number, second: number): number {
    const twins = this.twins[first];
    return twins[twins.findIndex((twin, at) => at % 2 === 0 && twin === second) + 1];
  }

  /** Pairing two of four pairs the other two, so they share a choice. */
  private addFour([a, b, c, d]: number[]): void {
    this.rows.push([this.choice([a, b], [c, d]), this.choice([a, c], [b, d]), this.choice([a, d], [b, c])]);
  }

  private addAny(tiles: number[]): void {
    tiles.forEach((tile, index) => {
      for (const later of tiles.slice(index + 1)) this.choice([tile, later]);
      this.rows.push(this.twins[tile].filter((_, at) => at % 2 === 1));
    });
  }

  private choice(...pairs: number[][]): number {
    for (const [a, b] of pairs) {
      this.twins[a].push(b, this.count);
      this.twins[b].push(a, this.count);
    }
    return this.count++;
  }
}

export class Relaxed {
  /** After a pass that clears the board, the tiles in the order that they went. */
  readonly order: Int16Array;
  passes = 0;
  private taken = 0;
  private readonly stages: Uint8Array;

  constructor(
    private readonly pile: Pile,
    private readonly pairings: Pairings,
  ) {
    this.order = new Int16Array(pile.shape.size);
    this.stages = new Uint8Array(pile.shape.size);
  }

  /** Plays one pass. A choice is ruled out if its value is negative. */
  clears(values: Int8Array): boolean {
    const { stages } = this;
    const pile = this.pile.fill();
    stages.fill(BLOCKED);
    this.taken = 0;
    this.passes++;
    for (let slot = 0; slot < pile.count; slot++) {
      const tile = pile.free[slot];
      const twins = this.pairings.twins[tile];
      stages[tile] = WAITING;
      for (let at = 0; at < twins.length; at += 2) {
        const twin = twins[at];
        if (stages[twin] === BLOCKED || values[twins[at + 1]] < 0) continue;
        if (stages[twin] === WAITING) this.take(twin);
        if (stages[tile] === WAITING) this.take(tile);
      }
    }
    return this.taken === stages.length;
  }

  /** After a failed pass: the choices that would have let a waiting tile go. Any real way through makes one of them. */
  waysOut(): number[] {
    const { stages } = this;
    const ways: number[] = [];
    for (let tile = 0; tile < stages.length; tile++) {
      if (stages[tile] !== WAITING) continue;
      const twins = this.pairings.twins[tile];
      for (let at = 0; at < twins.length; at += 2) if (stages[twins[at]] !== BLOCKED) ways.push(twins[at + 1]);
    }
    return ways;
  }

  private take(tile: number): void {
    this.stages[tile] = TAKEN;
    this.order[this.taken++] = tile;
    this.pile.lift(tile);
  }
}
