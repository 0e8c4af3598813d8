// Draws one square of the plan editor, with the very faces that the game uses.
import { useMemo, useState } from 'preact/hooks';
import { own } from '../../../core/data.ts';
import type { GameData } from '../../../player/game-data.ts';
import { type Art, drawFace } from '../../../stage/faces.ts';
import { NO_FLOOR } from '../rules/setup.ts';
import type { Content } from '../view/content.ts';
import { faceOf } from '../view/faces.ts';
import { TURNS } from '../view/fixtures.ts';
import { MACHINERY } from '../view/full-page.ts';
import { fixtureFace, floorFace, lookFace } from '../view/names.ts';
import { coverIdOf } from './drawn-plan.ts';
import type { Filled, Meaning } from './legend.ts';

export const SIDE = 60;
/** The studio's page lacks the game's stylesheet, so marks are drawn in the kit's own colours. */
const TOKENS = { 'match-outline': '#151a38', 'match-cheer': '#ffe27a' };

export interface Gallery {
  readonly content: Content;
  imageOf(face: string): { href: string; x: number; y: number; width: number; height: number };
}

/** Each face is drawn once, and again whenever one of the game's pictures has loaded. */
export function useGallery({ content, pictures }: GameData<Content>): Gallery {
  const [loaded, setLoaded] = useState(0);
  const images = useMemo(() => new Map<string, HTMLImageElement>(), [pictures]);
  const drawn = useMemo(() => new Map<string, ReturnType<Gallery['imageOf']>>(), [content, images, loaded]);
  const art: Art = {
    picture(name) {
      const onload = () => setLoaded((count) => count + 1);
      if (!images.has(name)) images.set(name, Object.assign(new Image(), { onload, src: own(pictures, name) }));
      return [images.get(name)].find((image) => image?.complete && image.naturalWidth > 0);
    },
    token: (name) => own(TOKENS, name) ?? '',
    say: String,
  };
  const draw = (name: string) => {
    const face = faceOf({ ...content, machinery: MACHINERY }, name, art);
    const [width, height] = [face.width * SIDE, face.height * SIDE];
    return {
      href: drawFace(face, 2 * SIDE).canvas.toDataURL(),
      x: (SIDE - width) / 2,
      y: (SIDE - height) / 2,
      width,
      height,
    };
  };
  const imageOf = (name: string) => {
    const image = drawn.get(name) ?? draw(name);
    drawn.set(name, image);
    return image;
  };
  return { content, imageOf };
}

/** The file may name things that the game lacks, which are left out. */
function pieceFaceOf({ kinds, book }: Content, filled: Filled): string {
  const rule = book.covers.find(({ id }) => id === coverIdOf(filled));
  const kind = own(kinds, filled.kind ?? '') && filled.kind;
  if (!rule && !kind && !filled.special) return '';
  return lookFace({ kind, special: filled.special, cover: rule?.id, coverLayers: filled.layers ?? rule?.layers });
}

export function Ground({ square: { floor }, gallery }: { square: Meaning; gallery: Gallery }) {
  if (floor !== NO_FLOOR)
    return <image {...gallery.imageOf(floorFace(Math.min(floor, gallery.content.floor.length - 1)))} />;
  return (
    <rect
      x={1}
      y={1}
      width={SIDE - 2}
      height={SIDE - 2}
      rx={5}
      fill="transparent"
      stroke="var(--soft)"
      stroke-opacity="0.5"
      stroke-dasharray="3 3"
      vector-effect="non-scaling-stroke"
    />
  );
}

/** All that lies on a square. It reaches a little beyond, so it is drawn after every square's ground. */
export function Contents({ square, gallery: { content, imageOf } }: { square: Meaning; gallery: Gallery }) {
  const { conveyor, exit, spawns, portalIn, portalOut } = square;
  const faces = [
    pieceFaceOf(content, square),
    exit && fixtureFace('exit'),
    spawns && fixtureFace('spawner', pieceFaceOf(content, spawns)),
    portalIn && fixtureFace('portalIn', portalIn),
    portalOut && fixtureFace('portalOut', portalOut),
  ];
  return (
    <g pointer-events="none">
      {conveyor && (
        <image {...imageOf(fixtureFace('conveyor'))} transform={`rotate(${TURNS[conveyor]} ${SIDE / 2} ${SIDE / 2})`} />
      )}
      {faces.map((face) => face && <image key={face} {...imageOf(face)} />)}
    </g>
  );
}
