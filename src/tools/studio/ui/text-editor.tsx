// An editor for a file that is open as text. Undo and saving are the open file's, as they are for a form.
import { defaultKeymap } from '@codemirror/commands';
import { bracketMatching, indentOnInput, syntaxHighlighting } from '@codemirror/language';
import { searchKeymap } from '@codemirror/search';
import { type Extension, StateEffect, StateField, type Text } from '@codemirror/state';
import { Decoration, EditorView, highlightActiveLine, keymap, lineNumbers } from '@codemirror/view';
import { classHighlighter } from '@lezer/highlight';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { clamp } from '../../../core/numbers.ts';
import type { Remark } from '../protocol.ts';
import type { OpenFile } from './drafts.ts';

/** Typing with no longer pause than this is undone in one step. */
const PAUSE_MS = 700;

type Position = Pick<Remark, 'line' | 'column'>;

const lineAt = (text: Text, { line }: Position) => text.line(clamp(line, 1, text.lines));

const setRemarks = StateEffect.define<readonly Remark[]>();

/** Each fault is written under its line, and moves with it. */
const remarked = StateField.define({
  create: () => Decoration.none,
  update(marks, { effects, changes, newDoc }) {
    const remarks = effects.find((effect) => effect.is(setRemarks))?.value;
    const markOf = (remark: Remark) =>
      Decoration.line({ class: remark.severity, attributes: { 'data-fault': remark.message } }).range(
        lineAt(newDoc, remark).from,
      );
    return remarks ? Decoration.set(remarks.map(markOf), true) : marks.map(changes);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** Replaces only what differs, so that the cursor goes to what an undo has changed. */
function showText(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  if (old === text) return;
  const most = Math.min(old.length, text.length);
  let [from, end] = [0, 0];
  while (from < most && old[from] === text[from]) from++;
  while (from + end < most && old.at(-1 - end) === text.at(-1 - end)) end++;
  const changes = { from, to: old.length - end, insert: text.slice(from, text.length - end) };
  view.dispatch({ changes, selection: { anchor: text.length - end }, scrollIntoView: true });
}

interface Props {
  /** One that has been read. */
  readonly file: OpenFile;
  readonly remarks: readonly Remark[];
  /** Such as a language. They are read once for each file. */
  readonly extensions: Extension;
  /** Whenever this is a new one, the cursor goes there. */
  readonly cursor?: Position;
}

export function TextEditor({ file, remarks, extensions, cursor }: Props) {
  const holder = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView>();
  const text = String(file.fields.text);
  useLayoutEffect(() => {
    let typedAt = 0;
    const tellFile = EditorView.updateListener.of(({ docChanged, state }) => {
      if (!docChanged || state.doc.toString() === file.fields.text) return;
      file.change({ text: state.doc.toString() }, file.isChanged && Date.now() - typedAt < PAUSE_MS);
      typedAt = Date.now();
    });
    const view = new EditorView({
      doc: text,
      parent: holder.current as HTMLElement,
      extensions: [
        extensions,
        [lineNumbers(), highlightActiveLine(), bracketMatching(), indentOnInput()],
        [syntaxHighlighting(classHighlighter), EditorView.darkTheme.of(true)],
        keymap.of([...defaultKeymap, ...searchKeymap]),
        EditorView.contentAttributes.of({ 'aria-label': file.id }),
        [remarked, tellFile],
      ],
    });
    editor.current = view;
    return () => view.destroy();
  }, [file]);
  useLayoutEffect(() => editor.current && showText(editor.current, text), [file, text]);
  useLayoutEffect(() => editor.current?.dispatch({ effects: setRemarks.of(remarks) }), [file, JSON.stringify(remarks)]);
  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || !cursor) return;
    const { from, to } = lineAt(view.state.doc, cursor);
    const anchor = clamp(from + cursor.column - 1, from, to);
    view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
    view.focus();
  }, [file, cursor]);
  return <div class="text-editor" ref={holder} />;
}
