// The parts of a tabletop that both dialects have. The shell makes the title, the list of levels and the saves from it.

import { hashText } from '../../../core/data.ts';
import { phrase } from '../../../core/phrase.ts';
import { Table } from '../../../core/table.ts';
import type { Board, Control } from '../../../player/board.ts';
import type { GameData } from '../../../player/game-data.ts';
import { RESTART, UNDO } from '../../../player/icons.ts';
import { levelCalled } from '../../../player/level-called.ts';
import type { Chapter, Level, Tabletop } from '../../../player/tabletop.ts';
import { chaptersOf, WIN_PAUSE_MS } from '../rules/chapters.ts';
import type { Catalogue, Metadata } from '../rules/runtime/catalogue.ts';
import type { Program } from '../rules/runtime/program.ts';
import type { Event, GameRules, Move, Setup, State } from '../rules/state.ts';
import { createPoses, createReadings } from '../rules/surface.ts';
import { bitmapFace } from './bitmap.ts';
import { withHints } from './hints.ts';
import { createSpeaker } from './speaker.ts';
import { viewOf } from './sprites.ts';
import type { Voice } from './synthesiser.ts';

/** As in rules.ts. Nothing can reach the debug surface of a page with no tool in it. */
declare const WITHOUT_TOOLS: true | undefined;

export interface Content {
  /** By seed. */
  voices: Record<string, Voice>;
  inOrder: boolean;
  /** Whether movement is smooth until the player says otherwise. */
  smooth: boolean;
}

/** A level is known by its map, so that progress stays with it when levels are added or reordered. */
function levelsOf(catalogue: Catalogue, rules: GameRules): Array<Level & Setup> {
  const taken = new Set<string>();
  return chaptersOf(catalogue.entries).map(({ first, map }, index, all) => {
    let id = hashText(JSON.stringify(catalogue.entries[map]));
    while (taken.has(id)) id = hashText(id);
    taken.add(id);
    const section = catalogue.plus?.sections.filter((each) => each.first <= map).pop();
    return {
      id,
      isHashed: true,
      entry: first,
      name: all.length > 1 ? phrase('puzzlescript.level', { number: index + 1 }) : 'game.title',
      note: section && { text: section.name },
      preview() {
        const { state } = Table.start(rules, { entry: map }, { seed: id });
        return bitmapFace(catalogue, state.board, viewOf(catalogue.metadata, state));
      },
    };
  });
}

export function controlsFor({ noUndo, noRestart }: Metadata, view: State, canUndo: () => boolean): Control[] {
  const controls: Control[] = [];
  if (view.message !== undefined || view.board.width === 0) return controls;
  if (!noUndo) controls.push({ action: 'undo', label: 'controls.undo', icon: UNDO, disabled: !canUndo() });
  if (!noRestart) controls.push({ action: 'restart', label: 'controls.restart', icon: RESTART });
  return controls;
}

export const isPausing = ({ outcome, idle }: { outcome: unknown; idle: number }): boolean =>
  outcome !== undefined && idle < WIN_PAUSE_MS;

export function helpFor({ noAction, noUndo, noRestart }: Metadata): Chapter {
  const restart = noUndo ? 'restartForGood' : 'restart';
  const topics = ['move', !noAction && 'action', !noUndo && 'undo', !noRestart && restart, 'menu'];
  const items = topics.filter(Boolean).map((topic) => ({
    text: `puzzlescript.help.${topic}`,
    isOnKeys: true,
    byTouch: topic === 'menu' ? undefined : `puzzlescript.help.touch.${topic}`,
  }));
  return { title: 'puzzlescript.help.title', items };
}

export function tabletopOf<Ui>(
  { content, solutions }: GameData<Content>,
  program: Program,
  rules: GameRules,
  board: Board<State, Move, Event, Ui>,
): Tabletop<Setup, State, Move, Event, State, Ui> {
  const { catalogue } = program;
  const levels = levelsOf(catalogue, rules);
  const speak = createSpeaker(content.voices);
  const { titlescreen, startgame, endgame } = catalogue.sounds.events;
  const shellSeeds: Record<string, string | undefined> = { title: titlescreen, begin: startgame, end: endgame };
  const values = ['off', 'on'].map((id) => ({ id, name: `settings.${id}` }));
  return {
    rules,
    board: withHints(board, rules, levels, solutions),
    setupFor: ({ level }) => ({ entry: levels.length > 0 ? levelCalled(levels, level).entry : 0 }),
    levels,
    inOrder: content.inOrder,
    runsOn: true,
    settings: [
      { id: 'smooth', name: 'puzzlescript.smooth', values, initial: content.smooth ? 'on' : 'off' },
      { id: 'describe', name: 'puzzlescript.describe', values },
    ],
    help: [helpFor(catalogue.metadata)],
    sound: (name) => speak(shellSeeds[name] ?? name),
    ...(typeof WITHOUT_TOOLS === 'undefined' && { poses: createPoses(program), readings: createReadings(program) }),
  };
}
