// The host holds the party, and is the only one to play on its table. Everyone else is a guest, and so is the host's own
// player. Every change is saved before anyone is told of it, so a confirmed move outlasts a crash of the host's browser.
import { sameData } from '../../../core/data.ts';
import type { Seat } from '../../../core/rules.ts';
import type { Link } from './link.ts';
import { Outbox } from './outbox.ts';
import { type Member, MOST_PEOPLE, type Party, type SavedParty } from './party.ts';
import { Peer } from './peer.ts';
import {
  HEARTBEAT_MS,
  type Hello,
  type Lobby,
  type Pass,
  type Person,
  PROTOCOL,
  parseRequest,
  type Refusal,
  type Request,
  SPECTATOR,
  type Terms,
} from './protocol.ts';
import { Stopwatch } from './stopwatch.ts';

interface HostOptions {
  /** A clock in milliseconds. Only the difference between two readings matters. */
  now(): number;
  /** Text that nobody can guess. */
  secret(): string;
  /** Calls `onStored` once the party would outlast a crash, or cannot be stored at all. */
  save(party: SavedParty, onStored: () => void): void;
  readonly standInMs: number;
  readonly spectators: boolean;
  readonly chat: boolean;
  /** The key to the relay's room for an heir: the person to whom the party is being handed. */
  heirKey?(): string | undefined;
  /** Whether it is the host that cannot be reached, in which case nobody else is counted as absent. */
  isCutOff?(): boolean;
}

/** How long a link may be silent before it is closed. A stranger is one that has not yet greeted the host. */
const PATIENCE_MS = { stranger: 20_000, member: 300_000 };
const MOST_LINKS = 64;

/** Whether the host may start: everyone else who has a seat is there, and ready. */
export const isReadyToStart = ({ people, seats, host }: Lobby): boolean =>
  people.every(({ id, ready, presence }) => id === host || !seats.includes(id) || (ready && isHere(presence)));

export const isHere = (presence: Person['presence']): boolean => presence === 'direct' || presence === 'relay';

export class Host {
  /** Oldest first. */
  private peers: Peer[] = [];
  private readonly watch: Stopwatch;
  /** How long each member has been missed, by id. */
  private readonly absences = new Map<number, number>();
  private readonly outbox = new Outbox();
  private published?: Lobby;

  constructor(
    readonly party: Party,
    private readonly options: HostOptions,
  ) {
    this.watch = new Stopwatch(options.now);
    this.commit();
  }

  /** Takes a link that is open. */
  accept(link: Link): void {
    const strangers = this.peers.filter(({ caller }) => !caller);
    if (this.peers.length >= MOST_LINKS) this.drop(strangers[0]);
    const peer = new Peer(link, this.watch.time, this.outbox);
    this.peers.push(peer);
    link.onMessage = (text) => this.receive(peer, text);
  }

  /** Call it several times a second. Messages move time on as well, since a hidden page's timers are slowed. */
  tick(): void {
    const ms = this.watch.advance();
    const { time } = this.watch;
    for (const peer of this.peers) {
      const patience = peer.caller ? PATIENCE_MS.member : PATIENCE_MS.stranger;
      if (peer.link.state === 'closed' || time - peer.heardAt > patience) this.drop(peer);
    }
    if (this.passTime(ms)) this.commit();
    else if (!sameData(this.lobby(), this.published)) this.publish();
    for (const peer of this.peers) if (time - peer.sentAt >= HEARTBEAT_MS) this.beat(peer);
  }

  choose(terms: Terms): void {
    this.change(!this.party.round, () => this.party.choose(terms));
  }

  /** Gives a seat that no person has to a bot, or opens it again. */
  fill(seat: Seat, occupant: 'bot' | 'open'): void {
    const { roster, round } = this.party;
    this.change(!round && typeof roster.seats[seat] === 'string', () => roster.seats.splice(seat, 1, occupant));
  }

  start(): void {
    this.change(!this.party.round && isReadyToStart(this.lobby()), () => this.party.start(this.options.secret()));
  }

  /** Takes everyone back to the lobby. */
  stop(): void {
    this.change(true, () => this.party.stop());
  }

  /** While a game is paused nobody can move, no time is counted and no bot takes an absent player's seat. */
  pause(isPaused: boolean): void {
    this.change(this.party.isUnderWay, () => {
      this.party.roster.isPaused = isPaused;
    });
  }

  remove(id: number): void {
    const member = this.party.member(id);
    if (!member) return;
    this.change(id !== this.party.roster.host, () => {
      this.refuse(this.peerOf(member), 'removed');
      this.party.dismiss(member, true);
    });
  }

