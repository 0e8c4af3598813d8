// A game as a worker has it, and the ways to start one of its boards.
import type { Bot } from '../../../core/bots/bot.ts';
import { explorerBot, isPuzzle } from '../../../core/bots/explorer.ts';
import { fallibleBot } from '../../../core/bots/greedy.ts';
import { randomBot } from '../../../core/bots/random.ts';
import { treeBot, USUAL_ITERATIONS } from '../../../core/bots/tree.ts';
import type { GameData } from '../../../player/game-data.ts';
import { layoutFor } from '../../../player/layout.ts';
import type { AnyTabletop, Choice } from '../../../player/tabletop.ts';
import type { Size } from '../../../stage/scene.ts';
import { playerBot } from '../player/player.ts';
import type { Seated, Trial } from '../trial.ts';

export interface Stand {
  readonly data: GameData;
  readonly tabletop: AnyTabletop;
  /** In a worker: whether it holds more than so many megabytes. */
  exceeds?(megabytes: number): boolean;
}

/** An iteration of tree search plays about as many moves as so many positions of a puzzle take. */
const POSITIONS_PER_ITERATION = 25;

const WINDOWS: Record<string, string> = { tall: '360x780', wide: '1440x900' };

export function windowFor(screen: string): Size {
  const [width, height] = (WINDOWS[screen] ?? screen).split('x').map(Number);
  return { width, height };
}

export const screenOf = ({ width, height }: Size): string => `${Math.round(width)}x${Math.round(height)}`;

export function choiceFor({ kind, id, options, screen }: Pick<Trial, 'kind' | 'id' | 'options' | 'screen'>): Choice {
  const { area } = layoutFor(windowFor(screen));
  const choice = { level: id, options, screen: { width: area.width, height: area.height } };
  return kind === 'journey' ? { ...choice, ledger: {} } : choice;
}

/** Whether a bot is offered every legal move, and not only the rules' candidates. */
export const triesAnything = ({ bot }: Seated): boolean => bot === 'random' || bot === 'player';

/** A bot for one game. */
export function botFor({ tabletop }: Stand, seated: Seated): Bot {
  if (seated.player) return playerBot(tabletop, seated.player);
  if (seated.bot === 'random') return randomBot;
  if (isPuzzle(tabletop.rules)) {
    const { bot, iterations = USUAL_ITERATIONS } = seated;
    return bot === 'tree' ? explorerBot(iterations * POSITIONS_PER_ITERATION) : fallibleBot(seated, explorerBot());
  }
  return seated.bot === 'tree' ? treeBot(seated.iterations) : fallibleBot(seated);
}
