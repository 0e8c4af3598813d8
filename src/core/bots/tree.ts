// Monte Carlo tree search over what one seat knows. Each iteration imagines the hidden things afresh, walks down one
// shared tree of moves, and plays on to the end. It chooses by PUCT, which lets the rules' hunches steer it and needs
// only a square root, so that every JavaScript engine makes the same choice.
//
// Where rules can `judge`, luck outweighs the difference between moves. The likeliest first moves are then each tried
// in the same imagined game, round after round, so that the luck is the same for all and cancels out.
import { type DeepReadonly, lend } from '../data.ts';
import { Random } from '../random.ts';
import { AUTHORITY, copyState, countSeats, type Outcome, type Seat } from '../rules.ts';
import type { Table } from '../table.ts';
import { type Bot, type BotRules, imagine, type Mover, moverAfter } from './bot.ts';
import { greedyBot, rateMove } from './greedy.ts';

export const USUAL_ITERATIONS = 200;

/** How much an untried or well-rated move counts against results. */
const CURIOSITY = 2;
/** An iteration that has not ended by then is judged where it stands. A `distance` makes a nearer judgement possible. */
const HORIZON = 300;
const NEAR_HORIZON = 12;
/** An end that is this many moves off counts for half. So it wins soon and loses late, and tells one win from another. */
const PATIENCE = 60;
/** How many first moves are compared in rounds, and in how many imagined states they are rated to pick them. */
const SHORTLIST = 4;
const GLANCES = 4;

class Node {
  readonly children: Node[] = [];
  visits = 0;
  /** The sum of its rewards, for the seat that makes this move. */
  total = 0;
  /** How many iterations could have chosen it. In some imagined states it is not legal. */
  chances = 0;

  constructor(
    readonly key: unknown,
    readonly seat: Seat,
  ) {}

  /** Moves mostly come in the same order each time, so it looks first where this one would be. */
  child(move: unknown, seat: Seat, likely: number): Node {
    const key = typeof move === 'object' ? JSON.stringify(move) : move;
    const { children } = this;
    for (let step = 0; step < children.length; step++) {
      const child = children[(likely + step) % children.length];
      if (child.key === key && child.seat === seat) return child;
    }
    children.push(new Node(key, seat));
    return children[children.length - 1];
  }
}

/** Shares out 1 by rank, since ratings have no common scale. */
function priorsOf(ratings: readonly number[]): number[] {
  const weights = ratings.map((rating) => {
    let rank = 1;
    for (const other of ratings) if (other > rating) rank++;
    return 1 / (rank * rank);
  });
  const sum = weights.reduce((total, weight) => total + weight, 0);
  return weights.map((weight) => weight / sum);
}

/** A search in progress. It can be run a few iterations at a time, and the result does not depend on the slices. */
class TreeSearch<State, Move> {
  iterations = 0;
  private readonly root: Node;
  private readonly turn: { seat: Seat; random: Random; listening: false; emit(): number };
  /** Each first move's ratings, summed over every imagined state, which evens out their luck. */
  private readonly ratings: number[];
  private readonly isGuided: boolean;
  private shortlist?: Move[];
  /** What the tries of a round share, and the moves still to try in it. */
  private round?: { state: DeepReadonly<State>; random: Random; left: Move[] };

  constructor(
    private readonly rules: BotRules<State, Move>,
    private readonly state: DeepReadonly<State>,
    private readonly moves: readonly Move[],
    private readonly seat: Seat,
    private readonly random: Random,
  ) {
    this.root = new Node(undefined, seat);
    for (const move of moves) this.root.child(move, seat, 0);
    this.turn = { seat, random, listening: false, emit: () => 0 };
    this.ratings = moves.map(() => 0);
    this.isGuided = rules.rate !== undefined || rules.distance !== undefined;
  }

  run(iterations: number): this {
    for (let count = 0; count < iterations && this.moves.length > 1; count++) this.iterate();
    this.iterations += iterations;
    return this;
  }

  /** The move tried most so far or, of those tried equally, the one that did best. */
  best(): Move {
    const nodes = this.moves.map((move, index) => this.root.child(move, this.seat, index));
    const tries = (node: Node) => (this.shortlist ? Math.min(node.visits, 1) : node.visits);
    const isBetter = (a: Node, b: Node) =>
      tries(a) > tries(b) || (tries(a) === tries(b) && a.total * b.visits > b.total * a.visits);
    return this.moves[nodes.indexOf(nodes.reduce((best, node) => (isBetter(node, best) ? node : best)))];
  }

  /** Moves that rate alike in every state are taken to be the same, as two copies of a card are. */
  private likeliestMoves(): Move[] {
    const { rules, moves, ratings } = this;
    for (let glance = 0; glance < GLANCES; glance++) {
      this.rate(this.root, lend(imagine(rules, this.state, this.seat, this.random)), moves);
    }
    const best = ratings.filter((rating, index) => ratings.indexOf(rating) === index).sort((a, b) => b - a);
    const worthy = best.filter((rating, rank) => rank === 0 || (rank < SHORTLIST && rating > -Infinity));
    return worthy.map((rating) => moves[ratings.indexOf(rating)]);
  }

