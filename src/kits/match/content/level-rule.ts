// Makes a level's file into what the rules read, with the checks that need the game's other files.
import type { Reading, Thing } from '../../../content/kit.ts';
import { counted, quote, suggest } from '../../../content/names.ts';
import { lay } from '../rules/deal.ts';
import { type LevelRule, type Rulebook, setupFor } from '../rules/level.ts';
import { findRuns, runs } from '../rules/matches.ts';
import { INERT, kindOf, MOST_KINDS, NO_KIND, SPECIALS, type Special } from '../rules/piece.ts';
import type { Task } from '../rules/setup.ts';
import { hasSwap } from '../rules/swaps.ts';
import { coverIdOf, meaningsOf, planOf } from './drawn-plan.ts';
import { FEWEST_KINDS, type Level, placeOf } from './level-schema.ts';
import type { Settings } from './settings.ts';

type Game = Reading<Settings>;

function tasksOf({ goals }: Level, covers: readonly string[]): Task[] | undefined {
  const tasks = (['break', 'bring', 'make', 'fire'] as const).flatMap((verb) =>
    Object.entries(goals[verb] ?? {}).map(([id, count]) => ({
      verb,
      of: (verb === 'make' || verb === 'fire' ? SPECIALS.indexOf(id as Special) : covers.indexOf(id)) + 1,
      count: count === 'all' ? undefined : count,
    })),
  );
  return tasks.length > 0 ? tasks : undefined;
}

export function ruleOf(book: Rulebook, settings: Settings, id: string, level: Level): LevelRule {
  const kinds = level.kinds ?? book.kinds;
  const covers = book.covers.map((cover) => cover.id);
  const plan = planOf(level, { kinds, covers });
  return {
    id,
    plan,
    kinds,
    moves: level.moves,
    stars: level.stars,
    goals: {
      floor: level.goals.floor ?? plan.floor.some((layers) => layers > 0),
      collect: Object.entries(level.goals.collect).map(([kind, count]) => ({ kind: kinds.indexOf(kind), count })),
      score: level.goals.score ?? 0,
      tasks: tasksOf(level, covers),
    },
    badges: level.badges ?? book.badges.map((badge) => badge.id),
    badgeChance: level.badgeChance ?? settings.badgeChance,
    boons: level.boons,
    hardships: level.hardships,
    homing: (level.homing ?? settings.homing) || undefined,
    starsByMoves: (level.starsFrom ?? settings.starsFrom) === 'moves' || undefined,
  };
}

/** What is wrong with a goal to break or bring something. Verbs, spawners and spreading can all add to the plan's. */
function faultOfGoal(
  book: Rulebook,
  level: Level,
  verb: string,
  id: string,
  count: number | 'all',
): string | undefined {
  const fitting = book.covers.filter(({ sort }) => (sort === 'item') === (verb === 'bring'));
  const rule = fitting.find((cover) => cover.id === id);
  const ids = fitting.map((cover) => cover.id);
  if (!rule) return verb === 'bring' ? undefined : `${quote(id)} is neither a cover nor a blocker.${suggest(id, ids)}`;
  if (verb === 'break' && rule.brokenBy.length === 0) return `Nothing can break ${quote(id)}. Give it a "brokenBy".`;
  const meanings = meaningsOf(level);
  const drawn = meanings.filter((meaning) => coverIdOf(meaning) === id).length;
  if (count === 'all')
    return drawn > 0 ? undefined : `The plan has no ${quote(id)}, so this is met already. Draw some.`;
  const effects = [...book.badges, ...book.boons, ...book.hardships].flatMap((each) => each.effects);
  const isAdded =
    (rule.spreads && drawn > 0) ||
    meanings.some(({ spawns }) => spawns && coverIdOf(spawns) === id) ||
    effects.some(({ what }) => what === id);
  if (drawn >= count || isAdded) return undefined;
  return `The plan has ${drawn} of ${quote(id)}, and nothing adds more. Ask for fewer, draw more, or add a spawner.`;
}

/** No play comes near clearing the whole board this many times over with every move. Cascades on three kinds can. */
const SWEEPS = 10;

