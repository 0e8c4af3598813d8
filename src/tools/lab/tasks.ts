// All that a worker can be asked. This module is bundled with the game's code, so it uses nothing of Node's.
import { analysisTasks } from './analysis/tasks.ts';
import { decisionsIn } from './model/decisions.ts';
import { verify } from './replay.ts';
import { playBatch } from './simulation/batch.ts';
import { solveLevel } from './simulation/solve.ts';

export const tasks = { play: playBatch, solve: solveLevel, verify, decisions: decisionsIn, ...analysisTasks };

export type Tasks = typeof tasks;
export type Input<Name extends keyof Tasks> = Parameters<Tasks[Name]>[1];
export type Output<Name extends keyof Tasks> = Awaited<ReturnType<Tasks[Name]>>;
