// Reads the source that an address carries after its #, and explains the addresses that carry none.
import { decodeText } from '../../../content/text.ts';
import { looksLikeSource, NoSource, unescapeBytes } from './source.ts';

const ADDRESS = /^["'<]?((?:(?:https?|file):\/\/|www\.|[\w.-]{1,200}\.[a-z]{2,20}\/|\w{1,40}\.html[?#]).*?)["'>]?$/is;
const BASE64 = /^[\w+/-]+={0,2}$/;

/** The address that a text consists of, or that a browser's shortcut file holds. */
export function linkIn(text: string): string | undefined {
  const trimmed = text.trim();
  if (/^\[(InternetShortcut|Desktop Entry|DEFAULT|\{)/i.test(trimmed)) return /^URL=(.*)$/im.exec(trimmed)?.[1];
  if (/^<\?xml.{0,300}<plist/s.test(trimmed)) return /<string>([^<]*)</.exec(trimmed)?.[1].replaceAll('&amp;', '&');
  // Mail and editors break long lines, but a source that merely opens with an address is still a source.
  return looksLikeSource(trimmed) ? undefined : ADDRESS.exec(trimmed)?.[1].replaceAll('\n', '');
}

function fromPercents(text: string): string {
  // Every source has spaces. If this shows none, it was encoded as a form is, with + in their place.
  const spaced = /%20| /.test(text) ? text : text.replaceAll('+', ' ');
  return decodeText(unescapeBytes(spaced, '%')).replace(/%u([0-9a-f]{4})/gi, (_, hex) =>
    String.fromCharCode(Number.parseInt(hex, 16)),
  );
}

/** Each text that a value might stand for. */
function decodings(value: string): string[] {
  const unescaped = decodeText(unescapeBytes(value, '%'));
  const packed = unescaped.replace(/^(data:[^,]{0,80},|base64[:,])/i, '').replace(/\s/g, '');
  if (!BASE64.test(packed)) return [fromPercents(value)];
  const unpacked = decodeText(Buffer.from(packed, 'base64'));
  return [unpacked, fromPercents(unpacked), fromPercents(value)];
}

/** A fragment is the source itself, or has it as one of several `name=value` fields. */
function sourceInFragment(fragment: string): string | undefined {
  const whole = fragment.replace(/^[!/?]+/, '');
  const fields = whole.split(/&(?=[a-z][\w-]{0,40}=)/i).map((field) => field.replace(/^[a-z][\w-]{0,40}=/i, ''));
  return [...fields, whole, fragment].flatMap(decodings).find(looksLikeSource);
}

/** What to download, if the address is one that only points to a game. */
export function adviceFor(address: string): string | undefined {
  const gist =
    /[?&](?:p|hack)=([0-9a-f]{1,64})\b/i.exec(address) ??
    /gist\.github(?:usercontent)?\.com\/(?:[\w-]+\/)?([0-9a-f]{1,64})(?![\w-])/i.exec(address) ??
    /api\.github\.com\/gists\/([0-9a-f]{1,64})\b/i.exec(address);
  if (gist) {
    return `A share link holds only the id of a gist, not the game's source. Open https://gist.github.com/${gist[1]}, download its script.txt (or choose "Download ZIP"), and give Baize that file.`;
  }
  return /[?&]demo=/.test(address)
    ? "A link to one of the editor's examples holds only its name. Open it, copy the source into a .txt file, and give Baize that file."
    : undefined;
}

export function sourceInLink(address: string): string {
  const hash = address.indexOf('#');
  const fragment = hash < 0 ? '' : address.slice(hash + 1);
  const source = sourceInFragment(fragment);
  if (source !== undefined) return source;
  throw new NoSource(
    adviceFor(address.slice(0, hash < 0 ? undefined : hash)) ??
      (fragment
        ? 'What follows the # in this address is not a PuzzleScript source, percent-encoded or in base64. Check that the whole address was copied.'
        : 'This address carries no source, and Baize downloads nothing. Open it, save the page as HTML, and give Baize that file.'),
  );
}
