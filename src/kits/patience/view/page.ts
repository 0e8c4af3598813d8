// The module that goes into a page: it makes a game's content into a tabletop.

import { defineTabletop, type GameData } from 'baize';
import { cardSettings, standardPack } from 'baize/cards';
import type { Content } from '../content/content.ts';
import { canBeWon } from '../rules/dealer.ts';
import { poses, readings } from '../rules/debug.ts';
import { isStuck } from '../rules/outlook.ts';
import { rules } from '../rules/rules.ts';
import { DIFFICULTIES, type Setup, type Tallies } from '../rules/state.ts';
import { facts, verbs } from '../rules/verbs.ts';
import { patienceBoard } from './board.tsx';
import { goalOf, helpFor } from './help.ts';
import { previewOf } from './preview.ts';

const named = (group: string, ids: readonly string[]) => ids.map((id) => ({ id, name: `patience.${group}.${id}` }));

function missedStars({ hintsUsed, undosUsed }: Tallies): string | undefined {
  if (hintsUsed > 0) return undosUsed > 0 ? 'patience.missed.both' : 'patience.missed.hint';
  return undosUsed > 0 ? 'patience.missed.undo' : undefined;
}

export default function patience({ content }: GameData<Content>) {
  const { games, difficulty } = content;
  const gameOf = (level?: string) => {
    const found = games.find(({ id }) => id === level);
    if (!found) throw new RangeError(`There is no level "${level}".`);
    return found;
  };
  const switches = named('settings', ['safe', 'warn']).map((one) => ({
    ...one,
    values: named('settings', ['on', 'off']),
  }));
  return defineTabletop({
    rules,
    board: {
      ...patienceBoard((level) => gameOf(level).name),
      printed: () => standardPack().map((front) => ({ front, back: 'back' })),
    },
    poses,
    readings,
    facts,
    verbs,
    stuck: (state) => state.deal !== 0 && !state.resigned && isStuck(state),
    canBeWon,
    deals: true,
    statistics: true,
    daily: content.daily,
    help: helpFor(content),
    settings: cardSettings().concat(switches),
    options: [
      {
        id: 'difficulty',
        name: 'patience.difficulty.name',
        note: 'patience.difficulty.note',
        values: named('difficulty', DIFFICULTIES),
        initial: difficulty,
      },
    ],
    levels: games.map(({ id, name, note, game }) => ({
      id,
      name,
      note,
      goal: goalOf(game),
      preview: (art) => previewOf(game, art),
    })),
    samples: () => ['card QH', 'back '],

    setupFor: ({ level, options }): Setup => ({
      game: gameOf(level).game,
      difficulty: DIFFICULTIES.find((id) => id === options.difficulty) ?? difficulty,
    }),

    result: ({ tallies }, { winners }) => ({
      title: winners.length > 0 ? 'patience.won' : 'patience.resigned',
      note: winners.length > 0 ? missedStars(tallies) : undefined,
      gauges: [
        { label: 'patience.moves', value: tallies.movesMade },
        { label: 'patience.hints', value: tallies.hintsUsed },
        { label: 'patience.undos', value: tallies.undosUsed },
      ],
    }),
  });
}
