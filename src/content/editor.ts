// The contract of a kit's editor: a surface on which one kind of content is drawn with the mouse. The studio gives it
// files, undo, saving, checks, a preview and bots. The editor runs in the maker's browser, and never in a game.
import type { ComponentChildren, ComponentType } from 'preact';
import type { GameData } from '../player/game-data.ts';

export interface Editor {
  /** The kind that it edits, whose ids are those of the game's levels. */
  readonly kind: string;
  /** Its default export is a component that takes `EditorProps`. */
  readonly module: URL;
  /** A sentence that the studio shows when a file has no faults, saying what that proves. */
  readonly passed: string;
}

export interface ChoicesProps<Value> {
  readonly label: string;
  readonly value: Value;
  readonly choices: ReadonlyArray<{ value: Value; name: ComponentChildren; hint?: string }>;
  onChoose(value: Value): void;
}

/** A row of buttons of which one is down. */
type Choices = <Value>(props: ChoicesProps<Value>) => ComponentChildren;

export interface EditorProps<Content = unknown> {
  /** The file's fields as they are written, with unsaved changes. They may not fit the schema. */
  readonly fields: Readonly<Record<string, unknown>>;
  /** The game's data, from its last build with no faults. */
  readonly data: GameData<Content>;
  readonly Choices: Choices;
  /** Sets fields, or removes those that are `undefined`. A change that `carriesOn` is undone with the one before. */
  change(fields: Record<string, unknown>, carriesOn?: boolean): void;
  /** Names the window that the preview and the bots should use: `tall`, `wide` or a size such as `800x800`. */
  setScreen(screen: string): void;
}

export type EditorSurface = ComponentType<EditorProps>;

/** A stroke may be repeated across the middle, `x`, and down it, `y`. */
export const MIRRORS = [
  { value: '', name: 'Off' },
  { value: 'x', name: '↔', hint: 'Left and right' },
  { value: 'y', name: '↕', hint: 'Top and bottom' },
  { value: 'xy', name: 'Both' },
];

/** Where a pointer is, in the lengths of the SVG that listens to it. */
export function pointIn({ clientX, clientY, currentTarget }: PointerEvent): DOMPoint {
  return new DOMPoint(clientX, clientY).matrixTransform((currentTarget as SVGSVGElement).getScreenCTM()?.inverse());
}
