// Teaches the source pane the language: colours, completion, and the marks on the rules that have just fired.
import { acceptCompletion, autocompletion, type CompletionContext } from '@codemirror/autocomplete';
import { EditorState, type Extension, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, keymap, ViewPlugin, type ViewUpdate } from '@codemirror/view';
import { clamp } from '../../../../core/numbers.ts';
import type { CompileOptions } from '../../compiler/understand.ts';
import { completionsAt, tokensOf } from './language.ts';
import { outlineOf } from './outline.ts';
import { playSound } from './sounds.ts';

const setFired = StateEffect.define<readonly number[]>();
const FIRED = Decoration.line({ class: 'fired' });

const fired = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const lines = effects.find((effect) => effect.is(setFired))?.value as number[] | undefined;
    const ranges = lines?.filter((line) => line <= newDoc.lines).map((line) => FIRED.range(newDoc.line(line).from));
    return ranges ? Decoration.set(ranges, true) : marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class SourcePane {
  options: CompileOptions = {};
  readonly extensions: Extension;
  private view?: EditorView;

  /** `onCursor` is told of the line to which the maker has moved. */
  constructor(onCursor: (line: number) => void) {
    const highlighting = ViewPlugin.define(
      (view) => {
        this.view = view;
        const plugin = {
          marks: this.marksIn(view),
          update: ({ docChanged, viewportChanged }: ViewUpdate): void => {
            if (docChanged || viewportChanged) plugin.marks = this.marksIn(view);
          },
        };
        return plugin;
      },
      { decorations: ({ marks }) => marks },
    );
    this.extensions = [
      highlighting,
      fired,
      autocompletion({ override: [(context) => this.complete(context)], icons: false }),
      keymap.of([{ key: 'Tab', run: acceptCompletion }]),
      EditorState.languageData.of(() => [{ commentTokens: { block: { open: '(', close: ')' } } }]),
      EditorView.lineWrapping,
      EditorView.domEventObservers({
        mousedown({ target }) {
          const seed = (target as Element).closest('.ps-seed')?.textContent;
          if (seed) playSound(seed);
        },
      }),
      EditorView.updateListener.of(({ transactions, state }) => {
        if (transactions.some((each) => each.isUserEvent('select') || each.isUserEvent('input')))
          onCursor(state.doc.lineAt(state.selection.main.head).number);
      }),
    ];
  }

  /** Scrolls to a line, and puts the cursor there. */
  show(line: number, takesFocus = false): void {
    const { view } = this;
    if (!view) return;
    const anchor = view.state.doc.line(clamp(line, 1, view.state.doc.lines)).from;
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
    if (takesFocus) view.focus();
  }

  markFired(lines: readonly number[]): void {
    this.view?.dispatch({ effects: setFired.of(lines) });
  }

  private marksIn({ state: { doc }, viewport }: EditorView) {
    const outline = outlineOf(doc.toString(), this.options);
    const tokens = tokensOf(outline, doc.lineAt(viewport.from).number, doc.lineAt(viewport.to).number);
    const marks = tokens.map(({ line, column, length, kind, colour }) => {
      const from = doc.line(line).from + column - 1;
      const attributes = colour ? { style: `--colour: ${colour}` } : undefined;
      return Decoration.mark({ class: `ps-${kind}`, attributes }).range(from, from + length);
    });
    return Decoration.set(marks, true);
  }

  private complete(context: CompletionContext) {
    const { doc } = context.state;
    const { from = context.pos, text = '' } = context.matchBefore(/[\p{L}\p{N}_#]+/u) ?? {};
    const line = doc.lineAt(from);
    const outline = outlineOf(doc.toString(), this.options);
    const words = completionsAt(outline, line.number, from - line.from + 1);
    // After one letter, or a whole word, Enter must still start a new line.
    const isWhole = words.some((word) => word.toLowerCase() === text.toLowerCase());
    if (!context.explicit && (text.length < 2 || isWhole)) return null;
    return { from, options: words.map((label) => ({ label })) };
  }
}
