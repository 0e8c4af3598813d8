// What the build makes of a match game's files. Names and texts are the keys of lines.
import type { LevelRule, Rulebook } from '../rules/level.ts';
import type { Shape } from './shapes.ts';

export interface Look {
  readonly name: string;
  /** What How to play says of it. */
  readonly text?: string;
  readonly picture?: string;
}

export interface KindLook extends Look {
  readonly colour: string;
  readonly shape?: Shape;
}

export interface CoverLook extends Look {
  readonly colour: string;
  /** For one layer, two, and so on. The last serves for all that are thicker. */
  readonly pictures?: readonly string[];
}

export interface FloorLook {
  readonly colour: string;
  readonly picture?: string;
}

type ById<T> = Readonly<Record<string, T>>;

export interface Content {
  readonly book: Rulebook;
  readonly levels: ReadonlyArray<
    LevelRule & { readonly name: string; readonly note?: string; readonly freePlay: boolean }
  >;
  readonly inOrder: boolean;
  readonly daily: boolean;
  /** The finished floor, then one layer, two, and so on. */
  readonly floor: readonly FloorLook[];
  readonly prism?: string;
  readonly kinds: ById<KindLook>;
  readonly covers: ById<CoverLook>;
  readonly badges: ById<Look>;
  readonly boons: ById<Look>;
  readonly hardships: ById<Look>;
  readonly currencies: ById<Look>;
}
