// Runs one command for the studio, as its child. What it would write is handed to the studio at the end,
// so that the command can be stopped at any moment.
import { resolve, sep } from 'node:path';
import type { Diagnostic } from '../../content/diagnostics.ts';
import { divertWrites } from '../build/write.ts';
import type { Told } from '../studio/jobs/child.ts';
import { shownAsData } from './output.ts';

// Temporary files go in a folder that the studio removes, so that a command that is stopped leaves none.
const [scratch] = process.argv.splice(2, 1);
Object.assign(process.env, { TMPDIR: scratch, TEMP: scratch, TMP: scratch });

const files = new Map<string, Uint8Array>();
const diagnostics: Diagnostic[] = [];
const tell = (told: Told) => process.send?.(told);

divertWrites(([name, content]) => {
  const path = resolve(name);
  // A packager's scratch files are needed at once.
  if (path.startsWith(scratch + sep)) return false;
  files.set(path, Buffer.from(content));
  return true;
});
shownAsData.on('diagnostics', (shown) => diagnostics.push(...shown));
shownAsData.on('progress', (done, total, stage) => total > 0 && tell({ done, total, stage }));

process.on('disconnect', () => process.exit());
process.channel?.unref();
process.once('beforeExit', () => tell({ files, diagnostics }));
await import('./main.ts');
