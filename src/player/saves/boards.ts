// How boards get into the profile and out again: in progress as a saved board, and finished as a record.

import { copyData, hashText, sameData } from '../../core/data.ts';
import { LOG_VERSION } from '../../core/log.ts';
import { AUTHORITY } from '../../core/rules.ts';
import { type AnyTable, Table } from '../../core/table.ts';
import { firstUi } from '../opening.ts';
import { dayOf, isWonByPerson, modeOf, recordOf, tabletopFor } from '../progress.ts';
import type { AppState } from '../state.ts';
import { movesMade, withStatistics } from '../statistics.ts';
import type { Choice } from '../tabletop.ts';
import { isKept, type LocalPlay, type Playing, tableOf, type World, withPlay } from '../world.ts';
import { isMode, type Profile, type SavedBoard, slotOf, withoutUndo } from './profile.ts';

/** Past this many, the older boards lose their undo, and those that were only looked at are dropped. */
const MOST_BOARDS = 12;
/** A log longer than this is taken to have been played, with no need to read it. */
const MOST_UNTOUCHED = 200;

/** A board's setup, with the hash of all that it is played on. */
export function setUp({ data, tabletop }: World, choice: Choice): { setup: unknown; content: string } {
  const setup = tabletopFor(tabletop, choice).setupFor(choice);
  const playedOn = modeOf(tabletop, choice)?.contentFor(choice) ?? setup;
  return { setup, content: hashText(data.code + JSON.stringify(playedOn)) };
}

/** The table of a saved board, or nothing if the content has changed under it or the rules cannot read it. */
export function resumeTable(world: World, { choice, seed, snapshot, from, entries, ...saved }: SavedBoard) {
  try {
    const { setup, content } = setUp(world, choice);
    // A mode outlives changes to its content, and starts only its own board again.
    if (content !== saved.content && !isMode(choice.level)) return undefined;
    const log = { version: LOG_VERSION, content, setup, seed, from, entries: entries.slice() };
    const { rules, board } = tabletopFor(world.tabletop, choice);
    const table: AnyTable = Table.resume(rules, { snapshot, log });
    // A damaged snapshot shows itself here, rather than in the middle of a frame.
    board.scene(table.view(0), { ...choice.screen, pixelRatio: 1 }, firstUi(world, { table, choice, seat: 0 }, true));
    return table.outcome() ? undefined : table;
  } catch {
    return undefined;
  }
}

function withBoard(profile: Profile, slot: string, board: SavedBoard | undefined): Profile {
  const others = profile.recent.filter((other) => other !== slot && other in profile.boards);
  const boards: Record<string, SavedBoard> = {};
  others.forEach((other, index) => {
    const kept = profile.boards[other];
    if (index + 1 < MOST_BOARDS || isMode(other)) boards[other] = kept;
    else if (!kept.isUntouched) boards[other] = withoutUndo(kept);
  });
  const recent = [slot].concat(others.filter((other) => other in boards));
  if (board) boards[slot] = board;
  return { ...profile, boards, recent };
}

/** Whether a person has moved on a board. Bots and deadlines do not count. */
export function isTouched(play: LocalPlay): boolean {
  const { tabletop, table, choice } = play;
  if (table.length > MOST_UNTOUCHED) return true;
  const { from, entries } = table.log();
  const bots = tabletop.bots?.(choice) ?? [];
  const hasMoved = entries.some(({ seat }) => seat !== AUTHORITY && !bots.includes(seat));
  return from !== undefined || (hasMoved && movesMade({ play }) !== 0);
}

function savedBoard(play: LocalPlay): SavedBoard {
  const { snapshot, log } = play.table.save();
  const { content, seed, from, entries } = log;
  return {
    choice: play.choice,
    content,
    seed,
    snapshot,
    from,
    entries,
    ...(!isTouched(play) && { isUntouched: true }),
  };
}

/** The profile with the open board in it, as it would be saved now. */
export const profileToSave = ({ profile, play }: AppState): Profile =>
  isKept(play) && !play.table.outcome() ? withBoard(profile, slotOf(play.choice), savedBoard(play)) : profile;

function recordLedger({ tabletop }: World, state: Playing): Playing {
  const ledger = modeOf(tabletop, state.play.choice)?.ledgerOf(tableOf(state.play).state);
  return ledger && !sameData(ledger, state.profile.ledger)
    ? { ...state, profile: { ...state.profile, ledger } }
    : state;
}

/** Puts whatever has been earned into the profile at once, so that it is saved before any of it is shown. */
export const recordProgress = (world: World, state: Playing): Playing =>
  isKept(state.play) ? recordOutcome(recordLedger(world, state)) : state;

function recordOutcome(state: Playing): Playing {
  const { tabletop, table, choice, recorded } = state.play;
  const outcome = table.outcome();
  if (!outcome || recorded) return state;
  const isWon = isWonByPerson(tabletop, choice, outcome);
  const isDrawn = outcome.winners.length === 0 && table.seats > 1;
  const old = recordOf(state.profile, choice);
  const record = {
    ...withStatistics(state, old, isWon),
    wins: old.wins + Number(isWon),
    losses: old.losses + Number(!isWon && !isDrawn),
    stars: Math.max(old.stars, isWon ? (outcome.stars ?? 0) : 0),
    best: Math.max(old.best, isWon ? (outcome.score ?? 0) : 0),
  };
  const fields = copyData(state.profile.fields);
  tabletop.record?.(fields, outcome, tableOf(state.play).state);
  const { days, levels } = state.profile;
  const records = choice.daily
    ? { days: { ...days, [dayOf(choice)]: record } }
    : { levels: { ...levels, [choice.level]: record } };
  const profile = withBoard({ ...state.profile, ...records, fields }, slotOf(choice), undefined);
  return withPlay({ ...state, profile }, { recorded: true });
}