  /** Keeps bots and the deadline waiting while a move is being shown. */
  hold(ms: number): void {
    this.party.round?.hold(ms);
    if (ms > 0 && this.party.countdown()) for (const peer of this.peers) this.beat(peer);
  }

  /** Freezes the party, and sends all of it to the heir until this host is closed. So there are never two games. */
  handOver(id: number): void {
    const { roster } = this.party;
    const heir = this.party.member(id);
    this.change(heir !== undefined && id !== roster.host && this.isPresent(heir), () => {
      roster.heir = id;
    });
    if (heir) this.sendToHeir(this.peerOf(heir));
  }

  /** Gives up waiting for an heir who has gone. */
  keepHosting(): void {
    this.party.roster.heir = undefined;
    this.commit();
  }

  /** Tells everyone that the party is over. */
  end(): void {
    for (const peer of this.peers) this.refuse(peer, 'ended');
    this.outbox.release();
  }

  close(): void {
    for (const peer of this.peers) this.drop(peer);
  }

  lobby(): Lobby {
    const { members, seats, terms, host, heir, isPaused, chat } = this.party.roster;
    const people = members.map((member) => {
      const { id, name, ready } = member;
      return { id, name, ready, presence: this.presenceOf(member) };
    });
    return { people, seats: seats.slice(), terms, host, heir, isPaused, chat };
  }

  private get isFrozen(): boolean {
    return this.party.roster.heir !== undefined;
  }

  private peerOf({ id }: Member): Peer | undefined {
    return this.peers.find(({ caller }) => caller?.member === id);
  }

  private isPresent(member: Member): boolean {
    return isHere(this.presenceOf(member));
  }

  private presenceOf(member: Member): Person['presence'] {
    const peer = this.peerOf(member);
    if (peer?.isLive(this.watch.time)) return peer.link.kind;
    const isOverdue = (this.absences.get(member.id) ?? 0) >= this.options.standInMs;
    return isOverdue && member.id !== this.party.roster.host ? 'standIn' : 'away';
  }

  /** Says whether the party has changed. The game waits while no player is there, or while the host itself is cut off. */
  private passTime(ms: number): boolean {
    const { party, options } = this;
    const { members, seats, terms } = party.roster;
    const players = members.filter((member) => party.seatOf(member) !== SPECTATOR);
    const present = players.filter((member) => this.isPresent(member));
    for (const member of members) if (this.isPresent(member)) this.absences.delete(member.id);
    const isWaiting = present.length < players.length && (present.length === 0 || options.isCutOff?.());
    if (this.isFrozen || party.roster.isPaused || isWaiting) return false;

    for (const member of members) {
      if (!this.isPresent(member)) this.absences.set(member.id, (this.absences.get(member.id) ?? 0) + ms);
    }
    const gone = members.filter((member) => this.presenceOf(member) === 'standIn');
    const forgotten = gone.find((member) => !party.round || !players.includes(member));
    if (forgotten) {
      this.absences.delete(forgotten.id);
      party.dismiss(forgotten);
      return true;
    }
    if (party.isUnderWay) {
      const isBot = (seat: Seat): boolean => seats[seat] === 'bot' || gone.some(({ id }) => id === seats[seat]);
      const bots = seats.map((_, seat) => seat).filter(isBot);
      return party.round?.pass(ms, bots, party.game.thinker?.(terms), terms.isUntimed) ?? false;
    }
    const isRematch = party.round && present.length > 0 && players.every((one) => one.ready || gone.includes(one));
    if (isRematch) party.start(options.secret());
    return Boolean(isRematch);
  }

  private receive(peer: Peer, text: string): void {
    if (!this.peers.includes(peer) || !peer.hear(this.watch.time)) return;
    const request = parseRequest(text);
    const member = this.party.member(peer.caller?.member);
    if (request === undefined) return;
    if (request === 'foreign') this.refuse(peer, 'protocol');
    else if (request.type === 'hello') this.greet(peer, request);
    else if (member) this.answer(peer, member, request);
    else peer.send({ type: 'who' }, this.watch.time);
    this.tick();
  }

  private answer(peer: Peer, member: Member, request: Exclude<Request, Hello>): void {
    const { party } = this;
    if (request.type === 'here') {
      if (request.call !== peer.caller?.call) return;
      const withPast = request.lacksPast === true && peer.mayRecall(this.watch.time);
      if (withPast || request.serial < peer.serial) this.tell(peer, this.lobby(), withPast);
      this.sendToHeir(peer);
    } else if (request.type === 'pass') this.carry(member, request);
    else if (request.type === 'bye') this.change(member.id !== party.roster.host, () => party.dismiss(member));
    else if (request.id <= member.answered.id) this.tell(peer);
    else if (!this.isFrozen) {
      const { intent } = request;
      const reason = intent.type === 'say' && !this.options.chat ? 'refused.illegal' : party.grant(member, intent);
      member.answered = { id: request.id, reason };
      if (reason === undefined) this.commit();
      else this.tell(peer);
    }
  }

