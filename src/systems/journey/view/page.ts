// The module that goes into the page of a game with a journey: it wraps the kit's tabletop in the journey's.
import type { GameData } from '../../../player/game-data.ts';
import type { Hooks } from '../../../player/system.ts';
import type { AnyTabletop, Poses, Readings } from '../../../player/tabletop.ts';
import type { Book } from '../rules/book.ts';
import { readBoard } from '../rules/hooks.ts';
import { adopt } from '../rules/outset.ts';
import { journeyRules } from '../rules/rules.ts';
import type { Seen, Setup, State } from '../rules/state.ts';
import { poses, readings } from '../rules/surface.ts';
import { journeyBoard } from './board.tsx';
import { ambienceOf, dressOf } from './dress.ts';
import { journeyHelp } from './help.ts';

function matchOf<Match>({ match }: { match?: Match }): Match {
  if (!match) throw new Error('No board is in play on this journey.');
  return match;
}

export default (data: GameData): Hooks => ({ tabletop: (tabletop) => addJourney(tabletop, data) });

function addJourney(kit: AnyTabletop, data: GameData): AnyTabletop {
  const book = data.journey as Book;
  const { venue } = kit;
  if (!venue) throw new Error('This kit cannot have a journey.');

  // The kit's poses and readings reach the board in play.
  const allPoses: Poses<State> = { ...poses };
  const allReadings: Readings<State> = { ...readings };
  for (const name of Object.keys(kit.poses ?? {})) {
    allPoses[name] = (state, ...values) => {
      kit.poses?.[name](matchOf(state).board, ...values);
      readBoard({ venue }, matchOf(state));
    };
  }
  for (const name of Object.keys(kit.readings ?? {})) {
    allReadings[name] = (state, ...values) => kit.readings?.[name](matchOf(state).board, ...values);
  }

  const tabletop = {
    rules: journeyRules(book, venue),
    board: journeyBoard(book, kit),
    setupFor: ({ options, screen, ledger = {}, daily }): Setup => ({ options, screen, ledger, daily }),
    poses: allPoses,
    readings: allReadings,
  } as AnyTabletop;

  return {
    ...kit,
    journey: {
      tabletop,
      freePlay: book.freePlay,
      daily: book.map.shape === 'run' && book.map.daily,
      ledgerOf: (state) => (state as State).ledger,
      bringUpToDate: (state, { ledger = {}, screen }) => adopt(book, state as State, { ledger, screen }),
      dress: (ledger, view) => dressOf(book, ledger, view as Seen | undefined),
      ambience: (view) => ambienceOf(book, view as Seen),
      help: (ledger) => journeyHelp(book, kit, ledger),
    },
  };
}
