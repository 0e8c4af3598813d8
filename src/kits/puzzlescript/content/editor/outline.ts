// What the editor knows of a source, faults and all: its lines, names, objects and maps. The compiler's own readers find
// them. Rules are not expanded, so it is quick enough to be made again at every key.

import type { Colours } from '../../compiler/meaning/colours.ts';
import { assignLayers, findBackground } from '../../compiler/meaning/layers.ts';
import { Names, type Thing } from '../../compiler/meaning/names.ts';
import { readPrelude } from '../../compiler/meaning/prelude.ts';
import { describeObjects } from '../../compiler/meaning/sprites.ts';
import type { Line } from '../../compiler/syntax/lines.ts';
import type { Listener } from '../../compiler/syntax/parse.ts';
import type { Tree, Word } from '../../compiler/syntax/tree.ts';
import { type CompileOptions, readTree } from '../../compiler/understand.ts';
import type { GameObject } from '../../rules/runtime/catalogue.ts';

export type SourceLine = Line & Parameters<Listener>[1];

/** Rows of characters: a level's glyphs, or a sprite's digits and dots. */
export type Rows = readonly string[];

export class Outline {
  readonly lines: SourceLine[] = [];
  readonly tree: Tree;
  readonly names: Names;
  readonly palette: Colours;
  /** These two are in the same order, and an object is known by its place in them. */
  readonly things: Thing[];
  readonly objects: GameObject[];
  readonly background: number;
  readonly backdrop: string;
  /** It changes whenever any object would be drawn differently. */
  readonly look: string;
  /** The rows of each level. */
  readonly maps: Word[][];
  /** The characters that a level can use, as they are written, with their objects. */
  readonly glyphs = new Map<string, number[]>();

  constructor(
    readonly text: string,
    readonly options: CompileOptions = {},
  ) {
    const { tree, report } = readTree(text, options, (line, about) => {
      this.lines[line.line - 1] = { ...line, ...about };
    });
    const { colours, metadata } = readPrelude(tree, report);
    this.tree = tree;
    this.palette = colours;
    this.backdrop = metadata.backgroundColour;
    this.names = new Names(tree.objects, tree.legend, report);
    this.things = assignLayers(tree.layers, this.names, report).things;
    this.objects = describeObjects(this.things, tree, colours, report);
    this.look = JSON.stringify([tree.spriteSize, this.objects]);
    this.background = findBackground(this.names, report);
    this.maps = tree.levels.flatMap((entry) => ('rows' in entry ? [entry.rows] : []));
    for (const { spelling } of this.definitions) {
      const objects = spelling.length === 1 ? this.objectsOf(spelling) : [];
      if (objects.length > 0) this.glyphs.set(spelling, objects);
    }
  }

  /** Every name, where it is defined. */
  get definitions(): Word[] {
    const { objects, legend } = this.tree;
    return [...objects.flatMap(({ name, aliases }) => [name, ...aliases]), ...legend.map(({ key }) => key)];
  }

  /** A word as the game's names are kept. */
  folded(spelling: string): string {
    return this.lines.at(-1)?.keepsCase ? spelling : spelling.toLowerCase();
  }

  /** None, if the character is no glyph. */
  objectsOf(glyph: string): number[] {
    const name = this.names.glyph(this.folded(glyph));
    const members = name && name.kind !== 'property' ? name.members.filter(({ id }) => id >= 0) : [];
    return [...Map.groupBy(members, ({ layer }) => layer).values()].map(([first]) => first.id);
  }

  /** A level's rows, all made as wide as its first, as the compiler makes them. */
  rowsOf(level: number): Rows {
    const rows = this.maps[level].map(({ spelling }) => spelling);
    return rows.map((row) => row.slice(0, rows[0].length).padEnd(rows[0].length, row.at(-1)));
  }

  isGround = (object: number): boolean => this.objects[object].layer === this.objects[this.background].layer;

  /** Gives what a glyph puts on a square of a level, bottom first. One with no ground gets the first that the level has. */
  squaresIn(rows: Rows = []): (glyph: string) => number[] {
    const inColumns = (rows[0] ?? '').split('').flatMap((_, x) => rows.map((row) => row[x]));
    const grounds = [...new Set(inColumns)].flatMap((glyph) => this.objectsOf(glyph).filter(this.isGround));
    const filler = this.objects.length > 0 ? [grounds[0] ?? this.background] : [];
    const known = new Map<string, number[]>();
    return (glyph) => {
      if (!known.has(glyph)) {
        const objects = this.objectsOf(glyph);
        known.set(glyph, this.stacked(objects.some(this.isGround) ? objects : [...filler, ...objects]));
      }
      return known.get(glyph) ?? [];
    };
  }

  stacked(objects: readonly number[]): number[] {
    return objects.toSorted((a, b) => this.objects[a].layer - this.objects[b].layer);
  }
}

let latest: Outline | undefined;

/** The pane and the painters ask about the same text, so it is read once. */
export function outlineOf(text: string, options: CompileOptions): Outline {
  if (latest?.text !== text || latest.options.dialect !== options.dialect) latest = new Outline(text, options);
  return latest;
}
