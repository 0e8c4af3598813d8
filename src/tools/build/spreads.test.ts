import { runInNewContext } from 'node:vm';
import { transform } from 'esbuild';
import { expect, it } from 'vitest';
import { withQuickSpreads } from './spreads.ts';

async function scriptsOf(expression) {
  const source = `report(${expression})`;
  const { code } = await transform(source, { target: 'chrome51', format: 'iife', minify: true });
  return { source, lowered: code, quick: withQuickSpreads(code, [source]) };
}

function resultOf(script) {
  let result;
  runInNewContext(script, { report: (value) => (result = JSON.stringify(Object.entries(value))), nothing: null });
  return result;
}

it.each([
  '{ ...JSON.parse(\'{"a":1,"b":2}\'), a: 3, ...nothing, ...String("xy"), c: 4 }',
  '{ ...JSON.parse(\'{"__proto__":{"a":1}}\'), b: 2 }',
  '{ ...nothing, [String("__proto__")]: 1 }',
])('spreads %s as the language does, by the quick way', async (expression) => {
  const { source, quick } = await scriptsOf(expression);
  expect(quick.match(/Object\.assign/g)).toHaveLength(2);
  expect(resultOf(quick)).toBe(resultOf(source));
});

it('leaves code that has a getter as it is', async () => {
  const { lowered, quick } = await scriptsOf('{ ...nothing, get a() { return this.b }, b: 1 }');
  expect(quick).toBe(lowered);
});
