// Which beats show each change to the board, and what is said as they begin. One move may bring many events, and the
// later of two beats takes a tile over, so those that move a tile furthest come last.
import { own } from '../../../core/data.ts';
import { phrase } from '../../../core/phrase.ts';
import type { Stamped } from '../../../core/rules.ts';
import type { Change } from '../../../player/board.ts';
import type { Beat } from '../../../stage/beats.ts';
import { centreOf } from '../../../stage/scene.ts';
import type { Content } from '../content/content.ts';
import { tilesLeft } from '../rules/free-tiles.ts';
import { samePlace } from '../rules/places.ts';
import type { Event, State } from '../rules/state.ts';
import { beat, beckon, burst, CLAP, dealIn, returnPair, settle, takePair, whirlAll } from './beats.ts';
import { payFace } from './faces.ts';
import { nameOfKind } from './scene.ts';
import { cross, payOut, remark, rewind, shatter, showBoon } from './special-beats.ts';

type Changed = Change<State, Event>;
type Told<Type> = Stamped<Event & { type: Type }>;

const middleOf = ({ viewport }: Changed) => centreOf({ x: 0, y: 0, ...viewport });

function planUndo(change: Changed): Beat[] {
  const { before, after, from, to, viewport } = change;
  const left = tilesLeft(after);
  const cues = [{ sound: 'undo' }];
  const returned = left.filter((tile) => before.taken[tile]);
  const hasMoved = left.some((tile) => !samePlace(before.places[tile], after.places[tile]));
  if (returned.length === 0) return [beat('unshuffle', whirlAll(to, left, middleOf(change), -1), cues)];
  if (hasMoved || returned.length > 2) return [beat('undo', rewind(from, to), cues)];
  return [beat('undo', returnPair(to, after, returned, viewport.width).concat(settle(from, to, left)), cues)];
}

function planPair(content: Content, { before, after, from, viewport }: Changed, event: Told<'taken'>): Beat[] {
  const count = tilesLeft(after).length;
  const named = event.tiles.find((tile) => before.marks[tile]?.type !== 'wild');
  const tile = named === undefined ? phrase('mahjong.marked.wild') : nameOfKind(content, after.kinds[named]);
  const cues = [{ sound: 'pair', say: phrase('mahjong.said.taken', { tile, count }) }];
  // A boon may take a hidden tile, which shows its face as it goes.
  const marks = before.marks.map((mark, other) => (before.kinds[other] === after.kinds[other] ? mark : null));
  const going = { ...after, marks };
  return [
    beat('pair', takePair(from, going, event.tiles, viewport.width), cues, event.id),
    burst(from, going, event.tiles, viewport.width, event.id, count === 0 ? 3 : 1),
  ];
}

function planMark({ events, to }: Changed, event: Told<'marked' | 'lifted'>): Beat[] {
  const { type, tile, mark, id } = event;
  const alike = events.filter((other) => other.type === type);
  const place = alike.indexOf(event);
  const isPrompt = mark === 'veiled' || !events.some((other) => other.type === 'taken');
  const delay = (isPrompt ? 80 : CLAP) + Math.min(400, 50 * place);
  const cues = place === 0 ? [{ sound: type, say: phrase(`mahjong.said.${type}`, { count: alike.length }) }] : [];
  const change = beat(type, remark(to, tile, mark, type === 'lifted', delay), cues, id);
  if (type === 'marked' || mark === 'veiled' || mark === 'wild') return [change];
  return [change, { ...beat('shatter', shatter(to, tile, mark, delay, id), undefined, id), flourish: true }];
}

function planEvent(content: Content, change: Changed, event: Stamped<Event>): Beat[] {
  const { after, from, to } = change;
  const { id } = event;
  switch (event.type) {
    case 'taken':
      return planPair(content, change, event);
    case 'marked':
    case 'lifted':
      return planMark(change, event);
    case 'hinted': {
      const say = phrase('mahjong.said.hinted', { tile: nameOfKind(content, after.kinds[event.tiles[0]]) });
      return after.hint ? [beat('hint', beckon(to, after.hint), [{ sound: 'hint', say }], id)] : [];
    }
    case 'paid': {
      const { tile, currency, amount } = event;
      const name = own(content.currencies, currency)?.name;
      const say = name && phrase('mahjong.said.paid', { currency: phrase(name), count: amount });
      return [beat('pay', payOut(from, tile, payFace(currency, amount), id), [{ sound: 'pay', say }], id)];
    }
    case 'swapped': {
      const tiles = event.moved.map(({ tile }) => tile);
      return [beat('swap', cross(to, tiles), [{ sound: 'swap', say: 'mahjong.said.swapped' }], id)];
    }
    case 'shuffled': {
      const say = event.reshaped ? 'mahjong.said.reshaped' : 'mahjong.said.shuffled';
      return [beat('shuffle', whirlAll(to, tilesLeft(after), middleOf(change), 1), [{ sound: 'shuffle', say }], id)];
    }
    case 'boon':
      return [showBoon(to, event.boon, middleOf(change), id)];
    default:
      return [];
  }
}

const TRAVELS = ['swapped', 'shuffled'];

export function plan(content: Content, change: Changed): Beat[] {
  const { cause, events, after, from, to } = change;
  if (cause === 'start') return [dealIn(to, tilesLeft(after))];
  if (cause === 'undo') return planUndo(change);
  const travels = events.filter(({ type }) => TRAVELS.includes(type));
  // What a shuffle shakes off is gone by the time that the tiles turn face up.
  const isWhirled = travels.some(({ type }) => type === 'shuffled');
  const others = events.filter(({ type }) => !TRAVELS.includes(type) && !(isWhirled && type === 'lifted'));
  const beats = ([] as Beat[]).concat(...others.concat(travels).map((event) => planEvent(content, change, event)));
  const moving = new Set<string>();
  for (const { steps } of beats) for (const { piece } of steps) moving.add(piece);
  const rest = settle(from, to, tilesLeft(after)).filter(({ piece }) => !moving.has(piece));
  return rest.length > 0 ? beats.concat(beat('settle', rest)) : beats;
}
