// This page's part in one party: always a guest, and for a time perhaps its host as well.

import { joinRoom } from '../links/join.ts';
import { Guest } from '../rules/guest.ts';
import type { Link, Reply } from '../rules/link.ts';
import { loopback } from '../rules/loopback.ts';
import { Party } from '../rules/party.ts';
import { ChatReader } from './chat-reader.ts';
import type { Context } from './context.ts';
import { answerGuests, HeirInvite } from './handover.ts';
import { PageHost } from './page-host.ts';
import type { Visit } from './visits.ts';

/** How long an old host, and its heir's link to it, stay on to carry codes for others. */
const LINGER_MS = 20_000;
/** Time for a last message to leave before its link is closed. */
const FAREWELL_MS = 400;

export class Session {
  /** Nothing, for a guest with no relay who has yet to be invited back. */
  guest?: Guest;
  hosting?: PageHost;
  /** The code that this guest is to take back to the host. */
  reply?: Reply;
  /** Whether the last thing that had to be stored could not be. */
  isUnsaved = false;
  /** Whether another page has taken over as this host. */
  isReplaced = false;
  readonly chat = new ChatReader();

  private readonly page: string;
  private heirInvite?: HeirInvite;
  private lingering: Array<{ until: number; tick(): void; close(): void }> = [];
  private isClosed = false;

  constructor(
    private readonly context: Context,
    public visit: Visit,
    private readonly name: string,
  ) {
    this.page = context.secret();
    context.visits.begin(visit);
  }

  /** Whether a person's own link is through a room, and so outlasts its host. */
  private get isInRoom(): boolean {
    return this.hosting ? this.hosting.room?.state === 'open' : this.guest?.redial !== undefined;
  }

  host(party: Party, key: string | undefined): void {
    const hosting = new PageHost(this.context, party, key, (saved, latest, onStored) =>
      this.keep({ party: saved, key: latest }, onStored),
    );
    const [near, far] = loopback();
    hosting.host.accept(far);
    this.hosting = hosting;
    this.guest = this.guestOn(near);
  }

  /** Joins a relay's room. If it `yields`, it does not take the seat from another tab that has the same token. */
  join(code: string, yields = false): void {
    const { network } = this.context;
    if (!network) return;
    this.keep({ code });
    const redial = (): Link => joinRoom(network, code);
    if (this.guest) this.guest.use(redial());
    else this.guest = this.guestOn(redial(), yields);
    this.guest.redial = redial;
  }

  answer(reply: Reply): void {
    this.keep({ code: undefined });
    this.guest?.link.close();
    this.reply = reply;
    this.guest = this.guestOn(reply.link);
  }

  tick(): void {
    const time = this.context.now();
    this.hosting?.tick();
    this.guest?.tick();
    if (this.guest?.isConnected || this.reply?.link.state === 'closed') this.reply = undefined;
    if (this.guest?.state) this.chat.tick(this.guest.state, time);
    this.followRoom();
    this.followHeir(time);
    this.noteHostName();
    for (const old of this.lingering) time < old.until ? old.tick() : old.close();
    this.lingering = this.lingering.filter(({ until }) => time < until);
  }

  /** For good: a guest gives up their seat, and a host ends the party. */
  leave(): void {
    if (this.hosting) this.hosting.host.end();
    else this.guest?.leave();
    this.context.visits.forget(this.visit);
    this.close(FAREWELL_MS);
  }

  /** The visit is kept, to come back to. */
  close(afterMs = 0): void {
    if (this.isClosed) return;
    this.isClosed = true;
    this.context.visits.begin(undefined);
    const closeAll = (): void => {
      for (const part of [this.hosting, this.guest?.link, this.heirInvite, ...this.lingering]) part?.close();
    };
    if (afterMs > 0) setTimeout(closeAll, afterMs);
    else closeAll();
  }

  private keep(changes: Partial<Visit>, onStored?: () => void): void {
    if (this.isClosed) return;
    this.visit = { ...this.visit, ...changes };
    this.isUnsaved = !this.context.visits.keep(this.visit, onStored);
  }

  private guestOn(link: Link, yields = false): Guest {
    const { game, now } = this.context;
    const guest = new Guest(
      { build: game.build, token: this.visit.token, page: this.page, name: this.name, yields },
      link,
      now,
    );
    guest.onHandover = (saved, key) => this.inherit(guest, saved, key);
    return guest;
  }

  private inherit(courier: Guest, saved: unknown, key: string | undefined): void {
    const party = courier === this.guest && !this.hosting && !this.isClosed && Party.resume(this.context.game, saved);
    if (!party) return;
    const { isInRoom } = this;
    this.host(party, key);
    answerGuests(courier, this.context.online.iceServers, (link) => this.hosting?.expect(link));
    // A link through the room would now lead back to this very page.
    if (isInRoom) courier.link.close();
    else this.linger({ tick: () => courier.tick(), close: () => courier.link.close() });
  }

  private followRoom(): void {
    const { room, host } = this.hosting ?? {};
    if (room?.code && room.code !== this.visit.code) this.keep({ code: room.code });
    if (room?.problem !== 'replaced') return;
    const { code } = this.visit;
    if (host?.party.roster.heir === undefined || !code) this.isReplaced = true;
    else {
      this.retire();
      this.join(code);
    }
  }

  private followHeir(time: number): void {
    const { guest } = this;
    const { lobby, you } = guest?.state ?? {};
    const heir = lobby?.heir === you || this.isInRoom ? undefined : lobby?.heir;
    if (this.heirInvite && this.heirInvite.heir !== heir) {
      this.heirInvite.close();
      this.heirInvite = undefined;
    }
    if (!guest || heir === undefined) return;
    if (guest.isConnected) this.heirInvite ??= new HeirInvite(guest, heir, this.context.online.iceServers);
    const link = this.heirInvite?.tick(time);
    if (!link) return;
    this.heirInvite = undefined;
    this.retire();
    guest.use(link);
  }

  /** Stops being the host, and forgets everyone's secrets. */
  private retire(): void {
    const { hosting } = this;
    if (!hosting) return;
    this.hosting = undefined;
    this.keep({ party: undefined, key: undefined });
    this.linger(hosting);
  }

  private linger(old: { tick(): void; close(): void }): void {
    this.lingering.push({ until: this.context.now() + LINGER_MS, tick: () => old.tick(), close: () => old.close() });
  }

  private noteHostName(): void {
    const lobby = this.guest?.state?.lobby;
    const hostName = lobby?.people.find(({ id }) => id === lobby.host)?.name;
    if (lobby && hostName !== this.visit.hostName) this.keep({ hostName });
  }
}
