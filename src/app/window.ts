// What any built game needs of its window: a canvas that fills it, pictures, tokens and words.
import type { Engine } from '../engine/engine.ts';
import type { GameData, Language } from '../shell/game-data.ts';
import { pickLanguage, speaker } from '../shell/words.ts';
import type { Art } from '../stage/faces.ts';

/** More canvas pixels than this cost an old phone memory and time, for sharpness that nobody sees. */
const MOST_CANVAS_PIXELS = 5_300_000;

export function addElement<Tag extends keyof HTMLElementTagNameMap>(parent: Element, tag: Tag, className: string) {
  const element = parent.appendChild(document.createElement(tag));
  element.className = className;
  return element;
}

export const deviceLanguage = (data: GameData): Language =>
  pickLanguage(data.languages, navigator.languages ?? [navigator.language]);

export function speakIn(language: Language): void {
  document.documentElement.lang = language.code;
  document.documentElement.dir = language.rightToLeft ? 'rtl' : 'ltr';
  document.title = speaker(language)('game.title');
}

/** Resolves once every picture and font is ready to be drawn on a canvas, or has failed. */
export function loadArt(data: GameData, say: Art['say']): Promise<Art> {
  const pictures = new Map<string, HTMLImageElement>();
  const loading: Promise<unknown>[] = Object.keys(data.pictures).map(
    (name) =>
      new Promise((resolve) => {
        const image = new Image();
        image.onload = () => resolve(pictures.set(name, image));
        image.onerror = resolve;
        image.src = data.pictures[name];
      }),
  );
  document.fonts.forEach((font) => {
    loading.push(font.load().catch(() => {}));
  });
  const style = getComputedStyle(document.documentElement);
  return Promise.all(loading).then(() => ({
    picture: (name) => pictures.get(name),
    token: (name) => style.getPropertyValue(`--${name}`).trim(),
    say,
  }));
}

/** Canvas pixels to a CSS pixel, for a canvas of this size on this screen. */
export const pixelRatioFor = (width: number, height: number): number =>
  Math.min(window.devicePixelRatio || 1, Math.sqrt(MOST_CANVAS_PIXELS / (width * height)));

/** Sizes the engine now, and whenever the window changes. */
export function followWindow<S, D>(engine: Engine<S, D>, measure: () => [number, number, number]): void {
  const fit = (): void => engine.resize(...measure());
  fit();
  window.addEventListener('resize', fit);
}
