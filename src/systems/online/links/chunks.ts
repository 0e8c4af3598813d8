// Cuts messages into chunks of at most 16 KiB, which every browser and the relay will carry, and joins them again.
// A chunk is `SERIAL.INDEX.COUNT TEXT`, so a message that has lost one is dropped whole.
import { LONGEST_MESSAGE } from '../rules/link.ts';

/** A character is up to three bytes of UTF-8. */
const CHUNK_LENGTH = 5400;
const HEADER = /^(\d{1,6})\.(\d{1,3})\.(\d{1,3}) /;
const SERIALS = 1e6;

const opensPair = (text: string, index: number) => (text.charCodeAt(index) & 0xfc00) === 0xd800;

export class Chunks {
  private sent = 0;
  private held: { name: string; count: number; text: string } | undefined;

  cut(message: string): string[] {
    if (message.length > LONGEST_MESSAGE) return [];
    const texts: string[] = [];
    let start = 0;
    do {
      // Half of a surrogate pair would not survive being sent as UTF-8.
      const end = start + CHUNK_LENGTH - (opensPair(message, start + CHUNK_LENGTH - 1) ? 1 : 0);
      texts.push(message.slice(start, end));
      start = end;
    } while (start < message.length);
    this.sent = (this.sent + 1) % SERIALS;
    return texts.map((text, index) => `${this.sent}.${index}.${texts.length} ${text}`);
  }

  /** Gives the message that this chunk completes, if any. */
  join(chunk: string): string | undefined {
    const before = this.held;
    this.held = undefined;
    const header = HEADER.exec(chunk);
    if (!header) return undefined;
    const [whole, serial, index, count] = header;
    const name = `${serial}.${count}`;
    const held = Number(index) === 0 ? { name, count: 0, text: '' } : before;
    if (!held || held.name !== name || held.count !== Number(index)) return undefined;
    held.text += chunk.slice(whole.length);
    if (held.text.length > LONGEST_MESSAGE) return undefined;
    if (++held.count === Number(count)) return held.text;
    this.held = held;
    return undefined;
  }
}
