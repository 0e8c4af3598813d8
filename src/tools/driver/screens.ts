// The screens that tools play on, by name, and the choice of a board on one.
import { EDITION } from '../../core/log.ts';
import { layoutFor } from '../../player/layout.ts';
import type { Choice } from '../../player/tabletop.ts';
import type { Size } from '../../stage/scene.ts';

const WINDOWS: Record<string, string> = { tall: '360x780', wide: '1440x900' };

export function windowFor(screen: string): Size {
  const [width, height] = (WINDOWS[screen] ?? screen).split('x').map(Number);
  return { width, height };
}

export const screenOf = ({ width, height }: Size): string => `${Math.round(width)}x${Math.round(height)}`;

/** A mode's id begins with `@`. It is started for a new player, whose ledger is empty. */
export function choiceOn({ id, options, screen }: { id: string; options: Choice['options']; screen: string }): Choice {
  const { area } = layoutFor(windowFor(screen));
  const choice = { level: id, options, screen: { width: area.width, height: area.height } };
  return id.startsWith('@') ? { ...choice, ledger: {}, edition: EDITION } : choice;
}
