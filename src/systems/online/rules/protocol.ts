// What a host and its guests say to each other, and how each makes sure of what it is told.
//
// The host sends a guest everything that it may know, whole, after every change. So a message that is lost, repeated or
// late does no harm, and catching up is the same as keeping up. A guest asks for one thing at a time, by number, and asks
// again until the host's state says that it has been answered.
import { isRecord, own, parseJson } from '../../../core/data.ts';
import type { Past } from '../../../core/history.ts';
import type { Outcome, Reason, Seat, Stamped } from '../../../core/rules.ts';

/** `hello` keeps its `protocol`, and `refused` its shape, in every version, so that any two can tell each other so. */
export const PROTOCOL = 1;

/** Each side speaks at least this often. */
export const HEARTBEAT_MS = 2000;
/** After this much silence the other side is taken to be gone. */
export const SILENCE_MS = 8000;
/** The most characters in a message from a guest. */
export const LONGEST_REQUEST = 16_384;
export const LONGEST_NAME = 16;
export const LONGEST_CHAT_LINE = 200;
/** The seat that rules are asked about for a spectator. */
export const SPECTATOR: Seat = -1;

/** Two pages can play together only if these are the same. */
export interface Build {
  readonly game: string;
  readonly version: string;
  /** A hash of everything that the rules are made from. */
  readonly hash: string;
}

/** What a game is set up from. */
export interface Terms {
  readonly level: string;
  readonly options: Readonly<Record<string, string>>;
  readonly screen: { readonly width: number; readonly height: number };
  /** Whether people may think for as long as they like. */
  readonly isUntimed?: boolean;
}

/** Who has a seat. A number is a person's id. */
export type Occupant = number | 'bot' | 'open';

export interface Person {
  readonly id: number;
  /** May be empty. */
  readonly name: string;
  readonly ready: boolean;
  /** How they are connected. If they are not, whether a bot is playing for them yet. */
  readonly presence: 'direct' | 'relay' | 'away' | 'standIn';
}

export interface ChatLine {
  /** Counts the party's lines, from 1. */
  readonly serial: number;
  /** The id and the name of whoever said it, who may have left since. */
  readonly id: number;
  readonly name: string;
  readonly text: string;
}

/** What everyone is told. */
export interface Lobby {
  readonly people: readonly Person[];
  readonly seats: readonly Occupant[];
  readonly terms: Terms;
  readonly host: number;
  /** Whom the game is being handed to. Nothing can change meanwhile. */
  readonly heir?: number;
  readonly isPaused?: boolean;
  /** The latest lines, oldest first. */
  readonly chat?: readonly ChatLine[];
}

/** All that one seat may know of a game at one moment. */
export interface SeatView {
  /** Which of the party's games this is, and how many moves have been made in it. */
  readonly round: number;
  readonly step: number;
  readonly seat: Seat;
  readonly view: unknown;
  readonly moves: readonly unknown[];
  /** The last move's events, as this seat may know them. */
  readonly events: readonly Stamped<unknown>[];
  readonly outcome?: Outcome;
  /** What this seat was told of every move, for a guest who has said that it `lacksPast`. */
  readonly past?: readonly Past<unknown>[];
}

/** Milliseconds left, and never a time of day, since no two clocks agree. While a move is being shown, `left` includes that wait. */
export interface TimeLeft {
  readonly id: string | number;
  readonly ms: number;
  readonly left: number;
}

/** `round` and `step` are those of the `SeatView` that the move was chosen in. */
export type Intent =
  | { readonly type: 'move'; readonly round: number; readonly step: number; readonly move: unknown }
  | { readonly type: 'sit'; readonly seat: Seat }
  | { readonly type: 'ready'; readonly ready: boolean }
  | { readonly type: 'name'; readonly name: string }
  | { readonly type: 'say'; readonly text: string };

export type Refusal = 'protocol' | 'game' | 'build' | 'full' | 'begun' | 'removed' | 'elsewhere' | 'ended';

/** A greeting. `call` counts a guest's greetings, so that it can ignore late answers to earlier ones. */
export interface Hello {
  readonly type: 'hello';
  readonly protocol: number;
  readonly build: Build;
  /** The secret that holds a seat. */
  readonly token: string;
  /** Tells apart two pages that have one token. */
  readonly page: string;
  readonly call: number;
  readonly name: string;
  /** Whether to be refused if another page is using the token, rather than take its place. */
  readonly yields: boolean;
}

/** A code for a direct connection, carried between the heir and another person. `person` is the other of the two. */
export interface Pass {
  readonly type: 'pass';
  readonly person: number;
  readonly code: string;
}

export type Request =
  | Hello
  | { readonly type: 'here'; readonly call: number; readonly serial: number; readonly lacksPast?: boolean }
  | { readonly type: 'ask'; readonly id: number; readonly intent: Intent }
  | { readonly type: 'bye' }
  | Pass;

export interface Update {
  readonly type: 'state';
  readonly call: number;
  /** Counts the updates since the guest's greeting. */
  readonly serial: number;
  readonly you: number;
  readonly lobby: Lobby;
  /** The guest's last intent, and why it was refused if it was. */
  readonly answered: { readonly id: number; readonly reason?: Reason };
  /** Whether a game is on. If its rules have no view for spectators, a spectator is sent no `sight`. */
  readonly isPlaying: boolean;
  readonly sight?: SeatView;
  readonly countdown?: TimeLeft;
}

