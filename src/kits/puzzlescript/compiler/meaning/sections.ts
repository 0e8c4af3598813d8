// Finds the sections of a game in Plus, and the one that a `goto` names.
import { quote } from '../../../../content/names.ts';
import type { Section } from '../../rules/runtime/catalogue.ts';
import { WIN_SECTION } from '../../rules/runtime/plus/sections.ts';
import type { Report } from '../diagnostic.ts';
import type { LevelEntry, Word } from '../syntax/tree.ts';
import { suggestion } from './suggestion.ts';

export class Sections {
  /** The runs of entries that have one name. A section with no entries is not among them. */
  readonly all: Section[] = [];
  /** By name, in lower case. */
  private readonly targets: Map<string, Section[]>;

  constructor(
    levels: LevelEntry[],
    private readonly report: Report,
  ) {
    let name: string | undefined;
    let first = 0;
    let isPastGoto = false;
    for (const level of levels) {
      if ('section' in level) {
        name = level.section.spelling;
        continue;
      }
      if (name !== undefined && name !== this.all.at(-1)?.name) {
        this.all.push({ name, first });
      } else if (isPastGoto) {
        const place = 'rows' in level ? level.rows[0] : 'goto' in level ? level.goto : level.message;
        report.warn(place, 'This is never reached, as it follows a "goto". Start a new section above it.');
      }
      isPastGoto = 'goto' in level;
      first++;
    }
    const listed = this.all.filter((section) => section.name !== WIN_SECTION);
    this.targets = Map.groupBy(listed, (section) => section.name.toLowerCase());
  }

  /** The first entry of a section. */
  find(word: Word): number | undefined {
    const wanted = word.spelling.toLowerCase();
    const found = this.targets.get(wanted) ?? [];
    if (found.length === 1) return found[0].first;
    if (this.report.isFull) return undefined;
    const cure = suggestion(wanted, this.targets.keys()) ?? 'Write the name from a "section" line in LEVELS.';
    const fault = found.length > 1 ? 'Two sections are' : 'No section is';
    const message = `${fault} called ${quote(word.spelling)}. ${found.length > 1 ? 'Rename one.' : cure}`;
    this.report.error(word, message, 'without this "goto"');
    return undefined;
  }
}
