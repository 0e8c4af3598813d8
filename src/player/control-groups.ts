// Decides which controls stand in the bar, and which are folded behind one button.
import { sameData } from '../core/data.ts';
import type { Phrase } from '../core/phrase.ts';
import type { Size } from '../stage/scene.ts';
import type { Control } from './board.ts';
import { layoutFor } from './layout.ts';

export interface Folder {
  readonly id: string;
  readonly label: Phrase;
  readonly controls: Control[];
}

/** The least space in which a control's label can still be read, along a bar and down a rail. */
const PITCH = { across: 70, down: 58 };
/** The share of a wide bar that board.css gives to controls. */
const WIDE_SHARE = 0.3;

export function roomForControls(size: Size): number {
  const { shape } = layoutFor(size);
  if (shape === 'rails') return Math.floor(size.height / PITCH.down);
  return Math.floor((size.width * (shape === 'wide' ? WIDE_SHARE : 1)) / PITCH.across);
}

/** A grouped control with no uses left is not shown. Groups fold only if there are more controls than `room`. */
export function arrange(controls: readonly Control[], room: number): { loose: Control[]; folders: Folder[] } {
  const shown = controls.filter(({ group, count }) => group === undefined || count !== 0);
  if (shown.length <= room) return { loose: shown, folders: [] };
  const folders: Folder[] = [];
  for (const control of shown) {
    if (control.group === undefined) continue;
    const folder = folders.find(({ label }) => sameData(label, control.group));
    if (folder) folder.controls.push(control);
    else folders.push({ id: `folder ${folders.length}`, label: control.group, controls: [control] });
  }
  const full = folders.filter((folder) => folder.controls.length > 1);
  return { loose: shown.filter((control) => !full.some((folder) => folder.controls.includes(control))), folders: full };
}
