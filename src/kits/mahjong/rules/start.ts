// Setting a board up: effects adjust how it is dealt, it is dealt, and then the special tiles are laid along its way through.
import { own } from '../../../core/data.ts';
import { NO_AIM, runEffect } from '../../../core/effects/effect.ts';
import { upTo } from '../../../core/numbers.ts';
import type { Draws } from '../../../core/random.ts';
import { quietTurn } from '../../../core/rules.ts';
import type { MahjongTurn } from './changes.ts';
import { dealShape } from './deal.ts';
import { type Pair, pairsOf } from './places.ts';
import { World } from './regions.ts';
import { shapeOf } from './shape.ts';
import type { Setup, State } from './state.ts';
import { DEALING_VERBS, ON_DEAL } from './verbs.ts';

/** Draws which of the game's groups are used, and spreads each group's tiles evenly over its kinds. */
function dealKinds(setup: Setup, random: Draws): { kinds: number[]; way: Pair[] } {
  const { places, groups, effects = [] } = setup;
  const kindsOf = (group: number): number[] => upTo(groups.length).filter((kind) => groups[kind] === group);
  const drawn = random.shuffle(Array.from(new Set(groups))).map((group) => random.shuffle(kindsOf(group)));
  const most = Math.min(drawn.length, Math.ceil(places.length / 4));
  const dealing = { ...setup.dealing, variety: Math.min(setup.dealing.variety, most) };
  for (const effect of effects) own(DEALING_VERBS, effect.verb)?.act(dealing, [], effect);
  const variety = dealing.isForgiving ? drawn.length : Math.min(dealing.variety, most);
  const deal = dealShape(shapeOf(places), { ...dealing, variety }, random);
  const given = drawn.map(() => 0);
  const kinds = deal.groups.map((group) => drawn[group][given[group]++ % drawn[group].length]);
  return { kinds, way: pairsOf(deal.order) };
}

export function start(setup: Setup, { random }: MahjongTurn): State {
  const { places, groups, effects = [], boons = [], satchel = {} } = setup;
  const { kinds, way } = dealKinds(setup, random);
  const state: State = {
    places,
    kinds,
    taken: places.map(() => false),
    marks: places.map(() => null),
    groups,
    rations: { ...setup.rations },
    used: { hints: 0, shuffles: 0, undos: 0 },
    hint: null,
    resigned: false,
    watch: setup.warns ? 'warn' : 'silent',
    doomed: false,
    slip: null,
    boons,
    satchel,
    boonsForbidden: false,
    earned: {},
    tallies: { movesMade: 0, boonsUsed: 0, tilesOpened: 0, wildsTaken: 0, treasuresTaken: 0 },
  };
  const world = new World(state, quietTurn(random), [], way);
  for (const effect of effects) if (!own(DEALING_VERBS, effect.verb)) runEffect(ON_DEAL, world, effect, NO_AIM, random);
  state.tallies.tilesOpened = 0;
  return state;
}
