// Sixty match levels from the second match example's content, and how many are on aim on seeds that the search never saw.
import assert from 'node:assert';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse } from 'jsonc-parser';
import { generate } from '../dist/tools/lab/generation/generate.js';
import { Subject } from '../dist/tools/lab/subject.js';
import { cpuSeconds } from './measure.js';

const LEVELS = 60;
const WORKERS = 2;

export default async function () {
  const game = mkdtempSync(join(tmpdir(), 'baize-generate-'));
  // Only the tutorial's levels are kept, and no journey, so that every mechanic has yet to be brought in.
  const filter = (path) => !/level-(?!0[1-3])\d+\.jsonc$|content.(lessons|deeds|shops)/.test(path);
  try {
    cpSync(fileURLToPath(new URL('../examples/saga', import.meta.url)), game, { recursive: true, filter });
    const manifest = join(game, 'game.jsonc');
    writeFileSync(manifest, JSON.stringify({ ...parse(readFileSync(manifest, 'utf8')), journey: undefined }));
    const [start, cpuStart] = [performance.now(), cpuSeconds()];
    const { files, results } = await Subject.use(game, { workers: WORKERS }, (subject) =>
      generate(subject, LEVELS, { seed: 'bench', games: 300 }),
    );
    assert.equal(new Set(files.values()).size, LEVELS);
    return [
      { name: 'generate.match', value: (performance.now() - start) / 1000, unit: 's', target: 120 },
      { name: 'generate.match.processor', value: cpuSeconds() - cpuStart, unit: 's', target: 120 * WORKERS },
      {
        name: 'generate.match.onAim',
        value: results.filter(({ verdict }) => verdict === 'met').length,
        unit: 'levels',
        target: 54,
      },
    ];
  } finally {
    rmSync(game, { recursive: true, force: true });
  }
}