  private objectionTo({ build, token }: Hello, isKnown: boolean): Refusal | undefined {
    const { roster, game, round } = this.party;
    if (build.game !== game.build.game) return 'game';
    if (!sameData(build, game.build)) return 'build';
    if (isKnown) return undefined;
    if (roster.barred.includes(token)) return 'removed';
    if (roster.members.length >= MOST_PEOPLE) return 'full';
    if (this.options.spectators) return undefined;
    return round ? 'begun' : roster.seats.includes('open') ? undefined : 'full';
  }

  private greet(peer: Peer, hello: Hello): void {
    const { token, page, call } = hello;
    const known = this.party.roster.members.find((member) => member.token === token);
    const objection = this.objectionTo(hello, known !== undefined);
    const { caller } = peer;
    // A link cannot change to another person, and a greeting that arrives after a newer one is ignored.
    if (caller && this.party.member(caller.member) && (caller.member !== known?.id || call < caller.call)) return;
    if (objection) this.refuse(peer, objection);
    if (objection || (!known && this.isFrozen)) return;
    const rival = known && this.peerOf(known);
    if (rival && rival !== peer && !this.displaces(peer, rival, hello)) return;
    const member = known ?? this.party.admit(token, hello.name);
    peer.caller = { member: member.id, page, call };
    if (known) this.tell(peer);
    else this.commit();
  }

  /** When two links give one token, the newer keeps the seat. The loser is told why, unless it is the same page's old link. */
  private displaces(peer: Peer, rival: Peer, { page, yields }: Hello): boolean {
    const isSamePage = rival.caller?.page === page;
    const gives = yields && !isSamePage && rival.isLive(this.watch.time);
    const loser = gives || this.peers.indexOf(peer) < this.peers.indexOf(rival) ? peer : rival;
    if (isSamePage) this.drop(loser);
    else this.refuse(loser, 'elsewhere');
    return loser === rival;
  }

  private carry(from: Member, { person, code }: Pass): void {
    const { heir } = this.party.roster;
    const to = this.party.member(person);
    if (!to || (from.id !== heir && person !== heir)) return;
    this.peerOf(to)?.send({ type: 'pass', person: from.id, code }, this.watch.time);
  }

  private sendToHeir(peer: Peer | undefined): void {
    const { heir } = this.party.roster;
    if (heir === undefined || peer?.caller?.member !== heir) return;
    const party = { ...this.party.save(), host: heir, heir: undefined };
    peer.send({ type: 'handover', party, key: this.options.heirKey?.() }, this.watch.time);
  }

  /** The link is left for the guest to close. If the host closed it, the guest would take that for a fault and reconnect. */
  private refuse(peer: Peer | undefined, reason: Refusal): void {
    if (!peer) return;
    peer.caller = undefined;
    peer.send({ type: 'refused', reason, protocol: PROTOCOL, version: this.party.game.build.version }, this.watch.time);
  }

  private drop(peer: Peer | undefined): void {
    this.peers = this.peers.filter((other) => other !== peer);
    peer?.link.close();
  }

  private change(isAllowed: boolean, edit: () => void): void {
    if (!isAllowed || this.isFrozen) return;
    edit();
    this.commit();
  }

  private commit(): void {
    this.options.save(this.party.save(), this.outbox.hold());
    this.publish();
  }

  private publish(): void {
    this.published = this.lobby();
    for (const peer of this.peers) this.tell(peer, this.published);
  }

  private tell(peer: Peer, lobby = this.lobby(), withPast = false): void {
    const { party } = this;
    const { round } = party;
    const member = party.member(peer.caller?.member);
    if (!peer.caller || !member) return;
    const seat = party.seatOf(member);
    const maySee = seat !== SPECTATOR || this.options.spectators;
    peer.send(
      {
        type: 'state',
        call: peer.caller.call,
        serial: ++peer.serial,
        you: member.id,
        lobby,
        answered: member.answered,
        isPlaying: round !== undefined,
        sight: maySee ? round?.viewFor(seat, withPast) : undefined,
        countdown: party.countdown(),
      },
      this.watch.time,
    );
  }

  private beat(peer: Peer): void {
    if (!peer.caller) return;
    const countdown = this.party.countdown();
    peer.send({ type: 'beat', call: peer.caller.call, serial: peer.serial, countdown }, this.watch.time);
  }
}
