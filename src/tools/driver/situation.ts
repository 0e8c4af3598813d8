// Brings a game to a situation and plays its scene. It runs alike in Node, for `baize check`, and on the studio's stand.

import type { Path } from '../../content/kit.ts';
import type { Call, Direction, Situation } from '../../content/situation.ts';
import { own } from '../../core/data.ts';
import type { Entry, Snapshot } from '../../core/log.ts';
import { upTo } from '../../core/numbers.ts';
import { nextPly } from '../../core/referee.ts';
import { AUTHORITY, type Seat } from '../../core/rules.ts';
import { type AnyTable, enter, Table } from '../../core/table.ts';
import { messageOf } from '../../core/thrown.ts';
import { seatAt } from '../../player/debug-surface.ts';
import { levelsOf, tabletopFor, valuesOf } from '../../player/progress.ts';
import type { AppState } from '../../player/state.ts';
import type { AnyTabletop, Choice } from '../../player/tabletop.ts';
import { type Playing, tableOf, type World } from '../../player/world.ts';
import { JOURNEY, journeyOf } from '../../systems/journey/view/mode-id.ts';
import { levelsOfJourney } from '../journey/outline.ts';
import type { Driver } from './driver.ts';
import { choiceOn } from './screens.ts';

/** Why a situation cannot be reached, with the field that is to blame. */
export class Unposable extends Error {
  constructor(
    readonly path: Path,
    message: string,
    /** A name that is unknown, and those that are known. A page has no means to find the nearest. */
    readonly unknown?: readonly [name: string, among: readonly string[]],
  ) {
    super(message);
  }
}

const quote = (text: string): string => JSON.stringify(text);

/** An entry, and the table that it leads to. */
export interface Played {
  readonly entry: Entry<unknown>;
  readonly table: AnyTable;
}

const SHARED = {
  poses: ['setGenerator', 'setRecord', 'setField'],
  readings: ['outcome', 'moves', 'view', 'rulesState', 'generator', 'targets', 'record'],
};

/** The poses or readings that a situation may name at a board. */
export const namesOf = (sort: keyof typeof SHARED, game: AnyTabletop, choice: Choice): string[] =>
  Object.keys(tabletopFor(game, choice)[sort] ?? {}).concat(SHARED[sort]);

/** Whatever the work throws is blamed on a field. */
export function blaming<Result>(path: Path, work: () => Result, cure = ''): Result {
  try {
    return work();
  } catch (thrown) {
    if (thrown instanceof Unposable) throw new Unposable(path, thrown.message, thrown.unknown);
    const why = messageOf(thrown);
    throw new Unposable(path, `${why.replace(/([^.?])$/, '$1.')}${cure}`);
  }
}

export function callOn({ world, engine }: Driver, state: Playing, sort: keyof typeof SHARED, [name, ...values]: Call) {
  const names = namesOf(sort, world.tabletop, state.play.choice);
  if (!names.includes(name)) {
    throw new Unposable([], `There is no ${sort.slice(0, -1)} ${quote(name)}.`, [name, names]);
  }
  const members = engine.debug as unknown as Record<string, (state: AppState, ...values: unknown[]) => unknown>;
  return members[name](state, ...values);
}

function levelFor({ tabletop: game, data }: World, { level, journey }: Situation): string {
  if (journey && !journeyOf(game)) throw new Unposable(['journey'], 'This game has no journey. Remove this.');
  if (journey) return JOURNEY;
  const ids = levelsOf(game).map(({ id }) => id);
  if (level === undefined) return ids[0];
  const found = ids.find((id) => id === level) ?? ids.find((id) => id.toLowerCase() === level.toLowerCase());
  // A level that only a journey plays is missing from the game's list, but the kit can still set it up.
  const unlisted = levelsOfJourney(data).find((id) => id === level);
  const chosen = found ?? ids[Number(level) - 1] ?? unlisted;
  if (chosen === undefined && levelsOf(game).some(({ isHashed }) => isHashed)) {
    throw new Unposable(
      ['level'],
      `This level has been redrawn or removed. Name one by its number, "1" to "${ids.length}".`,
    );
  }
  if (chosen === undefined) throw new Unposable(['level'], `There is no level ${quote(level)}.`, [level, ids]);
  return chosen;
}

function optionsFor(game: AnyTabletop, chosen: Situation['options'] = {}): Choice['options'] {
  const { options = [] } = game;
  for (const id of Object.keys(chosen)) {
    const values = options.find((option) => option.id === id)?.values.map((value) => value.id);
    if (values?.includes(chosen[id])) continue;
    const path = ['options', id];
    if (values) throw new Unposable(path, `${quote(id)} cannot be ${quote(chosen[id])}.`, [chosen[id], values]);
    throw new Unposable(path, `There is no option ${quote(id)}.`, [id, options.map((option) => option.id)]);
  }
  return valuesOf(options, chosen);
}

/** The state with the situation's board open and posed, before its moves. With no pose, the deal is still animating. */
export function pose(driver: Driver, before: AppState, situation: Situation, given?: Choice): Playing {
  const { world } = driver;
  const { screen = 'tall', seed = 'posed', position, poses = [], seat = 0 } = situation;
  const id = levelFor(world, situation);
  const options = optionsFor(world.tabletop, situation.options);
  const choice = given ?? choiceOn({ id, options, screen });
  let state = blaming([], () => driver.deal(choice, seed, before));
  if (position) {
    const cure = ' It may be from an older version of the game. Capture it again.';
    state = blaming(['position'], () => seatAt(world, state, tableAt(tableOf(state.play), position)) as Playing, cure);
  }
  poses.forEach((call, index) => {
    state = blaming(['poses', index], () => callOn(driver, state, 'poses', call) as Playing);
  });
  const { seats } = state.play.table;
  if (seat >= seats) throw new Unposable(['seat'], `Seats count from 0, so the last one here is ${seats - 1}.`);
  return state;
}

const tableAt = (table: AnyTable, from: Snapshot): AnyTable =>
  Table.replay(table.rules, { ...table.log(), from, earlier: undefined, entries: [] });

/** The first seat that may play this move. If none may, the seat in turn, whose refusal gives the most useful reason. */
export function seatFor(table: AnyTable, move: unknown): Seat {
  const seats = upTo(table.seats);
  const able = seats.concat(AUTHORITY).find((seat) => table.play(move, seat).ok);
  return able ?? seats.find((seat) => table.moves(seat).length > 0) ?? 0;
}

function entryFor(table: AnyTable, direction: Direction): Entry<unknown> | undefined {
  if ('bots' in direction) return nextPly(table);
  if ('undo' in direction) return { seat: direction.seat ?? 0, undo: true };
  return { seat: direction.seat ?? seatFor(table, direction.move), move: direction.move };
}

function refusalOf({ data }: World, reason: string): string {
  const line = own(data.languages[0].lines, reason);
  return `The rules refuse this (${reason}${typeof line === 'string' ? `: ${quote(line)}` : ''}).`;
}

/** Plays a scene into `played`, which keeps what came before a fault. */
export function playScene(
  world: World,
  opening: AnyTable,
  directions: readonly Direction[],
  played: Played[] = [],
): Played[] {
  let table = opening;
  directions.forEach((direction, index) => {
    blaming(['moves', index], () => {
      const count = 'bots' in direction ? direction.bots : 1;
      for (let left = count; left > 0; left--) {
        const entry = entryFor(table, direction);
        if (!entry) break;
        const after = enter(table, entry);
        if (!after.ok) throw new Error(refusalOf(world, after.reason));
        table = after.table;
        played.push({ entry, table });
      }
    });
  });
  return played;
}