export type Message =
  | Update
  | { readonly type: 'beat'; readonly call: number; readonly serial: number; readonly countdown?: TimeLeft }
  /** The host does not know who is speaking. */
  | { readonly type: 'who' }
  | { readonly type: 'refused'; readonly reason: Refusal; readonly protocol: number; readonly version: string }
  /** The whole game, for its heir alone. `key` opens its room on the relay. */
  | { readonly type: 'handover'; readonly party: unknown; readonly key?: string }
  | Pass;

type Check = (value: unknown) => boolean;

export const isCount: Check = (value) => Number.isSafeInteger(value) && (value as number) >= 0;
export const isText: Check = (value) => typeof value === 'string';
export const isFlag: Check = (value) => typeof value === 'boolean';
const isSeat: Check = (value) => value === SPECTATOR || isCount(value);
const isAnything: Check = (value) => value !== undefined;
export const maybe =
  (check: Check): Check =>
  (value) =>
    value === undefined || check(value);
export const listOf =
  (check: Check): Check =>
  (value) =>
    Array.isArray(value) && value.every((item) => check(item));
export const shaped =
  (fields: Record<string, Check>): Check =>
  (value) =>
    isRecord(value) && Object.keys(fields).every((name) => fields[name](own(value, name)));
const oneOf =
  (...names: string[]): Check =>
  (value) =>
    names.includes(value as string);
const byType =
  (types: Record<string, Record<string, Check>>): Check =>
  (value) => {
    const fields = isRecord(value) && typeof value.type === 'string' ? own(types, value.type) : undefined;
    return fields !== undefined && shaped(fields)(value);
  };

export const isToken: Check = (value) => typeof value === 'string' && value.length >= 16 && value.length <= 128;
export const isOccupant: Check = (value) => value === 'bot' || value === 'open' || isCount(value);
export const isBuild = shaped({ game: isText, version: isText, hash: isText });
export const isTerms = shaped({
  level: isText,
  options: (value) => isRecord(value) && Object.keys(value).every((id) => isText(value[id])),
  screen: shaped({ width: Number.isFinite, height: Number.isFinite }),
});

export const isChat = maybe(listOf(shaped({ serial: isCount, id: isCount, name: isText, text: isText })));

const PASS = { person: isCount, code: isText };
const isIntent = byType({
  move: { round: isCount, step: isCount, move: isAnything },
  sit: { seat: isSeat },
  ready: { ready: isFlag },
  name: { name: isText },
  say: { text: isText },
});
const isRequest = byType({
  hello: { build: isBuild, token: isToken, page: isToken, call: isCount, name: isText, yields: isFlag },
  here: { call: isCount, serial: isCount, lacksPast: maybe(isFlag) },
  ask: { id: isCount, intent: isIntent },
  bye: {},
  pass: PASS,
});

const isPerson = shaped({
  id: isCount,
  name: isText,
  ready: isFlag,
  presence: oneOf('direct', 'relay', 'away', 'standIn'),
});
const isSeatView = shaped({
  round: isCount,
  step: isCount,
  seat: isSeat,
  moves: Array.isArray,
  events: Array.isArray,
  past: maybe(listOf(shaped({ events: Array.isArray }))),
  outcome: maybe(shaped({ winners: listOf(isCount) })),
});
const TIMED = {
  call: isCount,
  serial: isCount,
  countdown: maybe(shaped({ id: isAnything, ms: Number.isFinite, left: Number.isFinite })),
};
const isMessage = byType({
  state: {
    ...TIMED,
    you: isCount,
    lobby: shaped({
      people: listOf(isPerson),
      seats: listOf(isOccupant),
      terms: isTerms,
      host: isCount,
      heir: maybe(isCount),
      isPaused: maybe(isFlag),
      chat: isChat,
    }),
    answered: shaped({ id: isCount, reason: maybe(isText) }),
    isPlaying: isFlag,
    sight: maybe(isSeatView),
  },
  beat: TIMED,
  who: {},
  refused: {
    reason: oneOf('protocol', 'game', 'build', 'full', 'begun', 'removed', 'elsewhere', 'ended'),
    protocol: isCount,
    version: isText,
  },
  handover: { party: isRecord, key: maybe(isText) },
  pass: PASS,
});

/** Nothing, if it is not a request. `foreign` is a greeting in another version of the protocol. */
export function parseRequest(text: string): Request | 'foreign' | undefined {
  const value = text.length <= LONGEST_REQUEST ? parseJson(text) : undefined;
  if (isRecord(value) && value.type === 'hello' && value.protocol !== PROTOCOL) return 'foreign';
  return isRequest(value) ? (value as Request) : undefined;
}

export function parseMessage(text: string): Message | undefined {
  const value = parseJson(text);
  return isMessage(value) ? (value as Message) : undefined;
}

/** Control characters, and those that turn round the text after them. */
const UNSEEN = /[^ -~\u00a0-\uffff]|[\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]/g;

/** A name or a line of chat as it is shown: on one line, cut to length, and otherwise just as it was typed. */
export function tidyText(text: string, longest: number): string {
  const plain = text.replace(/\s+/g, ' ').replace(UNSEEN, '').trim();
  return Array.from(plain).slice(0, longest).join('').trim();
}

export const tidyName = (name: string): string => tidyText(name, LONGEST_NAME);
