// Compiles, solves and plays the unsaved source away from the page's thread, so that no rule can hold up typing.
import type { Solution } from '../../../../core/bots/hints.ts';
import { AUTHORITY } from '../../../../core/rules.ts';
import { generate } from '../../compiler/generate/code.ts';
import { evaluate } from '../../compiler/generate/script.ts';
import { understand } from '../../compiler/understand.ts';
import type { Move } from '../../rules/state.ts';
import {
  GLANCE_SECONDS,
  type Judging,
  needsSearch,
  type Reply,
  type Request,
  type Source,
  USUAL_SECONDS,
} from './messages.ts';
import { Playthrough } from './playthrough.ts';
import { fingerprints, judge, mapEntries, rulesOf } from './verdicts.ts';

/** The pace at which a solution is shown. */
const STEP_MS = 220;

const reply = (message: Reply): void => postMessage(message);

function judgeLevels({ text, options }: Source, { known, first, seconds }: Judging): void {
  const { diagnostics, game } = understand(text, options);
  const prints = game && fingerprints(game);
  reply({ diagnostics, prints });
  if (!game || !prints) return;
  const rules = rulesOf(evaluate(generate(game), game.catalogue));
  const entries = mapEntries(game.catalogue);
  const verdicts = new Map(known);
  const levels = [first, ...entries.keys()].filter((level) => level < entries.length);
  const searches = [
    ...levels.map((level) => [level, GLANCE_SECONDS]),
    ...levels.map((level) => [level, level === first ? seconds : USUAL_SECONDS]),
  ];
  for (const [level, budget] of searches) {
    const print = prints[level];
    const earlier = verdicts.get(print);
    if (!needsSearch(earlier, budget)) continue;
    const found = judge(rules, entries[level], budget);
    const verdict = found.kind === 'unknown' && earlier ? { ...earlier, seconds: budget } : found;
    verdicts.set(print, verdict);
    reply({ print, verdict });
  }
}

let playthrough: Playthrough | undefined;
let timer: ReturnType<typeof setTimeout> | undefined;
let awaited: string | number | undefined;

/** Shows the board, and waits for the next move of a solution, or else for the game's own next turn. */
function carryOn(play: Playthrough, [step, ...rest]: Solution<Move> = []): void {
  reply({ sight: play.sight });
  const { deadline } = play;
  // A key must not put off the next tick.
  if (!step && deadline && deadline.id === awaited) return;
  clearTimeout(timer);
  awaited = step ? undefined : deadline?.id;
  const next = step ?? (deadline && { move: deadline.move, seat: AUTHORITY });
  if (!next) return;
  const playNext = (): void => {
    awaited = undefined;
    play.play(next.move, next.seat);
    carryOn(play, rest);
  };
  timer = setTimeout(playNext, next.seat === AUTHORITY ? deadline?.ms : STEP_MS);
}

export default function take(data: Request): void {
  if ('judge' in data) {
    judgeLevels(data, data.judge);
    return;
  }
  if ('input' in data) playthrough?.play(data.input);
  else {
    const { game } = understand(data.text, data.options);
    playthrough = game && new Playthrough(game, data.open.level);
    playthrough?.replay(data.open.inputs);
  }
  if (playthrough) carryOn(playthrough, 'open' in data ? data.open.solution : []);
}
