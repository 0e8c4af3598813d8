// A game in plain PuzzleScript as a tabletop.
import type { GameData } from '../../../player/game-data.ts';
import { inChapters } from '../rules/chapters.ts';
import { createRules } from '../rules/rules.ts';
import type { Program } from '../rules/runtime/program.ts';
import { createOverlay } from './overlay.tsx';
import { Pieces } from './pieces.ts';
import { AT_REST, KEYS, read, type Ui } from './reading.ts';
import { plan, sceneOf } from './scene.ts';
import { type Content, controlsFor, isPausing, tabletopOf } from './tabletop.ts';

export default function page(data: GameData<Content>, program: Program, pieces = new Pieces(program.catalogue)) {
  const { catalogue } = program;
  const { metadata } = catalogue;
  return tabletopOf<Ui>(data, program, inChapters(createRules(program), catalogue.entries), {
    ui: () => AT_REST,
    scene: (state, viewport) => sceneOf(catalogue, pieces, state, viewport),
    face: (name) => pieces.face(name),
    read: (gesture, moment) => read(metadata, gesture, moment),
    plan: (change) => plan(catalogue, change),
    unplanned: 'cut',
    keys: KEYS,
    controls: ({ view, canUndo }) => controlsFor(metadata, view, canUndo),
    Overlay: createOverlay(catalogue),
    holds: isPausing,
  });
}
