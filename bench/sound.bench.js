// The audio thread's slowest tenth of a second in each example, as `baize listen` finds it. The baseline is its limit.
import { join } from 'node:path';
import { listenTo, SLICE_LIMIT_MS } from '../dist/tools/playtest/listen.js';
import { ensureBrowser } from '../scripts/browser.js';
import { ROOT } from '../scripts/setup.js';

export default async function () {
  await ensureBrowser();
  const results = [];
  for (const example of ['mahjong', 'match', 'cards', 'tictactoe']) {
    const { music } = await listenTo(join(ROOT, 'examples', example));
    const value = Math.max(...music.map(({ sliceMs }) => sliceMs));
    results.push({
      name: `sound.${example}.slice`,
      value,
      unit: 'ms',
      baseline: SLICE_LIMIT_MS,
      target: SLICE_LIMIT_MS,
    });
  }
  return results;
}
