// What is true of a whole game, and lets single rules do less.
import type { GameIr, Group, ObjectSet, Rewrite } from '../ir.ts';
import { flatten, gather } from '../lists.ts';

export interface Facts {
  /** By object. */
  objects: ObjectSet[];
  /** By layer: all its objects. */
  layers: ObjectSet[];
  layerOf: number[];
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

function rewritesOf(groups: Group[]): Rewrite[] {
  const variants = groups.flatMap(({ rules }) => gather(rules, (rule) => rule.variants));
  const cells = gather(variants, ({ rows }) => gather(rows, flatten));
  return cells.map(({ rewrite }) => rewrite).filter((rewrite) => rewrite !== undefined);
}

export function crowds({ add, pool }: Rewrite, layerOf: number[]): boolean {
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
  for (const row of catalogue.entries.flatMap((entry) => ('rows' in entry ? entry.rows : []))) {
    frequency[catalogue.background] += row.length;
    for (let x = 0; x < row.length; x++) for (const object of catalogue.glyphs[row[x]] ?? []) frequency[object]++;
  }
  return frequency;
}
