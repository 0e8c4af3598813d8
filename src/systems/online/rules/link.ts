// A link carries text between a host and one guest, and knows nothing of games. It may lose messages or, as it changes
// from one kind to the other, reorder them. It never alters one.

/** The most characters in one message. A longer one is dropped. */
export const LONGEST_MESSAGE = 1 << 20;

/** Why something is not connected. The screens have words for each. */
export type Problem =
  /** This browser cannot connect to another directly. */
  | 'no-webrtc'
  /** This device is on no network, so it has no address to put in a code. */
  | 'no-network'
  /** The text is not a code, or is mistyped or cut short. */
  | 'bad-code'
  /** An invite was given where a reply was wanted, or the reverse, or the reply is to another invite. */
  | 'wrong-code'
  /** The code or the relay belongs to another version of Baize. */
  | 'version'
  /** The direct connection did not form, or has died. */
  | 'no-route'
  /** The relay does not answer. */
  | 'no-relay'
  /** The relay knows of no such room. */
  | 'no-room'
  /** The room is there but its host is not. */
  | 'no-host'
  /** The relay or the room can take no more. */
  | 'full'
  /** Another page has opened the room. */
  | 'replaced';

/** `connecting` keeps trying, and may follow `open`. `closed` is for good. */
export type LinkState = 'connecting' | 'open' | 'closed';

export interface Connection {
  readonly state: LinkState;
  /** Why it is not open, once that is known. */
  readonly problem?: Problem;
  /** Called after any of its members changes. After `close` it is called later, never from inside that call. */
  onChange?: () => void;
  close(): void;
}

/** Whenever a guest's link opens, the guest must greet the host again, since the host's end may be a new one. */
export interface Link extends Connection {
  readonly kind: 'direct' | 'relay';
  onMessage?: (text: string) => void;
  /** Never throws. Unless the link is open, the text is dropped. */
  send(text: string): void;
}

/** A STUN or TURN server. */
export interface IceServer {
  readonly urls: string | string[];
  readonly username?: string;
  readonly credential?: string;
}

export interface Network {
  /** A relay's `ws:` or `wss:` address. */
  readonly relay: string;
  readonly iceServers?: readonly IceServer[];
  /** If false, every message goes through the relay, and players never learn each other's addresses. */
  readonly direct?: boolean;
}

/** A host's place on a relay. Links that are direct stay open while it is `connecting`. Closing it closes them all. */
export interface Room extends Connection {
  /** What guests type, such as `K7QM-2XPD`, once the room has been open. One key always gives the same code. */
  readonly code?: string;
  /** Called with an open link for each guest who arrives or comes back. */
  onLink?: (link: Link) => void;
}

/** The host's half of an exchange with no server. It serves one guest. */
export interface Invite {
  readonly code: string;
  /** `connecting` until a reply has been accepted and the channel has formed. Close it to withdraw the invite. */
  readonly link: Link;
  /** After a problem, it can be tried again with other text. */
  accept(reply: string): Problem | undefined;
}

/** The guest's half: the code to take back to the host, and a link that opens when the host accepts it. */
export interface Reply {
  readonly code: string;
  readonly link: Link;
}
