// Finds in a built stylesheet, which is minified, what WebView 51 would drop.
import { data, lacks } from './compatibility.ts';

/** A page looks and works well enough without these. */
const NICETIES = new Set([
  'overscroll-behavior',
  'text-size-adjust',
  'scrollbar-width',
  'scrollbar-color',
  'color-scheme',
  'accent-color',
  'caret-color',
  'font-display',
  'scroll-behavior',
  'font-synthesis',
  'font-variant-numeric',
  'text-wrap',
  'contain',
  ':focus-visible',
]);
const { properties, selectors, types } = data.css;

/** Every CSS function that is lacked, wherever the data keeps it. */
function functionsIn(group): string[] {
  return Object.entries(group).flatMap(([name, feature]) => {
    if (name === '__compat') return [];
    const isFunction = feature.__compat?.description === `<code>${name}()</code>`;
    return [...(isFunction && lacks(feature) ? [name] : []), ...functionsIn(feature)];
  });
}
const FUNCTIONS = new Set(
  [...functionsIn(types), 'env', 'color-mix'].filter((name) => !['rect', 'url', 'translate'].includes(name)),
);

function lackedInValue(property: string, value: string): string[] {
  // The data dates these from their use outside flex boxes.
  if (/^(align|justify)-/.test(property) && /^(space-(between|around)|stretch|baseline)$/.test(value)) return [];
  const found = [...value.matchAll(/(?<![\w-])([\w-]+)\(/g)]
    .filter(([, name]) => FUNCTIONS.has(name))
    .map(([call]) => `${call})`);
  for (const [word] of value.matchAll(/(?<![\w#-])[a-z][a-z-]*/g))
    if (lacks(properties[property]?.[word])) found.push(`${property}: ${word}`);
  if (/content$/.test(property) && /evenly/.test(value)) found.push(`${property}: space-evenly`);
  const newer = /(?<=\d)([dsl]v(h|w|min|max)|cq[a-z]+|r?lh|fr)\b|#([0-9a-f]{4}|[0-9a-f]{8})\b/gi;
  return [...found, ...(value.match(newer) ?? [])];
}

/** A declaration is excused by a prefixed twin, or by an earlier one of the same property to fall back on. */
function lackedInBlock(block: string): string[] {
  const declarations = block.split(';').map((each) => /^([^:]*):?(.*)$/s.exec(each).slice(1));
  const names = declarations.map(([name]) => name);
  return declarations.flatMap(([name, value], index) => {
    if (NICETIES.has(name) || names.includes(`-webkit-${name}`) || names.indexOf(name) < index) return [];
    // The data counts `gap` from its days in columns, long before flex boxes had it.
    return lacks(properties[name]) || /^(row-)?gap$/.test(name) ? [name] : lackedInValue(name, value);
  });
}

function lackedInSelector(selector: string): string[] {
  const lacked = [...selector.matchAll(/::?([a-z][a-z-]*)/g)]
    .filter(([, name]) => lacks(selectors[name]))
    .map(([whole]) => whole);
  // One unknown selector takes the whole list down with it.
  return lacked.filter((name) => !NICETIES.has(name) || selector.split(',').some((each) => !each.includes(name)));
}

export function lackedInStyle(css: string): string[] {
  const found: string[] = [];
  const open: string[] = [];
  for (const [, text, brace] of css.replace(/"(\\.|[^"\\])*"/g, '""').matchAll(/([^{}]*)([{}])/g)) {
    const guarded = open.some((rule) => rule.startsWith('@supports'));
    if (brace === '{') open.push(text);
    else open.pop();
    if (guarded) continue;
    const rule = /^@([\w-]+)/.exec(text)?.[1];
    if (brace === '}') found.push(...lackedInBlock(text));
    else if (!rule) found.push(...lackedInSelector(text));
    else if (lacks(data.css['at-rules'][rule]) || /[<>]/.test(text)) found.push(text);
  }
  return [...new Set(found)];
}
