// Makes a script that plays seeded games of a built game with no browser, and whose value is their hashes as JSON.
import { join } from 'node:path';
import { Report } from '../../src/content/diagnostics.ts';
import { bundle } from '../../src/tools/build/bundle.ts';
import { compileGame } from '../../src/tools/build/compile.ts';
import { ownFile } from '../../src/tools/build/home.ts';
import { gameModule } from '../../src/tools/build/script.ts';
import { FULL, ROOT } from '../support/folders.ts';

const from = (file: string) => `from ${JSON.stringify(ownFile(file))};`;

/** Every state and event on the way goes into a hash, and the bots' choices with them. */
const PLAY = `
  import { Table } ${from('core/table.ts')}
  import { Random } ${from('core/random.ts')}
  import { greedyBot } ${from('core/bots/greedy.ts')}
  import { randomBot } ${from('core/bots/random.ts')}
  import { hashText } ${from('core/data.ts')}
  import { playOut } ${from('tools/driver/autoplay.ts')}
  import { levelsOf, valuesOf } ${from('player/progress.ts')}
  export function hashes(game, seeds) {
    const levels = levelsOf(game);
    const found = [];
    for (let seed = 0; seed < seeds; seed++) {
      const level = levels[(seed * 5) % levels.length].id;
      const choice = { level, options: valuesOf(game.options), screen: { width: 360, height: 640 }, ledger: {} };
      for (const tabletop of seed % 2 === 0 ? [game, ...(game.modes ?? [])] : [game]) {
        const first = Table.start(tabletop.rules, tabletop.setupFor(choice), { seed: 'seed é ' + seed });
        const botAt = (seat) => (seed % 2 === 1 && seat === 0 ? randomBot : greedyBot);
        const tables = Array.from(playOut(first, 150, Random.seeded('bots ' + seed), botAt));
        const hash = tables.reduce((before, table) => hashText(before + JSON.stringify([table.snapshot(), table.events])), '');
        found.push({ level, moves: tables.length - 1, hash });
      }
    }
    return JSON.stringify(found);
  }`;

/** It is compiled as a page is, and begins with the line that mends WebView 51 in the page's own script. */
export async function hashingScript(example: string): Promise<string> {
  const { game } = await compileGame(join(ROOT, 'examples', example));
  const options = { format: 'iife', globalName: 'made', target: 'chrome51', minify: true } as const;
  const { script } = await bundle(gameModule(game.kit, game.code) + PLAY, game.code, options, new Report());
  return `(function () { ${game.script.split('\n')[0]} ${script}
    return made.hashes(made.default(JSON.parse(${JSON.stringify(JSON.stringify(game.data)).replace(/[\u2028\u2029]/g, ' ')})).tabletop, ${FULL ? 40 : 4}); })()`;
}

/** A sum that rules must never make, since engines round it differently. */
export const UNSOUND = `(function () {
  for (var sum = [], n = 1; n < 2000; n++) sum.push(Math.sin(n * 1e5), Math.pow(n / 7, 2.3), Math.exp(n / 99));
  return JSON.stringify(sum);
})()`;
