// Which beats show each change to the board, and what is said as they begin.
import { phrase } from '../../../core/phrase.ts';
import type { Stamped } from '../../../core/rules.ts';
import type { Change } from '../../../shell/board.ts';
import type { Beat } from '../../../stage/beats.ts';
import { centreOf } from '../../../stage/scene.ts';
import type { Tileset } from '../content/content.ts';
import { samePlace } from '../rules/places.ts';
import { type Event, type State, tilesLeft } from '../rules/state.ts';
import { beat, beckon, burst, dealIn, returnPair, settle, takePair, whirlAll } from './beats.ts';
import { nameOfKind } from './scene.ts';

type Changed = Change<State, Event>;

const middleOf = ({ viewport }: Changed) => centreOf({ x: 0, y: 0, ...viewport });

function planUndo(change: Changed): Beat[] {
  const { before, after, from, to, viewport } = change;
  const left = tilesLeft(after);
  const cues = [{ sound: 'undo' }];
  if (left.some((tile) => !samePlace(before.places[tile], after.places[tile]))) {
    return [beat('unshuffle', whirlAll(to, left, middleOf(change), -1), cues)];
  }
  const returned = left.filter((tile) => before.taken[tile]);
  const steps = returned.length === 2 ? returnPair(to, after, returned, viewport.width) : [];
  return [beat('undo', steps.concat(settle(from, to, left)), cues)];
}

function planEvent(tileset: Tileset, change: Changed, event: Stamped<Event>): Beat[] {
  const { after, from, to, viewport } = change;
  const left = tilesLeft(after);
  if (event.type === 'shuffled') {
    const say = event.reshaped ? 'mahjong.said.reshaped' : 'mahjong.said.shuffled';
    return [beat('shuffle', whirlAll(to, left, middleOf(change), 1), [{ sound: 'shuffle', say }], event.id)];
  }
  const tile = nameOfKind(tileset, after.kinds[event.tiles[0]]);
  const others = settle(
    from,
    to,
    left.filter((other) => !event.tiles.includes(other)),
  );
  if (event.type === 'hinted') {
    const cues = [{ sound: 'hint', say: phrase('mahjong.said.hinted', { tile }) }];
    return [beat('hint', beckon(to, event.tiles).concat(others), cues, event.id)];
  }
  const cues = [{ sound: 'pair', say: phrase('mahjong.said.taken', { tile, count: left.length }) }];
  return [
    beat('pair', takePair(from, after, event.tiles, viewport.width).concat(others), cues, event.id),
    burst(from, after, event.tiles, viewport.width, event.id, left.length === 0 ? 3 : 1),
  ];
}

export function plan(tileset: Tileset, change: Changed): Beat[] {
  if (change.cause === 'start') return [dealIn(change.to, tilesLeft(change.after))];
  if (change.cause === 'undo') return planUndo(change);
  return ([] as Beat[]).concat(...change.events.map((event) => planEvent(tileset, change, event)));
}
