// Looks for the slips in a maker's own tabletop that neither the bundler nor an opening board would show.
import type { Report } from '../../content/diagnostics.ts';
import { nearest, quote } from '../../content/names.ts';
import { positionsIn } from '../../content/text.ts';
import { checkRules } from '../../core/conformance.ts';
import type { AnyTabletop } from '../../player/tabletop.ts';
import type { Code } from './bundle.ts';
import type { Running } from './run.ts';

type Members<Owner> = readonly (keyof Owner)[];

/** The optional members that matter most. One that is mistyped is simply not there: a `veiw` hides no secrets. */
const OPTIONAL = {
  rules: ['seats', 'refuse', 'view', 'tell', 'guess', 'deadline', 'restore', 'rate', 'judge', 'distance', 'invariants'],
  board: ['plan', 'follow', 'gauges', 'controls', 'warning', 'keys', 'zooms', 'duringBeat', 'mood'],
  tabletop: ['levels', 'options', 'daily', 'deals', 'help', 'bots', 'thinker', 'result', 'record', 'poses', 'readings'],
} satisfies {
  rules: Members<AnyTabletop['rules']>;
  board: Members<AnyTabletop['board']>;
  tabletop: Members<AnyTabletop>;
};

const SHORT_GAMES = { games: 2, mostMoves: 40 };

export function warnOfMistyped(tabletop: AnyTabletop, { sources }: Running<unknown>, code: Code, report: Report): void {
  const owners = { rules: tabletop.rules, board: tabletop.board, tabletop };
  for (const part of ['rules', 'board', 'tabletop'] as const) {
    const absent = OPTIONAL[part].filter((name) => !(name in owners[part]));
    for (const name of Object.keys(owners[part])) {
      const meant = /^\w+$/.test(name) && nearest(name, absent, 1);
      if (!meant) continue;
      let { place } = code;
      for (const [file, text] of sources) {
        const offset = text.search(new RegExp(`(?<![\\w.])${name}\\s*[:(,]`));
        if (offset >= 0) place = { file, ...positionsIn(text)(offset) };
      }
      report.warn(place, `Nothing reads ${quote(name)} in the ${part}. Did you mean ${quote(meant)}?`);
    }
  }
}

/** Plays a little at random, and warns of the first way in which the rules break their contract. */
export function warnOfBreach({ rules }: AnyTabletop, setup: unknown, running: Running<unknown>, report: Report): void {
  let thrown: unknown;
  const watched: typeof rules = Object.create(rules);
  watched.play = (...given) => {
    try {
      rules.play(...given);
    } catch (error) {
      thrown ??= error;
      throw error;
    }
  };
  const [fault] = checkRules(watched, setup, SHORT_GAMES);
  if (!fault) return;
  const hint = /differently|another/.test(fault.message) ? ' Take all luck from turn.random, and use no clock.' : '';
  const message = `Played at random, the rules fail at move ${fault.moves + 1}: ${fault.message.replace(/\.?$/, '.')}`;
  report.warn(running.placeOf(thrown), message + hint);
}
