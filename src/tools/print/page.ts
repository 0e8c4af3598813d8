// What `baize package --for print` adds to a page: it draws the game's cards with the game's own code, fonts and pictures.
import type { PrintedCard } from '../../player/board.ts';

import type { Shell } from '../../player/screens/shell.ts';
import type { PageHooks } from '../../player/system.ts';

/** About 350 dots to the inch. */
const HEIGHT = 1232;
const QUALITY = 0.95;
/** A picture that cannot be loaded never comes, so the wait for them has an end. */
const WAIT = { times: 300, ms: 100 };

export interface Printer {
  cards(): Promise<readonly PrintedCard[]>;
  /** The names of the pictures that did not load. */
  loadPictures(): Promise<string[]>;
  draw(face: string): Promise<{ width: number; height: number; address: string }>;
}

function draw({ tabletop, art }: Shell, name: string) {
  const token = (key: string) => (key === 'card-shadow' ? 'transparent' : art.token(key));
  const face = tabletop.board.face(name, { ...art, token });
  const body = face.body ?? face;
  const pixels = HEIGHT / body.height;
  const size = { width: Math.round(body.width * pixels), height: HEIGHT };
  const canvas = Object.assign(document.createElement('canvas'), size);
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.fillStyle = '#fff';
  context.fillRect(0, 0, size.width, size.height);
  context.fillStyle = '#000';
  context.imageSmoothingEnabled = !face.crisp;
  context.imageSmoothingQuality = 'high';
  context.setTransform(pixels, 0, 0, pixels, size.width / 2, size.height / 2);
  face.draw(context, pixels);
  return { ...size, address: canvas.toDataURL('image/jpeg', QUALITY) };
}

async function loadPictures({ data, art }: Shell): Promise<string[]> {
  const missing = () => Object.keys(data.pictures).filter((name) => !art.picture(name));
  for (let times = 0; times < WAIT.times && missing().length > 0; times++)
    await new Promise((resolve) => setTimeout(resolve, WAIT.ms));
  return missing();
}

export default function printing(): PageHooks {
  let begin: (shell: Shell) => void;
  const started = new Promise<Shell>((resolve) => {
    begin = resolve;
  });
  const baizePrinter: Printer = {
    cards: () => started.then(({ tabletop }) => tabletop.board.printed?.() ?? []),
    loadPictures: () => started.then(loadPictures),
    draw: (face) => started.then((shell) => draw(shell, face)),
  };
  Object.assign(window, { baizePrinter });
  return { start: ({ shell }) => begin(shell) };
}
