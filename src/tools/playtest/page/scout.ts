// Finds the screens of the shell and of single boards. Those that only play leads to are reached by playing.

import { greedyBot } from '../../../core/bots/greedy.ts';
import { randomBot } from '../../../core/bots/random.ts';
import { Random } from '../../../core/random.ts';
import type { AnyTable } from '../../../core/table.ts';
import { act } from '../../../player/actions.ts';
import { choiceFor, leaveBoard, startBoard } from '../../../player/open-board.ts';
import { helpOf, isWonByPerson, levelsOf, mainModeOf } from '../../../player/progress.ts';
import { recordProgress } from '../../../player/saves/boards.ts';
import { isPassedRound } from '../../../player/seats.ts';
import { momentOf, showStill } from '../../../player/stage-updates.ts';
import type { SheetName } from '../../../player/state.ts';
import { type Playing, tableOf, withPlay, withToast } from '../../../player/world.ts';
import { playOut } from '../../driver/autoplay.ts';
import type { Atlas } from './atlas.ts';

const SHEETS: SheetName[] = ['settings', 'saves', 'erase', 'playLog', 'credits'];
const MOST_MOVES = 400;
/** Of more levels than this, an even spread is visited. */
const MOST_LEVELS = 40;

export function open({ world, home }: Atlas, level: string, options = {}): Playing {
  const choice = choiceFor(world, { ...home, profile: { ...home.profile, options } }, level);
  return showStill(startBoard(world, home, choice, 'scout'), { handover: false });
}

function scoutShell(atlas: Atlas): void {
  const { world, home } = atlas;
  const { tabletop: game } = world;
  atlas.add('title', () => home);
  const hasList = mainModeOf(game)?.freePlay ?? levelsOf(game).length > 1;
  if (hasList) atlas.add('levels', () => ({ ...home, screen: 'levels' }));
  for (const sheet of helpOf(game, home.profile) ? SHEETS.concat('help') : SHEETS) {
    atlas.add(sheet.replace(/[A-Z]/g, '-$&').toLowerCase(), () => ({ ...home, sheets: [sheet] }));
  }
  if (!hasList && game.options?.length) atlas.add('options', () => ({ ...home, sheets: ['options'] }));
  const question = { title: 'title.newGame', text: 'question.ends', losses: ['game.title'], actions: [] };
  atlas.add('question', () => act(world, home, { name: 'ask', payload: question }));
  atlas.add('trouble', () => ({ ...home, trouble: 'unreadable' }));
}

/** The table as if the first seat had won there, for a puzzle that no bot solves by chance. */
const asIfWon = (table: AnyTable): AnyTable => Object.create(table, { outcome: { value: () => ({ winners: [0] }) } });

/** One game in which the player tries and the others do not, and one the other way about. */
function scoutPlay(atlas: Atlas, opened: Playing): void {
  const { world } = atlas;
  const [table, { choice }] = [tableOf(opened.play), opened.play];
  const others = Array.from({ length: table.seats - 1 }, (_, index) => index + 1);
  const result = (end: AnyTable) => ({
    ...recordProgress(world, atlas.seated(opened, end)),
    sheets: ['result' as const],
  });
  for (const careless of [others, [0]]) {
    const botAt = (seat: number) => (careless.includes(seat) ? randomBot : greedyBot);
    const tables = Array.from(playOut(table, MOST_MOVES, Random.seeded(`${table.seed} ${careless}`), botAt));
    const last = tables[tables.length - 1];
    const outcome = last.outcome();
    if (tables.length > 2) atlas.add('board-midway', () => atlas.seated(opened, tables[(tables.length - 1) >> 1]));
    const left = () => leaveBoard(atlas.seated(opened, tables[(tables.length - 1) >> 1]), 'title');
    if (tables.length > 2) atlas.add('title-begun', left, { isVariant: true });
    if (outcome)
      atlas.add(`result-${isWonByPerson(world.tabletop, choice, outcome) ? 'won' : 'lost'}`, () => result(last));
    const stuck = atlas.seated(opened, last);
    if (!outcome && world.tabletop.board.warning?.(momentOf(world, stuck))) atlas.add('warning', () => stuck);
  }
  // A game's own result screen may assume a real ending, so only the standard one is shown with a pretended win.
  if (!world.tabletop.result) atlas.add('result-won', () => result(asIfWon(table)));
}

/** Looks for an option that seats several people at one device, since only then is there a screen for passing it. */
function scoutHandover(atlas: Atlas, level: string): void {
  for (const { id, values } of atlas.world.tabletop.options ?? []) {
    for (const value of values) {
      const opened = open(atlas, level, { [id]: value.id });
      const { table, choice } = opened.play;
      if (isPassedRound(atlas.world, table, choice)) atlas.add('handover', () => withPlay(opened, { handover: true }));
      else if (table.seats > 1) atlas.add(`board-${id}-${value.id}`, () => opened, { isVariant: true });
    }
  }
}

export function scoutGame(atlas: Atlas): void {
  const { world } = atlas;
  const [first, ...levels] = levelsOf(world.tabletop);
  const opened = open(atlas, first.id);
  scoutShell(atlas);
  atlas.add('board', () => opened);
  atlas.add('tray', () => opened, { press: '.controls [aria-expanded]:enabled' });
  atlas.add('menu', () => act(world, opened, { name: 'sheet', payload: 'menu' }));
  atlas.add('board-toast', () => withToast(world, opened, 'settings.eased'), { isVariant: true });
  scoutPlay(atlas, opened);
  if (tableOf(opened.play).rules.view && opened.play.table.seats > 1) scoutHandover(atlas, first.id);
  const stride = Math.ceil(levels.length / MOST_LEVELS);
  for (const { id } of levels.filter((_, index) => index % stride === 0)) {
    atlas.add(`level-${id}`, () => open(atlas, id), { isVariant: true });
  }
}
