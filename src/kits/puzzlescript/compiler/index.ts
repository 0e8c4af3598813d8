// The compiler: source text, to syntax tree, to IR, to optimised routines, to code.
import type { Catalogue, Metadata } from '../rules/runtime/catalogue.ts';
import type { Program } from '../rules/runtime/program.ts';
import type { Diagnostic } from './diagnostic.ts';
import { type Code, generate } from './generate/code.ts';
import { evaluate, moduleText } from './generate/script.ts';
import { readFixedFiles } from './project/fixed.ts';
import { type Files, writeProject } from './project/project.ts';
import { type CompileOptions, DIALECTS, understand } from './understand.ts';

export { type CompileOptions, DIALECTS, type Diagnostic, understand };

interface Translation {
  catalogue: Catalogue;
  /** A JavaScript module with no imports, whose default export is the game's `Program`. */
  moduleText(): string;
  /** The same code, evaluated. */
  program(): Program;
}

export function translate(
  source: string,
  options?: CompileOptions,
): { diagnostics: Diagnostic[]; translation?: Translation } {
  const { diagnostics, game } = understand(source, options);
  if (!game) return { diagnostics };
  const { catalogue } = game;
  let code: Code | undefined;
  const generated = () => {
    code ??= generate(game);
    return code;
  };
  const translation: Translation = {
    catalogue,
    moduleText: () => moduleText(generated(), catalogue),
    program: () => evaluate(generated(), catalogue),
  };
  return { diagnostics, translation };
}

/** The game as a TypeScript project: each file's text, by its path. */
export function emitProject(
  source: string,
  options?: CompileOptions,
): { diagnostics: Diagnostic[]; files?: Files; metadata?: Metadata } {
  const { diagnostics, game } = understand(source, options);
  return game
    ? { diagnostics, files: writeProject(game, readFixedFiles()), metadata: game.catalogue.metadata }
    : { diagnostics };
}
