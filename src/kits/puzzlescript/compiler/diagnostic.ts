// What the compiler says about a source.

export interface Diagnostic {
  severity: 'error' | 'warning';
  /** Counted from 1. Null for a fault of the whole game, such as having no levels. */
  line: number | null;
  column: number | null;
  /** What is wrong, and how to put it right. */
  message: string;
}
