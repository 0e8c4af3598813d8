// The syntax tree: what a source says, with the place of every word, before any name is looked up.
import type { Place } from '../diagnostic.ts';

export interface Word extends Place {
  /** In lower case, unless the game is `case_sensitive`. */
  text: string;
  /** As it was written. */
  spelling: string;
}

export interface Setting {
  key: Word;
  value: Word | undefined;
}

export interface ObjectEntry {
  name: Word;
  aliases: Word[];
  /** Each `copy:NAME`, whole. */
  copies: Word[];
  colours: Word[];
  sprite: Word[];
}

export interface LegendEntry {
  key: Word;
  /** Absent for a synonym. */
  joiner: 'and' | 'or' | undefined;
  members: Word[];
}

/** The words of a line in RULES. Which are names is only known once the legend has been read. */
export interface RuleLine {
  words: Word[];
  /** The rest of the line, if the last word is a command that takes it, as `message` does. */
  rest: Word | undefined;
  /** The line as it was written. */
  source: string;
  /** A comment cuts it short. */
  hasComment: boolean;
}

export type LevelEntry = { rows: Word[] } | { message: Word } | { section: Word } | { goto: Word };

export interface Tree {
  isPlus: boolean;
  spriteSize: number;
  prelude: Setting[];
  objects: ObjectEntry[];
  legend: LegendEntry[];
  /** The words of each line. */
  sounds: Word[][];
  layers: Word[][];
  rules: RuleLine[];
  winConditions: Word[][];
  levels: LevelEntry[];
}
