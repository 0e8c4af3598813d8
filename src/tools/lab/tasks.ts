// All that the lab asks of its sandbox. This module is bundled with the game's code, so it uses nothing of Node's.

import { analysisTasks } from './analysis/tasks.ts';
import { decisionsIn } from './model/decisions.ts';
import { outlineOf } from './outline.ts';
import { verify } from './replay.ts';
import { playBatch } from './simulation/batch.ts';
import { solveLevel } from './simulation/solve.ts';

export const tasks = {
  outline: outlineOf,
  play: playBatch,
  solve: solveLevel,
  verify,
  decisions: decisionsIn,
  ...analysisTasks,
};

export type Tasks = typeof tasks;
