// What each of a sandbox's threads runs. It is plain JavaScript, so that it starts alike from source and once built.
import { Console } from 'node:console';
import { createRequire } from 'node:module';
import { deserialize, getHeapStatistics, setFlagsFromString } from 'node:v8';
import { compileFunction, runInNewContext } from 'node:vm';
import { threadId } from 'node:worker_threads';

// Whatever a game prints must not get into a command's results.
globalThis.console = new Console(process.stderr);

const megabytesUsed = (heap = getHeapStatistics()) => (heap.used_heap_size + heap.external_memory) / 2 ** 20;

function exceeds(megabytes) {
  if (megabytesUsed() < megabytes) return false;
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  return megabytesUsed() > 0.9 * megabytes;
}

function load({ script, filename }) {
  const module = { exports: {} };
  compileFunction(deserialize(script), ['module', 'require'], { filename })(module, createRequire(import.meta.url));
  return module.exports.default;
}

let bundle;
let kept;

export default async function perform({ program, game, name, input, thread }) {
  Atomics.store(thread, 0, threadId);
  bundle ??= load(program);
  if (kept?.serial !== game.serial) {
    const data = deserialize(game.data);
    kept = { serial: game.serial, loaded: { data, tabletop: bundle.make(data), exceeds } };
  }
  return bundle.tasks[name](kept.loaded, input);
}
