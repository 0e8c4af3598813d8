// The page that lists a folder of games.
import type { Compiled } from './compile.ts';
import { readText } from './disk.ts';
import { ownFile } from './home.ts';
import { DEFAULT_ICON, escapeHtml, headOf, lineOf } from './html.ts';

export interface Listed {
  /** The page's file name. */
  readonly page: string;
  readonly title: string;
  readonly tagline: string;
  /** A `data:` address. */
  readonly picture: string;
  /** The colour of the game's table, and of the light on it. */
  readonly colours: readonly (string | undefined)[];
}

/** The last plain colour that a stylesheet gives a token. */
export const colourOf = (style: string, token: string) =>
  [...style.matchAll(new RegExp(`:root\\{[^}]*?--${token}:(#[0-9a-f]{3,6}|[a-z]+)[;}]`, 'gi'))].at(-1)?.[1];

export function listingOf({ data, style, icon }: Compiled, page: string): Listed {
  return {
    page,
    title: lineOf(data, 'game.title'),
    tagline: lineOf(data, 'game.tagline'),
    picture: (data.cover && data.pictures[data.cover]) || icon || DEFAULT_ICON,
    colours: [colourOf(style, 'table'), colourOf(style, 'table-light')],
  };
}

function cardOf({ page, title, tagline, picture, colours: [table, light = table] }: Listed): string {
  const colours = table ? ` style="--table:${table};--table-light:${light}"` : '';
  return `<li><a href="${encodeURIComponent(page)}"${colours}><span class="cover"><img alt="" src="${picture}"></span>
<span class="words"><b>${escapeHtml(title)}</b><small>${escapeHtml(tagline)}</small></span></a></li>`;
}

export function indexPageOf(title: string, games: readonly Listed[]): string {
  const style = ['player/styles/tokens.css', 'tools/build/index-page.css']
    .map((sheet) => readText(ownFile(sheet)))
    .join('');
  return `${headOf({ title, language: 'en', icon: DEFAULT_ICON, style })}
</head>
<body><main><h1>${escapeHtml(title)}</h1><ul>
${games.map(cardOf).join('\n')}
</ul></main></body>
</html>
`;
}
