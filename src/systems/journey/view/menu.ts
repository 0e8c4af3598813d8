// A journey's entries in the menu. Each opens a panel.
import type { Control } from '../../../player/board.ts';
import { SATCHEL, SHUFFLE } from '../../../player/icons.ts';
import { FLAG } from '../../../player/screens/crest.tsx';
import { SYSTEMS } from '../rules/book.ts';
import { hasArrived, type Sight } from '../rules/queries.ts';
import { isComplete } from '../rules/route.ts';
import type { Move } from '../rules/state.ts';
import { SIGNS } from './icons.ts';
import { opening, type PanelName } from './ui.ts';

export function hasSatchel(sight: Sight): boolean {
  const { boons, relics, upgrades } = sight.book;
  const held = { boons, relics, upgrades };
  const systems = ['boons', 'relics', 'upgrades'] as const;
  return (
    sight.state.curses.length > 0 || systems.some((system) => held[system].length > 0 && hasArrived(sight, system))
  );
}

/** The options that can be changed now. The pace means nothing once every system has arrived. */
export function openOptions(sight: Sight, moves: readonly Move[]): string[] {
  const isStaging = SYSTEMS.some((system) => !hasArrived(sight, system));
  return Object.keys(sight.state.options).filter(
    (id) => (id !== 'pace' || isStaging) && moves.some((move) => move.type === 'option' && move.id === id),
  );
}

export function menuOf(sight: Sight, moves: readonly Move[]): Control[] {
  const can = (type: Move['type']): boolean => moves.some((move) => move.type === type);
  const hasBegun = sight.state.step.type !== 'outset';
  const entries: Array<[PanelName, string, boolean]> = [
    ['satchel', SATCHEL, hasBegun && hasSatchel(sight)],
    ['options', SIGNS.map, hasBegun && openOptions(sight, moves).length > 0],
    ['redeal', SHUFFLE, can('redeal')],
    ['giveUp', FLAG, can('giveUp')],
    ['finish', FLAG, can('finish') && !isComplete(sight)],
  ];
  return entries
    .filter(([, , isOffered]) => isOffered)
    .map(([panel, icon]) => ({ action: opening(panel), label: `journey.${panel}.title`, icon }));
}
