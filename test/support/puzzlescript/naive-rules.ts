// The IR read as plainly as the specification reads, one cell at a time: the yardstick for the optimised code.
import { STILL } from '../../../src/kits/puzzlescript/compiler/ir.ts';
import { ACTION, LEFT, UP } from '../../../src/kits/puzzlescript/rules/runtime/constants.ts';

const STEPS = [undefined, [0, -1], [0, 1], [-1, 0], [1, 0]];

/** One attempt at the rules of a turn. `cells` are in column order, each `{ x, y, objects, movements, marks }`. */
export class Attempt {
  queue = [];
  moved = [];
  created = new Set();
  destroyed = new Set();

  constructor(
    readonly game,
    readonly cells,
    readonly random,
    readonly banned,
  ) {}

  layerOf = (object) => this.game.catalogue.objects[object].layer;

  neighbour(cell, direction) {
    const height = this.cells.at(-1).y + 1;
    const [x, y] = [cell.x + STEPS[direction][0], cell.y + STEPS[direction][1]];
    return y >= 0 && y < height ? this.cells[x * height + y] : undefined;
  }

  passes(cell, { has, lacks, movements }) {
    const holds = (set) => set.objects.some((object) => cell.objects.has(object));
    return (
      has.every(holds) &&
      !lacks.some(holds) &&
      movements.every(({ layer, movement }) => (cell.movements[layer] ?? STILL) === movement)
    );
  }

  /** Each match is a list of [cell of the board, cell of the rule]. */
  matchesFrom(start, [run, ...rest], direction) {
    const placed = [];
    let cell = start;
    for (const written of run) {
      if (!cell || !this.passes(cell, written.test)) return [];
      placed.push([cell, written]);
      cell = this.neighbour(cell, direction);
    }
    if (rest.length === 0) return [placed];
    const matches = [];
    for (; cell; cell = this.neighbour(cell, direction)) {
      for (const tail of this.matchesFrom(cell, rest, direction)) matches.push([...placed, ...tail]);
    }
    return matches;
  }

  candidates({ rows, direction }) {
    const anchors = direction >= LEFT ? this.cells.toSorted((a, b) => a.y - b.y) : this.cells;
    let candidates = [[]];
    for (const row of rows) {
      const matches = anchors.flatMap((anchor) => this.matchesFrom(anchor, row, direction));
      candidates = matches.flatMap((match) => candidates.map((earlier) => [...earlier, ...match]));
    }
    return candidates;
  }

  rewriteCell(cell, { remove, clearLayers, add, pool, touched, cancel, set, scatter }, rigidNumber) {
    const before = { objects: new Set(cell.objects), movements: [...cell.movements] };
    const drawn = pool.length > 0 ? [pool[this.random.below(pool.length)]] : [];
    const drawnLayers = drawn.map(this.layerOf);
    for (const object of before.objects) {
      const isCleared = [...clearLayers, ...drawnLayers].includes(this.layerOf(object));
      if (isCleared || remove.some(({ objects }) => objects.includes(object))) cell.objects.delete(object);
    }
    for (const object of [...add, ...drawn]) cell.objects.add(object);
    for (const layer of [...touched, ...drawnLayers]) cell.movements[layer] = STILL;
    for (const { layer, movement } of cancel) if (cell.movements[layer] === movement) cell.movements[layer] = STILL;
    for (const { layer, movement } of set) cell.movements[layer] = movement;
    for (const layer of scatter) cell.movements[layer] = UP + this.random.below(4);

    const created = [...cell.objects].filter((object) => !before.objects.has(object));
    const destroyed = [...before.objects].filter((object) => !cell.objects.has(object));
    for (const object of created) this.created.add(object);
    for (const object of destroyed) this.destroyed.add(object);
    const isMarking = rigidNumber > 0 && touched.some((layer) => !cell.marks[layer]);
    if (isMarking) for (const layer of touched) cell.marks[layer] |= rigidNumber;
    const hasTurned = cell.movements.some((movement, layer) => movement !== before.movements[layer]);
    return isMarking || hasTurned || created.length + destroyed.length > 0;
  }