function scoreLimitOf({ points, covers }: Rulebook, { plan, moves, kinds }: LevelRule): number {
  const sweep = plan.floor.length * (points.piece + points.cascade + points.layer) + points.special;
  const items = Math.max(0, ...covers.map((cover) => cover.points ?? 0));
  return kinds.length <= FEWEST_KINDS ? Infinity : moves * (SWEEPS * sweep + points.spareMove + items);
}

export function checkGoals({ report }: Game, book: Rulebook, thing: Thing<Level>, rule: LevelRule): void {
  const { value, at } = thing;
  for (const verb of ['break', 'bring'] as const) {
    for (const [id, count] of Object.entries(value.goals[verb] ?? {})) {
      const fault = faultOfGoal(book, value, verb, id, count);
      if (fault) report.error(at(['goals', verb, id]), fault);
    }
  }
  if (value.goals.make?.homing && !rule.homing)
    report.error(at(['goals', 'make', 'homing']), 'No match makes a homing special here. Set "homing" to true.');
  const { floor, covered, marks = [] } = rule.plan;
  const buried = covered.findIndex((cover, square) => {
    const blocker = book.covers[cover - 1];
    const isCarried = marks.some((mark) => mark.square === square && mark.conveyor);
    return floor[square] > 0 && blocker?.brokenBy.length === 0 && !blocker.canMove && !isCarried;
  });
  if (rule.goals.floor && buried >= 0)
    report.error(
      placeOf(thing, buried),
      'This blocker never breaks, so the floor under it cannot be finished. Give it none.',
    );
  const [limit, scores] = [scoreLimitOf(book, rule), rule.starsByMoves ? [] : value.stars];
  const beyond = `is far more than ${counted(value.moves, 'move')} could score here. "baize sim" shows what wins score.`;
  if (rule.goals.score > limit) report.warn(at(['goals', 'score']), `${rule.goals.score} ${beyond}`);
  else if (scores[1] > limit) report.warn(at(['stars', 1]), `${scores[1]} ${beyond}`);
  if (rule.starsByMoves && value.stars[1] >= value.moves)
    report.error(
      at(['stars', 1]),
      `These stars count moves to spare, and the level has only ${value.moves}. Ask for fewer.`,
    );
}

/** Chosen kinds must not match as they lie, and if no piece is left to chance they must allow a swap. */
export function checkChosen({ report }: Game, book: Rulebook, thing: Thing<Level>, rule: LevelRule): void {
  const chosen = (rule.plan.marks ?? []).filter(({ kind }) => kind !== undefined).map(({ square }) => square);
  if (chosen.length === 0) return;
  const state = lay(setupFor(book, rule), rule.plan);
  const dealt = state.pieces.flatMap((piece, square) =>
    kindOf(piece) === NO_KIND || chosen.includes(square) ? [] : [square],
  );
  for (const square of dealt) state.pieces[square] |= INERT;
  if (findRuns(state))
    report.error(placeOf(thing, runs.first[0]), 'These pieces match before the first move. Change the kind of one.');
  else if (dealt.length === 0 && !hasSwap(state))
    report.error(thing.at(['plan']), 'Every piece is chosen, and no swap makes a match. Change the kind of one.');
}

export function checkLimits(game: Game, book: Rulebook, thing: Thing<Level>, rule: LevelRule): void {
  const { report } = game;
  const { plan, kinds } = rule;
  const tooThick = plan.floor.findIndex((layers) => layers > book.thickest);
  if (tooThick >= 0 && plan.floor.length === plan.width * plan.height) {
    const cure = 'Use fewer, or add to "match.floor" in game.jsonc.';
    report.error(placeOf(thing, tooThick), `The floor has looks for only ${book.thickest} layers. ${cure}`);
  }
  if (kinds.length > MOST_KINDS) {
    report.error(thing.at(), `A board can have ${MOST_KINDS} kinds at most. Choose some in "kinds".`);
  } else if (kinds.length < FEWEST_KINDS && !report.failed) {
    report.error(thing.at(), `A board needs ${FEWEST_KINDS} kinds or more. Add files to content/kinds.`);
  }
}
