// The contract of a kit's editor for a game that is one text in a language of its own. The studio gives it the file, a
// pane to type in, undo and saving. It runs in the maker's browser, and never in a game.
import type { Extension } from '@codemirror/state';
import type { ComponentChildren, ComponentType } from 'preact';
import type { EditorProps } from './editor.ts';

export interface SourceEditor {
  /** The text's path in a game's folder. */
  readonly file: string;
  /** Those of the kit's lone files that are such a text and nothing else. */
  readonly endings: readonly string[];
  /** Its default export is a component that takes `SourceEditorProps`. */
  readonly module: URL;
  /**
   * For work that would hold up the page. Its default export is given each message that the worker is sent. Unlike the
   * page, it may evaluate code.
   */
  readonly worker?: URL;
  readonly styles?: URL;
}

export interface PaneProps {
  /** Each is written under its line. */
  readonly faults: ReadonlyArray<{ severity: 'error' | 'warning'; line: number; column: number; message: string }>;
  /** CodeMirror's, such as highlighting. They are read once. */
  readonly extensions: Extension;
}

export interface SourceEditorProps {
  /** With unsaved changes. Its lines end in `\n`, whatever the file's do. */
  readonly text: string;
  /** The fields of game.jsonc as they are written. A lone file has none. */
  readonly manifest: Readonly<Record<string, unknown>>;
  /** The text, to type in. */
  readonly Pane: ComponentType<PaneProps>;
  readonly Choices: EditorProps['Choices'];
  /** A change that `carriesOn` is undone with the one before. */
  change(text: string, carriesOn?: boolean): void;
  startWorker(): Worker;
  /** Saves the text, and opens a level in the real game. */
  play(level: string): void;
}

export type SourceSurface = (props: SourceEditorProps) => ComponentChildren;