  rewrite(candidate, rule, group) {
    if (!candidate.every(([cell, { test }]) => this.passes(cell, test))) return false;
    const rigidNumber = rule.isRigid ? this.rigidGroups().indexOf(group) + 1 : 0;
    return (
      candidate.filter(([cell, { rewrite }]) => rewrite && this.rewriteCell(cell, rewrite, rigidNumber)).length > 0
    );
  }

  rigidGroups = () => this.game.early.filter(({ rules }) => rules.some(({ isRigid }) => isRigid));

  enqueue({ commands }) {
    if (this.queue.includes('cancel') || (this.queue.includes('restart') && !commands.includes('cancel'))) return;
    if (commands.includes('cancel') || commands.includes('restart')) this.queue = [];
    this.queue = [...new Set([...this.queue, ...commands])];
  }

  runGroup(group) {
    if (this.banned.has(group)) return false;
    const variants = group.rules.flatMap((rule) => rule.variants.map((variant) => ({ rule, variant })));
    if (group.isRandom) {
      const all = variants.flatMap(({ rule, variant }) => this.candidates(variant).map((found) => ({ rule, found })));
      if (all.length === 0) return false;
      const { rule, found } = all[this.random.below(all.length)];
      this.enqueue(rule);
      return this.rewrite(found, rule, group);
    }
    for (let pass = 0; pass < 200; pass++) {
      let changed = false;
      for (const { rule, variant } of variants) {
        const candidates = this.candidates(variant);
        this.random.spend(this.cells.length + candidates.length);
        for (const candidate of candidates) if (this.rewrite(candidate, rule, group)) changed = true;
        if (candidates.length > 0) this.enqueue(rule);
      }
      if (!changed) return pass > 0;
    }
    return true;
  }

  runPhase(groups) {
    let changed = false;
    let jumps = 0;
    for (let index = 0; index < groups.length; index++) {
      const { loop } = groups[index];
      if (this.runGroup(groups[index])) changed = true;
      if (loop === undefined || groups[index + 1]?.loop === loop || !changed) continue;
      if (++jumps > 200) return;
      changed = false;
      index = groups.findIndex((group) => group.loop === loop) - 1;
    }
  }

  hear(list, entries, cell, layer) {
    for (const { object, movements, seed } of entries) {
      const isHeard = cell.objects.has(object) && movements.includes(cell.movements[this.layerOf(object)]);
      if (isHeard && layer(this.layerOf(object)) && !list.includes(seed)) list.push(seed);
    }
  }

  moveSlot(cell, layer) {
    const movement = cell.movements[layer];
    if (movement === STILL) return false;
    const target = movement === ACTION ? cell : this.neighbour(cell, movement);
    const occupants = (of) => [...of.objects].filter((object) => this.layerOf(object) === layer);
    if (!target || (target !== cell && occupants(target).length > 0)) return false;
    this.hear(this.moved, this.game.catalogue.sounds.move, cell, (other) => other === layer);
    for (const object of occupants(cell)) {
      cell.objects.delete(object);
      target.objects.add(object);
    }
    cell.movements[layer] = STILL;
    return true;
  }

  /** Returns false if a rigid body was blocked. */
  resolve(blocked) {
    for (let moves = 1; moves > 0;) {
      moves = this.cells.flatMap((cell) => cell.movements.filter((_, layer) => this.moveSlot(cell, layer))).length;
    }
    const bans = this.banned.size;
    for (const cell of this.cells) {
      const mark = cell.marks.find((each, layer) => each && cell.movements[layer] !== STILL);
      if (mark) this.banned.add(this.rigidGroups()[mark - 1]);
      const counts = (layer) => cell.marks[layer] || !cell.marks.some(Boolean);
      this.hear(blocked, this.game.catalogue.sounds.cantMove, cell, counts);
      cell.movements.fill(STILL);
      cell.marks.fill(0);
    }
    return this.banned.size === bans;
  }
}
