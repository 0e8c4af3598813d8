// Reads a line of LEGEND. A faulty line defines its key as far as it can, so that one fault is not reported at every use.
import { quote } from '../../../../content/names.ts';
import { type Report, WITHOUT_LINE, WITHOUT_WORD } from '../diagnostic.ts';
import { type Line, wordsOf } from './lines.ts';
import type { LegendEntry } from './tree.ts';

const FORMS = 'Write "key = name", "key = name or name" or "key = name and name".';

export function readLegend(line: Line, entries: LegendEntry[], report: Report): void {
  const [key, equals, ...rest] = wordsOf(line, /=|[^\s=]+/g);
  if (equals?.text !== '=' || rest.length === 0 || rest[0].text === '=') {
    report.error(
      equals ?? key,
      `This line does not say what ${quote(key.spelling)} stands for. ${FORMS}`,
      WITHOUT_LINE,
    );
    return;
  }
  const entry: LegendEntry = { key, joiner: undefined, members: [rest[0]] };
  entries.push(entry);
  for (let index = 1; index < rest.length; index += 2) {
    const joiner = { ...rest[index], text: rest[index].text.toLowerCase() };
    if (joiner.text !== 'and' && joiner.text !== 'or') {
      report.error(
        joiner,
        `"and" or "or" belongs where ${quote(joiner.spelling)} is. ${FORMS}`,
        'without the rest of this line',
      );
      return;
    }
    if (index + 1 === rest.length) {
      report.error(joiner, `The line ends with "${joiner.text}". Add a name after it, or remove it.`, WITHOUT_WORD);
      return;
    }
    if (entry.joiner && entry.joiner !== joiner.text) {
      report.error(
        joiner,
        'One definition cannot have both "and" and "or". Use only one of them.',
        'with the first of the two words throughout',
      );
    }
    entry.joiner ??= joiner.text;
    entry.members.push(rest[index + 1]);
  }
}
