// The module that goes into a page: it makes a game's content into a tabletop.

import { type Counts, countOf, type Modifiers } from '../../../core/effects/venue.ts';
import { upTo } from '../../../core/numbers.ts';
import type { GameData } from '../../../player/game-data.ts';
import { levelCalled } from '../../../player/level-called.ts';
import { defineTabletop } from '../../../player/tabletop.ts';
import type { Size } from '../../../stage/scene.ts';
import type { Content, Layout } from '../content/content.ts';
import { poses, readings } from '../rules/debug.ts';
import { tilesLeft } from '../rules/free-tiles.ts';
import { type Coordinates, placesOf, type Strip } from '../rules/places.ts';
import { rules } from '../rules/rules.ts';
import { AIDS, type Setup } from '../rules/state.ts';
import { venue } from '../rules/venue.ts';
import { boardFor } from './board.ts';
import { previewOf, tileFace } from './faces.ts';
import { helpFor } from './help.ts';

/** A screen that is nearly square is neither tall nor wide. */
const OBLONG = 1.15;
/** A tall shape is still large on a wide screen, while a wide one is tiny on a phone. */
const DAILY_SCREEN: Size = { width: 1, height: 2 };

function stripsFor({ usual, tall, wide }: Layout, { width, height }: Size): Strip[] {
  if (height > width * OBLONG) return tall ?? usual;
  return width > height * OBLONG ? (wide ?? usual) : usual;
}

/** A layout always gives the same list of places, because the rules cache its shape by that list. */
const unrolled = new WeakMap<Strip[], Coordinates[]>();

function placesFor(layout: Layout, screen: Size): Coordinates[] {
  const strips = stripsFor(layout, screen);
  const places = unrolled.get(strips) ?? placesOf(strips);
  unrolled.set(strips, places);
  return places;
}

function missedStars({ hints, shuffles }: Counts): string | undefined {
  const missed = hints > 0 ? (shuffles > 0 ? 'both' : 'hint') : shuffles > 0 && 'shuffle';
  return missed ? `mahjong.missed.${missed}` : undefined;
}

export default function mahjong(data: GameData<Content>) {
  const { content } = data;
  const { layouts, difficulties, kinds } = content;
  const option = {
    id: 'difficulty',
    name: 'mahjong.difficulty',
    note: 'mahjong.difficultyNote',
    values: difficulties,
    initial: content.difficulty,
  };
  // A group goes by the number of its first kind.
  const groups = kinds.map(({ group }, kind) =>
    group === undefined ? kind : kinds.findIndex((other) => other.group === group),
  );

  function setupFor(level: string, { options, screen, effects, boons }: Modifiers): Setup {
    const layout = levelCalled(layouts, level);
    const chosen = options.difficulty ?? content.difficulty;
    const difficulty = difficulties.find(({ id }) => id === chosen) ?? difficulties[0];
    const { dealing, rations, warns } = difficulty;
    return {
      places: placesFor(layout, screen),
      groups,
      dealing,
      rations,
      warns,
      effects: difficulty.effects.concat(layout.effects ?? [], effects),
      boons: content.boons
        .filter(({ id }) => countOf(boons, id) > 0)
        .map((boon) => ({ id: boon.id, effects: boon.effects })),
      satchel: { ...boons },
    };
  }

  return defineTabletop({
    rules,
    board: boardFor(content),
    poses,
    readings,
    deals: true,
    daily: content.daily,
    options: difficulties.length > 1 ? [option] : [],
    help: helpFor(data),
    venue: { ...venue, setupFor },
    items: { all: content.boons, usedBy: (_, move) => (move.type === 'boon' ? move.boon : undefined) },

    levels: layouts.map((layout) => ({
      id: layout.id,
      name: layout.name,
      goal: 'mahjong.help.pairs',
      preview: (art, screen) => previewOf(placesFor(layout, screen), art),
    })),

    setupFor: ({ level, options, screen, daily }) =>
      setupFor(level, { options, screen: daily ? DAILY_SCREEN : screen, effects: [], boons: {} }),

    samples: (slot) =>
      slot === 'pieces'
        ? upTo(Math.min(3, kinds.length)).map((kind) => tileFace('free', kind))
        : [tileFace('free', 0), 'back'],

    result: (view, { winners }) =>
      winners.length > 0
        ? {
            title: 'mahjong.won',
            note: missedStars(view.used),
            gauges: AIDS.map((aid) => ({ label: `mahjong.${aid}`, value: view.used[aid] })),
          }
        : { title: 'mahjong.lost', gauges: [{ label: 'mahjong.tilesLeft', value: tilesLeft(view).length }] },
  });
}
