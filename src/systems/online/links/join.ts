// A guest's link to the host of a room. It outlasts the host's reloads, handovers and the relay's restarts.

import type { Invite, Link, Network, Problem } from '../rules/link.ts';
import { hasWebRtc } from './channel.ts';
import { makeInvite } from './invite.ts';
import { randomLetters } from './letters.ts';
import { RelayedLink } from './relayed-link.ts';
import { parseRoomCode } from './room-code.ts';
import { type Listener, RelaySocket } from './socket.ts';
import { ADDRESS_LENGTH, HOST, type Notice, Say } from './wire.ts';

/** In ticks. */
const KNOCK_AFTER = 3;
const GONE_AFTER = 7;
const FIRST_RETRY = 12;
const LONGEST_RETRY = 300;

class GuestLink extends RelayedLink implements Listener {
  private readonly socket: RelaySocket | undefined;
  private isIn = false;
  /** The host's name for its end. */
  private name: string | undefined;
  private invite: Invite | undefined;
  private attempts = 0;
  private untilAttempt = 0;

  constructor(
    private readonly network: Network,
    room: string | undefined,
  ) {
    super();
    if (room) this.socket = new RelaySocket(network.relay, { room, address: randomLetters(ADDRESS_LENGTH) }, this);
    else this.close('bad-code');
  }

  protected post(text: string): void {
    this.socket?.post(HOST, text);
  }

  notice(notice: Notice): void {
    this.isIn = true;
    this.silence = 0;
    if (notice === 'left') this.forget('no-host');
    else if (notice === 'lost') this.block('no-host');
    else this.post(Say.knock);
  }

  hear(_: string, text: string): void {
    this.silence = 0;
    const [say, rest] = [text[0], text.slice(1)];
    if (say === Say.chunk) this.takeChunk(rest);
    else if (say === Say.welcome) this.welcome(rest);
    else if (say === Say.reply) this.invite?.accept(rest);
    else if (say === Say.goodbye) this.forget(undefined);
    else if (say === Say.full) this.forget('full');
  }

  out(problem: Problem): void {
    this.isIn = false;
    this.block(problem);
  }

  tick(): void {
    if (!this.isIn) return;
    if (++this.silence > (this.isRelayed ? GONE_AFTER : 2)) this.block('no-host');
    if (!this.isRelayed || this.silence > KNOCK_AFTER) this.post(Say.knock);
    if (this.kind === 'direct') this.attempts = 0;
    else if (this.isRelayed && --this.untilAttempt <= 0) this.goDirect();
  }

  private welcome(name: string): void {
    const isNew = name !== this.name;
    if (isNew) this.forget(undefined);
    this.name = name;
    this.reach();
    if (isNew) this.goDirect();
  }

  /** Forgets the host's end of this link, which has closed. */
  private forget(problem: Problem | undefined): void {
    this.name = undefined;
    this.attempts = 0;
    this.block(problem);
    this.useDirect(undefined);
  }

  private goDirect(): void {
    const { name, network } = this;
    if (network.direct === false || !hasWebRtc() || this.state === 'closed') return;
    this.untilAttempt = Math.min(LONGEST_RETRY, FIRST_RETRY * 2 ** this.attempts++);
    makeInvite(network.iceServers).then((invite) => {
      if (typeof invite === 'string') return;
      if (name !== this.name || this.kind === 'direct') return invite.link.close();
      this.invite = invite;
      this.useDirect(invite.link);
      this.post(Say.invite + invite.code);
    });
  }

  protected release(): void {
    this.socket?.close();
    this.direct?.close();
  }
}

/** `code` may be as it was typed, or a whole link. */
export const joinRoom = (network: Network, code: string): Link => new GuestLink(network, parseRoomCode(code));