  private iterate(): void {
    const { rules, random } = this;
    const imagined = () => imagine(rules, this.state, this.seat, random);
    if (!rules.judge) {
      this.playOut(imagined(), this.moves as Move[], random);
      return;
    }
    this.shortlist ??= this.likeliestMoves();
    if (this.shortlist.length === 1 && this.round) return;
    if (!this.round?.left.length) {
      this.round = { state: lend(imagined()), random: Random.seeded(`${random.word()}`), left: this.shortlist.slice() };
    }
    this.playOut(copyState(rules, this.round.state), this.round.left.splice(0, 1), this.round.random.copy());
  }

  private playOut(state: State, firstMoves: Move[], random: Random): void {
    const { rules, turn } = this;
    turn.random = random;
    const seen = lend(state);
    const path = [this.root];
    let mover: Mover<Move> | undefined = { seat: this.seat, moves: firstMoves };
    let outcome: Outcome | undefined;
    let last = this.seat;
    let horizon = HORIZON;
    let isInTree = true;
    let depth = 0;
    while (mover && depth++ < horizon) {
      const { seat, moves }: Mover<Move> = mover;
      turn.seat = seat;
      let move = moves[0];
      if (seat !== AUTHORITY) {
        last = seat;
        if (isInTree) move = this.descend(path, seen, mover);
        else move = this.isGuided ? greedyBot(rules, seen, moves, seat, random) : random.pick(moves);
      }
      if (isInTree && path[path.length - 1].visits === 0) {
        isInTree = false;
        if (rules.distance) horizon = depth + NEAR_HORIZON;
      }
      rules.play(state, move, turn);
      outcome = rules.outcome(seen);
      if (rules.judge?.(seen, this.seat, this.state) !== undefined) break;
      mover = outcome ? undefined : moverAfter(rules, seen, last, seat === AUTHORITY);
    }
    this.reward(path, seen, outcome, depth);
  }

  /** Chooses a move from the last node of the path, and adds its node. */
  private descend(path: Node[], state: DeepReadonly<State>, { seat, moves }: Mover<Move>): Move {
    const parent = path[path.length - 1];
    const priors = this.isGuided && moves.length > 1 ? priorsOf(this.rate(parent, state, moves)) : undefined;
    // An untried move is taken to be as good as those that have been tried.
    let [visits, total] = [1, 0.5];
    for (const child of parent.children) {
      if (child.seat !== seat) continue;
      visits += child.visits;
      total += child.total;
    }
    let [best, bestIndex, bestScore] = [parent, 0, -Infinity];
    const first = this.turn.random.below(moves.length);
    const nodes = moves.map((move, index) => parent.child(move, seat, index));
    for (let step = 0; step < moves.length; step++) {
      const index = (first + step) % moves.length;
      const node = nodes[index];
      const prior = priors ? priors[index] : 1 / moves.length;
      const score = (node.total + total / visits + CURIOSITY * prior * Math.sqrt(++node.chances)) / (node.visits + 1);
      if (score <= bestScore) continue;
      best = node;
      bestIndex = index;
      bestScore = score;
    }
    path.push(best);
    return moves[bestIndex];
  }

  private rate(parent: Node, state: DeepReadonly<State>, moves: readonly Move[]): number[] {
    const ratings = moves.map((move) => rateMove(this.rules, state, move, this.turn));
    if (parent !== this.root) return ratings;
    for (let index = 0; index < ratings.length; index++) this.ratings[index] += ratings[index];
    return this.ratings;
  }

  private reward(path: readonly Node[], state: DeepReadonly<State>, outcome: Outcome | undefined, depth: number): void {
    const { rules } = this;
    const seats = countSeats(rules, state);
    const weight = rules.judge ? 1 : PATIENCE / (PATIENCE + depth);
    let undecided = seats > 1 ? 1 / seats : 0;
    if (!outcome && rules.distance) {
      const before = rules.distance(this.state) + 1;
      undecided = before / (before + rules.distance(state) + 1);
    }
    for (const node of path) {
      const judged = outcome ? undefined : rules.judge?.(state, node.seat, this.state);
      const result = outcome && outcome.winners.length > 0 ? Number(outcome.winners.includes(node.seat)) : undecided;
      node.visits++;
      node.total += 0.5 + (judged === undefined ? result - 0.5 : judged / 2) * weight;
    }
  }
}

export function treeBot(iterations = USUAL_ITERATIONS): Bot {
  return (rules, state, moves, seat, random) =>
    new TreeSearch(rules, state, moves, seat, random).run(iterations).best();
}

/** Begins a search for a seat at a table, or gives nothing if the seat has no move. */
export function searchFrom<Setup, State, Move, Event, View>(
  table: Table<Setup, State, Move, Event, View>,
  seat: Seat,
  random: Random,
): TreeSearch<State, Move> | undefined {
  const moves = table.moves(seat);
  if (moves.length === 0) return undefined;
  const rules = table.rules as BotRules<State, Move>;
  return new TreeSearch(rules, lend(imagine(rules, table.state, seat, random)), moves, seat, random);
}
