// The tutorial. Each lesson waits for its moment, and is shown once in a lifetime.
import { holds } from '../../../core/effects/condition.ts';
import { countOf } from '../../../core/effects/venue.ts';
import type { Lesson } from './book.ts';
import { factsOf, hasArrived, type Journey } from './context.ts';

/** The lesson to show now. News comes first. */
export function lessonNow(journey: Journey): Lesson | undefined {
  const { step, match, ledger, news } = journey.state;
  if (news.length > 0 && step.type !== 'board') return undefined;
  const moment = step.type === 'board' && match?.stuck ? 'stuck' : step.type;
  const level = step.type === 'briefing' ? step.level : match?.briefing.level;
  return journey.book.lessons.find(
    ({ id, when, levels, system, if: condition }) =>
      when === moment &&
      (!levels || levels.some((each) => each === level)) &&
      countOf(ledger, `learnt.${id}`) === 0 &&
      (!system || hasArrived(journey, system)) &&
      holds(condition, factsOf(journey)),
  );
}
