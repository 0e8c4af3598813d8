// Takes the source out of a saved gist: the JSON that GitHub's API gives, or a zip.
import { type Unzipped, unzipSync } from 'fflate';
import { listOf, quote } from '../../../content/names.ts';
import { isRecord } from '../../../core/data.ts';
import { looksLikeSource, MOST_BYTES, NoSource } from './source.ts';

const SCRIPT = /(^|\/)script\.txt$/i;
const MAY_HOLD_SOURCE = /(\.(txt|puz|pzl?|ps|html?|json)|(^|\/)[^./]+)$/i;
const MAC_EXTRA = /(^|\/)(__MACOSX\/|\._)/;
const MOST_NAMED = 5;

export const isGist = (text: string): boolean => /^[\s[]*\{\s*["}]/.test(text);

export const isZip = (bytes: Uint8Array): boolean => bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 8;

/** A shared game is the file script.txt. Failing that, it is the only file that holds a game. */
function choose(files: Array<{ name: string; read(): string }>, holder: 'gist' | 'zip'): string {
  const scripts = files.filter(({ name }) => SCRIPT.test(name));
  if (scripts.length === 1) return scripts[0].read();
  const games = new Map<string, string>();
  let reason: NoSource | undefined;
  for (const { name, read } of files) {
    try {
      const text = read();
      if (looksLikeSource(text)) games.set(text, name);
    } catch (error) {
      if (!(error instanceof NoSource)) throw error;
      reason ??= new NoSource(`In ${quote(name)}: ${error.message}`);
    }
  }
  if (games.size === 1) return [...games.keys()][0];
  if (games.size === 0) {
    throw reason ?? new NoSource(`This ${holder} has no script.txt, and none of its files is a PuzzleScript source.`);
  }
  const names = listOf([...games.values()].slice(0, MOST_NAMED).map(quote), 'and');
  throw new NoSource(
    `This ${holder} holds ${games.size} games, among them ${names}. Save them as files in a folder, and give Baize one file or the folder.`,
  );
}

function contentOf(file: unknown): string {
  if (isRecord(file) && typeof file.content === 'string' && !file.truncated) return file.content;
  throw new NoSource(
    'GitHub left the source out of this JSON, or cut it short. Choose "Download ZIP" on the gist\'s page, and give Baize that file.',
  );
}

export function sourceInGist(json: string): string {
  let gist: unknown;
  try {
    gist = JSON.parse(json);
  } catch {
    throw new NoSource('This JSON is cut short or damaged. Save the gist again, or download its script.txt.');
  }
  if (Array.isArray(gist) && gist.length === 1) [gist] = gist;
  if (!isRecord(gist) || !isRecord(gist.files)) {
    const said = isRecord(gist) && typeof gist.message === 'string' ? ` It says ${quote(gist.message)}.` : '';
    throw new NoSource(`This JSON is not a gist, as it has no "files".${said} Download the gist's script.txt instead.`);
  }
  const files = Object.entries(gist.files).map(([name, file]) => ({ name, read: () => contentOf(file) }));
  return choose(files, 'gist');
}

function unzip(bytes: Uint8Array): Unzipped {
  let total = 0;
  try {
    return unzipSync(bytes, {
      filter({ name, originalSize, size }) {
        if (!MAY_HOLD_SOURCE.test(name) || MAC_EXTRA.test(name)) return false;
        total += Math.max(originalSize, size);
        if (total <= MOST_BYTES) return true;
        throw new NoSource(`This zip unpacks to over ${MOST_BYTES / 1e6} MB. Unzip it, and give the game's own file.`);
      },
    });
  } catch (error) {
    if (error instanceof NoSource) throw error;
    throw new NoSource("This zip is damaged or locked. Download it again, or unzip it and give the game's own file.");
  }
}

/** `read` gives the source in one of the zip's files, which may be an exported page. */
export function sourceInZip(bytes: Uint8Array, read: (entry: Uint8Array) => string): string {
  const files = Object.entries(unzip(bytes)).map(([name, entry]) => ({ name, read: () => read(entry) }));
  return choose(files, 'zip');
}
