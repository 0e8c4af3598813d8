// Invites and replies as text that can be pasted or scanned: `BZ`, two letters of length, the body, and a checksum.
// That envelope is the same in every version, so a code from another is recognised as one. The body is a run of bit
// fields, which this file handles as a string of noughts and ones.
import { hashText } from '../../../core/data.ts';
import { CANDIDATE_TYPES, type Candidate, type Description, formOf } from './description.ts';
import { LETTERS, tidy } from './letters.ts';

const VERSION = 1;
const MARK = 'BZ';
const HEAD = MARK.length + 2;
const CHECKSUM = 6;
/** A code may be pasted with a message around it, but not with a book. */
const LONGEST_PASTE = 10_000;

const HEX = '0123456789abcdef';
/** All that ICE allows in a credential. */
const ICE = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/';

export interface Contents extends Description {
  /** In a reply, the `tagOf` its invite. */
  readonly answers?: number;
}

/** Enough to notice a reply that is pasted under the wrong invite. */
export const tagOf = ({ user, password }: Description): number => Number.parseInt(hashText(user + password), 16) >>> 17;

const bitsOf = (value: number, width: number) => (2 ** width + value).toString(2).slice(-width);
const bitsOfText = (text: string, alphabet: string) =>
  Array.from(text, (letter) => bitsOf(alphabet.indexOf(letter), Math.log2(alphabet.length))).join('');
const withLength = (text: string, alphabet: string) => bitsOf(text.length, 9) + bitsOfText(text, alphabet);

class Reader {
  private place = 0;
  constructor(private readonly bits: string) {}

  get hasOverrun(): boolean {
    return this.place > this.bits.length;
  }

  number(width: number): number {
    this.place += width;
    return Number.parseInt(`${this.bits.slice(this.place - width, this.place)}${'0'.repeat(width)}`.slice(0, width), 2);
  }

  text(alphabet: string, length = this.number(9)): string {
    return Array.from({ length }, () => alphabet[this.number(Math.log2(alphabet.length))]).join('');
  }
}

const spell = (bits: string) => new Reader(bits).text(LETTERS, Math.ceil(bits.length / 5));
const checksumOf = (text: string) => spell(bitsOfText(hashText(text), HEX)).slice(0, CHECKSUM);

function bitsOfCandidate({ type, address, port }: Candidate): string {
  const form = formOf(address);
  const bits =
    form === 0
      ? address.replace(/(\d+)\.?/g, (_, byte) => bitsOf(Number(byte), 8))
      : bitsOfText(address.replace(/\.local$|[:-]/g, ''), HEX);
  return bitsOf(CANDIDATE_TYPES.indexOf(type), 2) + bitsOf(form, 2) + bits + bitsOf(port, 16);
}

function readAddress(reader: Reader): string {
  const groups = (lengths: number[]) => lengths.map((length) => reader.text(HEX, length));
  const form = reader.number(2);
  if (form === 0) return [8, 8, 8, 8].map((width) => reader.number(width)).join('.');
  if (form === 1) return groups([4, 4, 4, 4, 4, 4, 4, 4]).join(':');
  return form === 2 ? `${groups([8, 4, 4, 4, 12]).join('-')}.local` : '';
}

/** Puts a body in its envelope. */
export function seal(body: string): string {
  const text = MARK + spell(bitsOf(body.length, 10)) + body;
  return text + checksumOf(text);
}

export function makeCode({ answers, isActive, fingerprint, user, password, candidates }: Contents): string {
  const fields = [
    bitsOf(VERSION, 5),
    answers === undefined ? '0' : `1${bitsOf(answers, 15)}`,
    isActive ? '1' : '0',
    withLength(fingerprint, HEX),
    withLength(user, ICE),
    withLength(password, ICE),
    bitsOf(candidates.length, 3),
    ...candidates.map(bitsOfCandidate),
  ];
  return seal(spell(fields.join('')));
}

function bodyIn(text: string): string | undefined {
  for (let start = text.indexOf(MARK); start >= 0; start = text.indexOf(MARK, start + 1)) {
    const length = new Reader(bitsOfText(text.slice(start + MARK.length, start + HEAD), LETTERS)).number(10);
    const body = text.slice(start + HEAD, start + HEAD + length);
    if (text.startsWith(seal(body), start)) return body;
  }
  return undefined;
}

export function parseCode(text: string): Contents | 'bad-code' | 'version' {
  const body = text.length <= LONGEST_PASTE && bodyIn(tidy(text));
  if (!body) return 'bad-code';
  const reader = new Reader(bitsOfText(body, LETTERS));
  if (reader.number(5) !== VERSION) return 'version';
  const answers = reader.number(1) ? reader.number(15) : undefined;
  const isActive = reader.number(1) === 1;
  const [fingerprint, user, password] = [HEX, ICE, ICE].map((alphabet) => reader.text(alphabet));
  const candidates = Array.from({ length: reader.number(3) }, () => ({
    type: CANDIDATE_TYPES[reader.number(2)],
    address: readAddress(reader),
    port: reader.number(16),
  }));
  const isSound =
    !reader.hasOverrun &&
    [40, 56, 64, 96, 128].includes(fingerprint.length) &&
    user.length >= 4 &&
    password.length >= 22 &&
    candidates.every(({ type, address }) => type && address);
  return isSound ? { answers, isActive, fingerprint, user, password, candidates } : 'bad-code';
}
