// The code that says whether a level is won.
import type { ObjectSet, WinCondition } from '../ir.ts';
import type { Symbols } from './symbols.ts';
import { block, sourceComment, typed } from './text.ts';

const predicate = (name: string, body: string[], board = 'board'): string[] =>
  block(`function ${name}(${board}${typed('Board')})${typed('boolean')}`, body);

/** Paragraphs of code, of which the last declares `isWon`. */
export function winCode(conditions: WinCondition[], symbols: Symbols): string[][] {
  // `all X` holds whatever the board is like.
  const tested = conditions.filter(({ quantifier, places }) => quantifier !== 'all' || places.length > 0);
  const calls = tested.map(({ line }) => `condition${line}(board)`);
  const verdict = calls.length > 0 ? calls.join(' && ') : `${conditions.length > 0}`;
  return [
    ...tested.map((condition) => [
      sourceComment(condition.line, condition.source),
      ...predicate(`condition${condition.line}`, conditionBody(condition, symbols)),
    ]),
    predicate('isWon', [`return ${verdict};`], calls.length > 0 ? 'board' : '_board'),
  ];
}

function conditionBody({ quantifier, subjects, places }: WinCondition, symbols: Symbols): string[] {
  const lead = symbols.ofSet(subjects[0]);
  const isSought = quantifier === 'some';
  if (subjects.length + places.length === 1) return [`return board.present[${lead}] ${isSought ? '!==' : '==='} 0;`];
  const meeting = (sets: ObjectSet[]) => sets.map((set) => `board.word(${symbols.ofSet(set)}, at)`).join(' & ');
  const outside = places.length > 1 ? `~(${meeting(places)})` : `~${meeting(places)}`;
  const cells = quantifier === 'all' ? `${meeting(subjects)} & ${outside}` : meeting([...subjects, ...places]);
  return [
    ...block(`for (let at = board.first(${lead}); at >= 0; at = board.next(${lead}, at))`, [
      `if ((${cells}) !== 0) return ${isSought};`,
    ]),
    `return ${!isSought};`,
  ];
}
