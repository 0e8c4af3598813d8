// How long a maker's code may run at a stretch.
import { runInNewContext } from 'node:vm';

/** One call of a maker's code that lasts longer than this is taken for an endless loop. */
export const TIME_LIMIT_MS = 5000;
export const NEVER_ENDS = `it is still running after ${TIME_LIMIT_MS / 1000} seconds. Look for a loop that never ends`;

/** Stops work in this thread, such as loading a module, once it is over the limit. */
export function withinTimeLimit<Result>(work: () => Result): Result {
  try {
    return runInNewContext('work()', { work }, { timeout: TIME_LIMIT_MS, displayErrors: false });
  } catch (thrown) {
    throw (thrown as NodeJS.ErrnoException)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? new Error(NEVER_ENDS) : thrown;
  }
}
