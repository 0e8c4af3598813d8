// What happens on an open board as time passes: beats play, deadlines fall, bots move and the result comes up.

import { botInTurn, countdownFor, referee } from '../core/referee.ts';
import { AUTHORITY, type Outcome } from '../core/rules.ts';
import type { AnyTable } from '../core/table.ts';
import { advanceStage, currentBeat, isStill } from '../stage/stage.ts';
import { react, readGesture, releaseWaiting } from './gestures.ts';
import { handOver } from './handover.ts';
import { easeScale } from './making-way.ts';
import { choiceFor, leaveBoard, openBoard, startBoard } from './open-board.ts';
import { isWonByPerson, levelAfter } from './progress.ts';
import { watchOn } from './replay.ts';
import { playedIn } from './saves/profile.ts';
import { peopleAt } from './seats.ts';
import { momentOf } from './stage-updates.ts';
import type { AppState } from './state.ts';
import { isLocal, type Playing, tableOf, type World, withCues, withPlay } from './world.ts';

/** How long the board is still before a bot moves or the result comes up, so that the eye can follow. */
const PAUSE_MS = 400;
/** How much faster beats play when the player asks for less motion. */
const CALM_SPEED = 2.5;

function playBeats(world: World, state: Playing, ms: number): Playing {
  if (isStill(state.play.stage)) return state;
  const { stage, cues } = advanceStage(state.play.stage, state.settings.motion === 'less' ? ms * CALM_SPEED : ms);
  return withCues(withPlay(state, { stage, activeAt: world.now() }), cues);
}

/**
 * Bots move once the board has settled. Among several seats, deadlines run only for a person who is alone with bots,
 * and only once that person has seen what happened.
 */
function callReferee(world: World, state: Playing, table: AnyTable, ms: number, isSettled: boolean): Playing {
  const { choice, stage, deadline } = state.play;
  const bots = state.play.tabletop.bots?.(choice) ?? [];
  const isTimed = table.seats === 1 || (peopleAt(world, table, choice).length <= 1 && !currentBeat(stage));
  const thinker = isSettled ? state.play.tabletop.thinker?.(choice) : undefined;
  const interval = { ms: isTimed ? ms : undefined, bots, thinker, slices: Number(isSettled) };
  const { countdown, ply } = referee(table, deadline, interval);
  const timed = countdown === deadline ? state : withPlay(state, { deadline: countdown });
  if (!ply) return isSettled && botInTurn(table, bots) === undefined ? handOver(world, timed) : timed;
  const played = react(world, timed, { move: ply.move }, ply.seat);
  return ply.seat === AUTHORITY ? withPlay(played, { deadline: countdownFor(tableOf(played.play)) }) : played;
}

function conclude(world: World, state: Playing, outcome: Outcome): AppState {
  const { tabletop } = state.play;
  // A mode has shown its own ending.
  if (tabletop !== world.tabletop) return leaveBoard(state, 'title');
  const isWon = isWonByPerson(tabletop, state.play.choice, outcome);
  const next = levelAfter(tabletop, state.play.choice);
  if (isWon && next && tabletop.runsOn && !state.play.remote) {
    const open = playedIn(state.profile, next.id) ? openBoard : startBoard;
    return open(world, state, choiceFor(world, state, next.id));
  }
  const ended: AppState = { ...state, sheets: ['result'], toast: undefined };
  return isWon && !next && tabletop.inOrder ? withCues(ended, [{ sound: 'end' }]) : ended;
}

export function passTime(world: World, before: Playing, ms: number, isDown: (action: string) => boolean): AppState {
  if (before.play.handover) return before;
  let state = playBeats(world, easeScale(before, ms), ms);
  if (state.play.watching) return watchOn(world, state);
  // An open sheet pauses the game, though what is in the air still lands.
  if (state.sheets.length > 0) return state;
  state = releaseWaiting(world, state);
  const { board } = state.play.tabletop;
  const isListening = (board.duringBeat ?? 'act') === 'act' || !currentBeat(state.play.stage);
  if (isListening) state = readGesture(world, state, { type: 'tick', isDown });
  const moment = momentOf(world, state);
  if (board.holds?.(moment)) return state;
  const isSettled = isStill(state.play.stage) && moment.idle >= PAUSE_MS;
  const isResultClosed = state.play.resultClosedAt === state.play.activeAt;
  if (moment.outcome) return isSettled && !isResultClosed ? conclude(world, state, moment.outcome) : state;
  const { table } = state.play;
  return isLocal(table) ? callReferee(world, state, table, ms, isSettled) : state;
}
