// The quick suite is every *.test.ts beside its source and in test/quick. Each slower suite has a folder in test/.
import { availableParallelism } from 'node:os';
import { fileURLToPath } from 'node:url';
import { defineConfig } from 'vitest/config';

const source = fileURLToPath(new URL('./src', import.meta.url));

const project = (name, include) => ({ extends: true, test: { name, include } });

/** A suite may skip for a missing tool on somebody's own machine, and never in CI. */
const noSkips = {
  onTestCaseResult(test) {
    if (test.result().state !== 'skipped') return;
    console.error(`Skipped, which CI does not allow: ${test.fullName}`);
    process.exitCode = 1;
  },
};

export default defineConfig({
  resolve: {
    alias: [
      { find: /^baize$/, replacement: `${source}/index.ts` },
      { find: /^baize\/kit$/, replacement: `${source}/kit.ts` },
      { find: /^baize\/tools$/, replacement: `${source}/tools/index.ts` },
      { find: /^baize\/(\w+)$/, replacement: `${source}/kits/$1/index.ts` },
    ],
  },
  test: {
    // The default leaves a core idle, which on two cores doubles the time.
    maxWorkers: availableParallelism(),
    testTimeout: 60_000,
    hookTimeout: 120_000,
    reporters: ['default', ...(process.env.CI ? [noSkips] : [])],
    projects: [
      project('quick', ['{src,test/quick,examples}/**/*.test.ts']),
      ...['corpus', 'browsers', 'package', 'net', 'soak', 'godot', 'manual', 'windows'].map((name) =>
        project(name, [`test/${name}/**/*.test.ts`]),
      ),
    ],
  },
});
