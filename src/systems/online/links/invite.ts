// Forms a direct link from two codes: an invite, and the reply to it. People carry them, or a relay does.

import type { IceServer, Invite, Problem, Reply } from '../rules/link.ts';
import { Channel } from './channel.ts';
import { type Description, makeDescription, parseDescription } from './description.ts';
import { type Contents, makeCode, parseCode, tagOf } from './invite-code.ts';

/** A STUN or TURN server that does not answer must not hold up the addresses that are known. */
const GATHERING_MS = 4000;
const REMINDER_MS = 2000;
const REMINDERS_PER_RETRY = 3;

/** Sets this end's description, and gives it once its addresses are known. */
function describe(peer: RTCPeerConnection, own: RTCSessionDescriptionInit): Promise<Description> {
  const gathered = new Promise((resolve) => {
    peer.onicecandidate = ({ candidate }) => candidate || resolve(undefined);
    setTimeout(resolve, GATHERING_MS);
  });
  return peer
    .setLocalDescription(own)
    .then(() => gathered)
    .then(() => parseDescription(peer.localDescription?.sdp ?? ''));
}

/** Makes a channel and works on it. The channel is closed if that ends in a problem. */
function withChannel<Result extends object>(
  iceServers: readonly IceServer[],
  work: (channel: Channel, offer: RTCSessionDescriptionInit) => Promise<Result | Problem>,
): Promise<Result | Problem> {
  let channel: Channel | undefined;
  return new Promise<RTCSessionDescriptionInit>((resolve) => {
    channel = new Channel(iceServers);
    resolve(channel.peer.createOffer());
  })
    .then((offer) => work(channel as Channel, offer))
    .catch((): Problem => 'no-webrtc')
    .then((result) => {
      if (typeof result === 'string') channel?.close();
      return result;
    });
}

/**
 * Firefox gives up five seconds after it was last given an address to try, which is sooner than anyone can carry a reply
 * or come back from the chat that they sent it in. So it is given one more, again and again: 0.0.0.0, port 9, is WebRTC's
 * way to write "nowhere". `theirs` are offered again too, since a page that was asleep could not be found at them.
 */
function keepWaiting(link: Channel, theirs: readonly string[] = []): void {
  let count = 0;
  const remind = (): void => {
    if (link.state !== 'connecting') return;
    const nowhere = `candidate:${100 + count} 1 udp 1 0.0.0.0 9 typ host`;
    for (const candidate of [nowhere, ...(++count % REMINDERS_PER_RETRY === 0 ? theirs : [])]) {
      link.peer.addIceCandidate(new RTCIceCandidate({ candidate, sdpMLineIndex: 0 })).catch(() => {});
    }
    setTimeout(remind, REMINDER_MS);
  };
  remind();
}

function accept(link: Channel, own: Description, offer: string, text: string): Problem | undefined {
  const reply = parseCode(text);
  if (typeof reply === 'string') return reply;
  if (reply.answers !== tagOf(own)) return 'wrong-code';
  if (link.state === 'closed') return 'no-route';
  // The same reply, pasted twice.
  if (link.peer.signalingState === 'stable') return undefined;
  const sdp = makeDescription(reply, reply.isActive ? 'active' : 'passive', offer);
  link.peer
    .setRemoteDescription({ type: 'answer', sdp })
    .catch(() => link.peer.signalingState === 'stable' || link.close('no-route'));
  link.expect();
  keepWaiting(link, sdp.match(/candidate:.*/g) ?? []);
  return undefined;
}

export function makeInvite(iceServers: readonly IceServer[] = []): Promise<Invite | Problem> {
  return withChannel<Invite>(iceServers, (link, offer) =>
    describe(link.peer, offer).then((own) => {
      if (own.candidates.length === 0) return 'no-network';
      return { code: makeCode(own), link, accept: (text: string) => accept(link, own, offer.sdp ?? '', text) };
    }),
  );
}

function answerAs(setup: 'active' | 'actpass', invite: Contents, iceServers: readonly IceServer[]) {
  return withChannel<Reply>(iceServers, (link, { sdp = '' }) =>
    link.peer
      .setRemoteDescription({ type: 'offer', sdp: makeDescription(invite, setup, sdp) })
      .then(() => link.peer.createAnswer())
      .then((answer) => describe(link.peer, answer))
      .then((own) => {
        if (own.candidates.length === 0) return 'no-network';
        keepWaiting(link);
        return { code: makeCode({ ...own, answers: tagOf(invite) }), link };
      }),
  );
}

export function answerInvite(text: string, iceServers: readonly IceServer[] = []): Promise<Reply | Problem> {
  const invite = parseCode(text);
  if (typeof invite === 'string') return Promise.resolve(invite);
  if (invite.answers !== undefined) return Promise.resolve('wrong-code');
  // The end that starts the handshake gives up within four minutes, which is too soon for a slow paste. So the inviter
  // starts it, on taking the reply. Older browsers insist on choosing for themselves.
  return answerAs('active', invite, iceServers).then((reply) =>
    reply === 'no-webrtc' ? answerAs('actpass', invite, iceServers) : reply,
  );
}
