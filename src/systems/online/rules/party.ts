// A party is all that a host must remember: who has joined, where they sit and the game that they are playing.
import type { Thinker } from '../../../core/bots/thinker.ts';
import { copyData, isRecord, sameData } from '../../../core/data.ts';
import type { AnyRules, Reason, Seat } from '../../../core/rules.ts';
import { Table } from '../../../core/table.ts';
import {
  type Build,
  type ChatLine,
  type Intent,
  isBuild,
  isChat,
  isCount,
  isFlag,
  isOccupant,
  isTerms,
  isText,
  isToken,
  LONGEST_CHAT_LINE,
  listOf,
  maybe,
  type Occupant,
  SPECTATOR,
  shaped,
  type Terms,
  type TimeLeft,
  tidyName,
  tidyText,
} from './protocol.ts';
import { Round, type SavedRound } from './round.ts';

const PARTY_VERSION = 1;
/** Players and spectators together. */
export const MOST_PEOPLE = 24;
const MOST_BARRED = 64;
const MOST_CHAT_LINES = 30;

/** All that a host needs of a game. */
export interface Hostable {
  readonly build: Build;
  readonly rules: AnyRules;
  setupFor(terms: Terms): unknown;
  thinker?(terms: Terms): Thinker | undefined;
}

export interface Member {
  readonly id: number;
  readonly token: string;
  name: string;
  ready: boolean;
  answered: { id: number; reason?: Reason };
}

interface Roster {
  members: Member[];
  seats: Occupant[];
  terms: Terms;
  host: number;
  heir?: number;
  isPaused?: boolean;
  chat?: ChatLine[];
  /** How many lines of chat there have been. */
  said?: number;
  /** The tokens of those who have been removed. */
  barred: string[];
  /** How many people have joined, and how many games have begun. */
  joined: number;
  rounds: number;
}

export interface SavedParty extends Readonly<Roster> {
  readonly version: number;
  readonly build: Build;
  readonly round?: SavedRound;
}

const isSaved = shaped({
  version: (version) => version === PARTY_VERSION,
  build: isBuild,
  members: listOf(
    shaped({ id: isCount, token: isToken, name: isText, ready: isFlag, answered: shaped({ id: isCount }) }),
  ),
  seats: listOf(isOccupant),
  terms: isTerms,
  host: isCount,
  heir: maybe(isCount),
  isPaused: maybe(isFlag),
  chat: isChat,
  said: maybe(isCount),
  barred: listOf(isToken),
  joined: isCount,
  rounds: isCount,
  round: maybe(shaped({ number: isCount, step: isCount, askedAt: listOf(isCount), table: isRecord })),
});

export const countSeatsFor = (game: Hostable, terms: Terms): number =>
  Table.start(game.rules, game.setupFor(terms), { seed: '' }).seats;

export class Party {
  private constructor(
    readonly game: Hostable,
    readonly roster: Roster,
    public round?: Round,
  ) {}

  static found(game: Hostable, terms: Terms, token: string, name: string): Party {
    const party = new Party(game, { members: [], seats: [], terms, host: 0, barred: [], joined: 0, rounds: 0 });
    party.choose(terms);
    party.admit(token, name);
    return party;
  }

  /** Takes up a saved party. Gives nothing if what was saved is damaged, or from another build or a later version. */
  static resume(game: Hostable, saved: unknown): Party | undefined {
    if (!isSaved(saved)) return undefined;
    try {
      const { version, build, round, ...roster } = copyData(saved as SavedParty);
      const party = new Party(game, roster, round && Round.resume(game.rules, round));
      // A damaged snapshot shows itself here, rather than in the middle of a game.
      party.round?.viewFor(0);
      return sameData(build, game.build) && party.member(roster.host) ? party : undefined;
    } catch {
      return undefined;
    }
  }

  save(): SavedParty {
    return { version: PARTY_VERSION, build: this.game.build, ...copyData(this.roster), round: this.round?.save() };
  }

  /** Whether a game has begun and is not over. */
  get isUnderWay(): boolean {
    return this.round !== undefined && !this.round.table.outcome();
  }

