// Turns touches and the mouse into actions. It uses touch events, as old phones have no pointer events, and it acts as the
// finger comes down.
import type { Point } from '../../stage/scene.ts';
import { distance } from '../../stage/scene.ts';
import type { Shell } from './shell.ts';

/** On a zoomed board, a finger that travels this many pixels is panning, not tapping. */
const PAN_DISTANCE = 12;

const middle = (points: Point[]): Point => ({
  x: (points[0].x + points[points.length - 1].x) / 2,
  y: (points[0].y + points[points.length - 1].y) / 2,
});

/** Follows the fingers that are down, as a tap or drag by the first, or as a pinch or pan by two at most. */
class Fingers {
  private points: Point[] = [];
  private start: Point = { x: 0, y: 0 };
  private isMovingCamera = false;

  constructor(
    private readonly shell: Shell,
    private readonly isZoomed: () => boolean,
  ) {}

  update(points: Point[], last: Point): void {
    const { send, tabletop } = this.shell;
    const before = this.points;
    this.points = points.slice(0, tabletop.board.zooms ? 2 : 1);
    if (points.length === 0) {
      if (before.length > 0 && !this.isMovingCamera) send('pointer', { type: 'release', at: last });
      this.isMovingCamera = false;
    } else if (before.length === 0) {
      this.start = points[0];
      this.isMovingCamera = this.points.length > 1;
      if (!this.isMovingCamera) send('pointer', { type: 'press', at: points[0] });
    } else if (this.isMovingCamera) {
      if (before.length === this.points.length) this.moveCamera(before, this.points);
    } else if (this.points.length > 1 || (this.isZoomed() && distance(this.start, points[0]) > PAN_DISTANCE)) {
      this.isMovingCamera = true;
      send('takeBack');
    } else {
      send('pointer', { type: 'drag', at: points[0] });
    }
  }

  private moveCamera(before: Point[], now: Point[]): void {
    const [about, to] = [middle(before), middle(now)];
    const factor = now.length > 1 ? distance(now[0], now[1]) / (distance(before[0], before[1]) || 1) : 1;
    this.shell.send('camera', { about, factor, slide: { x: to.x - about.x, y: to.y - about.y } });
  }
}

/** Listens on an element that covers the window. Returns a function that stops. */
export function listenToPointing(element: HTMLElement, shell: Shell, isZoomed: () => boolean): () => void {
  const fingers = new Fingers(shell, isZoomed);
  const pointOf = ({ clientX, clientY }: { clientX: number; clientY: number }): Point => {
    const { left, top, width } = element.getBoundingClientRect();
    // The setting for larger controls scales the whole page, so points must be scaled back.
    const scale = Math.abs(width - element.offsetWidth) < 1 ? 1 : width / element.offsetWidth;
    return { x: (clientX - left) / scale, y: (clientY - top) / scale };
  };
  const isOnBoard = (target: EventTarget | null): boolean =>
    !(target as Element).closest('button:not(.target), [data-scrolls]');
  const stops: Array<() => void> = [];
  const listen = <E extends Event>(target: EventTarget, types: string, listener: (event: E) => void): void => {
    for (const type of types.split(' ')) {
      target.addEventListener(type, listener as EventListener, { passive: false });
      stops.push(() => target.removeEventListener(type, listener as EventListener));
    }
  };

  // Touch events go to the element first touched even once it has left the page, as a matched tile's button does.
  const onTouch = (event: TouchEvent): void => {
    // A touch on a button over the board bubbles here too, and cancelling it would lose the button's click.
    if (!isOnBoard(event.target)) return;
    if (event.cancelable) event.preventDefault();
    const touches = Array.from(event.touches).filter((touch) => isOnBoard(touch.target));
    fingers.update(touches.map(pointOf), pointOf(event.changedTouches[0]));
  };
  listen(element, 'touchstart', (event: TouchEvent) => {
    if (!isOnBoard(event.target)) return;
    for (const type of ['touchmove', 'touchend', 'touchcancel']) {
      event.target?.addEventListener(type, onTouch as EventListener, { passive: false });
    }
    onTouch(event);
  });

  let isMouseDown = false;
  listen(element, 'mousedown', (event: MouseEvent) => {
    if (event.button !== 0 || !isOnBoard(event.target)) return;
    // A screen reader presses a particular button, whatever lies on top, so that is left to the button's click.
    if (event.detail === 0 && event.isTrusted && (event.target as Element).closest('.target')) return;
    isMouseDown = true;
    fingers.update([pointOf(event)], pointOf(event));
  });
  listen(window, 'mousemove mouseup', (event: MouseEvent) => {
    if (!isMouseDown) return;
    isMouseDown = event.type === 'mousemove';
    fingers.update(isMouseDown ? [pointOf(event)] : [], pointOf(event));
  });
  listen(element, 'wheel', (event: WheelEvent) => {
    if (!shell.tabletop.board.zooms) return;
    event.preventDefault();
    const factor = Math.exp(-event.deltaY * (event.deltaMode === 0 ? 0.002 : 0.05));
    shell.send('camera', { about: pointOf(event), factor, slide: { x: 0, y: 0 } });
  });
  return () => {
    for (const stop of stops) stop();
  };
}
