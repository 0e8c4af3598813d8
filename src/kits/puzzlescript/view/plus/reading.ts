// What gestures mean in Plus: the menus and the mouse here, and the rest as in plain PuzzleScript.
import type { Gesture } from '../../../../player/board.ts';
import { settingsIn } from '../../rules/plus/rules.ts';
import type { Catalogue, Plus } from '../../rules/runtime/catalogue.ts';
import { read } from '../reading.ts';
import { advance } from './motion.ts';
import { type Pointing, point } from './mouse.ts';
import type { PlusScenes } from './scene.ts';
import { type Answer, isInMenu, type Now, type PlusUi } from './ui.ts';

export const usesLeftButton = ({ mouse }: Plus): boolean => (mouse.press ?? mouse.drag ?? mouse.release) !== undefined;
export const usesRightButton = ({ mouse }: Plus): boolean =>
  Object.keys(mouse).some((word) => word.startsWith('right'));

/** Plays the first mouse move that waits. One that the rules refuse, as during an again chain, is dropped. */
function playQueued(before: PlusUi): Answer {
  const [move, ...queue] = before.queue;
  const ui = { ...before, queue };
  return move ? { ui, move, ifRefused: () => ({ ui }) } : { ui: before };
}

/** The actions of the list of sections, the pause menu and the title's buttons. */
function readMenus(plus: Plus, name: string, payload: unknown, { view, ui }: Now): Answer | undefined {
  if (view.plus?.code === undefined) return undefined;
  const load = (entry: number): Answer => ({ ui: { ...ui, isListOpen: false }, move: { type: 'load', entry } });
  if (name === 'choose') return load(payload as number);
  if (name === 'newGame') return load(0);
  if (name === 'startAgain') return load(view.entry);
  if (name === 'resume') return view.plus.left ? load(view.entry) : { ui: { ...ui, isListOpen: false } };
  const opens = name === 'sections' || (name === 'back' && plus.levelSelect && !isInMenu(view, ui));
  return opens ? { ui: { ...ui, isListOpen: true, held: [], queue: [], pointer: undefined } } : undefined;
}

export function createReader(catalogue: Catalogue, plus: Plus, scenes: PlusScenes) {
  const asPlain = (gesture: Gesture, now: Now) =>
    read(settingsIn(catalogue, now.view), gesture, now) as Answer | undefined;

  function readPointer(pointing: Pointing, now: Now): Answer | undefined {
    const { view, viewport, ui } = now;
    if (view.message === undefined)
      return playQueued(point(plus, pointing, scenes.layOut(view, viewport, ui), viewport, ui));
    // A press closes a message, so that the release of the click that raised it does not.
    return { ui: { ...ui, pointer: undefined }, move: pointing.type === 'press' ? { type: 'dismiss' } : undefined };
  }

  function readTick(gesture: Gesture, before: Now): Answer | undefined {
    const ui = advance(catalogue, before);
    if (ui.queue.length > 0) return playQueued(ui);
    return asPlain(gesture, { ...before, ui }) ?? (ui === before.ui ? undefined : { ui });
  }

  return (gesture: Gesture, now: Now): Answer | undefined => {
    const { view, ui } = now;
    const name = gesture.type === 'action' ? gesture.name : '';
    const payload = gesture.type === 'action' ? gesture.payload : undefined;
    const chosen = readMenus(plus, name, payload, now);
    if (chosen) return chosen;
    if (isInMenu(view, ui) && !now.outcome) return name === 'undo' || name === 'restart' ? {} : undefined;
    if (gesture.type === 'tick') return readTick(gesture, now);
    if (now.outcome) return asPlain(gesture, now);
    if (name === 'rightTouch') return { ui: { ...ui, isRightTouch: !ui.isRightTouch } };
    if (name === 'rightButton') return readPointer({ ...(payload as Pointing), isRight: true }, now);
    if (gesture.type === 'action' || !(usesLeftButton(plus) || ui.isRightTouch)) return asPlain(gesture, now);
    return readPointer({ ...gesture, isRight: ui.isRightTouch }, now);
  };
}