  /** What guests are told of the deadline: nothing while it cannot hurry them. */
  countdown(): TimeLeft | undefined {
    const { isPaused, terms } = this.roster;
    return isPaused || (terms.isUntimed && !this.round?.isQuick()) ? undefined : this.round?.countdown();
  }

  member(id: Occupant | undefined): Member | undefined {
    return this.roster.members.find((member) => member.id === id);
  }

  /** A member's seat, or `SPECTATOR` if they have none. */
  seatOf({ id }: Member): Seat {
    return this.roster.seats.indexOf(id);
  }

  /** Someone new takes the first open seat. */
  admit(token: string, name: string): Member {
    const { roster } = this;
    const member = { id: roster.joined++, token, name: tidyName(name), ready: false, answered: { id: 0 } };
    roster.members.push(member);
    this.sit(member, roster.seats.indexOf('open'));
    return member;
  }

  /** In a game, a bot has their seat from now on. Someone who is barred has their chat taken away too. */
  dismiss(member: Member, isBarred = false): void {
    const { roster } = this;
    roster.members = roster.members.filter((other) => other !== member);
    roster.seats = roster.seats.map((occupant) => (occupant !== member.id ? occupant : this.round ? 'bot' : 'open'));
    if (!isBarred) return;
    roster.barred = roster.barred.concat(member.token).slice(-MOST_BARRED);
    roster.chat &&= roster.chat.filter(({ id }) => id !== member.id);
  }

  /** If there are fewer seats now, people move up into any that are free. All are asked again whether they are ready. */
  choose(terms: Terms): void {
    const { roster } = this;
    const count = countSeatsFor(this.game, terms);
    const unseated = roster.seats.slice(count).filter((occupant) => typeof occupant === 'number');
    roster.seats = Array.from({ length: count }, (_, seat) => roster.seats[seat] ?? 'open').map((occupant) =>
      typeof occupant === 'number' ? occupant : (unseated.shift() ?? occupant),
    );
    roster.terms = terms;
    this.unready();
  }

  /** Bots take the seats that are still open. */
  start(seed: string): void {
    const { roster, game } = this;
    this.round = Round.start(game.rules, game.setupFor(roster.terms), seed, ++roster.rounds);
    roster.seats = roster.seats.map((occupant) => (occupant === 'open' ? 'bot' : occupant));
    this.unready();
  }

  /** Back in the lobby, the bots' seats are open to people again. */
  stop(): void {
    this.round = undefined;
    this.roster.isPaused = undefined;
    this.roster.seats = this.roster.seats.map((occupant) => (occupant === 'bot' ? 'open' : occupant));
    this.unready();
  }

  /** Carries out an intent, or says why not. A move is played from the member's own seat, whatever was sent. */
  grant(member: Member, intent: Intent): Reason | undefined {
    const { round } = this;
    if (intent.type === 'sit') return this.sit(member, intent.seat);
    if (intent.type === 'move') {
      if (round?.number !== intent.round) return 'online.late';
      if (this.roster.isPaused) return 'online.paused';
      const seat = this.seatOf(member);
      return seat === SPECTATOR ? 'online.watching' : round.offer(seat, intent.step, intent.move);
    }
    if (intent.type === 'name') member.name = tidyName(intent.name);
    else if (intent.type === 'say') this.say(member, tidyText(intent.text, LONGEST_CHAT_LINE));
    else if (this.isUnderWay) return 'online.late';
    else member.ready = intent.ready;
    return undefined;
  }

  /** Nobody changes seats once a game has begun, or they would see two hands. */
  private sit(member: Member, seat: Seat): Reason | undefined {
    const { roster } = this;
    if (this.round || (seat !== SPECTATOR && roster.seats[seat] !== 'open')) return 'online.taken';
    roster.seats = roster.seats.map((occupant, at) =>
      at === seat ? member.id : occupant === member.id ? 'open' : occupant,
    );
    member.ready = false;
    return undefined;
  }

  private say({ id, name }: Member, text: string): void {
    const { roster } = this;
    if (text === '') return;
    roster.said = (roster.said ?? 0) + 1;
    roster.chat = (roster.chat ?? []).concat({ serial: roster.said, id, name, text }).slice(-MOST_CHAT_LINES);
  }

  private unready(): void {
    for (const member of this.roster.members) member.ready = false;
  }
}
