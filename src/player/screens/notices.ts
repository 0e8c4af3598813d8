// Gives each notice a place of its own. On a board they stack up from its foot; elsewhere they hang from the top.
// An element joins in with `data-notice`, or with `data-edge` if it is fixed along the `bottom` or `right` of the board.
// A `result` is placed by the styles, along the bottom or the right of the window, and the board is fitted into the rest.
import { useLayoutEffect, useRef } from 'preact/hooks';
import { sameData } from '../../core/data.ts';
import { type Camera, WHOLE_BOARD } from '../../stage/camera.ts';
import type { Box, Size } from '../../stage/scene.ts';
import { layoutFor } from '../layout.ts';
import { fittedIn, keptAbove, SMALLEST } from '../making-way.ts';
import type { Play } from '../state.ts';
import type { ScreenProps, Shell } from './shell.ts';
import { placeToast } from './toast-place.ts';

const GAP = 6;

const find = (root: HTMLElement, selector: string) => root.querySelector<HTMLElement>(selector);
const noticeIn = (root: HTMLElement, kind: string) => find(root, `[data-notice="${kind}"]`);

/** Gives the top of the stack, in the window. */
function stackOnBoard(root: HTMLElement, area: Box, notices: readonly HTMLElement[]): number {
  const width = area.width - (find(root, '[data-edge="right"]')?.offsetWidth ?? 0);
  let floor = area.y + area.height - (find(root, '[data-edge="bottom"]')?.offsetHeight ?? 0);
  for (const notice of notices) {
    notice.style.cssText = `left:${area.x + width / 2}px;max-width:${width - 2 * GAP}px;bottom:auto`;
    floor -= notice.offsetHeight + GAP;
    notice.style.top = `${Math.max(0, floor)}px`;
  }
  return floor;
}

/** Panels keep below a tip by way of `--tip`. Gives the tip's foot. */
function hangFromTop(root: HTMLElement): number {
  const tip = noticeIn(root, 'tip');
  // On a board it had a place of another kind.
  if (tip) tip.style.cssText = '';
  const below = tip ? tip.offsetTop + tip.offsetHeight : 0;
  root.style.setProperty('--tip', `${below}px`);
  return below;
}

/** The part of the area that has anything in it. Nothing is known of an overlay, which may fill it. */
function extentOf(
  { art }: Shell,
  { stage: { scene }, tabletop: { board } }: Play,
  area: Size,
  hasOverlay: boolean,
): Box {
  if (hasOverlay || scene.pieces.size === 0) return { x: 0, y: 0, width: area.width, height: area.height };
  let [left, top, right, bottom] = [area.width, area.height, 0, 0];
  scene.pieces.forEach(({ x, y, face, scale, turn }) => {
    const { width, height } = board.face(face, art);
    const [across, down] = turn % 180 === 0 ? [width, height] : Array(2).fill(Math.max(width, height));
    const half = (scale * scene.unit) / 2;
    left = Math.min(left, x - across * half);
    right = Math.max(right, x + across * half);
    top = Math.min(top, y - down * half);
    bottom = Math.max(bottom, y + down * half);
  });
  const [x, y] = [Math.max(0, left), Math.max(0, top)];
  return { x, y, width: Math.min(right, area.width) - x, height: Math.min(bottom, area.height) - y };
}

function besideResult(root: HTMLElement, result: HTMLElement, { shell, state }: ScreenProps, play: Play): Camera {
  const { area, shape } = layoutFor(state.size);
  const top = hangFromTop(root);
  const [right, bottom] =
    shape === 'tall' ? [state.size.width, result.offsetTop] : [result.offsetLeft, state.size.height];
  const room = { x: GAP - area.x, y: top + GAP - area.y, width: right - 2 * GAP, height: bottom - top - 2 * GAP };
  const hasOverlay = Array.from(root.querySelectorAll('.area > :not(.lens):not(.round)')).some(
    ({ clientHeight }) => clientHeight > 0,
  );
  return fittedIn(room, extentOf(shell, play, area, hasOverlay));
}

/** Places every notice but the toast. Gives the camera that keeps the board clear of them, and the heights between them. */
function placeNotices(root: HTMLElement, props: ScreenProps, result: HTMLElement | null) {
  const { play, size } = props.state;
  const { area } = layoutFor(size);
  if (play && result) return { to: besideResult(root, result, props, play), top: 0, floor: size.height };
  if (!play || !find(root, '.board:not(.covered)')) {
    return { to: WHOLE_BOARD, top: hangFromTop(root), floor: size.height };
  }
  const stack = (notices: HTMLElement[]) => {
    const floor = stackOnBoard(root, area, notices);
    const to = notices.length > 0 ? keptAbove(play.stage.scene, area, floor - GAP - area.y) : WHOLE_BOARD;
    return { to, top: area.y, floor };
  };
  const [banner, tip] = [noticeIn(root, 'banner'), noticeIn(root, 'tip')];
  const both = stack([banner, tip].filter((notice) => notice !== null));
  if (!banner || !tip || both.to.zoom > SMALLEST) return both;
  // Where there is no room for both, the tip waits, since the banner holds the way on.
  tip.style.display = 'none';
  return stack([banner]);
}

/** Gives the ref for the element that holds every screen. */
export function useNoticePlaces(props: ScreenProps) {
  const { shell, state } = props;
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const root = ref.current;
    if (!root) return;
    const { play, size } = state;
    const result = noticeIn(root, 'result');
    root.closest('.app')?.classList.toggle('concluded', result !== null);
    const { to, top, floor } = placeNotices(root, props, result);
    const toast = noticeIn(root, 'toast');
    if (toast) placeToast(root, toast, { size, top, floor });
    if (!play) return;
    const endsZoom = result !== null && play.camera.zoom > 1;
    if (endsZoom || !sameData(to, play.scale?.to ?? WHOLE_BOARD)) shell.send('makeWay', { to, endsZoom });
  });
  return ref;
}
