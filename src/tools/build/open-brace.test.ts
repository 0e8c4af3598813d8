import { expect, it } from 'vitest';
import { openBraceIn } from './open-brace.ts';

it.each([
  ['a { top: 0 }\nb { content: "{"; /* { */ mask: url(a{.svg) }', undefined],
  ['a {\n  top: 0;\n\nb { top: 0 }', 2],
  ['a { top: 0 }\nb { top: 0', 15],
  ['@media print {\n  a { top: 0;\n  b { top: 0 }\n}', 19],
])('finds the brace left open in %j', (css, offset) => expect(openBraceIn(css)).toBe(offset));
