// What `baize generate` does, and what it prints.
import { dirname } from 'node:path';
import { counted } from '../../content/names.ts';
import { isOff } from '../lab/aims.ts';
import { generate as generateLevels, writeLevels } from '../lab/generation/generate.ts';
import { summaryOf } from '../lab/report/report.ts';
import { groupsOf, ratesSheet, starsSheet } from '../lab/report/sheets.ts';
import { type Common, inLab, show } from './lab-session.ts';
import { say, sayJson } from './output.ts';

export function generate(
  game: string,
  options: Common & { levels: number; seed: string; games: number },
): Promise<void> {
  const { levels, seed, games } = options;
  return inLab(game, options, async (subject, progress) => {
    const generated = await generateLevels(subject, levels, { seed, games, progress });
    const { results } = generated;
    writeLevels(generated);
    if (options.json) return sayJson({ files: results.map(({ file }) => file), results });
    const [[title]] = groupsOf(results);
    show([ratesSheet(`${title}, on fresh seeds`, results), starsSheet(results)]);
    for (const { id, introduces } of results) if (introduces) say(`${id} brings in: ${introduces}`);
    say(summaryOf(results));
    if (results.some(isOff))
      say('For those that are off, change the file, or delete it and generate with another --seed.');
    say(`Wrote ${counted(results.length, 'file')} to ${dirname(results[0].file)}`);
  });
}
