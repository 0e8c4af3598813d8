// A pretend player's hands. A bot chooses the moves; between them the hands tap, drag, drop and press whatever the board
// offers, often before it is still. They know nothing of any one game.

import { type Bot, botMove } from '../../../core/bots/bot.ts';
import type { Random } from '../../../core/random.ts';
import { layoutFor } from '../../../player/layout.ts';
import { momentOf } from '../../../player/stage-updates.ts';
import { type Playing, tableOf, type World } from '../../../player/world.ts';
import type { Action } from '../../../stage/engine/input.ts';
import { centreOf, type Point, type Target } from '../../../stage/scene.ts';
import { currentBeat, isStill } from '../../../stage/stage.ts';
import { botFor } from '../simulation/bots.ts';

/** An action, or so many milliseconds of nothing. */
type Deed = Action | number;

/** Each game draws one percentage from each: how often the hands fidget, and how often they act while pieces still move. */
const RESTLESSNESS = [10, 35, 60];
const HASTE = [10, 40, 80];
/** Long enough for a hint to come, or a deadline to fall. */
const DAYDREAM_MS = 9000;

export class Hands {
  private deeds: Deed[] = [];
  private wakesAt = 0;
  private isPatient = true;
  private readonly restlessness: number;
  private readonly haste: number;
  private readonly bot: Bot;

  constructor(
    private readonly world: World,
    private readonly random: Random,
  ) {
    this.restlessness = random.pick(RESTLESSNESS);
    this.haste = random.pick(HASTE);
    this.bot = botFor(world, { bot: 'greedy', careless: random.pick([0, 0, 20]) });
  }

  /** What they do in this frame, if anything. */
  next(state: Playing, time: number): Action | undefined {
    if (state.play.handover) {
      this.deeds = [];
      return { name: 'uncover' };
    }
    if (time < this.wakesAt) return undefined;
    if (this.deeds.length === 0) {
      if (this.isPatient && !isStill(state.play.stage)) return undefined;
      this.deeds = this.decide(state).concat(30 + this.random.below(400));
      this.isPatient = !this.random.chance(this.haste, 100);
    }
    const deed = this.deeds.shift();
    if (typeof deed !== 'number') return deed;
    this.wakesAt = time + deed;
    return undefined;
  }

  private decide(state: Playing): Deed[] {
    const { random } = this;
    const { seat, stage } = state.play;
    const { board } = state.play.tabletop;
    if (random.chance(1, 150)) return [DAYDREAM_MS];
    if (random.chance(this.restlessness, 100)) return this.fidget(state);
    // A move sent by name would get past a board that drops input during a beat, or makes it wait.
    if ((board.duringBeat ?? 'act') !== 'act' && currentBeat(stage)) return [];
    const move = botMove(this.bot, tableOf(state.play), seat, random);
    return move === undefined ? this.control(state) : [{ name: 'move', payload: move }];
  }

  private control(state: Playing): Deed[] {
    const { board } = state.play.tabletop;
    const moment = momentOf(this.world, state);
    const controls = [...(board.controls?.(moment) ?? []), ...(board.warning?.(moment)?.controls ?? [])];
    const keys = Object.keys({ undo: 0, ...board.keys }).filter((name) => board.keys?.[name]?.length !== 0);
    const names = controls.filter(({ disabled }) => !disabled).map(({ action }) => action);
    // Keys that pass or decline would soon stall a game, so they are pressed less than what is on show.
    const offered = (this.random.chance(1, 4) ? names.concat(keys) : names).filter((name) => name !== 'restart');
    return offered.length > 0 ? [{ name: this.random.pick(offered) }] : [];
  }

  private fidget(state: Playing): Deed[] {
    const { random } = this;
    const { targets } = state.play.stage.scene;
    const { area } = layoutFor(state.size);
    if (targets.length === 0 || random.chance(1, 6)) return this.control(state);
    const open = targets.filter(({ blocked }) => !blocked);
    const first = random.pick(open.length > 0 && random.chance(4, 5) ? open : targets);
    const anywhere = { x: random.below(area.width), y: random.below(area.height) };
    const [from, to] = [centreOf(first), random.chance(1, 5) ? anywhere : centreOf(this.partnerOf(first, targets))];
    const pointer = (type: string, { x, y }: Point): Action => ({
      name: 'pointer',
      payload: { type, at: { x: x + area.x, y: y + area.y } },
    });
    const tap = (at: Point): Deed[] => [pointer('press', at), random.below(90), pointer('release', at)];
    const way = random.below(5);
    if (way === 0) return tap(from);
    if (way < 3) return [...tap(from), random.below(350), ...tap(random.chance(1, 4) ? from : to)];
    const count = 5 + random.below(16);
    const drags = Array.from({ length: count }, (_, index) => {
      const along = (index + 1) / count;
      return pointer('drag', { x: from.x + (to.x - from.x) * along, y: from.y + (to.y - from.y) * along });
    });
    return [pointer('press', from), random.below(120), ...drags, random.below(200), pointer('release', to)];
  }

  /** What a move would often join a target to: one beside it, one that is open too, or else any. */
  private partnerOf(first: Target, targets: readonly Target[]): Target {
    const others = targets.filter((other) => other !== first);
    const isBeside = ({ x, y }: Target) => Math.hypot((x - first.x) / first.width, (y - first.y) / first.height) < 1.2;
    const likely = others.filter(this.random.chance(2, 3) ? isBeside : ({ blocked }) => !blocked);
    return this.random.pick(likely.length > 0 && this.random.chance(3, 4) ? likely : targets);
  }
}
