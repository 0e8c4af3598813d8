// A level as it is being designed, and the text of its file.
import type { Draws } from '../../../../core/random.ts';
import { squaresOf } from '../../rules/plans.ts';
import { NO_FLOOR } from '../../rules/setup.ts';
import { fieldsFor } from '../editor-plan.ts';
import type { Meaning } from '../legend.ts';
import { type Outline, spotOf } from './shapes.ts';

/** A phone's bar has room for three, and a third is seldom what makes a level good. */
const MOST_GOALS = 2;

/** On one line, spaced as people write it. */
const inline = (value: unknown): string =>
  JSON.stringify(value, null, 1).replace(/\n */g, ' ').replace(/\[ /g, '[').replace(/ \]/g, ']');

export class Design {
  readonly squares: Meaning[];
  readonly hardships: string[] = [];
  private readonly goals: Record<string, Record<string, number | 'all'>> = {};

  constructor(
    readonly outline: Outline,
    readonly kinds: readonly string[],
    readonly random: Draws,
    /** How far through the new levels it is, from 0 to 1. */
    readonly along: number,
    /** How much to ask of the player, where 1 suits a level with one mechanic. */
    readonly effort: number,
  ) {
    this.squares = outline.floor.map((floor) => ({ floor }));
  }

  get goalCount(): number {
    return Object.values(this.goals).flatMap(Object.keys).length + Number(this.squares.some(({ floor }) => floor > 0));
  }

  get hasRoomForGoal(): boolean {
    return this.goalCount < MOST_GOALS;
  }

  /** An amount that follows the effort. */
  scaled(usual: number, least = 1): number {
    return Math.max(least, Math.round(usual * this.effort));
  }

  /** The squares that have nothing but floor, at least so many rows down. */
  bare(top = 0): number[] {
    return squaresOf(this.outline).filter(
      (square) => Object.keys(this.squares[square]).length === 1 && spotOf(this.outline, square).top >= top,
    );
  }

  /** Each column's squares, from the top. */
  columns(): number[][] {
    const { width } = this.outline;
    return Array.from({ length: width }, (_, x) => squaresOf(this.outline).filter((square) => square % width === x));
  }

  put(squares: readonly number[], meaning: Partial<Meaning>): void {
    for (const square of squares)
      if (this.squares[square].floor !== NO_FLOOR) Object.assign(this.squares[square], meaning);
  }

  ask(verb: string, id: string, count: number | 'all'): void {
    this.goals[verb] = { ...this.goals[verb], [id]: count };
  }

  text(name: string, moves: number, stars: readonly number[]): string {
    const { width, height } = this.outline;
    const rows = Array.from({ length: height }, (_, y) => this.squares.slice(y * width, (y + 1) * width));
    const { plan, legend = {} } = fieldsFor(rows, { plan: [] });
    const lines = (entries: string[]): string => `\n${entries.map((entry) => `    ${entry}`).join(',\n')}\n  `;
    const letters = Object.entries(legend as object).map(([sign, meaning]) => `"${sign}": ${inline(meaning)}`);
    const fields = {
      name: inline(name),
      plan: `[${lines(plan.map(inline))}]`,
      legend: letters.length > 0 && `{${lines(letters)}}`,
      kinds: inline(this.kinds),
      moves,
      goals: Object.keys(this.goals).length > 0 && inline(this.goals),
      hardships: this.hardships.length > 0 && inline(this.hardships),
      stars: inline(stars),
    };
    const written = Object.entries(fields).flatMap(([key, value]) => (value ? `  "${key}": ${value}` : []));
    return `{\n${written.join(',\n')}\n}\n`;
  }
}
