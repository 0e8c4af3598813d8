// `baize/puzzlescript`: compiles a PuzzleScript source into a game that a program can play.
import { type CompileOptions, type Diagnostic, translate } from './compiler/index.ts';
import { Game } from './rules/runtime/play.ts';
import type { createPoses, createReadings } from './rules/surface.ts';

export type { Input, LoadOptions, Play } from './rules/runtime/play.ts';
export type { CompileOptions, Diagnostic, Game };

/** There is no `game` if the source cannot be played. A game with a few errors plays despite them, as in PuzzleScript. */
export function compile(source: string, options?: CompileOptions): { game?: Game; diagnostics: Diagnostic[] } {
  const { diagnostics, translation } = translate(source, options);
  return translation ? { game: new Game(translation.program()), diagnostics } : { diagnostics };
}

/** The kit's poses and readings, for `loadGame<PuzzleScriptDebug>()`. */
export type PuzzleScriptDebug = { poses: ReturnType<typeof createPoses>; readings: ReturnType<typeof createReadings> };
