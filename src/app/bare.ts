// The page of a game on the bare engine: one canvas of a fixed shape, as large as the window allows, and no shell.
import type { Say } from '../core/phrase.ts';
import { createEngine, type Game } from '../engine/engine.ts';
import type { GameData } from '../shell/game-data.ts';
import { speaker } from '../shell/words.ts';
import type { Art } from '../stage/faces.ts';
import type { Size } from '../stage/scene.ts';
import { addElement, deviceLanguage, followWindow, loadArt, pixelRatioFor, speakIn } from './window.ts';

/** A game's words, pictures and tokens. With no page there are only words. */
export type Assets = Art;

export function assetsOf(data: GameData): Assets {
  const say: Say = speaker(typeof document === 'undefined' ? data.languages[0] : deviceLanguage(data));
  return { say, picture: () => undefined, token: () => '' };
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

export function startBare(data: GameData, make: (assets: Assets) => Game<unknown>, size: Size): Promise<void> {
  const language = deviceLanguage(data);
  speakIn(language);
  return loadArt(data, speaker(language)).then((assets) => {
    const canvas = addElement(document.body, 'canvas', 'bare');
    canvas.setAttribute('role', 'img');
    canvas.setAttribute('aria-label', assets.say('game.title'));
    const engine = createEngine({ game: make(assets), canvas, ...size });
    followWindow(engine, () => {
      const scale = Math.min(window.innerWidth / size.width, window.innerHeight / size.height);
      canvas.style.width = `${size.width * scale}px`;
      canvas.style.height = `${size.height * scale}px`;
      return [size.width, size.height, scale * pixelRatioFor(size.width * scale, size.height * scale)];
    });
    listenToPointer(canvas, size, (payload) => engine.input.send('pointer', payload));
    return engine.initialize().then(() => engine.run());
  });
}
