// When a game changes hands, a relay moves its guests by itself. Everyone else needs a new link to the heir, and the codes
// for it go through the old host while it is still there.

import { answerInvite, makeInvite } from '../links/invite.ts';
import type { Guest } from '../rules/guest.ts';
import type { IceServer, Invite, Link } from '../rules/link.ts';
import { HEARTBEAT_MS } from '../rules/protocol.ts';

/** A guest's half: it invites the heir, again and again until it has a reply. */
export class HeirInvite {
  private invite?: Invite;
  private sentAt = -Infinity;

  constructor(
    private readonly guest: Guest,
    readonly heir: number,
    servers: readonly IceServer[],
  ) {
    void makeInvite(servers).then((invite) => {
      if (typeof invite === 'object') this.invite = invite;
    });
    guest.onPass = ({ person, code }) => person === heir && this.invite?.accept(code);
  }

  /** Gives the new link, once it is open. */
  tick(time: number): Link | undefined {
    const { invite } = this;
    if (invite?.link.state === 'open') return invite.link;
    if (!invite || time - this.sentAt < HEARTBEAT_MS) return undefined;
    this.sentAt = time;
    this.guest.pass(this.heir, invite.code);
    return undefined;
  }

  close(): void {
    this.invite?.link.close();
  }
}

/** The heir's half. `courier` is its guest at the old host, and each person is given one link. */
export function answerGuests(courier: Guest, servers: readonly IceServer[], expect: (link: Link) => void): void {
  const replies = new Map<number, Promise<string | undefined>>();
  const replyTo = (code: string): Promise<string | undefined> =>
    answerInvite(code, servers).then((reply) => {
      if (typeof reply === 'string') return undefined;
      expect(reply.link);
      return reply.code;
    });
  courier.onPass = ({ person, code }) => {
    const reply = replies.get(person) ?? replyTo(code);
    replies.set(person, reply);
    void reply.then((answer) => answer && courier.pass(person, answer));
  };
}
