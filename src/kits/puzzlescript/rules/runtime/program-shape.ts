// What the compiler makes of a game, for any type of board: a board is built from a program, so it cannot be named here.
//
// A plane is a set of cells, one bit each. Planes are numbered in this order: one for each object; `Inside`, which holds
// every cell of the level; seven for each layer (where it is occupied, then its movements); one for each property.
import type { Catalogue } from './catalogue.ts';

/** Rules that are applied together, over and over, until they change nothing. */
export interface GroupOn<Board> {
  run(board: Board): void;
  /**
   * In Plus, a group that draws at random or gives orders is run a variant at a time, from this list and not by `run`:
   * it can end in the middle of a pass, and `goto` can change the board between one variant and the next.
   */
  variants?: GroupOn<Board>['run'][];
  /** Applied once, to one candidate drawn at random. */
  random?: boolean;
  /** Banned for the turn if something that it marked cannot move. */
  rigid?: boolean;
  /** Objects and properties without which it cannot match. While one is absent, the group is not even looked at. */
  needs?: number[];
  /**
   * Once it has nothing left to do, the group sleeps until a plane in `needs` or `gains` gains a cell, or one in
   * `losses` loses one. A group with none of the three lists never sleeps.
   */
  gains?: number[];
  losses?: number[];
}

export interface LoopOn<Board> {
  loop: GroupOn<Board>[];
}

export interface ProgramOn<Board> {
  catalogue: Catalogue;
  layerCount: number;
  /** The members of each property that has a plane. */
  properties: number[][];
  /** The planes of the player, one to a layer. An aggregate is only where all of them are. */
  player: { planes: number[]; aggregate?: boolean };
  /** Set if a faulty rule, or the mouse, can leave two objects on one layer of a cell. It costs some speed. */
  crowded?: boolean;
  early: (GroupOn<Board> | LoopOn<Board>)[];
  late: (GroupOn<Board> | LoopOn<Board>)[];
  isWon(board: Board): boolean;
}
