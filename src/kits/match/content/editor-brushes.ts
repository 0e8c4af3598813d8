// The brushes of the plan editor: what each does to a square.
import { SPECIALS } from '../rules/piece.ts';
import type { Content } from '../view/content.ts';
import { HOLE } from './editor-plan.ts';
import type { Filled, Meaning } from './legend.ts';

export interface Brush {
  readonly name: string;
  readonly sample: Meaning;
  paint(square: Meaning): Meaning;
}

export interface Palette {
  readonly name: string;
  readonly brushes: readonly Brush[];
}

const NO_COVER: Filled = { cover: undefined, blocker: undefined, item: undefined, layers: undefined };
const NO_PIECE: Filled = { ...NO_COVER, kind: undefined, special: undefined };
const withoutSolid = (square: Meaning): Filled => (square.cover ? {} : NO_COVER);

/** It sets some fields, having cleared those that cannot go with them. A hole that it paints becomes a square. */
const brush = (name: string, sets: Partial<Meaning>, clears = (_: Meaning): Partial<Meaning> => ({})): Brush => ({
  name,
  sample: { floor: 0, ...sets },
  paint: (square) => ({ ...square, floor: Math.max(0, square.floor), ...clears(square), ...sets }),
});

function coverBrushes({ book }: Content): Brush[] {
  return book.covers.flatMap(({ id, sort, layers }) => {
    const clears = () => (sort ? NO_PIECE : NO_COVER);
    const thinner = Array.from({ length: layers - 1 }, (_, index) =>
      brush(`${id} (${index + 1})`, { [sort ?? 'cover']: id, layers: index + 1 }, clears),
    );
    return [brush(id, { [sort ?? 'cover']: id }, clears), ...thinner];
  });
}

function spawnerBrushes({ book }: Content): Brush[] {
  const gifts = book.covers
    .filter(({ sort, canMove }) => canMove || !sort)
    .map(({ id, sort }) => ({
      id,
      spawns: sort === 'item' ? { item: id, most: 1 } : { [sort ?? 'cover']: id, chance: 20 },
    }));
  const specials = SPECIALS.map((id) => ({ id, spawns: { special: id, chance: 10 } }));
  return [{ id: 'Plain', spawns: {} }, ...gifts, ...specials].map(({ id, spawns }) =>
    brush(id, { spawns }, () => ({ portalOut: undefined })),
  );
}

/** `kinds` are the level's, and `portals` the highest number that its portals have. */
export function palettesOf(content: Content, kinds: readonly string[], portals: number): Palette[] {
  const floors = content.floor.map((_, floor) => brush(floor === 0 ? 'Finished' : `${floor} deep`, { floor }));
  const numbers = Array.from({ length: portals + 1 }, (_, index) => index + 1);
  return [
    {
      name: 'Floor and covers',
      brushes: [{ name: 'Hole', sample: HOLE, paint: () => HOLE }, ...floors, ...coverBrushes(content)],
    },
    {
      name: 'Pieces',
      brushes: [
        ...kinds.map((kind) =>
          brush(kind, { kind }, (square) => ({
            ...withoutSolid(square),
            ...(square.special === 'prism' && { special: undefined }),
          })),
        ),
        ...SPECIALS.map((special) =>
          brush(special, { special }, (square) => ({
            ...withoutSolid(square),
            ...(special === 'prism' && { kind: undefined }),
          })),
        ),
      ],
    },
    {
      name: 'Ways',
      brushes: [
        brush('Exit', { exit: true }, () => ({ portalIn: undefined })),
        ...(['left', 'right', 'up', 'down'] as const).map((conveyor) => brush(`Conveyor ${conveyor}`, { conveyor })),
        ...numbers.flatMap((number) => [
          brush(`In ${number}`, { portalIn: number }, () => ({ exit: undefined })),
          brush(`Out ${number}`, { portalOut: number }, () => ({ spawns: undefined })),
        ]),
      ],
    },
    { name: 'Spawners', brushes: spawnerBrushes(content) },
  ];
}

/** The right button takes off all but the floor or, if it began on a bare square, takes bare squares away. */
export function eraserFor(start: Meaning): Brush['paint'] {
  const isBare = (square: Meaning) =>
    Object.entries(square).every(([key, value]) => key === 'floor' || value === undefined);
  return isBare(start) ? (square) => (isBare(square) ? HOLE : square) : ({ floor }) => ({ floor });
}
