// A journey's entries in the menu. Each opens a panel or a question.
import type { Control } from '../../../player/board.ts';
import { SATCHEL, SHUFFLE } from '../../../player/icons.ts';
import { FLAG } from '../../../player/screens/crest.tsx';
import { MECHANICS } from '../rules/book.ts';
import { hasArrived, type Journey } from '../rules/queries.ts';
import { isComplete } from '../rules/route.ts';
import type { Move } from '../rules/state.ts';
import { SIGNS } from './icons.ts';
import type { Asked } from './questions.ts';
import { opening, type PanelName } from './ui.ts';

export function hasSatchel(journey: Journey): boolean {
  const { boons, relics, upgrades } = journey.book;
  const held = { boons, relics, upgrades };
  const systems = ['boons', 'relics', 'upgrades'] as const;
  return (
    journey.state.curses.length > 0 || systems.some((system) => held[system].length > 0 && hasArrived(journey, system))
  );
}

/** The options that can be changed now. The pace means nothing once every mechanic has arrived. */
export function openOptions(journey: Journey, moves: readonly Move[]): string[] {
  const isStaging = MECHANICS.some((system) => !hasArrived(journey, system));
  return Object.keys(journey.state.options).filter(
    (id) => (id !== 'pace' || isStaging) && moves.some((move) => move.type === 'option' && move.id === id),
  );
}

export function menuOf(journey: Journey, moves: readonly Move[]): Control[] {
  const can = (type: Move['type']): boolean => moves.some((move) => move.type === type);
  const hasBegun = journey.state.step.type !== 'outset';
  const entries: Array<[PanelName | Asked, string, boolean]> = [
    ['satchel', SATCHEL, hasBegun && hasSatchel(journey)],
    ['options', SIGNS.map, hasBegun && openOptions(journey, moves).length > 0],
    ['redeal', SHUFFLE, can('redeal')],
    ['giveUp', FLAG, can('giveUp')],
    ['finish', FLAG, can('finish') && !isComplete(journey)],
  ];
  return entries
    .filter(([, , isOffered]) => isOffered)
    .map(([panel, icon]) => ({ action: opening(panel), label: `journey.${panel}.title`, icon }));
}
