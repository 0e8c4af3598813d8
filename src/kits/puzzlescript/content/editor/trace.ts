// Finds which rules fire on a turn. The rules' functions are wrapped after they are generated, so neither the runtime nor
// a built page knows anything of it.
import { generate } from '../../compiler/generate/code.ts';
import { declarations } from '../../compiler/generate/script.ts';
import type { GameIr } from '../../compiler/ir.ts';
import type { Board } from '../../rules/runtime/board.ts';
import type { Program } from '../../rules/runtime/program.ts';

type Run = (board: Board, ...rest: unknown[]) => void;

export class Trace {
  readonly program: Program;
  private lines = new Set<number>();
  private attempt = 0;
  private isInRule = false;
  private isOver = false;

  constructor(game: GameIr) {
    const code = generate(game);
    // Functions are hoisted, so these run before the groups that name them are made.
    const wrappers = [...code.rules.matchAll(/^function (rule(\d+)(?:Variant\d*)?)\(/gm)].map(
      ([, name, line]) => `${name} = $watch(${line}, ${name});`,
    );
    const body = `'use strict';\n${wrappers.join('\n')}\n${declarations(code)}return ${code.program};`;
    const watch = (line: number, run: Run) => this.watched(line, run);
    this.program = new Function('catalogue', '$watch', body)(game.catalogue, watch);
    // What runs after the last rule is only a trial, to see whether `again` would do anything.
    const end = (board: Board): void => {
      this.follow(board);
      this.isOver = true;
    };
    this.program.late.push({ run: end });
  }

  /** Plays one turn, and gives the lines of the rules that changed something or gave a command, as they first did so. */
  during<Result>(turn: () => Result): [Result, number[]] {
    this.lines = new Set();
    this.isOver = false;
    return [turn(), [...this.lines]];
  }

  /** A turn starts again when something rigid cannot move, and only its last attempt counts. */
  private follow({ attempt }: Board): void {
    if (!this.isOver && attempt !== this.attempt) this.lines.clear();
    this.attempt = attempt;
  }

  private watched(line: number, run: Run): Run {
    return (board, ...rest) => {
      if (this.isInRule || this.isOver) return run(board, ...rest);
      this.follow(board);
      const { changed, hadEffect } = board;
      board.changed = board.hadEffect = false;
      this.isInRule = true;
      run(board, ...rest);
      this.isInRule = false;
      if (board.changed || board.hadEffect) this.lines.add(line);
      board.changed ||= changed;
      board.hadEffect ||= hadEffect;
    };
  }
}
