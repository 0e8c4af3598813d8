// Does one job at a time, and then writes all that it made or none of it.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, dirname, join, relative, resolve, sep } from 'node:path';
import { type Diagnostic, hasErrors } from '../../../content/diagnostics.ts';
import { shown } from '../../build/disk.ts';
import type { Builder } from '../builder.ts';
import { applyChange, bytesAt, type History, isSame } from '../changes.ts';
import { type Answer, type Stream, taking } from '../http.ts';
import type { Progress } from '../protocol.ts';
import { runCommand } from './child.ts';
import { commandFor, OUT } from './commands.ts';
import { type Order, type Outcome, order } from './protocol.ts';

/** A command's cures that name a flag, as they are done in the studio. */
const CURES = [
  ['Add --kind.', 'In Share, choose what it holds, and import it again.'],
  ['Choose another place with --out.', 'Move it away, and try again.'],
];

const isInOut = (folder: string, path: string): boolean => path.startsWith(resolve(folder, OUT) + sep);

/** Whether a file is one that jobs make, and so no part of the game. */
export const isOutput = ({ folder }: Builder, path: string): boolean => folder !== undefined && isInOut(folder, path);

const reworded = (diagnostic: Diagnostic, scratch: string): Diagnostic => ({
  ...diagnostic,
  file: diagnostic.file.replace(`${shown(scratch)}/`, ''),
  message: CURES.reduce((message, [flag, cure]) => message.replace(flag, cure), diagnostic.message),
});

/** Writes what a command made. A game that is one file has no folder, so its product is only offered. */
function keep(made: Map<string, Uint8Array>, folder: string, isGames: boolean, history: History) {
  const [path, bytes] = [...made].find(([each]) => isInOut(folder, each)) ?? [];
  const edits = new Map([...made].filter(([each, now]) => each !== path && !isSame(bytesAt(each), now)));
  // Schemas for text editors come with an import, and are not worth a mention.
  const files = [...edits.keys()].map((each) => shown(relative(folder, each))).filter((file) => !file.startsWith('.'));
  if (isGames && path && bytes) applyChange(folder, new Map([[path, bytes]]));
  return {
    product:
      path && bytes
        ? { name: basename(path), path: isGames ? path : undefined, base64: Buffer.from(bytes).toString('base64') }
        : undefined,
    edit: isGames && files.length > 0 ? { files, change: history.apply(folder, edits) } : undefined,
  };
}

async function perform(asked: Order, builder: Builder, history: History, stream: Stream<Progress>): Promise<Outcome> {
  const isFolder = builder.folder !== undefined;
  const folder = realpathSync(builder.folder ?? dirname(builder.game));
  const game = isFolder ? '.' : `./${basename(builder.game)}`;
  const scratch = mkdtempSync(join(tmpdir(), 'baize-'));
  try {
    const { words, account } = commandFor(asked, { game, folder, scratch });
    const ran = await runCommand(words, folder, scratch, stream);
    const printed = words.includes('--json') ? JSON.parse(ran.printed) : {};
    const diagnostics = [...ran.diagnostics, ...(printed.diagnostics ?? [])].map((each) => reworded(each, scratch));
    if (hasErrors(diagnostics) && ran.files.size === 0) return { diagnostics };
    const kept = keep(ran.files, folder, isFolder, history);
    return { ...kept, diagnostics, account: account(printed as never, kept.edit?.files.length ?? 0) };
  } finally {
    rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
}

export function jobAnswers(builder: Builder, history: History): Record<string, Answer> {
  let queue: Promise<unknown> = Promise.resolve();
  return {
    '/targets': async () => (builder.kit ? (await import('../../package/package.ts')).targetsFor(builder.kit) : []),
    '/job': taking(order, (asked, stream) => {
      const outcome = queue.then(() => perform(asked, builder, history, stream));
      queue = outcome.catch(() => {});
      return outcome;
    }),
  };
}
