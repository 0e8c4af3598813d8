// A compiled game as a tabletop. The shell makes the title, the list of levels and the saves from it.
import { hashText } from '../../../core/data.ts';
import { phrase } from '../../../core/phrase.ts';
import { Table } from '../../../core/table.ts';
import type { Board, Control } from '../../../player/board.ts';
import type { GameData } from '../../../player/game-data.ts';
import { RESTART, UNDO } from '../../../player/icons.ts';
import type { Level, Tabletop } from '../../../player/tabletop.ts';
import { chaptersOf, type GameRules, inChapters, WIN_PAUSE_MS } from '../rules/chapters.ts';
import { createRules } from '../rules/rules.ts';
import type { Catalogue, Metadata } from '../rules/runtime/catalogue.ts';
import type { Program } from '../rules/runtime/program.ts';
import type { Event, Move, Setup, State } from '../rules/state.ts';
import { createPoses, createReadings } from '../rules/surface.ts';
import { withHints } from './hints.ts';
import { createOverlay } from './overlay.tsx';
import { AT_REST, KEYS, read, type Ui } from './reading.ts';
import { createScene, plan } from './scene.ts';
import { createSpeaker } from './speaker.ts';
import { previewFace, spriteFace } from './sprites.ts';
import type { Voice } from './synthesiser.ts';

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
    return {
      id,
      entry: first,
      name: all.length > 1 ? phrase('puzzlescript.level', { number: index + 1 }) : 'game.title',
      preview: () => previewFace(catalogue, Table.start(rules, { entry: map }, { seed: id }).state),
    };
  });
}

function createBoard(catalogue: Catalogue): Board<State, Move, Event, Ui> {
  const { metadata, objects } = catalogue;
  return {
    ui: () => AT_REST,
    scene: createScene(catalogue),
    face: (name) => spriteFace(objects.filter((object) => object.name === name)[0], metadata.scanline),
    read: (gesture, moment) => read(metadata, gesture, moment),
    plan: (change) => plan(catalogue, change),
    unplanned: 'cut',
    keys: KEYS,
    controls({ view, canUndo }) {
      const controls: Control[] = [];
      if (view.message !== undefined || view.board.width === 0) return controls;
      if (!metadata.noUndo) controls.push({ action: 'undo', label: 'controls.undo', icon: UNDO, disabled: !canUndo() });
      if (!metadata.noRestart) controls.push({ action: 'restart', label: 'controls.restart', icon: RESTART });
      return controls;
    },
    Overlay: createOverlay(catalogue),
    holds: ({ outcome, idle }) => outcome !== undefined && idle < WIN_PAUSE_MS,
  };
}

function helpFor({ noAction, noUndo, noRestart }: Metadata) {
  const topics = ['move', !noAction && 'action', !noUndo && 'undo', !noRestart && 'restart', 'menu'];
  const items = topics.filter(Boolean).map((topic) => ({ text: `puzzlescript.help.${topic}` }));
  return [{ title: 'puzzlescript.help.title', items }];
}

export default function page(
  { content, solutions }: GameData<Content>,
  program: Program,
): Tabletop<Setup, State, Move, Event, State, Ui> {
  const { catalogue } = program;
  const rules = inChapters(createRules(program), catalogue.entries);
  const levels = levelsOf(catalogue, rules);
  const speak = createSpeaker(content.voices);
  const { titlescreen, startgame, endgame } = catalogue.sounds.events;
  const shellSeeds: Record<string, string | undefined> = { title: titlescreen, begin: startgame, end: endgame };
  const values = ['off', 'on'].map((id) => ({ id, name: `settings.${id}` }));
  return {
    rules,
    board: withHints(createBoard(catalogue), rules, levels, solutions),
    setupFor: ({ level }) => ({ entry: levels.find(({ id }) => id === level)?.entry ?? 0 }),
    levels,
    inOrder: content.inOrder,
    runsOn: true,
    settings: [
      { id: 'smooth', name: 'puzzlescript.smooth', values, initial: content.smooth ? 'on' : 'off' },
      { id: 'describe', name: 'puzzlescript.describe', values },
    ],
    help: helpFor(catalogue.metadata),
    sound: (name) => speak(shellSeeds[name] ?? name),
    poses: createPoses(program),
    readings: createReadings(program),
  };
}
