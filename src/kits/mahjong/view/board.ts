// The mahjong board: what taps and controls mean.
import { type Phrase, phrase, worded } from '../../../core/phrase.ts';
import type { Board, Reaction } from '../../../player/board.ts';
import type { Content } from '../content/content.ts';
import { isDoomed } from '../rules/dead-ends.ts';
import { aimsNeeded, boonCalled } from '../rules/effects.ts';
import { isStuck, matches, obstacle, tilesLeft } from '../rules/free-tiles.ts';
import { aidLeft, type Event, HIDDEN, type Move, type State, takeMove } from '../rules/state.ts';
import { BOON, controls, gauges, isReviewing, moodOf, type Now, warning } from './bars.ts';
import { beat, beckon, refusal, settle } from './beats.ts';
import { faceFor } from './faces.ts';
import { plan } from './plan.ts';
import { aimable, nameOfTile, placed, sceneOf, tileOf, type Ui } from './scene.ts';
import { rewind } from './special-beats.ts';

type Response = Reaction<State, Move, Ui> | undefined;

/** Takes up a tile or a boon, or puts them down. */
function hold(content: Content, now: Now, chosen: number | null, aiming?: string): Response {
  const { view, scene, viewport } = now;
  if (chosen === now.ui.chosen && aiming === now.ui.aiming) return undefined;
  const ui = { ...now.ui, chosen, aiming };
  const steps = settle(scene, sceneOf(content, view, viewport, ui), tilesLeft(view));
  return { ui, beats: [beat('choose', steps, chosen === null ? [] : [{ sound: 'choose' }])] };
}

function aim(content: Content, now: Now, id: string, tile: number): Response {
  const { view, scene, ui } = now;
  if (tile === ui.chosen) return hold(content, now, null, id);
  if (!aimable(view, ui).includes(tile)) return { toast: 'mahjong.refused.useless', beats: [refusal(scene, tile, [])] };
  const at = ui.chosen === null ? [tile] : [ui.chosen, tile];
  const boon = boonCalled(view, id);
  return boon && at.length < aimsNeeded(boon) ? hold(content, now, tile, id) : { move: { type: 'boon', boon: id, at } };
}

/** What is special about a free tile, if anything is. */
function noteOn({ kinds, groups }: Content, { view }: Now, tile: number): Phrase | undefined {
  const mark = view.marks[tile]?.type;
  if (mark === 'wild') return 'mahjong.help.wild';
  if (mark === 'rich' || mark === 'gem') return 'mahjong.pays';
  const group = kinds[view.kinds[tile]]?.group;
  return group === undefined ? undefined : phrase('mahjong.help.group', { group: worded(groups[group].name) });
}

function tap(content: Content, now: Now, tile: number): Response {
  const { view, scene } = now;
  const { chosen, aiming } = now.ui;
  if (aiming !== undefined) return aim(content, now, aiming, tile);
  const blocked = obstacle(view, tile);
  if (blocked) {
    const cues = blocked.by.map((other) => ({
      say: phrase('mahjong.said.blocker', { tile: placed(view, other, nameOfTile(content, view, other)) }),
    }));
    return { toast: `mahjong.refused.${blocked.why}`, beats: [refusal(scene, tile, blocked.by)], cues };
  }
  // A pose of the debug surface can take or block the chosen tile.
  const isHeld = chosen !== null && chosen !== tile && !view.taken[chosen] && !obstacle(view, chosen);
  if (isHeld && matches(view, chosen, tile)) return { move: takeMove(chosen, tile) };
  if (tile === chosen) return hold(content, now, null);
  return { ...hold(content, now, tile), toast: isHeld ? 'mahjong.refused.different' : noteOn(content, now, tile) };
}

function chooseBoon(content: Content, now: Now, id: string): Response {
  const boon = content.boons.find((other) => other.id === id);
  if (!boon || now.ui.aiming === id) return hold(content, now, null);
  if (aimsNeeded(boon) === 0) return { move: { type: 'boon', boon: id, at: [] }, toast: boon.text };
  const canAct = now.moves().some((move) => move.type === 'boon' && move.boon === id);
  return canAct ? hold(content, now, null, id) : { toast: 'mahjong.refused.useless' };
}

/** No hint is spent on such a board. While faces are hidden, only a warning from the rules can tell. */
const isKnownLost = (view: Now['view']): boolean =>
  view.doomed || (aidLeft(view, 'hints') > 0 && !view.kinds.includes(HIDDEN) && !isStuck(view) && isDoomed(view));

function act(content: Content, now: Now, name: string): Response {
  const { view, scene, ui } = now;
  if (name.startsWith(BOON)) return chooseBoon(content, now, name.slice(BOON.length));
  if (name === 'back' && ui.aiming !== undefined) return hold(content, now, null);
  if (name === 'playOn') return { ui: { ...ui, playsOn: true } };
  if (name === 'hint' && view.hint) return { beats: [beat('hint', beckon(scene, view.hint))] };
  if (name === 'hint' && isKnownLost(view)) return { toast: 'mahjong.doomed' };
  return name === 'hint' || name === 'shuffle' || name === 'resign' ? { move: { type: name } } : undefined;
}

function review(content: Content, { view, scene, viewport }: Now, name: string): Response {
  if (name !== 'lookBack' && name !== 'goOn') return undefined;
  const ui: Ui = { chosen: null, review: name === 'lookBack' ? 'looking' : 'done' };
  return { ui, beats: [beat('rewind', rewind(scene, sceneOf(content, view, viewport, ui)))] };
}

export const boardFor = (content: Content): Board<State, Move, Event, Ui> => ({
  ui: () => ({ chosen: null }),
  follow: ({ playsOn }, { after }) => ({ chosen: null, playsOn: playsOn && after.doomed }),
  scene: (view, viewport, ui) => sceneOf(content, view, viewport, ui),
  face: (name, art) => faceFor(content, name, art),
  plan: (change) => plan(content, change),
  zooms: true,
  keys: { hint: ['KeyH'], shuffle: ['KeyS'] },
  gauges: (view) => gauges(content, view),
  controls: (now) => controls(content, now),
  warning: (now) => warning(content, now),
  holds: isReviewing,
  mood: moodOf,

  read(gesture, now) {
    if (gesture.type === 'action') {
      if (now.outcome) return isReviewing(now) ? review(content, now, gesture.name) : undefined;
      return act(content, now, gesture.name);
    }
    if (now.outcome || gesture.type !== 'press') return undefined;
    return gesture.target === undefined ? hold(content, now, null) : tap(content, now, tileOf(gesture.target));
  },
});
