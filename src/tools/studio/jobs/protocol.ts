// What the interface asks of a job, which is one run of a command, and what it is told.
import { z } from 'zod';
import type { Diagnostic } from '../../../content/diagnostics.ts';
import { whole } from '../../../content/fields.ts';
import type { Sheet } from '../../lab/report/sheets.ts';

const word = z.string().regex(/^[\p{L}\p{N}][^\0]{0,200}$/u);

export const order = z.discriminatedUnion('job', [
  z.object({ job: z.literal('build') }),
  z.object({ job: z.literal('package'), target: z.string().regex(/^[a-z]+$/), paper: word.optional() }),
  z.object({ job: z.literal('tune'), games: whole(1, 100_000) }),
  z.object({ job: z.literal('generate'), levels: whole(1, 500), seed: word }),
  z.object({ job: z.literal('solve'), seconds: whole(1, 86_400), keepsHints: z.boolean() }),
  z.object({ job: z.literal('export'), kind: word }),
  z.object({ job: z.literal('import'), name: z.string().min(1).max(200), base64: z.base64(), kind: word.optional() }),
]);

export type Order = z.infer<typeof order>;

/** What a command found, in words and tables. */
export interface Account {
  readonly summary: string;
  /** Whether it is done, but the maker has more to do. */
  readonly isDoubtful?: boolean;
  readonly advice?: string;
  readonly sheets?: readonly Sheet[];
}

/** A file that is made to be taken away, such as a page or an app. */
export interface Product {
  readonly name: string;
  /** Its whole path. A game that is one file has no folder to keep it in. */
  readonly path?: string;
  readonly base64: string;
}

export interface Outcome {
  /** There is none if the command failed. */
  readonly account?: Account;
  readonly diagnostics: readonly Diagnostic[];
  readonly product?: Product;
  /** The game's own files that were written, and the number by which that is undone. */
  readonly edit?: { readonly files: readonly string[]; readonly change: number };
}
