// The dealer is the only way that a card changes zone in a game made with `cardRules`, and it always says so.
import type { Seat, Turn } from '../rules.ts';
import { canSee, type Zone } from './zones.ts';

/** What is known of a card besides its face. */
export interface Tag {
  /** What each seat calls it, after what a spectator does. A seat that loses sight of a card is given a new id for it. */
  readonly ids: readonly number[];
  /** The seat whose move put it where it is. */
  readonly by: Seat;
}

/** The cards' part of a state. No list in it is ever edited, so copies of a state share them. */
export interface Cards {
  /** By zone: the faces, with the top card last. */
  piles: Record<string, readonly string[]>;
  tags: Record<string, readonly Tag[]>;
  /** The last id given out. */
  lastId: number;
}

export type Why = 'deal' | 'draw' | 'play' | 'score' | 'discard' | 'steal' | 'return' | 'pass' | 'gather';

export interface Moved {
  type: 'moved';
  from: string;
  to: string;
  why: Why;
  seat: Seat;
  /** These two are told only to a seat that sees either zone. */
  face?: string;
  card?: number;
  /** No seat is told this. */
  ids?: readonly number[];
}

export interface Shuffled {
  type: 'shuffled';
  zone: string;
}

export const freshTag = (id: number, seats: number): Tag => ({ ids: Array(seats + 1).fill(id), by: -1 });

export class Dealer {
  constructor(
    private readonly zoneCalled: (id: string) => Zone,
    private readonly seats: number,
    private readonly state: Cards,
    private readonly turn: Turn<Moved | Shuffled>,
  ) {}

  /** Moves one card to the top of a zone. Default: the top card. `why` chooses its motion and its sound. */
  move(from: string, to: string, why: Why, face?: string): void {
    const { piles, tags } = this.state;
    const [source] = [from, to].map(this.zoneCalled);
    const index = face === undefined ? piles[from].length - 1 : piles[from].lastIndexOf(face);
    if (index < 0) throw new Error(`There is no ${face ?? 'card'} in "${from}".`);
    const fresh = ++this.state.lastId;
    const ids = tags[from][index].ids.map((id, place) => (canSee(source, place - 1) ? id : fresh));
    const moved = piles[from][index];
    const { seat } = this.turn;
    piles[from] = piles[from].filter((_, at) => at !== index);
    tags[from] = tags[from].filter((_, at) => at !== index);
    piles[to] = piles[to].concat(moved);
    tags[to] = tags[to].concat({ ids, by: seat });
    if (this.turn.listening) this.turn.emit({ type: 'moved', from, to, why, seat, face: moved, ids });
  }

  /** Moves every card of a zone, from the top down. */
  moveAll(from: string, to: string, why: Why): void {
    for (let left = this.state.piles[this.zoneCalled(from).id].length; left > 0; left--) this.move(from, to, why);
  }

  /** Deals `each` card to every zone in turn, for as long as there are any. */
  deal(from: string, to: readonly string[], each: number): void {
    const count = Math.min(each * to.length, this.state.piles[this.zoneCalled(from).id].length);
    for (let dealt = 0; dealt < count; dealt++) this.move(from, to[dealt % to.length], 'deal');
  }

  /** Nobody can foresee the order, nor follow a card through it. */
  shuffle(zone: string): void {
    const { piles, tags } = this.state;
    piles[zone] = this.turn.random.secret.shuffle(piles[this.zoneCalled(zone).id].slice());
    tags[zone] = piles[zone].map(() => freshTag(++this.state.lastId, this.seats));
    this.turn.emit({ type: 'shuffled', zone });
  }
}
