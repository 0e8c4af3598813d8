// What the editor and its workers say to each other. A worker serves one text, and is ended when the text changes.
import type { Diagnostic } from '../../compiler/diagnostic.ts';
import type { CompileOptions } from '../../compiler/understand.ts';
import type { Input, Opening, Sight } from './playthrough.ts';
import type { Verdict } from './verdicts.ts';

export interface Source {
  readonly text: string;
  readonly options: CompileOptions;
}

export interface Judging {
  /** By fingerprint. */
  readonly known: ReadonlyMap<string, Verdict>;
  /** The level that is searched first, and for how many seconds if the others' are not enough. */
  readonly first: number;
  readonly seconds: number;
}

export type Request = (Source & ({ judge: Judging } | { open: Opening })) | { input: Input };

export type Reply =
  { diagnostics: Diagnostic[]; prints?: string[] } | { print: string; verdict: Verdict } | { sight: Sight };

/** Each level has a glance, so that easy ones are not kept waiting, and then as long as the lab gives it. */
export const GLANCE_SECONDS = 0.25;
export const USUAL_SECONDS = 5;

const isSettled = (verdict: Verdict): boolean =>
  verdict.kind === 'solved' ? verdict.isShortest : verdict.kind === 'impossible';

/** Whether a search of this length could say more. */
export const needsSearch = (verdict: Verdict | undefined, seconds: number): boolean =>
  !verdict || (!isSettled(verdict) && verdict.seconds < seconds);
