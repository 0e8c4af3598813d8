// The bot that plays any legal move.
import type { Bot } from './bot.ts';

export const randomBot: Bot = (_rules, _state, moves, _seat, random) => random.pick(moves);
