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
/** The commonest outcomes of an error. */
export const WITHOUT_RULE = 'without this rule';
export const WITHOUT_LINE = 'without this line';
export const WITHOUT_WORD = 'without this word';
export const AS_WRITTEN = 'with this as it is';
/** Of each severity, no more than this many are listed. */
const LISTED = 100;

/** A quoted word may differ from the right one only by a character that cannot be seen. */
const showInvisibles = (message: string): string =>
  message.replace(
    /\p{Default_Ignorable_Code_Point}/gu,
    (found) => `<invisible U+${found.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}>`,
  );

interface Finding extends Diagnostic {
  /** For an error that a game can survive: the end of a sentence that begins "The game is built". */
  outcome?: string;
}

/** Collects diagnostics. One that repeats an earlier one's line and text is left out. */
export class Report {
  private readonly found: Finding[] = [];
  private readonly seen = new Set<string>();
  private readonly counts = { error: 0, warning: 0 };
  /** By line: the misspelt name that explains whatever else is then found wrong there. */
  private readonly causes = new Map<number | undefined, Finding>();
  private weight = 0;

  warn(place: Place, message: string): void {
    if (this.isNew(place, message)) this.add('warning', place, message);
  }

  /** A fault that the game can run despite, if there are only a few. `outcome` says what it then goes without. */
  error(place: Place | undefined, message: string, outcome: string, weight = 1): void {
    if (!this.isNew(place, message)) return;
    this.weight += weight;
    const cause = this.causes.get(place?.line);
    if (!cause) this.add('error', place, message, outcome);
    else if (outcome === WITHOUT_RULE) cause.outcome = outcome;
  }

  /** An error that leaves the rest of its line hard to read. Later errors there still count, but are not listed. */
  cause(place: Place, message: string, outcome: string, weight: number): void {
    if (!this.isNew(place, message)) return;
    this.weight += weight;
    const finding = this.add('error', place, message, outcome);
    if (finding) this.causes.set(place.line, finding);
  }

  /** An error that follows from one on another line. It counts, as it does in PuzzleScript, but is not listed. */
  consequence(place: Place, message: string): void {
    if (this.isNew(place, message)) this.weight++;
  }

  /** A fault that leaves no game. */
  fatal(place: Place | undefined, message: string): void {
    this.error(place, message, '', Number.POSITIVE_INFINITY);
  }

  get isPlayable(): boolean {
    return this.weight <= TOLERATED_ERRORS;
  }

  /** No more errors will be listed, so there is no point in working out a cure. */
  get isFull(): boolean {
    return this.counts.error >= LISTED;
  }

  /** In order of line, with faults of the whole game last. If a game results, each error says what became of it. */
  list(isBuilt = false): Diagnostic[] {
    const lineOf = ({ line }: Diagnostic) => line ?? Number.MAX_SAFE_INTEGER;
    return this.found
      .toSorted((a, b) => lineOf(a) - lineOf(b) || (a.column ?? 0) - (b.column ?? 0))
      .map(({ outcome, message, ...rest }) => ({
        ...rest,
        message: showInvisibles(isBuilt && outcome ? `${message} For now the game is built ${outcome}.` : message),
      }));
  }

  private isNew(place: Place | undefined, message: string): boolean {
    return this.seen.size < this.seen.add(`${place?.line} ${message}`).size;
  }

  private add(severity: Finding['severity'], place: Place | undefined, message: string, outcome?: string) {
    if (this.counts[severity]++ >= LISTED) return undefined;
    const { line = null, column = null } = place ?? {};
    const finding: Finding = { severity, line, column, message, outcome };
    this.found.push(finding);
    return finding;
  }
}
