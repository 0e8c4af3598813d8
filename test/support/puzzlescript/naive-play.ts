// Turns, undo and restart as plainly as the specification gives them, with a copy of the board wherever it has one.
import { STILL } from '../../../src/kits/puzzlescript/compiler/ir.ts';
import { Rc4 } from '../../../src/kits/puzzlescript/rules/runtime/rc4.ts';
import { Attempt } from './naive-rules.ts';

const MOVEMENTS = ['tick', 'up', 'down', 'left', 'right', 'action'];

/** Thrown when a generated game would take too long to play this way. */
export class TooSlow extends Error {}

class Meter extends Rc4 {
  left = 150_000;

  spend(work) {
    this.left -= work;
    if (this.left < 0) throw new TooSlow();
  }
}

/** Plays the first entry, which must be a map whose glyphs all have a background. No turn wins. */
export class NaivePlay {
  turns = 0;
  sounds = [];
  again = false;
  isResetting = false;
  history = [];
  blocked = [];
  cells;
  random;
  attempt;
  restartPoint;

  constructor(
    readonly game,
    seed,
  ) {
    const { entries, glyphs } = game.catalogue;
    const { rows } = entries[0];
    const blank = () => Array(game.layerCount).fill(0);
    this.cells = [...rows[0]].flatMap((_, x) =>
      rows.map((row, y) => ({ x, y, objects: new Set(glyphs[row[x]]), movements: blank(), marks: blank() })),
    );
    this.random = new Meter(seed);
    this.restartPoint = this.copy();
    this.start();
    this.runOut();
  }

  copy = () => this.cells.map(({ objects }) => [...objects].sort());
  differsFrom = (board) => JSON.stringify(board) !== JSON.stringify(this.copy());
  holds = (cell, sets) => sets.every(({ objects }) => objects.some((object) => cell.objects.has(object)));

  board() {
    const rows = [];
    for (const { x, y, objects } of this.cells) {
      rows[y] ??= [];
      rows[y][x] = [...objects].map((object) => this.game.catalogue.objects[object].name).sort();
    }
    return rows;
  }

  isWon() {
    const { winConditions } = this.game;
    const met = winConditions.filter(({ quantifier, subjects, places }) => {
      const cells = this.cells.filter((cell) => this.holds(cell, subjects));
      const count = cells.filter((cell) => this.holds(cell, places)).length;
      return quantifier === 'all' ? count === cells.length : count > 0 === (quantifier === 'some');
    });
    return winConditions.length > 0 && met.length === winConditions.length;
  }

  input(input) {
    this.sounds = [];
    this.turns++;
    if (input === 'undo') {
      while (this.history.length > 0 && !this.differsFrom(this.history.at(-1))) this.history.pop();
      if (this.history.length > 0) this.restore(this.history.pop(), 'undo');
    } else if (input === 'restart') {
      this.history.push(this.copy());
      this.reset();
    } else {
      this.turn(MOVEMENTS.indexOf(input), false);
    }
    this.runOut();
  }

  runOut() {
    for (; this.again; this.turns++) this.turn(STILL, false);
  }

  start() {
    if (this.game.catalogue.metadata.runRulesOnLevelStart) this.turn(STILL, false);
  }

  announce(event) {
    const seed = this.game.catalogue.sounds.events[event];
    if (seed) this.sounds.push(seed);
  }

  restore(board, event?) {
    for (const [index, cell] of this.cells.entries()) {
      cell.objects = new Set(board[index]);
      cell.movements.fill(STILL);
    }
    if (this.attempt) this.attempt.queue = [];
    this.again = false;
    this.announce(event);
  }

  reset() {
    if (this.isResetting) return;
    this.isResetting = true;
    this.restore(this.restartPoint, 'restart');
    this.start();
    if (this.attempt) this.attempt.queue = [];
    this.isResetting = false;
  }

  runRules(before) {
    const movements = this.cells.map((cell) => [...cell.movements]);
    const banned = new Set();
    this.blocked = [];
    for (;;) {
      this.attempt = new Attempt(this.game, this.cells, this.random, banned);
      this.attempt.runPhase(this.game.early);
      if (this.attempt.resolve(this.blocked)) break;
      this.restore(before);
      for (const [index, cell] of this.cells.entries()) cell.movements = [...movements[index]];
    }
    this.attempt.runPhase(this.game.late);
  }

  outputs() {
    for (const command of this.attempt.queue) if (command.startsWith('sfx')) this.announce(command);
  }

  turn(input, isProbe) {
    const { player, catalogue } = this.game;
    const before = this.copy();
    const players = player.flatMap(({ objects }) => objects);
    const found = input === STILL ? [] : this.cells.filter((cell) => this.holds(cell, player));
    const queued = (command) => this.attempt.queue.includes(command);
    this.again = false;
    this.random.spend(this.cells.length * 20);
    for (const cell of found) {
      for (const object of players)
        if (cell.objects.has(object)) cell.movements[catalogue.objects[object].layer] = input;
    }
    this.runRules(before);
    const stayed = found.length > 0 && found.every((cell) => this.holds(cell, [{ objects: players }]));
    if (catalogue.metadata.requirePlayerMovement && stayed) return this.restore(before);
    if (!isProbe && (queued('cancel') || queued('restart'))) this.outputs();
    if (queued('cancel')) {
      const answer = this.attempt.queue.length > 1;
      this.restore(before, 'cancel');
      return answer;
    }
    if (queued('restart')) {
      this.history.push(before);
      if (!isProbe) this.reset();
    }
    const changed = this.differsFrom(before);
    if (isProbe && changed) this.restore(before);
    if (isProbe && (changed || queued('win') || queued('restart'))) return true;
    if (changed && input !== STILL) this.history.push(before);
    if (!isProbe) {
      const heard = (entries, set) => entries.filter(({ objects }) => objects.some((object) => set.has(object)));
      const { moved, created, destroyed } = this.attempt;
      const entries = [...heard(catalogue.sounds.create, created), ...heard(catalogue.sounds.destroy, destroyed)];
      this.sounds.push(...this.blocked, ...moved, ...entries.map(({ seed }) => seed));
      this.outputs();
    }
    if (queued('checkpoint')) this.restartPoint = this.copy();
    if (queued('again') && changed) this.again = this.turn(STILL, true) === true;
    return false;
  }
}
