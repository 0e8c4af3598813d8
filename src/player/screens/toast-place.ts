// Finds a toast the place where it hides least. It is gone too soon for the board to make way for it.
import type { Size } from '../../stage/scene.ts';
import { layoutFor } from '../layout.ts';

const GAP = 6;
/** What a pixel of each costs to hide. */
const COSTS: [selector: string, cost: number][] = [
  ['button:not(.target), [data-notice="tip"], [data-notice="banner"]', 20],
  ['.target, .area p', 8],
  ['h2, .gauge', 1],
];
/** The menu's button, at the start of the bar. */
const MENU_WIDTH = 60;

/** The heights between which no other notice lies. */
interface Room {
  readonly size: Size;
  readonly top: number;
  readonly floor: number;
}

/** As styles, best first: the foot of the room, its head, and on a board the bar. */
function placesIn(root: HTMLElement, { size, top, floor }: Room): string[] {
  const { area, shape } = layoutFor(size);
  const [foot, head] = [`top:auto;bottom:${size.height - floor + GAP}px`, `top:${top + GAP}px;bottom:auto`];
  const across = (left: number, width: number): string => `left:${left + width / 2}px;max-width:${width - GAP}px`;
  const isOnBoard = root.querySelector('.board:not(.covered)') && !root.closest('.concluded');
  if (!isOnBoard) return [head, foot];
  const bar =
    shape === 'rails'
      ? `${across(0, area.x)};top:auto;bottom:${GAP}px;padding:6px 4px;font-size:13px`
      : `${across(MENU_WIDTH, size.width - MENU_WIDTH)};top:4px;bottom:auto;padding:4px 10px;font-size:14px;line-height:1.2`;
  return [`${across(area.x, area.width)};${foot}`, `${across(area.x, area.width)};${head}`, bar];
}

function costOf(root: HTMLElement, toast: HTMLElement): number {
  const { left, top, right, bottom } = toast.getBoundingClientRect();
  let cost = 0;
  for (const [selector, each] of COSTS) {
    for (const other of Array.from(root.querySelectorAll(selector))) {
      if (other.closest('[aria-hidden="true"]')) continue;
      const box = other.getBoundingClientRect();
      const width = Math.min(right, box.right) - Math.max(left, box.left);
      const height = Math.min(bottom, box.bottom) - Math.max(top, box.top);
      if (width > 0 && height > 0) cost += width * height * each;
    }
  }
  return cost;
}

/** A toast keeps its place for as long as the room is the same, so that it can be read. */
export function placeToast(root: HTMLElement, toast: HTMLElement, room: Room): void {
  const key = JSON.stringify(room);
  if (toast.dataset.room === key) return;
  toast.dataset.room = key;
  let best = { place: '', cost: Infinity };
  for (const place of placesIn(root, room)) {
    toast.style.cssText = place;
    const cost = costOf(root, toast);
    if (cost < best.cost) best = { place, cost };
    if (cost === 0) break;
  }
  toast.style.cssText = best.place;
}
