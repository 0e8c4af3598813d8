// Small helpers for writing code as lists of lines.

const WIDTH = 120;

export const indent = (lines: string[]): string[] => lines.map((line) => line && `  ${line}`);

export const block = (head: string, body: string[]): string[] => [`${head} {`, ...indent(body), '}'];

/** `open`, the items with commas between them, and `close`: on one line if they fit, and otherwise filling several. */
export function list(open: string, items: string[], close: string): string[] {
  const room = WIDTH - 8;
  const padding = open.endsWith('{') && items.length > 0 ? ' ' : '';
  const single = `${open}${padding}${items.join(', ')}${padding}${close}`;
  if (single.length <= room) return [single];
  const lines: string[] = [];
  for (const item of items) {
    const last = lines.length - 1;
    if (last >= 0 && lines[last].length + item.length + 2 <= room) lines[last] += ` ${item},`;
    else lines.push(`${item},`);
  }
  return [open, ...indent(lines), close];
}

/** A line of the source as a comment. Nothing in it can end the line, and so become code. */
export const sourceComment = (line: number, source: string): string =>
  `// Line ${line}: ${source.replace(/[\s\p{Cc}\p{Cf}\p{Cs}]+/gu, ' ').trim()}`;

/** Data as code. JSON allows two line breaks in a string that old JavaScript does not, and `<` could end a page's script. */
export const literal = (value: unknown): string =>
  JSON.stringify(value).replace(
    /[\u2028\u2029]|<(?=[/!])/g,
    (found) => `\\u${found.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );

/** A type annotation goes between these, so that one text serves as TypeScript and as JavaScript. */
export const typed = (type: string): string => `\u0001: ${type}\u0002`;
export const asTypeScript = (code: string): string => code.replaceAll('\u0001', '').replaceAll('\u0002', '');
// biome-ignore lint/suspicious/noControlCharactersInRegex: they are the marks that `typed` makes
export const asJavaScript = (code: string): string => code.replace(/\u0001[^\u0002]*\u0002|^\/\/ .*\n/gm, '');
