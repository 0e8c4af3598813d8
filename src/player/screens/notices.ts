// Gives each notice a place of its own. On a board they stack up from its foot; elsewhere they hang from the top.
// An element joins in with `data-notice`, or with `data-edge` if it is fixed along the `bottom` or `right` of the board.
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Box } from '../../stage/scene.ts';
import { layoutFor } from '../layout.ts';
import type { ScreenProps } from './shell.ts';

const GAP = 6;

const find = (root: HTMLElement, selector: string) => root.querySelector<HTMLElement>(selector);

/** Gives the height of the area that the lasting notices leave clear, if there are any. */
function stackOnBoard(root: HTMLElement, area: Box): number | undefined {
  const width = area.width - (find(root, '[data-edge="right"]')?.offsetWidth ?? 0);
  let floor = area.y + area.height - (find(root, '[data-edge="bottom"]')?.offsetHeight ?? 0);
  const place = (notice: HTMLElement): void => {
    const { style } = notice;
    style.cssText = `left:${area.x + width / 2}px;max-width:${width - 2 * GAP}px;bottom:auto`;
    floor -= notice.offsetHeight + GAP;
    style.top = `${Math.max(0, floor)}px`;
  };
  let room: number | undefined;
  for (const kind of ['banner', 'tip', 'toast']) {
    const notice = find(root, `[data-notice="${kind}"]`);
    if (!notice) continue;
    // Alone on a board, a toast keeps the place that the styles give it.
    if (kind === 'toast' && room === undefined && !find(root, '[data-edge="bottom"]')) notice.style.cssText = '';
    else place(notice);
    if (kind !== 'toast') room = floor - GAP - area.y;
  }
  return room;
}

/** Panels keep below a tip by way of `--tip`. */
function hangFromTop(root: HTMLElement): void {
  const tip = find(root, '[data-notice="tip"]');
  const below = tip ? tip.offsetTop + tip.offsetHeight : 0;
  root.style.setProperty('--tip', `${below}px`);
  const toast = find(root, '[data-notice="toast"]');
  if (toast) toast.style.cssText = `top:${below + GAP}px;bottom:auto`;
}

/** Gives the ref for the element that holds every screen. */
export function useNoticePlaces({ shell, state }: ScreenProps) {
  const ref = useRef<HTMLDivElement>(null);
  const told = useRef('');
  useLayoutEffect(() => {
    const root = ref.current;
    if (!root) return;
    const { area } = layoutFor(state.size);
    const isOnBoard = find(root, '.board:not(.covered)') !== null && !find(root, '.land');
    const room = isOnBoard ? stackOnBoard(root, area) : undefined;
    if (!isOnBoard) hangFromTop(root);
    const news = [room, area.width, area.height, state.play?.scale === undefined, state.seeds.used].join();
    if (news !== told.current && (room !== undefined || state.play?.scale)) shell.send('makeWay', room);
    told.current = news;
  });
  return ref;
}
