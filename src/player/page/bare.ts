// The page of a game on the bare engine: one canvas of a fixed shape, as large as the window allows, and no shell.
import type { Say } from '../../core/phrase.ts';
import { createEngine, type Game } from '../../stage/engine/engine.ts';
import type { Art } from '../../stage/faces.ts';
import type { Size } from '../../stage/scene.ts';
import type { GameData } from '../game-data.ts';
import { clockOf, type PageHooks } from '../system.ts';
import { speaker } from '../words.ts';
import { Gallery } from './pictures.ts';
import {
  addElement,
  addVoice,
  deviceLanguage,
  followColours,
  loadFonts,
  pixelRatioFor,
  place,
  safeBox,
  speakIn,
  tokensOf,
  wearColours,
} from './window.ts';

/** A game's words, pictures and tokens. With no page there are only words. */
export interface Assets extends Art {
  /** Speaks to a screen reader. */
  announce(text: string): void;
}

export function assetsOf(data: GameData): Assets {
  const say: Say = speaker(typeof document === 'undefined' ? data.languages[0] : deviceLanguage(data));
  return { say, picture: () => undefined, token: () => '', announce() {} };
}

const POINTER_EVENTS = {
  mousedown: 'press',
  mousemove: 'move',
  mouseup: 'release',
  touchstart: 'press',
  touchmove: 'move',
  touchend: 'release',
};

/** Sends `{ type, x, y }`, in the game's own lengths. */
function listenToPointer(canvas: HTMLCanvasElement, size: Size, send: (payload: unknown) => void): void {
  const report = (event: Event): void => {
    const { clientX, clientY } = (event as TouchEvent).changedTouches?.[0] ?? (event as MouseEvent);
    // Otherwise a touch would come again as a click.
    if (event.cancelable && 'touches' in event) event.preventDefault();
    const { left, top, width } = canvas.getBoundingClientRect();
    const type = POINTER_EVENTS[event.type as keyof typeof POINTER_EVENTS];
    send({ type, x: ((clientX - left) * size.width) / width, y: ((clientY - top) * size.width) / width });
  };
  for (const type of Object.keys(POINTER_EVENTS)) window.addEventListener(type, report, { passive: false });
}

export function startBare(
  data: GameData,
  make: (assets: Assets) => Game<unknown>,
  size: Size,
  systems: readonly PageHooks[],
): Promise<void> {
  const language = deviceLanguage(data);
  const say = speaker(language);
  speakIn(language);
  wearColours();
  followColours(() => wearColours());
  const root = addElement(document.body, 'main', 'app');
  addElement(root, 'h1', 'unseen').textContent = say('game.title');
  const canvas = addElement(root, 'canvas', 'bare matted');
  // A screen reader hands its keys to an application.
  canvas.setAttribute('role', 'application');
  canvas.setAttribute('aria-label', say('game.title'));
  canvas.tabIndex = 0;
  const announce = addVoice(root);
  const gallery = new Gallery(data.pictures);
  // A bare game may keep what it is given, so it waits for every picture.
  return Promise.all([gallery.loadAll(), loadFonts()]).then(() => {
    const game = make({ picture: gallery.picture, token: tokensOf(canvas), say, announce });
    const engine = createEngine({ game, clock: clockOf(systems), canvas, ...size });
    const fit = (): void => {
      const box = safeBox(root);
      const scale = Math.min(box.width / size.width, box.height / size.height);
      const [width, height] = [size.width * scale, size.height * scale];
      place(canvas, { x: box.x + (box.width - width) / 2, y: box.y + (box.height - height) / 2, width, height });
      engine.resize(size.width, size.height, scale * pixelRatioFor(width, height));
    };
    fit();
    window.addEventListener('resize', fit);
    // A page in a frame must not take the keys from its host.
    if (window.top === window) canvas.focus();
    listenToPointer(canvas, size, (payload) => engine.input.send('pointer', payload));
    return engine.initialize().then(() => {
      for (const hooks of systems) hooks.startBare?.(engine);
      return engine.run();
    });
  });
}
