// The mahjong board: what taps and controls mean, and what the bars show.
import type { Board, Control, Moment, Reaction } from '../../../shell/board.ts';
import { CLOSE, HINT, SHUFFLE, UNDO } from '../../../shell/icons.ts';
import type { Tileset } from '../content/content.ts';
import {
  type Aid,
  aidLeft,
  type Event,
  freePairs,
  isStuck,
  type Move,
  matches,
  obstacle,
  type State,
  takeMove,
  tilesLeft,
} from '../rules/state.ts';
import { beat, beckon, refusal, settle } from './beats.ts';
import { faceFor } from './faces.ts';
import { plan } from './plan.ts';
import { sceneOf, tileOf, type Ui } from './scene.ts';

type Now = Moment<State, Move, Ui>;
type Response = Reaction<State, Move, Ui> | undefined;

const NOTHING_CHOSEN: Ui = { chosen: null };

function choose(tileset: Tileset, { view, scene, viewport, ui }: Now, chosen: number | null): Response {
  if (chosen === ui.chosen) return undefined;
  const steps = settle(scene, sceneOf(tileset, view, viewport, { chosen }), tilesLeft(view));
  return { ui: { chosen }, beats: [beat('choose', steps, chosen === null ? [] : [{ sound: 'choose' }])] };
}

function tap(tileset: Tileset, now: Now, tile: number): Response {
  const { view, scene } = now;
  const { chosen } = now.ui;
  const blocked = obstacle(view, tile);
  if (blocked) return { toast: `mahjong.refused.${blocked.why}`, beats: [refusal(scene, tile, blocked.by)] };
  // A pose of the debug surface can take or block the chosen tile.
  const isHeld = chosen !== null && chosen !== tile && !view.taken[chosen] && !obstacle(view, chosen);
  if (isHeld && matches(view, chosen, tile)) return { move: takeMove(chosen, tile) };
  return choose(tileset, now, tile === chosen ? null : tile);
}

function act({ view, scene }: Now, name: string): Response {
  if (name === 'hint' && view.hint) return { beats: [beat('hint', beckon(scene, view.hint))] };
  return name === 'hint' || name === 'shuffle' || name === 'resign' ? { move: { type: name } } : undefined;
}

/** An aid that the board does not allow at all has no button. */
function controls({ view, outcome, canUndo }: Now): Control[] {
  const control = (aid: Aid, action: string, label: string, icon: string, isUseful: boolean): Control[] => {
    const left = aidLeft(view, aid);
    const disabled = outcome !== undefined || !isUseful || left === 0;
    return view.rations[aid] === 0
      ? []
      : [{ action, label, icon, disabled, count: left < Infinity ? left : undefined }];
  };
  return [
    ...control('undos', 'undo', 'controls.undo', UNDO, canUndo()),
    ...control('hints', 'hint', 'mahjong.hint', HINT, !isStuck(view)),
    ...control('shuffles', 'shuffle', 'mahjong.shuffle', SHUFFLE, true),
  ];
}

export const boardFor = (tileset: Tileset): Board<State, Move, Event, Ui> => ({
  ui: () => NOTHING_CHOSEN,
  follow: () => NOTHING_CHOSEN,
  scene: (view, viewport, ui) => sceneOf(tileset, view, viewport, ui),
  face: (name, art) => faceFor(tileset, name, art),
  plan: (change) => plan(tileset, change),
  zooms: true,
  keys: { hint: ['KeyH'], shuffle: ['KeyS'] },
  controls,

  read(gesture, now) {
    if (now.outcome) return undefined;
    if (gesture.type === 'action') return act(now, gesture.name);
    if (gesture.type !== 'press') return undefined;
    return gesture.target === undefined ? choose(tileset, now, null) : tap(tileset, now, tileOf(gesture.target));
  },

  gauges: (view) => [
    { label: 'mahjong.tilesLeft', value: tilesLeft(view).length },
    { label: 'mahjong.pairsFree', value: freePairs(view).length, state: isStuck(view) ? 'alert' : undefined },
  ],

  warning(now) {
    if (now.outcome || !isStuck(now.view)) return undefined;
    const ways = controls(now).filter(({ disabled }) => !disabled);
    if (aidLeft(now.view, 'shuffles') === 0) ways.push({ action: 'resign', label: 'mahjong.resign', icon: CLOSE });
    return { text: 'mahjong.stuck', controls: ways };
  },
});
