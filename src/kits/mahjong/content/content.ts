// What the kit makes of a game's files, and hands to the page.

import type { Effect } from '../../../core/effects/effect.ts';
import type { Phrase } from '../../../core/phrase.ts';
import type { Dealing } from '../rules/deal.ts';
import type { Strip } from '../rules/places.ts';
import type { Boon, Rations } from '../rules/state.ts';

export interface Layout {
  id: string;
  name: Phrase;
  usual: Strip[];
  tall?: Strip[];
  wide?: Strip[];
  effects?: Effect[];
}

/** An SVG path about a tile's centre, in its colour. It is filled, or else stroked to the given width. */
export type Ink = [path: string, colour: string, width?: number];

/** A kind of tile. It shows a picture, or else is drawn in inks. */
export interface TileKind {
  name: Phrase;
  picture?: string;
  inks?: Ink[];
  /** A small number in the corner. */
  index?: number;
  /** Which of the named groups it is in. */
  group?: number;
}

/** Kinds that all match each other, which a frame in one colour shows. */
interface Group {
  name: Phrase;
  colour: string;
}

export interface Tileset {
  kinds: TileKind[];
  groups: Group[];
}

export interface Difficulty {
  id: string;
  name: Phrase;
  dealing: Dealing;
  rations: Rations;
  warns: boolean;
  effects: Effect[];
}

export interface Content extends Tileset {
  layouts: Layout[];
  /** There is at least one. */
  difficulties: Difficulty[];
  /** The id of the one that a new player starts on. */
  difficulty: string;
  daily: boolean;
  boons: (Boon & { name: string; text: string; picture?: string })[];
  currencies: Record<string, { name: string; picture?: string }>;
}
