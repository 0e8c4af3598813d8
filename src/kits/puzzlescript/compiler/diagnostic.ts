// What the compiler says about a source.

export interface Diagnostic {
  severity: 'error' | 'warning';
  /** Counted from 1. Null for a fault of the whole game, such as having no levels. */
  line: number | null;
  column: number | null;
  /** What is wrong, and how to put it right. */
  message: string;
}

/** A place in the source, counted from 1. */
export interface Place {
  line: number;
  column: number;
}

/** A game with more errors than this does not run in PuzzleScript either. */
const TOLERATED_ERRORS = 5;
/** The weight of a fault that PuzzleScript finds twice, while it scans and again later, and so counts twice. */
export const FOUND_TWICE = 2;
/** Of each severity, no more than this many are listed. */
const LISTED = 100;

/** A quoted word may differ from the right one only by a character that cannot be seen. */
const showInvisibles = (message: string): string =>
  message.replace(
    /\p{Default_Ignorable_Code_Point}/gu,
    (found) => `<invisible U+${found.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}>`,
  );

/** Collects diagnostics. One that repeats an earlier one's line and text is left out. */
export class Report {
  private readonly found: Diagnostic[] = [];
  private readonly seen = new Set<string>();
  private readonly counts = { error: 0, warning: 0 };
  private weight = 0;

  warn(place: Place, message: string): void {
    this.add('warning', place, message);
  }

  /** A fault that the game can run despite, if there are only a few. */
  error(place: Place | undefined, message: string, weight = 1): void {
    if (this.add('error', place, message)) this.weight += weight;
  }

  /** A fault that leaves no game. */
  fatal(place: Place | undefined, message: string): void {
    this.weight = Number.POSITIVE_INFINITY;
    this.add('error', place, message);
  }

  get isPlayable(): boolean {
    return this.weight <= TOLERATED_ERRORS;
  }

  /** No more errors will be listed, so there is no point in working out a cure. */
  get isFull(): boolean {
    return this.counts.error >= LISTED;
  }

  /** In order of line, with faults of the whole game last. */
  list(): Diagnostic[] {
    const lineOf = ({ line }: Diagnostic) => line ?? Number.MAX_SAFE_INTEGER;
    return this.found.toSorted((a, b) => lineOf(a) - lineOf(b) || (a.column ?? 0) - (b.column ?? 0));
  }

  private add(severity: Diagnostic['severity'], place: Place | undefined, message: string): boolean {
    const key = `${place?.line} ${message}`;
    if (this.counts[severity] >= LISTED || this.seen.has(key)) return false;
    this.seen.add(key);
    this.counts[severity]++;
    const { line = null, column = null } = place ?? {};
    this.found.push({ severity, line, column, message: showInvisibles(message) });
    return true;
  }
}
