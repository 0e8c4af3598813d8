// How to play, with only the special tiles that the game can deal.

import type { Effect } from '../../../core/effects/effect.ts';
import { upTo } from '../../../core/numbers.ts';
import { phrase, worded } from '../../../core/phrase.ts';
import type { GameData } from '../../../player/game-data.ts';
import type { Chapter } from '../../../player/tabletop.ts';
import type { Content } from '../content/content.ts';
import type { Mark } from '../rules/state.ts';
import { tileFace } from './faces.ts';

/** Every effect that is written anywhere within some content. */
function effectsIn(value: unknown, found: Effect[] = []): Effect[] {
  if (typeof value !== 'object' || value === null) return found;
  const record = value as Record<string, unknown>;
  if (typeof record.verb === 'string') found.push(value as Effect);
  else for (const key of Object.keys(record)) effectsIn(record[key], found);
  return found;
}

function specials(effects: Effect[], key: number): Chapter['items'] {
  const paying = (type: 'rich' | 'gem', verb: string): [string, Mark] => [
    verb,
    { type, currency: effects.find((effect) => effect.verb === verb)?.what ?? '', amount: 1 },
  ];
  const made: [string, Mark][] = [
    ['veil', { type: 'veiled' }],
    ['cover', { type: 'covered' }],
    ['seal', { type: 'sealed', key }],
    ['heapRubble', { type: 'rubble', pairs: 3 }],
    ['makeWild', { type: 'wild' }],
    paying('rich', 'makeRich'),
    paying('gem', 'makeGem'),
  ];
  return made
    .filter(([verb]) => effects.some((effect) => effect.verb === verb))
    .map(([, mark]) => ({ text: `mahjong.help.${mark.type}`, faces: [tileFace('free', 0, mark)] }));
}

/** Special tiles are explained if anything in the game's data, a system's content included, can make them. */
export function helpFor(data: GameData<Content>): Chapter[] {
  const { kinds, groups } = data.content;
  const membersOf = (group: number): number[] => upTo(kinds.length).filter((kind) => kinds[kind].group === group);
  const last = Math.min(1, kinds.length - 1);
  const framed = groups.map(({ name }, group) => ({
    text: phrase('mahjong.help.group', { group: worded(name) }),
    faces: membersOf(group)
      .slice(0, 2)
      .map((kind) => tileFace('free', kind)),
  }));
  const effects = effectsIn({ ...data, languages: undefined, pictures: undefined });
  const chapters: Chapter[] = [
    {
      title: 'mahjong.help.aim',
      items: [
        { text: 'mahjong.help.pairs', faces: [tileFace('free', 0), tileFace('free', 0)] },
        { text: 'mahjong.help.free', faces: [tileFace('free', last), tileFace('blocked', last)] },
        ...framed.filter(({ faces }) => faces.length > 1),
        { text: 'mahjong.help.order' },
      ],
    },
    {
      title: 'mahjong.help.aids',
      items: ['hint', 'shuffle', 'stars', 'zoom'].map((item) => ({ text: `mahjong.help.${item}` })),
    },
    { title: 'mahjong.help.specials', items: specials(effects, last) },
  ];
  return chapters.filter(({ items }) => items.length > 0);
}
