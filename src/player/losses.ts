// The shell's actions that would put an end to a game in progress, each with the question that comes first.
import { own, sameData } from '../core/data.ts';
import { type Phrase, phrase } from '../core/phrase.ts';
import type { Action } from '../stage/engine/input.ts';
import { leaveBoard } from './open-board.ts';
import { levelsOf, modeOf } from './progress.ts';
import type { Question } from './question.ts';
import { profileToSave, resumeTable } from './saves/boards.ts';
import { parseCode } from './saves/code.ts';
import { mergeArrival } from './saves/merge.ts';
import { newProfile, type Profile, playedIn, type SavedBoard, slotOf } from './saves/profile.ts';
import type { Actions, AppState } from './state.ts';
import { isKept, type World, withQuestion, withToast } from './world.ts';

/** What goes with a saved board. */
function lossesOf(world: World, board: SavedBoard): Phrase[] {
  const { level, daily } = board.choice;
  const mode = modeOf(world.tabletop, board.choice);
  if (daily) return [phrase('question.daily', { date: daily })];
  const table = mode?.holdings && resumeTable(world, board);
  if (table && mode.holdings) return mode.holdings(table.state);
  const name = levelsOf(world.tabletop).find(({ id }) => id === level)?.name ?? 'game.title';
  return [phrase('question.board', { name: typeof name === 'string' ? phrase(name) : name })];
}

/** The question before a slot's board makes way for a new one. There is none if nothing would be lost. */
export function beforeStartingOver(world: World, state: AppState, wish: Actions['startOver']): Question | undefined {
  const { slot, title, actions } = wish;
  const board = playedIn(profileToSave(state), slot);
  if (!board) return undefined;
  const isCounted = world.tabletop.statistics && actions.some(({ name }) => name === 'deal');
  const text = isCounted ? 'question.counts' : 'question.ends';
  return { title, text, losses: lossesOf(world, board), no: 'saves.keep', actions };
}

/** The question before a control's or a key's `restart` or `deal`, unless Undo would take back what it has `done`. */
export function beforeReplacing(world: World, state: AppState, done: AppState, action: Action): Question | undefined {
  const { play, sheets, seeds } = state;
  if (!/^(restart|deal)$/.test(action.name) || sheets.length > 0 || !isKept(play) || !isKept(done.play))
    return undefined;
  const { table, seat } = done.play;
  const isChanged = table !== play.table && !table.rules.isAlike?.(table.state, play.table.state);
  // Undo may be refused just after a restart only because the level opens with a message.
  const canUndo = () => table.undo(seat).ok || (table.hasLogOf(play.table) && play.table.undo(seat).ok);
  const isLost = done.seeds !== seeds || (action.name === 'restart' && isChanged && !canUndo());
  const wish = { slot: slotOf(play.choice), title: `menu.${action.name}`, actions: [action] };
  return isLost ? beforeStartingOver(world, state, wish) : undefined;
}

/** The boards of a profile that others would take the place of. */
function displacedBy(profile: Profile, boards: Profile['boards']): Profile['boards'] {
  const displaced: Record<string, SavedBoard> = {};
  for (const slot of Object.keys(boards)) {
    const board = playedIn(profile, slot);
    if (board && !sameData(board.snapshot, own(boards, slot)?.snapshot)) displaced[slot] = board;
  }
  return displaced;
}

const allLossesOf = (world: World, boards: Profile['boards']): Phrase[] =>
  Object.keys(boards).reduce<Phrase[]>((all, slot) => all.concat(lossesOf(world, boards[slot])), []);

/** Adds a code's progress. Unless it `isAgreed`, it first asks about the boards that would be replaced. */
export function loadCode(world: World, state: AppState, code: string, isAgreed = false): AppState {
  const reading = parseCode(code, world.data);
  if ('fault' in reading) return withToast(world, state, `saves.${reading.fault}`);
  const present = profileToSave(state);
  const displaced = displacedBy(present, reading.profile.boards);
  const losses = allLossesOf(world, displaced);
  if (losses.length > 0 && !isAgreed) {
    const actions = [{ name: 'acceptCode', payload: code }];
    const words = { title: 'question.load', text: 'question.replaces', yes: 'saves.load', no: 'saves.keep' };
    return withQuestion(state, { ...words, losses, actions });
  }
  const merged = mergeArrival(newProfile(world.data), reading.profile, present);
  const profile = losses.length > 0 ? { ...merged, replaced: { ...present.replaced, ...displaced } } : merged;
  return withToast(world, { ...leaveBoard(state, 'title'), profile }, 'saves.loaded');
}

/** Swaps the boards that a code replaced with those in their places, so that doing it again loses nothing either. */
export function bringBack(world: World, state: AppState): AppState {
  const left = leaveBoard(state, 'title');
  const { boards, recent, replaced = {} } = left.profile;
  const slots = Object.keys(replaced);
  const profile = {
    ...left.profile,
    boards: { ...boards, ...replaced },
    replaced: displacedBy(left.profile, replaced),
    recent: slots.concat(recent.filter((slot) => !slots.includes(slot))),
  };
  return withToast(world, { ...left, profile }, 'saves.broughtBack');
}
