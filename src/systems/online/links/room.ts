// A host's room on a relay, and its links to the guests who come there.

import type { Link, Network, Problem, Room } from '../rules/link.ts';
import { BaseConnection } from './connection.ts';
import { answerInvite } from './invite.ts';
import { randomLetters } from './letters.ts';
import { RelayedLink } from './relayed-link.ts';
import { type Listener, RelaySocket } from './socket.ts';
import { MOST_GUESTS, type Notice, Say, SECRET_LENGTH } from './wire.ts';

/** In ticks. A guest's page that is out of sight may run its timers only once a minute. */
const GONE_AFTER = 45;
/** A guest cannot make the host set up channels any faster than this. */
const BETWEEN_INVITES = 2;

/** A key is a secret, from which the relay derives the room's code, and a count of the room's handovers. */
export const newRoomKey = (): string => `${randomLetters(SECRET_LENGTH)}.0`;

/** The key for the next host. Once it has been used, the relay refuses the one before. */
export const nextRoomKey = (key: string): string => key.replace(/\d+$/, (term) => String(Number(term) + 1));

class HostLink extends RelayedLink {
  private readonly name = randomLetters(8);
  private untilInvite = 0;

  constructor(
    private readonly network: Network,
    protected readonly post: (text: string) => void,
    private readonly remove: () => void,
  ) {
    super();
  }

  hear(text: string): void {
    this.silence = 0;
    this.reach();
    const [say, rest] = [text[0], text.slice(1)];
    if (say === Say.chunk) this.takeChunk(rest);
    else if (say === Say.knock) this.post(Say.welcome + this.name);
    else if (say === Say.invite) this.answer(rest);
  }

  tick(): void {
    this.untilInvite--;
    if (++this.silence > GONE_AFTER) this.block(undefined);
  }

  private answer(invite: string): void {
    if (this.network.direct === false || this.untilInvite > 0) return;
    this.untilInvite = BETWEEN_INVITES;
    answerInvite(invite, this.network.iceServers).then((reply) => {
      if (typeof reply === 'string') return;
      this.useDirect(reply.link);
      if (this.state !== 'closed') this.post(Say.reply + reply.code);
    });
  }

  /** A guest who comes back gets a new link. */
  protected override strand(problem: Problem | undefined): void {
    this.close(problem);
  }

  protected release(): void {
    // A goodbye through the relay could overtake last messages that went directly. So it waits until the guest next speaks.
    if (this.kind === 'relay') this.post(Say.goodbye);
    this.direct?.close();
    this.remove();
  }
}

class HostRoom extends BaseConnection implements Room, Listener {
  code: string | undefined;
  onLink?: (link: Link) => void;

  private readonly socket: RelaySocket;
  private readonly links = new Map<string, HostLink>();

  constructor(
    private readonly network: Network,
    key: string,
  ) {
    super();
    this.socket = new RelaySocket(network.relay, { key }, this);
  }

  notice(notice: Notice, detail: string): void {
    if (notice === 'in') {
      this.code = detail;
      this.become('open');
    } else if (notice === 'left') this.links.get(detail)?.close();
    else if (notice === 'lost') this.links.get(detail)?.block(undefined);
  }

  hear(address: string, text: string): void {
    const known = this.links.get(address);
    const post = (answer: string) => this.socket.post(address, answer);
    if (known) known.hear(text);
    else if (text !== Say.knock) post(Say.goodbye);
    else if (this.links.size >= MOST_GUESTS) post(Say.full);
    else {
      const link = new HostLink(this.network, post, () => this.links.delete(address));
      this.links.set(address, link);
      link.hear(text);
      this.onLink?.(link);
    }
  }

  out(problem: Problem): void {
    for (const link of this.links.values()) link.block(problem);
    this.become('connecting', problem);
  }

  tick(): void {
    for (const link of this.links.values()) link.tick();
  }

  protected release(): void {
    for (const link of this.links.values()) link.close();
    this.socket.close();
  }
}

export const openRoom = (network: Network, key: string): Room => new HostRoom(network, key);
