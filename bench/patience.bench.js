// The patience solver on the deals of ../shared/patience, beside the times recorded there for Solvitaire, which is C++.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { solve } from '../dist/kits/patience/index.js';
import { cpuSeconds } from './measure.js';

const FOLDER = new URL('../../shared/patience/', import.meta.url);
const MEMORY_MB = 512;

/** Our time includes reading the position and shortening the win. The recorded time is of the search alone. */
function timeOf({ game, deals }) {
  const start = cpuSeconds();
  let unknown = 0;
  for (const { position, verdict } of deals) {
    const found = solve(game, position, { budgetMs: 5000, memoryMb: MEMORY_MB }).verdict;
    if (found === 'unknown') unknown++;
    else if (found !== verdict) throw new Error(`A deal of ${game} that is ${verdict} was called ${found}.`);
  }
  const baseline = deals.reduce((sum, { referenceCpuMs }) => sum + referenceCpuMs / 1000, 0);
  return { game, seconds: cpuSeconds() - start, baseline, unknown, deals: deals.length };
}

const figure = (name, value, unit, baseline, target) => ({ name: `patience: ${name}`, value, unit, baseline, target });

export default async () => {
  if (!existsSync(FOLDER)) return [];
  const files = readdirSync(FOLDER).filter((name) => name.endsWith('.json'));
  const games = files.map((name) => timeOf(JSON.parse(readFileSync(new URL(name, FOLDER), 'utf8'))));
  const total = (field) => games.reduce((sum, game) => sum + game[field], 0);
  return [
    ...games.map(({ game, seconds, baseline }) => figure(game, seconds, 's', baseline)),
    figure(`all ${total('deals')} deals`, total('seconds'), 's', total('baseline'), total('baseline')),
    figure('decided within 5 s', 100 - (100 * total('unknown')) / total('deals'), '%', null, 97),
    figure('peak memory of the process', process.resourceUsage().maxRSS / 1024, 'MB', null, MEMORY_MB),
  ];
};
