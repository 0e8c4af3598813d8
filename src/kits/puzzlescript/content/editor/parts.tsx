// The small parts that the editor's panels share.
import type { ComponentChildren } from 'preact';
import type { SourceEditorProps } from '../../../../content/source-editor.ts';
import type { Outline } from './outline.ts';

export interface PanelProps extends Pick<SourceEditorProps, 'Choices' | 'change' | 'text'> {
  readonly outline: Outline;
}

interface ActionProps {
  /** For one that shows only a sign. */
  readonly label?: string;
  readonly disabled?: boolean;
  readonly children: ComponentChildren;
  onClick(): void;
}

export function Action({ label, children, ...rest }: ActionProps) {
  return (
    <button type="button" class={label ? 'button square' : 'button'} aria-label={label} title={label} {...rest}>
      {children}
    </button>
  );
}

interface SwatchProps {
  readonly name: string;
  readonly isChosen?: boolean;
  readonly colour?: string;
  readonly children?: ComponentChildren;
  onClick(): void;
}

export function Swatch({ name, isChosen, colour, children, onClick }: SwatchProps) {
  const style = { '--colour': colour };
  return (
    <button
      type="button"
      class="ps-swatch"
      title={name}
      aria-label={name}
      aria-pressed={isChosen}
      {...{ style, onClick }}
    >
      {children}
    </button>
  );
}

export const nameOf = ({ things }: Outline, object: number): string => things[object].entry.name.spelling;
