// What the compiler makes of a game. Each member is explained in program-shape.ts.
import type { Board } from './board.ts';
import type { GroupOn, LoopOn, ProgramOn } from './program-shape.ts';

export type Group = GroupOn<Board>;
export type Loop = LoopOn<Board>;
export type Program = ProgramOn<Board>;
