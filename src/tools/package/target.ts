// What `baize package` asks of each of its targets.

import type { Report } from '../../content/diagnostics.ts';
import type { Wrapping } from '../build/html.ts';
import type { App } from './app.ts';
import type { Files } from './port.ts';

export interface Order {
  readonly app: App;
  readonly report: Report;
  /** A keystore that the maker named. */
  readonly key?: string;
  page(wrapping?: Wrapping): string;
}

export interface Target {
  /** Modules that only this target's page carries: see player/system.ts. */
  readonly extras?: readonly string[];
  /** For a target that makes one file in place of a folder: its ending, with the dot. */
  readonly ending?: string;
  /** Gives the same bytes for the same game, and writes nothing to the output. */
  make(order: Order): Promise<Files>;
  /** What to do next with the output. */
  advice(isZip: boolean): string;
}
