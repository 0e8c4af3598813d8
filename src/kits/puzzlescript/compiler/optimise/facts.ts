// What is true of a whole game, and lets single rules do less.
import { PLANES_PER_LAYER } from '../../rules/runtime/constants.ts';
import type { GameIr, Group, LayerMovement, ObjectSet, Rewrite } from '../ir.ts';
import { gather } from '../lists.ts';

export interface Facts {
  /** By object. */
  objects: ObjectSet[];
  /** By layer: all its objects. */
  layers: ObjectSet[];
  layerOf: number[];
  /** By layer, and then by movement: the plane of its cells that move so. */
  movements: LayerMovement[][];
  /** By object: how many cells of all the maps hold it. */
  frequency: number[];
  /** Some faulty rule, or the mouse, can leave two objects on one layer of a cell. */
  isCrowded: boolean;
  /** Whether rules look only near the player, and whether `goto` can leave them on a board that they have not seen. */
  hasWindow: boolean;
  mayBeUnseen: boolean;
  isPlus: boolean;
  /** The layers that can have a movement while this phase runs. */
  movingLayers: Set<number>;
}

/** Variants share their cells, and each is listed once. */
function rewritesOf(groups: Group[]): Rewrite[] {
  const rewrites = new Set<Rewrite>();
  for (const { rows } of gather(
    gather(groups, (group) => group.rules),
    (rule) => rule.variants,
  )) {
    for (const row of rows) for (const run of row) for (const { rewrite } of run) if (rewrite) rewrites.add(rewrite);
  }
  return [...rewrites];
}

export function crowds({ add, pool }: Rewrite, layerOf: number[]): boolean {
  if (add.length + Math.min(1, pool.length) < 2) return false;
  const sharesLayer = (object: number) => add.some((other) => other !== object && layerOf[other] === layerOf[object]);
  return add.some(sharesLayer) || pool.some(sharesLayer);
}

export function gatherFacts(game: GameIr): { early: Facts; late: Facts } {
  const layerOf = game.catalogue.objects.map(({ layer }) => layer);
  const objects = layerOf.map((layer, object) => ({ name: game.spellings[object], objects: [object], layer }));
  const layers: ObjectSet[] = Array.from({ length: game.layerCount }, (_, layer) => ({ name: '', objects: [], layer }));
  for (const [object, layer] of layerOf.entries()) layers[layer].objects.push(object);

  const late = rewritesOf(game.late);
  const all = rewritesOf(game.early).concat(late);
  const movingLayers = new Set(game.player.flatMap((set) => set.objects.map((object) => layerOf[object])));
  for (const { set, scatter } of all) {
    for (const { layer } of set) movingLayers.add(layer);
    for (const layer of scatter) movingLayers.add(layer);
  }
  const { plus, metadata } = game.catalogue;
  const isCrowded =
    all.some((rewrite) => crowds(rewrite, layerOf)) ||
    Object.values(plus?.mouse ?? {}).some((object) => layers[layerOf[object]].objects.length > 1);
  const early: Facts = {
    objects,
    layers,
    layerOf,
    movements: layers.map((_, layer) =>
      Array.from({ length: PLANES_PER_LAYER }, (_, movement) => ({ layer, movement })),
    ),
    frequency: countObjects(game),
    isCrowded,
    hasWindow: plus?.localRadius !== undefined,
    mayBeUnseen: !metadata.runRulesOnLevelStart && !!plus?.orders.some((order) => 'goto' in order),
    isPlus: plus !== undefined,
    movingLayers,
  };
  return { early, late: { ...early, movingLayers: new Set(late.flatMap(({ scatter }) => scatter)) } };
}

function countObjects({ catalogue }: GameIr): number[] {
  const frequency = catalogue.objects.map(() => 0);
  const counts = new Int32Array(0x10000);
  for (const row of gather(catalogue.entries, (entry) => ('rows' in entry ? entry.rows : []))) {
    frequency[catalogue.background] += row.length;
    for (let x = 0; x < row.length; x++) counts[row.charCodeAt(x)]++;
  }
  for (const [glyph, objects] of Object.entries(catalogue.glyphs)) {
    for (const object of objects) frequency[object] += counts[glyph.charCodeAt(0)];
  }
  return frequency;
}
