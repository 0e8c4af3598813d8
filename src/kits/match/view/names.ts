// The names of faces. A name holds all that its picture depends on, as a sort and its parts, parted by slashes.
import type { Phrase } from '../../../core/phrase.ts';
import { describePiece, type Names, type Piece } from '../rules/piece.ts';
import { NO_FLOOR, type Plan } from '../rules/setup.ts';
import type { Fixture } from './content.ts';

export interface PieceLook {
  kind?: string | null;
  special?: string | null;
  badge?: string | null;
  cover?: string | null;
  coverLayers?: number;
}

export type Emblems = 'badges' | 'boons' | 'hardships' | 'currencies';
export type Tone = 'plain' | 'good' | 'bad';

/** In a goal, a piece of no kind in particular. No file can have this id. */
export const ANY_KIND = '*';

export const lookFace = ({ kind, special, badge, cover, coverLayers }: PieceLook): string =>
  ['piece', kind, special, badge, cover, coverLayers || ''].join('/');

export const pieceFace = (setup: Names, piece: Piece): string => lookFace(describePiece(setup, piece));

export const floorFace = (layers: number): string => `floor/${layers}`;

/** `detail` is a portal's number, or the name of the face that a spawner gives. */
export const fixtureFace = (fixture: Fixture, detail: string | number = ''): string => `fixture/${fixture}/${detail}`;

/** Another face on a square of its own, for How to play. */
export const onSquareFace = (face: string): string => `square/${face}`;

export const frameFace = ({ width, floor }: Pick<Plan, 'width' | 'floor'>): string =>
  `frame/${width}/${floor.map((layers) => (layers === NO_FLOOR ? 0 : 1)).join('')}`;

export const emblemFace = (list: Emblems, id: string): string => `emblem/${list}/${id}`;

export const lightFace = (sort: 'spark' | 'shard' | 'beam' | 'ring' | 'flash', colour: string): string =>
  `${sort}/${colour}`;

/** `size` is the height of the letters and `room` the most width, both in squares. A `banner` has a plate behind it. */
export const textFace = (words: Phrase, look: Tone | 'banner', size: number, room: number): string =>
  ['text', look, size.toFixed(2), room.toFixed(1), JSON.stringify(words)].join('/');

export const CURSOR = 'cursor';
