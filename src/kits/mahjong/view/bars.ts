// What the bars and the banner show: counts, aids and boons, and the ways out of a dead end.
import { own } from '../../../core/data.ts';
import { countOf } from '../../../core/effects/venue.ts';
import { type Phrase, phrase } from '../../../core/phrase.ts';
import type { Control, Gauge, Moment } from '../../../player/board.ts';
import { BACK, CLOSE, HINT, PLAY, SHUFFLE, UNDO } from '../../../player/icons.ts';
import type { Content } from '../content/content.ts';
import { freePairs, isStuck, tilesLeft } from '../rules/free-tiles.ts';
import { type Aid, aidLeft, type Move, type Seen, type State } from '../rules/state.ts';
import { boonFace, currencyFace } from './faces.ts';
import type { Ui } from './scene.ts';

export type Now = Moment<State, Move, Ui>;

/** A boon's action is this and its id. */
export const BOON = 'boon ';

export const gauges = ({ currencies }: Content, view: Seen): Gauge[] => [
  { label: 'mahjong.tilesLeft', value: tilesLeft(view).length },
  { label: 'mahjong.pairsFree', value: freePairs(view).length, state: isStuck(view) ? 'alert' : undefined },
  ...Object.keys(currencies)
    .filter((id) => own(view.earned, id))
    .map((id) => ({ label: currencies[id].name, value: `+${view.earned[id]}`, face: currencyFace(id) })),
];

/** Few free pairs are a worry only while there are plenty of tiles. */
export function moodOf(view: Seen) {
  const left = tilesLeft(view).length;
  return {
    progress: 1 - left / view.places.length,
    tension: left > 8 ? Math.max(0, 1 - freePairs(view).length / 4) : 0,
  };
}

/** An aid that the board does not allow at all has no button. */
function aids({ view, outcome, canUndo }: Now): Control[] {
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

const boons = (content: Content, { view, ui, outcome }: Now): Control[] =>
  content.boons
    .filter(({ id }) => view.boons.some((boon) => boon.id === id))
    .map(({ id, name }) => ({
      action: BOON + id,
      label: name,
      face: boonFace(id),
      group: 'mahjong.boons',
      count: countOf(view.satchel, id),
      pressed: ui.aiming === id,
      disabled: outcome !== undefined || view.boonsForbidden || countOf(view.satchel, id) === 0,
    }));

export const controls = (content: Content, now: Now): Control[] => aids(now).concat(boons(content, now));

/** Whether the result must wait for the player to look back, or decline to. */
export const isReviewing = ({ view, ui, outcome }: Now): boolean =>
  outcome !== undefined && view.slip !== null && ui.review !== 'done';

type Banner = { text: Phrase; controls: Control[] } | undefined;

function review({ view: { slip }, ui }: Now): Banner {
  const goOn = { action: 'goOn', label: 'mahjong.goOn', icon: PLAY };
  if (ui.review !== 'looking' || !slip) {
    return { text: 'mahjong.stuck', controls: [{ action: 'lookBack', label: 'mahjong.lookBack', icon: BACK }, goOn] };
  }
  if (!slip.better) return { text: 'mahjong.slipUnsure', controls: [goOn] };
  const isShared = slip.better.some((tile) => slip.pair.includes(tile));
  return { text: isShared ? 'mahjong.slipShared' : 'mahjong.slip', controls: [goOn] };
}

export function warning(content: Content, now: Now): Banner {
  const { view, ui } = now;
  if (now.outcome) return isReviewing(now) ? review(now) : undefined;
  const boon = content.boons.find(({ id }) => id === ui.aiming);
  if (boon) {
    const text = phrase(ui.chosen === null ? 'mahjong.aim' : 'mahjong.aimAgain', { text: phrase(boon.text) });
    return { text, controls: [] };
  }
  if (!isStuck(view) && (!view.doomed || ui.playsOn)) return undefined;
  const ways = aids(now).filter(({ action, disabled }) => !disabled && action !== 'hint');
  if (!isStuck(view)) {
    return { text: 'mahjong.doomed', controls: ways.concat({ action: 'playOn', label: 'mahjong.playOn', icon: PLAY }) };
  }
  if (aidLeft(view, 'shuffles') === 0) ways.push({ action: 'resign', label: 'mahjong.resign', icon: CLOSE });
  const hasBoon = now.moves().some(({ type }) => type === 'boon');
  return { text: hasBoon ? 'mahjong.stuckWithBoons' : 'mahjong.stuck', controls: ways };
}
