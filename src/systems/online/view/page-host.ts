// A host in a page, with its ways in: a room on the relay, and invites that are carried by hand.

import { makeInvite } from '../links/invite.ts';
import { newRoomKey, nextRoomKey, openRoom } from '../links/room.ts';
import { Host } from '../rules/host.ts';
import type { Invite, Link, Problem, Room } from '../rules/link.ts';
import type { Party, SavedParty } from '../rules/party.ts';
import type { Context } from './context.ts';

export class PageHost {
  readonly host: Host;
  room?: Room;
  /** The invite that is on show, or why there is none. */
  invite?: Invite | Problem | 'making';
  /** Links that have yet to open. */
  private forming: Link[] = [];

  constructor(
    private readonly context: Context,
    party: Party,
    private key: string | undefined,
    keep: (party: SavedParty, key: string | undefined, onStored: () => void) => void,
  ) {
    const { now, secret, online, network } = context;
    if (network) this.key ??= newRoomKey();
    this.host = new Host(party, {
      now,
      secret,
      standInMs: online.standInMs,
      spectators: online.spectators,
      chat: online.chat,
      save: (saved, onStored) => keep(saved, this.key, onStored),
      heirKey: () => this.key && nextRoomKey(this.key),
      // Nobody is counted out while the relay is down, or while a new invite is being carried to them.
      isCutOff: () => this.invite !== undefined || (this.room !== undefined && this.room.state !== 'open'),
    });
    this.openRoom();
  }

  tick(): void {
    if (typeof this.invite === 'object' && this.invite.link.state !== 'connecting') {
      this.invite = this.invite.link.state === 'open' ? undefined : (this.invite.link.problem ?? 'no-route');
    }
    this.host.tick();
  }

  /** Lets in whoever is at the other end of a link, the moment that it opens, or their greeting would be missed. */
  expect(link: Link): void {
    this.forming.push(link);
    link.onChange = () => {
      if (link.state === 'connecting' || !this.forming.includes(link)) return;
      this.forming = this.forming.filter((other) => other !== link);
      if (link.state === 'open') this.host.accept(link);
    };
    link.onChange();
  }

  makeInvite(): void {
    this.withdrawInvite();
    this.invite = 'making';
    void makeInvite(this.context.online.iceServers).then((invite) => {
      if (typeof invite === 'object') this.expect(invite.link);
      if (this.invite === 'making') this.invite = invite;
      else if (typeof invite === 'object') invite.link.close();
    });
  }

  withdrawInvite(): void {
    if (typeof this.invite === 'object' && this.invite.link.state !== 'open') this.invite.link.close();
    this.invite = undefined;
  }

  /** The room is given a key that outranks the heir's, in case they have the party after all. */
  keepHosting(): void {
    this.key &&= nextRoomKey(nextRoomKey(this.key));
    this.host.keepHosting();
    this.openRoom();
  }

  close(): void {
    this.withdrawInvite();
    for (const link of this.forming) link.close();
    this.host.close();
    this.room?.close();
  }

  private openRoom(): void {
    const { network } = this.context;
    this.room?.close();
    if (!network || !this.key) return;
    this.room = openRoom(network, this.key);
    this.room.onLink = (link) => this.host.accept(link);
  }
}
