// What pages and a relay say to each other. Every frame is text.
//
// A page opens with a `Greeting` in JSON. After that a frame is `ADDRESS TEXT`, where the address is of whom it is for
// on the way in, and of whom it is from on the way out. The relay does not read the text. An empty frame is a ping, and
// is sent back.

export const WIRE_VERSION = 1;

/** A host gives its room's key. A guest gives the room's code, and an address of its own choosing. */
export type Greeting = { readonly key: string } | { readonly room: string; readonly address: string };

export const HOST = 'host';
/** Frames from the relay itself hold `NOTICE DETAIL`. */
export const RELAY = 'relay';

export type Notice =
  /** The greeting was accepted. The detail is the room's code. */
  | 'in'
  /** The rest have an address as their detail. */
  | 'arrived'
  /** Its page closed the connection. */
  | 'left'
  /** Its connection broke, and its page may still be there. */
  | 'lost';

/** A close with this code has a `Problem` as its reason. */
export const REFUSED = 4000;
/** A page closes with this when it is about to try again. */
export const RETRYING = 4001;

export const MOST_GUESTS = 32;
export const SECRET_LENGTH = 26;
export const ADDRESS_LENGTH = 16;

/** What a host and a guest say to each other through the relay, as the first character of the text. */
export const Say = {
  /** A guest asks whether the host is there. */
  knock: 'k',
  /** The answer, with a name for the host's link. A name that is new to the guest means that the link is new. */
  welcome: 'w',
  full: 'f',
  /** The host has no link to this guest. */
  goodbye: 'x',
  /** A chunk of a message. */
  chunk: 'm',
  /** The codes from which a direct channel forms. */
  invite: 'i',
  reply: 'r',
} as const;

/** The first word, and the rest. */
export function splitWord(text: string): [string, string] {
  const space = text.indexOf(' ');
  return space < 0 ? [text, ''] : [text.slice(0, space), text.slice(space + 1)];
}
