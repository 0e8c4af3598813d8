// The compiler: source text, to syntax tree, to IR, to optimised routines, to code.
import type { Catalogue } from '../rules/runtime/catalogue.ts';
import type { Program } from '../rules/runtime/program.ts';
import { analyse } from './analyse.ts';
import { type Diagnostic, Report } from './diagnostic.ts';
import { generate } from './generate/code.ts';
import { evaluate, moduleText } from './generate/script.ts';
import type { GameIr } from './ir.ts';
import { count, LIMITS } from './limits.ts';
import { readFixedFiles } from './project/fixed.ts';
import { type Files, writeProject } from './project/project.ts';
import { parse } from './syntax/parse.ts';

export type { Diagnostic };

interface Translation {
  catalogue: Catalogue;
  /** A JavaScript module with no imports, whose default export is the game's `Program`. */
  moduleText(): string;
  /** The same code, evaluated. */
  program(): Program;
}

/** There is no `game` if the source cannot be played. */
export function understand(source: string): { diagnostics: Diagnostic[]; game?: GameIr } {
  const report = new Report();
  if (source.length > LIMITS.characters) {
    report.fatal(
      undefined,
      `A source may have ${count(LIMITS.characters)} characters. Check that this is the right file.`,
    );
    return { diagnostics: report.list() };
  }
  const game = analyse(parse(source, report), report);
  return { diagnostics: report.list(), game };
}

export function translate(source: string): { diagnostics: Diagnostic[]; translation?: Translation } {
  const { diagnostics, game } = understand(source);
  if (!game) return { diagnostics };
  const { catalogue } = game;
  const translation: Translation = {
    catalogue,
    moduleText: () => moduleText(generate(game), catalogue),
    program: () => evaluate(generate(game), catalogue),
  };
  return { diagnostics, translation };
}

/** The game as a TypeScript project: each file's text, by its path. */
export function emitProject(source: string): { diagnostics: Diagnostic[]; files?: Files } {
  const { diagnostics, game } = understand(source);
  return game ? { diagnostics, files: writeProject(game, readFixedFiles()) } : { diagnostics };
}
