// Proposes match levels: an outline, a few of the game's mechanics laid on it in patterns, and goals to suit.
import { type Commission, type Generator, mechanicsAt, type Proposal } from '../../../../content/generator.ts';
import { clamp } from '../../../../core/numbers.ts';
import type { Content } from '../../view/content.ts';
import { levels } from '../levels.ts';
import { Design } from './design.ts';
import { COLLECT, FAMILIES, floorOf, type Mechanic, mechanicsOf } from './mechanics.ts';
import { drawOutline } from './shapes.ts';

/** Fewer moves are over before a plan can form, and more outlast a player's patience. */
const MOVES = { from: 14, to: 32, start: 22 };
/** With fewer kinds cascades play the board by themselves, and with more there is seldom a choice of move. */
const USUAL_KINDS = 5;

/** A new mechanic has its level to itself, and comes again in the next. Later levels mix more. */
function mechanicsFor(commission: Commission<Content>, along: number): { chosen: Mechanic[]; fresh?: Mechanic } {
  const { content, random, index } = commission;
  const all = mechanicsOf(content);
  const unseen = all.filter(({ isIn }) => !content.levels.some(isIn));
  const { known, fresh } = mechanicsAt(commission, unseen);
  if (fresh) return { chosen: [fresh], fresh };
  const practised = mechanicsAt({ ...commission, index: index - 1 }, unseen).fresh;
  const others = random.shuffle([floorOf(1), ...all.filter((each) => !unseen.includes(each)), ...known]);
  const chosen = [...Map.groupBy(practised ? [practised, ...others] : others, ({ family }) => family).values()];
  return {
    chosen: chosen.map(([first]) => first).slice(0, 1 + Math.floor(1.6 * along + random.below(100) / 100 + 0.4)),
  };
}

function propose(commission: Commission<Content>): Proposal {
  const { content, random, number, index, count, effort } = commission;
  const along = index / Math.max(1, count - 1);
  const { chosen, fresh } = mechanicsFor(commission, along);
  const all = content.book.kinds;
  const size = clamp(USUAL_KINDS + Number(effort > 1.5), 0, all.length);
  const drawn = random.shuffle([...all]).slice(0, size);
  const kinds = all.filter((kind) => drawn.includes(kind));
  const outline = drawOutline(random, along);
  const design = new Design(
    outline,
    kinds,
    random,
    along,
    effort / Math.sqrt(chosen.length) / (size > USUAL_KINDS ? 1.5 : 1),
  );
  for (const family of FAMILIES) {
    const isGoalOnly = family === 'floor' || family === 'count';
    for (const mechanic of chosen.filter((each) => each.family === family)) {
      if (!isGoalOnly || design.hasRoomForGoal) mechanic.lay(design);
    }
  }
  if (design.goalCount === 0) random.pick([floorOf(1), floorOf(1), COLLECT]).lay(design);
  const byMoves = content.levels.every(({ starsByMoves }) => starsByMoves);
  return {
    dial: MOVES,
    limitsMoves: true,
    introduces: fresh?.name,
    text: (moves, stars = [1, 2]) =>
      design.text(`Level ${number}`, moves, byMoves ? stars.map((star, at) => Math.min(star, moves - 2 + at)) : stars),
  };
}

export const generator: Generator<Content> = { kind: levels, curve: { percent: [80, 100], last: [35, 55] }, propose };
