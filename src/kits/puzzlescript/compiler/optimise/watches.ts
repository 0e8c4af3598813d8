// What a whole group needs and watches, from what its variants do.
import type { Facts } from './facts.ts';
import type { Plane } from './routine.ts';

/** A group that watches this many objects of one layer watches the layer instead. It may wake in vain, but reads better. */
const MANY = 12;

export interface Watches {
  /** Without these nothing can match. For a group, they are the objects and properties that every variant needs. */
  needs: Plane[];
  gains: Plane[];
  losses: Plane[];
}

export function watchesOfGroup(routines: Watches[], facts: Facts): Watches {
  const isCommon = (plane: Plane) => 'objects' in plane && routines.every((routine) => routine.needs.includes(plane));
  const needs = routines.length > 0 ? routines[0].needs.filter(isCommon) : [];
  const gains = new Set<Plane>();
  const losses = new Set<Plane>();
  for (const routine of routines) {
    for (const plane of routine.gains) if (!needs.includes(plane)) gains.add(plane);
    for (const plane of routine.losses) losses.add(plane);
  }
  return { needs, gains: shorten([...gains], facts), losses: shorten([...losses], facts) };
}

function shorten(planes: Plane[], { layers }: Facts): Plane[] {
  const layerOf = (plane: Plane) => ('objects' in plane ? plane.layer : undefined);
  const counts = new Map<number | undefined, number>();
  for (const layer of planes.map(layerOf)) counts.set(layer, (counts.get(layer) ?? 0) + 1);
  return planes.map((plane) => {
    const layer = layerOf(plane);
    return layer !== undefined && (counts.get(layer) ?? 0) >= MANY ? layers[layer] : plane;
  });
}
