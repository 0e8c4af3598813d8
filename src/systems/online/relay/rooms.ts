// The rooms that have a member on this process, and the way a frame takes from one member to another. A guest can reach
// only the host, and the sender's address is always the relay's word.

import { HOST, MOST_GUESTS, type Notice, RELAY, splitWord } from '../links/wire.ts';
import type { Problem } from '../rules/link.ts';
import type { Identity, Member } from './member.ts';
import type { Holder, Registry } from './registry.ts';

/** Tells a page to come back. */
export const TRY_AGAIN = 1013;

interface Room {
  readonly code: string;
  readonly members: Map<string, Member>;
  readonly subscribed: Promise<void>;
  /** Its members, and those on their way in. */
  users: number;
  /** If the host is on this process. */
  holder?: Holder;
}

export class Rooms {
  private readonly rooms = new Map<string, Room>();

  constructor(
    private readonly registry: Registry,
    private readonly most: number,
  ) {}

  get count(): number {
    return this.rooms.size;
  }

  receive(member: Member): void {
    member.onGreeting = (identity) =>
      this.admit(member, identity).then(
        (problem) => problem && member.refuse(problem),
        () => member.close(TRY_AGAIN),
      );
  }

  /** Keeps the rooms whose hosts are here, and sends away guests whose room has expired. */
  sweep(): void {
    for (const room of this.rooms.values()) {
      if (room.holder) this.confirmHost(room);
      else this.confirmRoom(room);
    }
  }

  private async admit(member: Member, identity: Identity): Promise<Problem | undefined> {
    const { code, address, holder } = identity;
    if (!holder && !(await this.registry.has(code))) return 'no-room';
    if (!this.rooms.has(code) && this.rooms.size >= this.most) return 'full';
    const room = this.use(code);
    try {
      await room.subscribed;
      if (member.isGone) return undefined;
      if (holder && !(await this.registry.claim(code, holder))) return 'replaced';
      const guests = room.members.size - Number(room.members.has(HOST));
      if (!holder && !room.members.has(address) && guests >= MOST_GUESTS) return 'full';
      if (!member.isGone) this.seat(room, member, identity);
      return undefined;
    } finally {
      this.release(room);
    }
  }

  private use(code: string): Room {
    const room: Room = this.rooms.get(code) ?? {
      code,
      members: new Map(),
      subscribed: this.registry.subscribe(code, (text) => this.hearOthers(room, text)),
      users: 0,
    };
    this.rooms.set(code, room);
    room.users++;
    return room;
  }

  private release(room: Room): void {
    if (--room.users > 0) return;
    this.rooms.delete(room.code);
    this.registry.unsubscribe(room.code);
  }

  private seat(room: Room, member: Member, { address, holder }: Identity): void {
    room.users++;
    this.evict(room, address);
    room.members.set(address, member);
    if (holder) room.holder = holder;
    member.onFrame = (frame) => {
      const [to, text] = splitWord(frame);
      if (holder ? to !== HOST : to === HOST) this.carry(room, to, `${address} ${text}`);
    };
    member.onGone = (how) => {
      if (room.members.get(address) === member) {
        room.members.delete(address);
        if (holder) this.vacate(room, holder);
        this.announce(room, how, address);
      }
      this.release(room);
    };
    member.send(`${RELAY} in ${room.code}`);
    this.announce(room, 'arrived', address);
    // Word of a later host may have come while this one's claim was being answered.
    if (holder) this.confirmHost(room);
  }

  /** The room's expiry counts from now. */
  private vacate(room: Room, holder: Holder): void {
    room.holder = undefined;
    this.registry.keep(room.code, holder).catch(() => {});
  }

  /** Closes a connection that a newer one stands in for. Nobody is told that it has gone. */
  private evict(room: Room, address: string): void {
    const member = room.members.get(address);
    room.members.delete(address);
    if (address === HOST) {
      room.holder = undefined;
      member?.refuse('replaced');
    } else member?.close(TRY_AGAIN);
  }

  private carry(room: Room, to: string, frame: string): void {
    const member = room.members.get(to);
    if (member) member.send(frame);
    else if (to !== RELAY) this.registry.publish(room.code, `${to} ${frame}`);
  }

  private announce(room: Room, notice: Notice, address: string): void {
    this.tell(room, notice, address);
    this.registry.publish(room.code, `${RELAY} ${notice} ${address}`);
  }

  /** Guests hear of the host, and the host of guests. */
  private tell(room: Room, notice: string, about: string): void {
    for (const [address, member] of room.members)
      if ((address === HOST) !== (about === HOST)) member.send(`${RELAY} ${notice} ${about}`);
  }

  private hearOthers(room: Room, text: string): void {
    const [to, frame] = splitWord(text);
    if (to !== RELAY) {
      room.members.get(to)?.send(frame);
      return;
    }
    const [notice, address] = splitWord(frame);
    // Two hosts may arrive at once on two processes, and only the registry knows which was later.
    if (notice === 'arrived' && address === HOST) this.confirmHost(room);
    else if (notice === 'arrived') this.evict(room, address);
    // Word of an old connection's end may come after the same page has arrived here.
    if (notice === 'arrived' || !room.members.has(address)) this.tell(room, notice, address);
  }

  private async confirmHost(room: Room): Promise<void> {
    const { code, holder } = room;
    const isHeld = !holder || (await this.registry.keep(code, holder).catch(() => true));
    if (!isHeld && room.holder === holder) this.evict(room, HOST);
  }

  private async confirmRoom(room: Room): Promise<void> {
    if ((await this.registry.has(room.code).catch(() => true)) || room.holder) return;
    for (const member of room.members.values()) member.refuse('no-room');
  }
}
