// How to play, with each game's rules put into words from its description, so that a variant explains itself.
import { type Phrase, phrase, type Tabletop } from 'baize';
import type { Content } from '../content/content.ts';
import { type Game, isClearing, UNLIMITED } from '../rules/game.ts';

type Chapters = NonNullable<Tabletop<never, never, never>['help']>;

const line = (key: string, values?: Record<string, number>): Phrase => phrase(`patience.help.${key}`, values);

export const goalOf = (game: Game): Phrase => line(`win.${game.win}`, { total: game.total });

export function rulesOf(game: Game): Phrase[] {
  const builds = !isClearing(game);
  const isKingHighest = game.ranks === 13 && game.start !== 'card';
  const hasWaste = game.dealsTo === 'waste';
  const lines = [
    goalOf(game),
    game.start === 'card' && line('base'),
    game.wraps && line('wraps'),
    builds && line(`build.${game.build}`),
    builds && game.build !== 'none' && line(`runs.${game.runs}`),
    builds && line(`spaces.${game.spaces === 'king' && !isKingHighest ? 'highest' : game.spaces}`),
    game.cells > 0 && line('cells'),
    game.reserve > 0 && line('reserve'),
    game.fillsSpaces && line('fillsSpaces'),
    game.dealsTo !== 'nowhere' && line(`stock.${game.dealsTo}`, { count: game.draw }),
    game.needsFullPiles && line('needsFullPiles'),
    hasWaste && (game.redeals === UNLIMITED ? line('unlimited') : line('passes', { count: game.redeals + 1 })),
    game.takeBack && line('takeBack'),
  ];
  return lines.filter((text) => text !== false);
}

export const helpFor = ({ games }: Content): Chapters => [
  { title: line('playing'), items: ['tap', 'winnable', 'hint', 'stars', 'choose'].map((key) => ({ text: line(key) })) },
  ...games.map(({ name, game }) => ({ title: name, items: rulesOf(game).map((text) => ({ text })) })),
];
