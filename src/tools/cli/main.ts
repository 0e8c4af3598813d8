// Runs the `baize` command. It exits 0 on success, 1 on a fault in a game, and 2 on wrong usage.
import { CommanderError } from 'commander';
import { Misuse } from '../../content/diagnostics.ts';
import { meantWords } from './arguments.ts';
import { complain } from './output.ts';
import { program } from './program.ts';

const WRONG_USAGE = 2;

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', () => process.exit());

program.parseAsync(meantWords(process.argv.slice(2)), { from: 'user' }).catch((thrown) => {
  if (thrown instanceof Misuse) complain(`error: ${thrown.message}`);
  else if (!(thrown instanceof CommanderError)) throw thrown;
  process.exitCode = thrown instanceof CommanderError && thrown.exitCode === 0 ? 0 : WRONG_USAGE;
});
