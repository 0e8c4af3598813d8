// What is wrong with a game, and where. Everything is gathered before anything is shown or written.

/** Lines and columns count from 1. */
export interface Place {
  readonly file: string;
  readonly line?: number;
  readonly column?: number;
  /** Such as `goals[2].kind`. */
  readonly field?: string;
}

export interface Diagnostic extends Place {
  readonly line: number;
  readonly column: number;
  readonly severity: 'error' | 'warning';
  /** Plain sentences: what is wrong, then the cure. */
  readonly message: string;
}

export const hasErrors = (diagnostics: readonly Diagnostic[]): boolean =>
  diagnostics.some(({ severity }) => severity === 'error');

/** What some fields may hold, by their names. One that is `null` has no use here, and one that is left out may hold anything. */
export type Choices = Readonly<Record<string, readonly string[] | null | undefined>>;

/** In `Choices`, the field that is at the place, as against one inside it. */
export const ITSELF = '';

export interface Offer {
  /** The `{ }` that holds the fields. */
  readonly place: Place;
  readonly choices: Choices;
}

export class Report {
  private readonly found = new Map<string, Diagnostic>();
  /** Whether there is an error that stops the build. */
  failed = false;
  /** A later offer for a field takes the place of an earlier one. */
  readonly offers: Offer[] = [];

  error(place: Place, message: string): void {
    this.failed = true;
    this.add(place, 'error', message);
  }

  /** An error that is shown and fails `check`, though the game still builds. */
  tolerate(place: Place, message: string): void {
    this.add(place, 'error', message);
  }

  warn(place: Place, message: string): void {
    this.add(place, 'warning', message);
  }

  /** Tells the studio what a check would accept, so that its forms can offer that and nothing else. */
  offer(place: Place, choices: Choices): void {
    this.offers.push({ place, choices });
  }

  /** Adds a diagnostic that was made elsewhere. */
  take(diagnostic: Diagnostic): void {
    this[diagnostic.severity === 'error' ? 'error' : 'warn'](diagnostic, diagnostic.message);
  }

  get size(): number {
    return this.found.size;
  }

  /** By file, then from the top down. */
  get diagnostics(): Diagnostic[] {
    const byFile = (a: Place, b: Place) => Number(a.file > b.file) - Number(a.file < b.file);
    return [...this.found.values()].sort((a, b) => byFile(a, b) || a.line - b.line || a.column - b.column);
  }

  private add({ file, line = 1, column = 1, field }: Place, severity: Diagnostic['severity'], message: string): void {
    const diagnostic = { file, line, column, ...(field ? { field } : {}), severity, message };
    this.found.set(JSON.stringify(diagnostic), diagnostic);
  }
}

/** Bad input that leaves nothing more to look at. It is shown as a diagnostic, with no stack trace. */
export class Fault extends Error {
  constructor(
    readonly place: Place,
    message: string,
  ) {
    super(message);
  }
}

/** Several faults that stop a command. */
export class Faults extends Error {
  constructor(readonly diagnostics: readonly Diagnostic[]) {
    super(diagnostics.map(({ file, message }) => `${file}: ${message}`).join('\n'));
  }
}

/** A command was given a word that it does not know, as against a fault in a game. */
export class Misuse extends Error {}

export function formatDiagnostic({ file, line, column, field, severity, message }: Diagnostic): string {
  return `${file}:${line}:${column}: ${severity}: ${field ? `${field}: ` : ''}${message}`;
}
