// The compiler: source text, to syntax tree, to IR, to optimised routines, to code.
import type { Catalogue, Metadata } from '../rules/runtime/catalogue.ts';
import type { Program } from '../rules/runtime/program.ts';
import { analyse } from './analyse.ts';
import { type Diagnostic, Report } from './diagnostic.ts';
import { type Code, generate } from './generate/code.ts';
import { evaluate, moduleText } from './generate/script.ts';
import type { GameIr } from './ir.ts';
import { count, LIMITS } from './limits.ts';
import { readFixedFiles } from './project/fixed.ts';
import { type Files, writeProject } from './project/project.ts';
import { looksLikePlus } from './syntax/dialects.ts';
import { parse } from './syntax/parse.ts';

export type { Diagnostic };

export const DIALECTS = ['plain', 'plus'] as const;

export interface CompileOptions {
  /** By default a source is read as Plus if it has anything that only Plus has. */
  dialect?: (typeof DIALECTS)[number];
}

interface Translation {
  catalogue: Catalogue;
  /** A JavaScript module with no imports, whose default export is the game's `Program`. */
  moduleText(): string;
  /** The same code, evaluated. */
  program(): Program;
}

/** A source can say which it is, in a comment that other engines pass over. */
const declaredDialect = (source: string) =>
  DIALECTS.find((name) => name === /^\(dialect:? *(\w+)\)\s*$/im.exec(source)?.[1].toLowerCase());

/** There is no `game` if the source cannot be played. */
export function understand(
  source: string,
  { dialect = declaredDialect(source) }: CompileOptions = {},
): { diagnostics: Diagnostic[]; game?: GameIr } {
  if (dialect !== undefined && !DIALECTS.includes(dialect)) {
    throw new RangeError(`"${dialect}" is not a dialect. Use "plain" or "plus".`);
  }
  const report = new Report();
  if (source.length > LIMITS.characters) {
    report.fatal(
      undefined,
      `A source may have ${count(LIMITS.characters)} characters. Check that this is the right file.`,
    );
    return { diagnostics: report.list() };
  }
  const tree = parse(source, dialect === 'plus', report);
  if (!dialect && looksLikePlus(tree)) return understand(source, { dialect: 'plus' });
  const game = analyse(tree, report);
  return { diagnostics: report.list(game !== undefined), game };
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
