import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { EXAMPLES } from '../support/folders.ts';
import { buildPage, partsOfPage } from '../support/pages.ts';
import { lackedInScript } from './scripts.ts';
import { lackedInStyle } from './styles.ts';

it.each(EXAMPLES)('builds %s with nothing that WebView 51 lacks', async (name) => {
  const { script, style } = partsOfPage(readFileSync(await buildPage(`examples/${name}`), 'utf8'));
  expect(script.length).toBeGreaterThan(1000);
  expect(style.length).toBeGreaterThan(10);
  expect([...lackedInScript(script), ...lackedInStyle(style)]).toEqual([]);
});

it.each(EXAMPLES)('builds %s with no address, network code or eval', async (name) => {
  const html = readFileSync(await buildPage(`examples/${name}`), 'utf8');
  const { script, style, json, data } = partsOfPage(html);
  expect((html + script + style + json).match(/https:\/\/.{0,40}/g)).toBeNull();
  expect(script.match(/\b(fetch|eval|Function|import)\(|XMLHttpRequest|EventSource|sendBeacon/g)).toBeNull();
  expect(/WebSocket|RTCPeer/.test(script)).toBe(data.online !== undefined);
});

describe('the check of scripts', () => {
  it.each([
    'a?.b',
    'async function f() {}',
    '2 ** 3',
    'Object.entries(a)',
    'Object.values(a)',
    'a.flatMap(f)',
    'a.at(-1)',
    'a.padStart(2)',
    'a.finally(f)',
    'globalThis.a',
    'queueMicrotask(f)',
    'new ResizeObserver(f)',
    'new window.AbortController()',
    'node.replaceChildren()',
    'context.roundRect(0, 0, 1, 1)',
    'node.addEventListener("pointerdown", f)',
    'new RegExp("(?<=a)b")',
  ])('finds %s', (script) => expect(lackedInScript(script)).toHaveLength(1));

  it.each([
    'Object.keys(a).includes(Math.imul(1, 2))',
    'typeof ResizeObserver === "function" && new ResizeObserver(f)',
    'class A { at() {} }; new A().at()',
  ])('passes %s', (script) => expect(lackedInScript(script)).toEqual([]));
});

describe('the check of styles', () => {
  it.each([
    'a{display:grid}',
    'a{gap:1px}',
    'a{width:min(1px,2%)}',
    'a{top:env(safe-area-inset-top)}',
    'a{aspect-ratio:1}',
    'a{inset:0}',
    'a{height:100dvh}',
    'a{position:sticky}',
    'a{--ink:#0008}',
    'a:has(b){top:0}',
    'a:hover,a:focus-visible{top:0}',
    '@media (min-width:1px){a{user-select:none}}',
    '@container (min-width:1px){a{top:0}}',
  ])('finds %s', (css) => expect(lackedInStyle(css)).toHaveLength(1));

  it.each([
    'a{display:flex;width:calc(1px + var(--a));background:linear-gradient(red,rgba(0,0,0,.5))}',
    'a{height:100vh;height:100dvh}',
    'a{-webkit-user-select:none;user-select:none}',
    '@supports (gap:1px){a{gap:1px}}',
    'a:focus-visible{top:0}',
  ])('passes %s', (css) => expect(lackedInStyle(css)).toEqual([]));
});
