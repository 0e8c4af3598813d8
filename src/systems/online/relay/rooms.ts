// The rooms that have a client on this process, and the way a frame takes from one client to another. A guest can reach
// only the host, and the sender's address is always the relay's word.

import { HOST, MOST_GUESTS, type Notice, RELAY, splitWord } from '../links/wire.ts';
import type { Problem } from '../rules/link.ts';
import type { Client, Identity } from './client.ts';
import type { Holder, Registry } from './registry.ts';

/** Tells a page to come back. */
export const TRY_AGAIN = 1013;

interface Room {
  readonly code: string;
  readonly clients: Map<string, Client>;
  readonly subscribed: Promise<void>;
  /** Its clients, and those on their way in. */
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

  receive(client: Client): void {
    client.onGreeting = (identity) =>
      this.admit(client, identity).then(
        (problem) => problem && client.refuse(problem),
        () => client.close(TRY_AGAIN),
      );
  }

  /** Keeps the rooms whose hosts are here, and sends away guests whose room has expired. */
  sweep(): void {
    for (const room of this.rooms.values()) {
      if (room.holder) this.confirmHost(room);
      else this.confirmRoom(room);
    }
  }

  private async admit(client: Client, identity: Identity): Promise<Problem | undefined> {
    const { code, address, holder } = identity;
    if (!holder && !(await this.registry.has(code))) return 'no-room';
    if (!this.rooms.has(code) && this.rooms.size >= this.most) return 'full';
    const room = this.use(code);
    try {
      await room.subscribed;
      if (client.isGone) return undefined;
      if (holder && !(await this.registry.claim(code, holder))) return 'replaced';
      const guests = room.clients.size - Number(room.clients.has(HOST));
      if (!holder && !room.clients.has(address) && guests >= MOST_GUESTS) return 'full';
      if (!client.isGone) this.seat(room, client, identity);
      return undefined;
    } finally {
      this.release(room);
    }
  }

  private use(code: string): Room {
    const room: Room = this.rooms.get(code) ?? {
      code,
      clients: new Map(),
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

  private seat(room: Room, client: Client, { address, holder }: Identity): void {
    room.users++;
    this.evict(room, address);
    room.clients.set(address, client);
    if (holder) room.holder = holder;
    client.onFrame = (frame) => {
      const [to, text] = splitWord(frame);
      if (holder ? to !== HOST : to === HOST) this.carry(room, to, `${address} ${text}`);
    };
    client.onGone = (how) => {
      if (room.clients.get(address) === client) {
        room.clients.delete(address);
        if (holder) this.vacate(room, holder);
        this.announce(room, how, address);
      }
      this.release(room);
    };
    client.send(`${RELAY} in ${room.code}`);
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
    const client = room.clients.get(address);
    room.clients.delete(address);
    if (address === HOST) {
      room.holder = undefined;
      client?.refuse('replaced');
    } else client?.close(TRY_AGAIN);
  }

  private carry(room: Room, to: string, frame: string): void {
    const client = room.clients.get(to);
    if (client) client.send(frame);
    else if (to !== RELAY) this.registry.publish(room.code, `${to} ${frame}`);
  }

  private announce(room: Room, notice: Notice, address: string): void {
    this.tell(room, notice, address);
    this.registry.publish(room.code, `${RELAY} ${notice} ${address}`);
  }

  /** Guests hear of the host, and the host of guests. */
  private tell(room: Room, notice: string, about: string): void {
    for (const [address, client] of room.clients)
      if ((address === HOST) !== (about === HOST)) client.send(`${RELAY} ${notice} ${about}`);
  }

  private hearOthers(room: Room, text: string): void {
    const [to, frame] = splitWord(text);
    if (to !== RELAY) {
      room.clients.get(to)?.send(frame);
      return;
    }
    const [notice, address] = splitWord(frame);
    // Two hosts may arrive at once on two processes, and only the registry knows which was later.
    if (notice === 'arrived' && address === HOST) this.confirmHost(room);
    else if (notice === 'arrived') this.evict(room, address);
    // Word of an old connection's end may come after the same page has arrived here.
    if (notice === 'arrived' || !room.clients.has(address)) this.tell(room, notice, address);
  }

  private async confirmHost(room: Room): Promise<void> {
    const { code, holder } = room;
    const isHeld = !holder || (await this.registry.keep(code, holder).catch(() => true));
    if (!isHeld && room.holder === holder) this.evict(room, HOST);
  }

  private async confirmRoom(room: Room): Promise<void> {
    if ((await this.registry.has(room.code).catch(() => true)) || room.holder) return;
    for (const client of room.clients.values()) client.refuse('no-room');
  }
}
