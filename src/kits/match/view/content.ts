// What the build makes of a match game's files. Names and texts are the keys of lines.
import type { Wording } from '../../../core/phrase.ts';
import type { Step } from '../../../stage/beats.ts';
import type { Art, Face } from '../../../stage/faces.ts';
import type { Viewport } from '../../../stage/scene.ts';
import type { Diversions } from '../rules/cascade.ts';
import type { Difficulty, LevelRule, Mode, Rulebook } from '../rules/level.ts';
import type { Names } from '../rules/piece.ts';
import type { CoverRule, Plan } from '../rules/setup.ts';
import type { Event, Seen } from '../rules/state.ts';
import type { Shape } from './shapes.ts';

export const FIXTURES = ['exit', 'spawner', 'portalIn', 'portalOut', 'conveyor'] as const;
export type Fixture = (typeof FIXTURES)[number];

type Pictures = Readonly<Record<string, string | undefined>>;

export interface Look {
  readonly name: string;
  /** What How to play says of it. */
  readonly text?: string;
  readonly picture?: string;
}

export interface KindLook extends Look {
  readonly colour: string;
  readonly shape?: Shape;
  /** By special, the whole piece. */
  readonly specials?: Pictures;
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

/** A fixture as it is shown and named. */
export interface Shown {
  readonly fixture: Fixture;
  readonly square: number;
  readonly face: string;
  readonly turn: number;
  readonly name: Wording;
}

/** The code of blockers, items and fixtures, which only the page of a game that has any carries. */
export interface Machinery {
  readonly diversions: Diversions;
  fixturesShown(setup: Names & { readonly plan: Plan }): Shown[];
  drawSolid(context: CanvasRenderingContext2D, colour: string, rule: CoverRule): void;
  faceOf(content: Content, name: readonly string[], art: Art): Face;
  stepsOf(event: Extract<Event, { type: 'flow' | 'convey' }>, view: Seen, viewport: Viewport): Step[];
}

export interface Content {
  /** The page adds this. It is no part of the game's data. */
  readonly machinery?: Machinery;
  readonly book: Rulebook;
  readonly levels: ReadonlyArray<
    LevelRule & { readonly name: string; readonly note?: string; readonly freePlay: boolean }
  >;
  readonly inOrder: boolean;
  readonly daily: boolean;
  /** The finished floor, then one layer, two, and so on. */
  readonly floor: readonly FloorLook[];
  readonly prism?: string;
  /** By special, what is drawn over a piece. */
  readonly specials?: Pictures;
  readonly fixtures?: Pictures;
  readonly offers?: { readonly difficulties?: readonly Difficulty[]; readonly modes?: readonly Mode[] };
  readonly kinds: ById<KindLook>;
  /** With blockers and items. */
  readonly covers: ById<CoverLook>;
  readonly badges: ById<Look>;
  readonly boons: ById<Look>;
  readonly hardships: ById<Look>;
  readonly currencies: ById<Look>;
}
