// The module that goes into the page of a game with a journey: it adds the journey to the game's tabletop, as a mode.

import { h } from 'preact';
import type { GameData } from '../../../player/game-data.ts';
import type { AppState } from '../../../player/state.ts';
import type { PageHooks } from '../../../player/system.ts';
import type { AnyTabletop, Mode, Poses, Readings } from '../../../player/tabletop.ts';
import { type Book, PACE } from '../rules/book.ts';
import { poses, readings } from '../rules/debug.ts';
import { readBoard } from '../rules/hooks.ts';
import { adopt } from '../rules/outset.ts';
import { allStops } from '../rules/route.ts';
import { journeyRules } from '../rules/rules.ts';
import type { Seen, Setup, State } from '../rules/state.ts';
import { isCovered, journeyBoard } from './board.tsx';
import { boonFace } from './boons.ts';
import { botsOf } from './bots.ts';
import { ambienceOf, dressOf, exitOf } from './dress.ts';
import { withExit } from './exits.ts';
import { journeyHelp } from './help.ts';
import { holdingsOf } from './holdings.ts';
import { MAP } from './icons.ts';
import { JOURNEY } from './mode-id.ts';
import { JourneyScreen } from './screen.tsx';
import { type Now, SEE_OUTSET, SET_OUT } from './ui.ts';
import { venueOf } from './venue.ts';

function matchOf<Match>({ match }: { match?: Match }): Match {
  if (!match) throw new Error('No board is in play on this journey.');
  return match;
}

function journeyAround(kit: AnyTabletop, book: Book, data: GameData): Mode {
  const venue = venueOf(kit);
  const { map } = book;
  // Where mechanics arrive in stages, their pace is a choice too.
  const hasChoices =
    Object.keys(book.staging).length > 0 || Object.keys(book.options).some((id) => book.options[id].length > 1);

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
    board: journeyBoard(book, kit, venue),
    ...botsOf(kit, venue),
    setupFor: ({ options, screen, ledger = {}, daily, won, edition, isTryOut }): Setup => ({
      options,
      screen,
      ledger,
      daily,
      ...(edition && { edition }),
      ...(isTryOut && { isTryOut }),
      ...(map.shape === 'route' && map.countsWins && won && { won }),
    }),
    poses: allPoses,
    readings: allReadings,
  } as AnyTabletop;

  return {
    ...tabletop,
    id: JOURNEY,
    opener: 'openJourney',
    freePlay: book.freePlay,
    daily: map.shape === 'run' && map.daily,
    // The rules never read the ending, nor in their first edition `firstBoard`, so a game can gain both and keep its logs.
    contentFor: ({ edition }) => [data.content, { ...book, ending: undefined, firstBoard: edition && book.firstBoard }],
    ledgerOf: (state) => (state as State).ledger,
    levelsWon: (ledger) =>
      ledger.journeys > 0
        ? book.levels
        : allStops(map)
            .filter(({ id }) => ledger[`cleared.${id}`] > 0)
            .map(({ level }) => level),
    restyle: (beats, ledger, view) => withExit(beats, exitOf(book, ledger, view as Seen | undefined)),
    bringUpToDate: (state, { ledger = {}, screen }) => adopt(book, state as State, { ledger, screen }),
    holdings: (state) => holdingsOf({ book, state: state as State }),
    ownOptions: [PACE],
    firstAction: SET_OUT,
    levelIn(view) {
      const { step, match } = view as Seen;
      return match && step.type === 'board'
        ? { level: match.briefing.level, isTouched: match.facts.movesMade > 0 }
        : undefined;
    },
    // A new player sets out at once, unless they ask to see the choices first.
    buttons: (hasPlayed) =>
      hasPlayed || !hasChoices ? [] : [{ action: SEE_OUTSET, label: 'title.options', icon: MAP }],
    isCovered: (view) => isCovered({ view: view as Seen }),
    ambience: (view) => ambienceOf(book, view as Seen),
    helpFor: (ledger) => journeyHelp(book, kit, ledger),
  };
}

export default function journeyHooks(data: GameData): PageHooks {
  const book = data.journey as Book;
  const viewIn = ({ play }: AppState) => (play?.choice.level === JOURNEY ? (play.view as Seen) : undefined);
  return {
    tabletop: (kit) => ({
      ...kit,
      // The page asks the game's own board for every face, whichever tabletop is in play.
      board: { ...kit.board, face: (name, art) => boonFace(book, name, art) ?? kit.board.face(name, art) },
      modes: [journeyAround(kit, book, data)],
    }),
    dress: (state) => dressOf(book, state.profile.ledger, viewIn(state)),
    overBoard: ({ shell, state }) =>
      viewIn(state) &&
      h(JourneyScreen, { shell, state, book, kit: shell.tabletop, moment: shell.momentOf(state) as Now }),
  };
}
