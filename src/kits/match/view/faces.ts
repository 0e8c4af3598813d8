// Finds the picture for a face's name.
import type { Art, Face } from '../../../stage/faces.ts';
import { NO_FLOOR } from '../rules/setup.ts';
import type { Content } from './content.ts';
import { floorOf, frameOf } from './draw-ground.ts';
import { cursorOf, LIGHTS, textOf } from './draw-lights.ts';
import { emblemOf, pieceOf } from './draw-pieces.ts';
import { CURSOR, type Emblems, floorFace, frameFace, lookFace } from './names.ts';

/** The content with each kind in the colour that a look gives it, if one does. */
function recoloured(content: Content, art: Art): Content {
  const kinds = { ...content.kinds };
  for (const id of Object.keys(kinds))
    kinds[id] = { ...kinds[id], colour: art.token(`piece-${id}`) || kinds[id].colour };
  return { ...content, kinds };
}

export function faceOf(plain: Content, name: string, art: Art): Face {
  const content = recoloured(plain, art);
  const [sort, ...parts] = name.split('/');
  if (plain.machinery && (sort === 'fixture' || sort === 'square'))
    return plain.machinery.faceOf(plain, name.split('/'), art);
  switch (sort) {
    case 'piece': {
      const [kind, special, badge, cover, layers] = parts;
      const face = pieceOf(content, art, { kind, special, badge, cover, coverLayers: Number(layers) || 1 });
      const side = cover || special ? 1 : 0.86;
      return { ...face, body: { width: side, height: side } };
    }
    case 'floor':
      return floorOf(content, art, Number(parts[0]));
    case 'frame': {
      const floor = parts[1].split('').map((mark) => (mark === '1' ? 0 : NO_FLOOR));
      return frameOf(content, art, { width: Number(parts[0]), height: floor.length / Number(parts[0]), floor });
    }
    case 'emblem':
      return emblemOf(content, art, parts[0] as Emblems, parts[1]);
    case 'text':
      return textOf(art, JSON.parse(parts.slice(3).join('/')), parts[0], Number(parts[1]), Number(parts[2]));
    case CURSOR:
      return cursorOf(art);
    default: {
      // A kind's sparks are named after its usual colour.
      const kind = Object.keys(plain.kinds).find((id) => plain.kinds[id].colour === parts[0]);
      return LIGHTS[sort](kind ? content.kinds[kind].colour : parts[0]);
    }
  }
}

/** The faces that show off a look in one of a journey's slots. */
export function samplesOf({ book, floor }: Content, slot: string): string[] {
  if (slot === 'frame') return [frameFace({ width: 1, floor: [0] })];
  if (slot === 'floor') return floor.slice(0, 4).map((_, layers) => floorFace(layers));
  return slot === 'pieces' || slot === 'tiles' ? book.kinds.slice(0, 4).map((kind) => lookFace({ kind })) : [];
}
