// Makes each colour mode's tokens from the game's own, checks them, and writes the styles that switch between them.

import type { Report } from '../../content/diagnostics.ts';
import type { Recolouring } from '../../content/system.ts';
import { contrastOf, isLight, isOpaque, lightnessOf, nearestShade, shadeOf, textOf } from './contrast.ts';
import { colourIn, LARGE, makeLegible, type Pair, pairsIn } from './legibility.ts';
import { MODES, type Mode, type Palette, type Tokens } from './tokens.ts';

/** Each token's lightness in the dark, and the most chroma. They take the hue of the table. */
const DARK_PAGE = { paper: [0.26, 0.035], 'paper-deep': [0.33, 0.045], ink: [0.95, 0.015], 'ink-soft': [0.82, 0.025] };
const DARK_TABLE = { table: [0.2, 0.04], 'table-light': [0.32, 0.06], bar: [0.3, 0.04], 'table-ink': [0.95, 0.015] };
/** Good and bad news keep their own hues, at this lightness. */
const DARK_SIGNAL = 0.76;
/** The lightness past which paper would glare. */
const GLARE = 0.45;
/** What WCAG asks of enhanced contrast. */
const STARK = 7;

const hasLightTable = (palette: Palette): boolean => {
  const table = colourIn(palette, 'table');
  return table !== undefined && isLight(table);
};

/** What is already dark is left as it is. */
function darkened(game: Palette): Palette {
  const [table, paper] = ['table', 'paper'].map((name) => colourIn(game, name));
  const isGlaring = !paper || lightnessOf(paper) > GLARE;
  const shades: Record<string, number[]> = { ...(isGlaring && DARK_PAGE), ...(hasLightTable(game) && DARK_TABLE) };
  const changes: Palette = new Map();
  for (const [name, [lightness, chroma]] of Object.entries(shades)) {
    if (table) changes.set(name, { value: textOf(shadeOf(table, lightness, chroma)) });
  }
  for (const name of isGlaring ? ['good', 'alert'] : []) {
    const colour = colourIn(game, name);
    if (colour) changes.set(name, { value: textOf(shadeOf(colour, DARK_SIGNAL)) });
  }
  return changes;
}

/** A maker's own token that stood out from the game's table stands out from a mode's. */
function keepStandingOut(game: Palette, palette: Palette, names: readonly string[], least: number): string[] {
  const [before, now] = [game, palette].map((each) => colourIn(each, 'table'));
  return names.filter((name) => {
    const colour = colourIn(palette, name);
    if (!colour || !before || !now || !isOpaque(colour)) return false;
    if (contrastOf(colour, before) < LARGE || contrastOf(colour, now) >= least) return false;
    const shade = nearestShade(colour, (each) => contrastOf(each, now) >= least);
    if (shade) palette.set(name, { value: textOf(shade) });
    return shade !== undefined;
  });
}

const withoutPlaces = (palette: Palette): Palette =>
  new Map([...palette].map(([name, { value }]) => [name, { value }]));

/** A mode's whole palette, the names that differ from the game's own, and those of them that no stylesheet has set. */
interface Made {
  readonly palette: Palette;
  readonly changed: readonly string[];
  readonly derived: readonly string[];
}

function make(tokens: Tokens, mode: Mode, pairs: readonly Pair[], report: Report): Made {
  const { game, [mode]: written } = tokens.written;
  const dark = mode === 'dark' ? darkened(game) : new Map();
  const palette: Palette = new Map([...withoutPlaces(game), ...dark, ...written]);
  const isPaired = (name: string) => pairs.some((pair) => pair.includes(name));
  const own = [...game.keys()].filter((name) => !tokens.known.has(name) && !written.has(name) && !isPaired(name));
  const isMoved = mode !== 'dark' || dark.has('table');
  const derived = [
    ...[...dark.keys()].filter((name) => !written.has(name)),
    ...keepStandingOut(game, palette, isMoved ? own : [], mode === 'dark' ? LARGE : STARK),
    ...makeLegible(palette, pairs, ` in the mode "${mode}"`, report),
  ];
  return { palette, derived, changed: [...new Set([...written.keys(), ...derived])] };
}

