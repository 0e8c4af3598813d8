// Joins generated code into JavaScript: a module for a page, or a program to run at once.
import type { Catalogue } from '../../rules/runtime/catalogue.ts';
import * as constants from '../../rules/runtime/constants.ts';
import type { Program } from '../../rules/runtime/program.ts';
import type { Code } from './code.ts';
import { asJavaScript, literal } from './text.ts';

export function declarations({ planes, rules }: Code): string {
  const shared = Object.entries(constants).map(([name, value]) => `const ${name} = ${value};\n`);
  return shared.join('') + asJavaScript(planes + rules);
}

/** A page has the font in its stylesheet, and need not carry it twice. */
const forPage = ({ plus, ...rest }: Catalogue): Catalogue =>
  plus ? { ...rest, plus: { ...plus, font: plus.font && { ...plus.font, data: '' } } } : rest;

export const moduleText = (code: Code, catalogue: Catalogue): string =>
  `${declarations(code)}const catalogue = ${literal(forPage(catalogue))};\nexport default ${code.program};\n`;

export const evaluate = (code: Code, catalogue: Catalogue): Program =>
  new Function('catalogue', `'use strict';\n${declarations(code)}return ${code.program};`)(catalogue);
