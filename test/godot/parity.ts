// Plays seeded games by the TypeScript rules, has the port play the same moves, and finds the first difference.

import { isRecord } from '../../src/core/data.ts';
import { Random } from '../../src/core/random.ts';
import { refusal } from '../../src/core/rules.ts';
import { Table } from '../../src/core/table.ts';
import { listSwaps } from '../../src/kits/match/rules/listing.ts';
import { combines } from '../../src/kits/match/rules/swaps.ts';
import { hashOfSetup } from '../../src/systems/journey/rules/boards.ts';
import { ownMoves } from '../../src/systems/journey/rules/moves.ts';
import { journeyOf } from '../../src/systems/journey/view/mode-id.ts';
import { ask, type Game } from './godot.ts';

/** A task for answer.gd, and what the TypeScript rules showed after each of its steps. */
export interface Played {
  name: string;
  task: object;
  seen: object[];
}

const plain = (value) => JSON.parse(JSON.stringify(value));

export function played(table, move) {
  const result = table.play(move);
  if (!result.ok) throw new Error(`${JSON.stringify(move)} is refused: ${result.reason}`);
  return result.table;
}

/** The swap that the kit's own bot likes best. */
export function bestSwap({ rules }, board, random: Random) {
  const turn = { seat: 0, random, listening: false, emit: () => 0 };
  const rated = listSwaps(board).map((move) => ({ move, worth: rules.rate(board, move, turn) }));
  return rated.reduce((best, each) => (each.worth > best.worth ? each : best)).move;
}

/** Any move at all, legal or not. */
function anyMove({ pieces, width, setup }, random: Random) {
  const from = random.below(pieces.length);
  if (setup.boons.length === 0 || random.chance(1, 2)) return { from, to: from + random.pick([1, width, -1, 2]) };
  return { boon: random.pick(setup.boons).id, ...(random.chance(2, 3) && { at: from }) };
}

/** Leans to pairs of specials and to boons, which chance alone would seldom play. */
function chooseOnBoard(venue, board, random: Random) {
  const swaps = listSwaps(board);
  const pairs = swaps.filter(({ from, to }) => combines(board.pieces[from], board.pieces[to]));
  if (pairs.length > 0 && random.chance(3, 4)) return random.pick(pairs);
  const uses = random.chance(1, 3) ? venue.rules.moves(board).filter(({ boon }) => boon) : [];
  const boon = random.pick([...new Set(uses.map((use) => use.boon))]);
  if (boon) return random.pick(uses.filter((use) => use.boon === boon));
  return random.chance(1, 3) ? random.pick(swaps) : bestSwap(venue, board, random);
}

export function playBoard(venue, level: string, modifiers, seed: string): Played {
  const setup = venue.setupFor(level, modifiers);
  const random = Random.seeded(`the player of ${seed}`);
  const [steps, seen] = [[], []];
  let table = Table.start(venue.rules, setup, { seed });
  for (let move; ; table = played(table, move)) {
    const board = table.state;
    const tried = anyMove(board, random);
    const { nextEvent: _, ...snapshot } = table.snapshot();
    const outcome = table.outcome() ?? null;
    const reason = refusal(venue.rules, board, tried, 0) ?? null;
    steps.push({ move, tried });
    seen.push({ ...snapshot, outcome, events: table.events, refusal: reason, swaps: listSwaps(board) });
    if (outcome) break;
    move = chooseOnBoard(venue, board, random);
  }
  seen[0].setup = hashOfSetup(setup);
  return { name: seed, task: { task: 'board', level, modifiers, seed, steps }, seen: plain(seen) };
}

const isPorted = ({ type }) => type !== 'wear' && type !== 'buyLook';

function chooseOnJourney({ tabletop }: Game, state, moves, random: Random) {
  if (state.match?.isLastChance) {
    const rescues = tabletop.venue.rescues(state.match.board).map(({ move }) => ({ type: 'board', move }));
    return random.pick(rescues);
  }
  if (state.step.type === 'board' && !random.chance(1, 150)) {
    return { type: 'board', move: chooseOnBoard(tabletop.venue, state.match.board, random) };
  }
  const onwards = moves.filter(({ type }) => type === 'go');
  if (onwards.length > 0 && random.chance(1, 2)) {
    return onwards.findLast(({ to }) => !state.stops[to]?.wins) ?? { type: 'finish' };
  }
  const type = random.pick([...new Set(moves.map(({ type }) => type))].filter((each) => each !== 'finish'));
  return random.pick(moves.filter((move) => move.type === type));
}

/** Now and then the port saves the journey and takes it up again, which must change nothing. */
export function playJourney(game: Game, setup, seed: string, mostMoves: number): Played & { table } {
  const random = Random.seeded(`the player of ${seed}`);
  const [steps, seen] = [[], []];
  let table = Table.start(journeyOf(game.tabletop).rules, setup, { seed });
  for (let move; ; table = played(table, move)) {
    const moves = ownMoves({ book: game.data.journey, state: table.state }).filter(isPorted);
    steps.push({ move, reloads: move !== undefined && random.chance(1, 10) });
    seen.push({ ...table.snapshot(), events: table.events, moves });
    if (table.outcome() || steps.length > mostMoves) break;
    move = chooseOnJourney(game, table.state, moves, random);
  }
  return { name: seed, task: { task: 'journey', setup, seed, steps }, seen: plain(seen), table };
}

function differenceIn(web, port, path: string): string | undefined {
  if ((Array.isArray(web) && Array.isArray(port)) || (isRecord(web) && isRecord(port))) {
    for (const key of new Set([...Object.keys(web), ...Object.keys(port)])) {
      const found = differenceIn(web[key], port[key], Array.isArray(web) ? `${path}[${key}]` : `${path}.${key}`);
      if (found) return found;
    }
    return undefined;
  }
  const shown = (value) => JSON.stringify(value)?.slice(0, 200) ?? 'missing';
  return web === port ? undefined : `${path.slice(1)} is ${shown(web)} in TypeScript and ${shown(port)} in Godot`;
}

/** In words, or nothing if the port agrees after every move of every game. */
export async function firstDifference(project: string, games: Played[]): Promise<string | undefined> {
  const answers = await ask(
    project,
    games.map(({ task }) => task),
  );
  for (const [index, { name, task, seen }] of games.entries()) {
    for (const [step, web] of seen.entries()) {
      const port = answers[index][step];
      const found = port ? differenceIn(web, port, '') : 'Godot refuses the move';
      const when = step === 0 ? 'at the start' : `after move ${step}, ${JSON.stringify(task.steps[step].move)}`;
      if (found) return `In "${name}", ${when}: ${found}.`;
    }
  }
  return undefined;
}
