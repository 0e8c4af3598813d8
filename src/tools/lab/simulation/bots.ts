// The bot that an experiment asks for.

import type { Bot } from '../../../core/bots/bot.ts';
import { explorerBot, isPuzzle } from '../../../core/bots/explorer.ts';
import { fallibleBot } from '../../../core/bots/greedy.ts';
import { randomBot } from '../../../core/bots/random.ts';
import { treeBot, USUAL_ITERATIONS } from '../../../core/bots/tree.ts';
import type { LoadedGame } from '../../driver/driver.ts';
import type { Seated } from '../experiment.ts';
import { playerBot } from '../model/model.ts';

/** One iteration of tree search costs about as much as this many positions of a puzzle search. */
const POSITIONS_PER_ITERATION = 25;

/** Whether a bot is offered every legal move, and not only the rules' candidates. */
export const triesAnything = ({ bot }: Seated): boolean => bot === 'random' || bot === 'player';

/** A bot for one game. */
export function botFor({ tabletop }: LoadedGame, seated: Seated): Bot {
  if (seated.player) return playerBot(tabletop, seated.player);
  if (seated.bot === 'random') return randomBot;
  if (isPuzzle(tabletop.rules)) {
    const { bot, iterations = USUAL_ITERATIONS } = seated;
    return bot === 'tree' ? explorerBot(iterations * POSITIONS_PER_ITERATION) : fallibleBot(seated, explorerBot());
  }
  return seated.bot === 'tree' ? treeBot(seated.iterations) : fallibleBot(seated);
}
