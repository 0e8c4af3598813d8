// Reads WINCONDITIONS. A condition that cannot be understood is dropped.
import { quote } from '../../../../content/names.ts';
import { FOUND_TWICE, type Report } from '../diagnostic.ts';
import type { ObjectSet, WinCondition } from '../ir.ts';
import type { Word } from '../syntax/tree.ts';
import type { Names } from './names.ts';
import { setsOf } from './sets.ts';

const FORMS = 'Write a condition such as "no Gem" or "all Target on Crate".';

export function readWinConditions(lines: Word[][], names: Names, report: Report): WinCondition[] {
  return lines.flatMap((words) => readCondition(words, names, report) ?? []);
}

function readCondition(words: Word[], names: Names, report: Report): WinCondition | undefined {
  const [first, subject, on, place, extra] = words;
  const quantifier = first.text.toLowerCase().replace(/^any$/, 'some');
  const find = (word: Word): ObjectSet[] | undefined => {
    const name = names.last(word.text);
    if (!name) names.reportUnknown(word, 'without this condition', FOUND_TWICE);
    return name?.members.length ? setsOf(name, names) : undefined;
  };
  if (quantifier !== 'all' && quantifier !== 'some' && quantifier !== 'no') {
    report.error(
      first,
      `A win condition starts with "all", "some", "any" or "no", not ${quote(first.spelling)}.`,
      'without this condition',
    );
  } else if (on && on.text.toLowerCase() !== 'on') {
    report.error(on, `"on" belongs where ${quote(on.spelling)} is. ${FORMS}`, 'without this condition');
  } else if (!subject || (on && !place)) {
    report.error(on ?? first, `A name is missing from this win condition. ${FORMS}`, 'without this condition');
  } else {
    if (extra)
      report.error(
        extra,
        `This win condition goes on too long. Remove ${quote(extra.spelling)}.`,
        'without the rest of this line',
      );
    const subjects = find(subject);
    const places = place ? find(place) : [];
    const source = words.map(({ spelling }) => spelling).join(' ');
    if (subjects && places) return { line: first.line, source, quantifier, subjects, places };
  }
  return undefined;
}
