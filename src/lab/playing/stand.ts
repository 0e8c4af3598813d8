// A game as a worker has it, and the ways to start one of its boards.

import type { Bot } from '../../bots/bot.ts';
import { fallibleBot } from '../../bots/greedy.ts';
import { randomBot } from '../../bots/random.ts';
import { treeBot } from '../../bots/tree.ts';
import type { GameData } from '../../shell/game-data.ts';
import { layoutFor } from '../../shell/layout.ts';
import type { AnyTabletop, Choice } from '../../shell/tabletop.ts';
import { playerBot } from '../player/player.ts';
import type { Seated, Trial } from '../trial.ts';

export interface Stand {
  readonly data: GameData;
  readonly tabletop: AnyTabletop;
  /** In a worker: whether it holds more than so many megabytes. */
  exceeds?(megabytes: number): boolean;
}

export type AnyRules = AnyTabletop['rules'];

const WINDOWS: Record<string, string> = { tall: '360x780', wide: '1440x900' };

export function choiceFor({ kind, id, options, screen }: Pick<Trial, 'kind' | 'id' | 'options' | 'screen'>): Choice {
  const [width, height] = (WINDOWS[screen] ?? screen).split('x').map(Number);
  const { area } = layoutFor({ width, height });
  const choice = { level: id, options, screen: { width: area.width, height: area.height } };
  return kind === 'journey' ? { ...choice, ledger: {} } : choice;
}

export function botFor({ tabletop }: Stand, seated: Seated): Bot {
  if (seated.player) return playerBot(tabletop, seated.player);
  if (seated.bot === 'random') return randomBot;
  return seated.bot === 'tree' ? treeBot(seated.iterations) : fallibleBot(seated);
}
