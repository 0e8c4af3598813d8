// Reads what the port can use from the page's stylesheet, which the build has minified: tokens, fonts and a few rules.
import { formatHex8 } from 'culori';
import type { Picture } from '../../../src/content/kit.ts';

type Declarations = Record<string, string>;

/** Splits at each of the `marks` that is outside brackets and quotes. */
export function splitAt(text: string, marks: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const [token] of text.matchAll(/"(?:[^"\\]+|\\.)*"|'[^']*'|[\w#%.-]+|./gs)) {
    if (')}'.includes(token)) depth--;
    if (depth === 0 && marks.includes(token)) parts.push('');
    else parts[parts.length - 1] += token;
    if ('({'.includes(token)) depth++;
  }
  return parts.map((part) => part.trim()).filter(Boolean);
}

/** What a `data:` address holds. */
export function contentsOf(address: string): Picture {
  const comma = address.indexOf(',');
  const [type, encoding] = address.slice('data:'.length, comma).split(';');
  const body = address.slice(comma + 1);
  return { type, bytes: encoding === 'base64' ? Buffer.from(body, 'base64') : Buffer.from(decodeURIComponent(body)) };
}

export const addressIn = (value: string): string | undefined => /^url\("(data:[^"]*)"\)/.exec(value)?.[1];

function declarationsIn(block: string): Declarations {
  const pairs = splitAt(block, ';').map((line) => /^([^:]*):?(.*)/s.exec(line) ?? []);
  return Object.fromEntries(pairs.map(([, name, value]) => [name.trim(), value.trim()]));
}

export class Sheet {
  /** Those that hold under any conditions: none is inside an `@media` rule. */
  private readonly rules: Array<{ selectors: string[]; block: string }>;
  readonly tokens: Declarations;

  constructor(style: string) {
    this.rules = splitAt(style, '}').map((rule) => {
      const brace = rule.indexOf('{');
      return { selectors: splitAt(rule.slice(0, brace), ','), block: rule.slice(brace + 1) };
    });
    this.tokens = this.styleOf(':root');
  }

  /** The declarations of each rule with this very selector. */
  rulesFor(selector: string): Declarations[] {
    return this.rules.filter(({ selectors }) => selectors.includes(selector)).map(({ block }) => declarationsIn(block));
  }

  styleOf(selector: string): Declarations {
    return Object.assign({}, ...this.rulesFor(selector));
  }

  /** With each token's value in its place. */
  resolved(value = '', depth = 0): string {
    return value.replace(/var\((--[\w-]+)(?:,((?:[^()]|\([^()]*\))*))?\)/g, (_, name, otherwise) =>
      depth > 16 ? '' : this.resolved(this.tokens[name] ?? otherwise, depth + 1),
    );
  }

  /** As `#rrggbbaa`. Nothing, if it is not a colour. */
  colourOf(value: string | undefined): string | undefined {
    const text = this.resolved(value).trim();
    // Bare digits would be read as a colour in hexadecimal.
    return /^\d/.test(text) ? undefined : formatHex8(text);
  }

  /** Every token that is a colour, by its name without the dashes. */
  colours(): Record<string, string> {
    const all = Object.entries(this.tokens).map(([name, value]) => [name.slice(2), this.colourOf(value)]);
    return Object.fromEntries(all.filter(([, colour]) => colour));
  }
}
