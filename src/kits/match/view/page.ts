// The match kit in a page: rules, levels, options and the board, made from a game's content.

import { own } from '../../../core/data.ts';
import type { Board } from '../../../player/board.ts';
import type { GameData } from '../../../player/game-data.ts';
import { levelCalled } from '../../../player/level-called.ts';
import type { Choice, Tabletop } from '../../../player/tabletop.ts';
import { poses, readings } from '../rules/debug.ts';
import { setupFor } from '../rules/level.ts';
import type { Setup } from '../rules/setup.ts';
import type { Event, Move, Seen, State } from '../rules/state.ts';
import { createVenue } from '../rules/venue.ts';
import type { MatchGame } from '../rules/verbs.ts';
import { boonControls, gaugesOf, goalGauges, moodOf, nextStar, purseGauges } from './bar.ts';
import type { Content } from './content.ts';
import { previewOf } from './draw-ground.ts';
import { faceOf, samplesOf } from './faces.ts';
import { helpOf } from './help.ts';
import { KEYS, readGesture } from './input.ts';
import { chosenOf, optionsOf } from './options.ts';
import { planChange } from './plan.ts';
import { sceneOf, type Ui } from './scene.ts';

const boardOf = (content: Content): Board<Seen, Move, Event, Ui> => ({
  ui: () => ({}),
  follow: () => ({}),
  scene: (view, viewport, ui) => sceneOf(content, view, viewport, ui),
  face: (name, art) => faceOf(content, name, art),
  read: readGesture,
  plan: (change) => planChange(content, change),
  // A swap made now would be made on a board that the player has yet to see.
  duringBeat: 'drop',
  keys: KEYS,
  gauges: (view) => gaugesOf(content, view),
  mood: moodOf,
  controls: (now) => boonControls(content, now),
});

export default function matchTabletop(
  { content }: GameData<Content>,
  game?: MatchGame,
): Tabletop<Setup, State, Move, Event, Seen, Ui> {
  const levelSetup = (level: string, { options, ...brought }: Pick<Choice, 'options' | 'screen'>): Setup =>
    setupFor(content.book, levelCalled(content.levels, level), {
      ...brought,
      ...chosenOf(content, options),
    });
  const setupOf = ({ level, options, screen }: Choice): Setup => levelSetup(level, { options, screen });
  const venue = { ...createVenue(game?.verbs, content.machinery?.diversions), setupFor: levelSetup };
  return {
    rules: venue.rules,
    venue,
    samples: (slot) => samplesOf(content, slot),
    items: {
      all: content.book.boons.map(({ id }) => ({ id, name: content.boons[id].name })),
      usedBy: (_, move) => ('boon' in move ? move.boon : undefined),
    },
    board: boardOf(content),
    setupFor: setupOf,
    levels: content.levels
      .filter(({ freePlay }) => freePlay)
      .map(({ id, name, note }) => ({
        id,
        name,
        note,
        preview: (art, screen) => previewOf(content, art, setupOf({ level: id, options: {}, screen })),
      })),
    inOrder: content.inOrder,
    daily: content.daily,
    deals: true,
    options: optionsOf(content),
    help: helpOf(content),
    result(view, { winners, score = 0, stars = 3 }) {
      if (winners.length > 0)
        return {
          note: nextStar(view, stars),
          gauges: [{ label: 'result.score', value: score }, ...purseGauges(content, view)],
        };
      return { title: 'match.lost', gauges: goalGauges(content, view) };
    },
    record(fields, { winners }, { setup, purse }) {
      setup.currencies.forEach((id, index) => {
        const held = own(fields, id);
        if (winners.length > 0 && typeof held === 'number') fields[id] = held + purse[index];
      });
    },
    poses,
    readings,
  };
}