const settingsOf = (palette: Palette, names: readonly string[]): string[] =>
  [...new Set(names)].map((name) => `--${name}:${palette.get(name)?.value}`);

const rule = (selector: string, lines: readonly string[]): string =>
  lines.length > 0 ? `${selector}{${lines.join(';')}}` : '';

/** A board that was drawn for a dark table may vanish on a light one. It keeps its own, as a mat, and tokens to suit. */
function matFor(mode: Mode, made: Record<Mode, Made>): string {
  const { palette: game } = made.game;
  const isGameLight = hasLightTable(game);
  if (game.get('board-colours')?.value === 'tokens' || hasLightTable(made[mode].palette) === isGameLight) return '';
  const kept = made[mode === 'dark' ? 'game' : isGameLight ? 'contrast-light' : 'contrast-dark'];
  const resolved = (name: string) => colourIn(kept.palette, name);
  const lines = [...new Set([...made[mode].changed, ...kept.changed])].flatMap((name) => {
    const colour = resolved(name);
    return colour ? [`--${name}:${textOf(colour)}`] : [];
  });
  const table = resolved('table');
  const mat = table ? [`--mat:${textOf(table)}`, '--mat-radius:8px'] : [];
  return rule(`:root[data-colours=${mode}]`, mat) + rule(`[data-colours=${mode}] .matted`, lines);
}

function checkOverlays(
  made: Made,
  mode: Mode,
  overlays: readonly Recolouring[],
  pairs: readonly Pair[],
  report: Report,
) {
  for (const { tokens, place } of overlays) {
    const worn = Object.entries(tokens).filter(([name]) => !made.changed.includes(name));
    const laid = worn.map(([name, value]) => [name, { value, place }] as const);
    const palette: Palette = new Map([...withoutPlaces(made.palette), ...laid]);
    const touched = pairs.filter((pair) => worn.some(([name]) => pair.includes(name)));
    // Nothing can be mended for one look alone, so every token counts as the look's.
    for (const name of touched.flatMap((pair) => [pair[0], pair[1]])) {
      palette.set(name, { value: palette.get(name)?.value ?? '', place });
    }
    makeLegible(palette, touched, mode === 'game' ? ' in this look' : ` in this look, in the mode "${mode}"`, report);
  }
}

/** The styles that follow all others. `overlays` is given for a game with a journey. */
export function stylesOfModes(tokens: Tokens, overlays: readonly Recolouring[] | undefined, report: Report): string {
  const { game } = tokens.written;
  const pairs: Pair[] = pairsIn(game);
  // A journey writes headings on the table in the accent colour.
  if (overlays) pairs.unshift(['accent', 'table', LARGE]);
  const mended = makeLegible(game, pairs, '', report);
  const entries = MODES.map((mode) => [
    mode,
    mode === 'game' ? { palette: game, changed: [], derived: [] } : make(tokens, mode, pairs, report),
  ]);
  const made: Record<Mode, Made> = Object.fromEntries(entries);
  const styles = [rule(':root', settingsOf(game, mended))];
  for (const mode of MODES) {
    const { palette, changed, derived } = made[mode];
    checkOverlays(made[mode], mode, overlays ?? [], pairs, report);
    if (mode === 'game') continue;
    // A look gives way to these: see player/page/wardrobe.ts.
    const kept = changed.filter((name) => overlays?.some((overlay) => name in overlay.tokens));
    const list = kept.length > 0 ? [`--mode-tokens:${kept.join(' ')}`] : [];
    styles.push(rule(`:root[data-colours=${mode}]`, [...settingsOf(palette, derived), ...list]), matFor(mode, made));
  }
  if (hasLightTable(game)) styles.push('[data-colours=dark] body{background:var(--table)}');
  return styles.join('');
}
