// Running effects on a board in play, for a boon or for a journey. A boon that would do nothing is refused, and so kept.

import { canAct, type Effect, NO_AIM, needsAim, runEffect } from '../../../core/effects/effect.ts';
import { countOf } from '../../../core/effects/venue.ts';
import { Random } from '../../../core/random.ts';
import { quietTurn, type Reason } from '../../../core/rules.ts';
import type { MahjongTurn } from './changes.ts';
import { watchAfresh } from './dead-ends.ts';
import { freeTiles, isLock, liesOnTop, tilesLeft } from './free-tiles.ts';
import { World } from './regions.ts';
import { type Boon, isSamePosition, type Position, positionOf, type Seen, type State, type UseBoon } from './state.ts';
import { IN_PLAY } from './verbs.ts';

/** Whether a hint given in one position may be no good in another. */
const isUpset = (before: Position, after: Position): boolean =>
  before.taken !== after.taken ||
  before.places !== after.places ||
  after.marks.some((mark, tile) => isLock(mark) && !before.marks[tile]);

/** Says whether any of them did anything. */
export function runEffects(state: State, effects: readonly Effect[], turn: MahjongTurn, aims: number[] = []): boolean {
  const world = new World(state, turn, aims);
  const aim = aims[0] ?? NO_AIM;
  const start = positionOf(state);
  let hasActed = false;
  for (const effect of effects) {
    if (!canAct(IN_PLAY, world, effect, aim)) continue;
    const before = positionOf(state);
    runEffect(IN_PLAY, world, effect, aim, turn.random);
    if (isUpset(before, state)) state.hint = null;
    hasActed = true;
  }
  if (!isSamePosition(start, state)) watchAfresh(state);
  return hasActed;
}

/** How many tiles a player must choose. */
export function aimsNeeded({ effects }: Boon): number {
  if (effects.some(({ where }) => where === 'two')) return 2;
  return Number(needsAim(IN_PLAY, effects));
}

/** A turn for asking whether effects would act. It uses no random numbers and emits no events. */
const IDLE = quietTurn(Random.seeded('idle'));

function wouldAct(state: Seen, { effects }: Boon, aims: readonly number[]): boolean {
  const world = new World(state as State, IDLE, aims);
  return effects.some((effect) => canAct(IN_PLAY, world, effect, aims[0] ?? NO_AIM));
}

/** Only a tile with nothing on top can be aimed at. Of two, the first must be free. */
function choicesFor(state: Seen, boon: Boon): (readonly number[])[] {
  const needed = aimsNeeded(boon);
  if (needed === 0) return [];
  const onTop = tilesLeft(state).filter((tile) => liesOnTop(state, tile));
  return needed === 2 ? [freeTiles(state), onTop] : [onTop];
}

/** Every way in which a boon would act. */
export function aimsOf(state: Seen, boon: Boon): number[][] {
  const [firsts, seconds] = choicesFor(state, boon);
  const all: number[][] = firsts ? [] : [[]];
  for (const first of firsts ?? []) {
    if (seconds) for (const second of seconds) all.push([first, second]);
    else all.push([first]);
  }
  return all.filter((aims) => wouldAct(state, boon, aims));
}

export const boonsHeld = (state: Seen): Boon[] =>
  state.boonsForbidden ? [] : state.boons.filter(({ id }) => countOf(state.satchel, id) > 0);

export const boonCalled = (state: Seen, id: unknown): Boon | undefined => state.boons.find((boon) => boon.id === id);

export function refuseBoon(state: Seen, { boon: id, at }: UseBoon): Reason | undefined {
  const boon = boonCalled(state, id);
  if (!boon || !Array.isArray(at) || at.length !== aimsNeeded(boon)) return 'refused.illegal';
  if (state.boonsForbidden) return 'mahjong.refused.forbidden';
  if (countOf(state.satchel, id) === 0) return 'mahjong.refused.spent';
  const isAimedWell = choicesFor(state, boon).every((tiles, index) => tiles.includes(at[index]));
  return isAimedWell && wouldAct(state, boon, at) ? undefined : 'mahjong.refused.useless';
}

export function useBoon(state: State, { boon, at }: UseBoon, turn: MahjongTurn): void {
  state.satchel = { ...state.satchel, [boon]: countOf(state.satchel, boon) - 1 };
  state.tallies.boonsUsed++;
  turn.emit({ type: 'boon', boon });
  runEffects(state, boonCalled(state, boon)?.effects ?? [], turn, at);
}
