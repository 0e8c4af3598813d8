// The module that goes into a page: it makes a game's content into a tabletop.
import { phrase } from '../../../core/phrase.ts';
import type { GameData } from '../../../shell/game-data.ts';
import { type Chapter, defineTabletop } from '../../../shell/tabletop.ts';
import type { Size } from '../../../stage/scene.ts';
import type { Content, Layout } from '../content/content.ts';
import { range } from '../rules/deal.ts';
import type { Place } from '../rules/places.ts';
import { rules } from '../rules/rules.ts';
import { AIDS, tilesLeft } from '../rules/state.ts';
import { poses, readings } from '../rules/surface.ts';
import { boardFor } from './board.ts';
import { previewOf, tileFace } from './faces.ts';
import { worded } from './scene.ts';

/** A screen that is nearly square is neither tall nor wide. */
const OBLONG = 1.15;

function placesFor({ places, tall, wide }: Layout, { width, height }: Size): Place[] {
  if (height > width * OBLONG) return tall ?? places;
  return width > height * OBLONG ? (wide ?? places) : places;
}

function helpFor({ kinds, groups }: Content): Chapter[] {
  const membersOf = (group: number): number[] => range(kinds.length).filter((kind) => kinds[kind].group === group);
  const last = Math.min(1, kinds.length - 1);
  const framed = groups.map(({ name }, group) => ({
    text: phrase('mahjong.help.group', { group: worded(name) }),
    faces: membersOf(group)
      .slice(0, 2)
      .map((kind) => tileFace('free', kind)),
  }));
  return [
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
  ];
}

const byId = <T extends { id: string }>(things: T[], id: string): T | undefined =>
  things.find((thing) => thing.id === id);

export default function mahjong({ content }: GameData<Content>) {
  const { layouts, difficulties, kinds } = content;
  const option = { id: 'difficulty', name: 'mahjong.difficulty', values: difficulties, initial: content.difficulty };
  return defineTabletop({
    rules,
    board: boardFor(content),
    poses,
    readings,
    deals: true,
    daily: content.daily,
    options: difficulties.length > 1 ? [option] : [],
    help: helpFor(content),

    levels: layouts.map((layout) => ({
      id: layout.id,
      name: layout.name,
      preview: (art, screen) => previewOf(placesFor(layout, screen), art),
    })),

    setupFor({ level, options, screen, daily }) {
      const layout = byId(layouts, level) ?? layouts[0];
      const { dealing, rations } = byId(difficulties, options.difficulty ?? content.difficulty) ?? difficulties[0];
      return {
        // A tall shape is still large on a wide screen, while a wide one is tiny on a phone.
        places: daily ? (layout.tall ?? layout.places) : placesFor(layout, screen),
        // A group goes by the number of its first kind.
        groups: kinds.map(({ group }, kind) =>
          group === undefined ? kind : kinds.findIndex((other) => other.group === group),
        ),
        dealing,
        rations,
      };
    },

    result: (view, { winners }) =>
      winners.length > 0
        ? { title: 'mahjong.won', gauges: AIDS.map((aid) => ({ label: `mahjong.${aid}`, value: view.used[aid] })) }
        : { title: 'mahjong.lost', gauges: [{ label: 'mahjong.tilesLeft', value: tilesLeft(view).length }] },
  });
}
