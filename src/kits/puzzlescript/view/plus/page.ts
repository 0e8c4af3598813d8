// A game in PuzzleScript Plus as a tabletop. A plain game's page has none of this.
import { phrase } from '../../../../core/phrase.ts';
import type { Board, Control } from '../../../../player/board.ts';
import type { GameData } from '../../../../player/game-data.ts';
import { LEVELS, RESTART } from '../../../../player/icons.ts';
import type { AnyTabletop, Chapter, Choice, Mode } from '../../../../player/tabletop.ts';
import { chaptersOf, inChapters } from '../../rules/chapters.ts';
import { smoothScreenOf } from '../../rules/plus/camera.ts';
import { roaming, roams } from '../../rules/plus/roaming.ts';
import { createPlusRules, settingsIn } from '../../rules/plus/rules.ts';
import { PlusSession, plusOf } from '../../rules/plus/session.ts';
import type { Catalogue, Plus } from '../../rules/runtime/catalogue.ts';
import { Levels } from '../../rules/runtime/levels.ts';
import { listed, sectionOf, WIN_SECTION } from '../../rules/runtime/plus/sections.ts';
import type { Program } from '../../rules/runtime/program.ts';
import type { Event, Move, Setup, State } from '../../rules/state.ts';
import { AT_REST, KEYS } from '../reading.ts';
import { plan } from '../scene.ts';
import { type Content, controlsFor, helpFor, isPausing, tabletopOf } from '../tabletop.ts';
import { setOff } from './motion.ts';
import { createPlusOverlay, withBreaks } from './overlay.tsx';
import { createReader, usesLeftButton, usesRightButton } from './reading.ts';
import { PlusScenes } from './scene.ts';
import { isInMenu, type PlusUi } from './ui.ts';

const MOUSE = 'M6 9a6 6 0 0112 0v6a6 6 0 01-12 0zM12 3v8h6M14.5 5.5v3h1';
const SECTIONS: Control = { action: 'sections', label: 'levels.title', icon: LEVELS };
const NEW_GAME: Control = { action: 'newGame', label: 'puzzlescript.newGame', icon: RESTART };
/** The ledger counts a solved section under its name, after this. */
const SOLVED = 'section.';

const hasNoPlayer = ({ player }: Program, plus: Plus): boolean => player.planes.length === 0 || !!plus.noKeyboard;

function createBoard(program: Program, plus: Plus): Board<State, Move, Event, PlusUi> {
  const { catalogue } = program;
  const scenes = new PlusScenes(program, plus);
  return {
    ui: (view, { resumed }) => ({
      ...AT_REST,
      queue: [],
      slides: [],
      rest: 0,
      isListOpen: view.plus?.code !== undefined && plus.levelSelect?.isContinue && (resumed || plus.skipTitle),
    }),
    scene: (state, viewport, ui) => scenes.scene(state, viewport, ui),
    face: (name) => scenes.face(name),
    read: createReader(catalogue, plus, scenes),
    follow(ui, change) {
      const isLoaded = change.events.some(({ type }) => type === 'loaded');
      return setOff(catalogue, isLoaded ? { ...ui, pointer: undefined, queue: [] } : ui, change);
    },
    plan: (change) => plan(catalogue, change, !plus.tween && !smoothScreenOf(settingsIn(catalogue, change.after))),
    unplanned: 'cut',
    // With no player to move, the arrow keys go from cell to cell.
    keys:
      hasNoPlayer(program, plus) && usesLeftButton(plus) ? { action: ['KeyX', 'KeyC'], restart: KEYS.restart } : KEYS,
    controls({ view, ui, canUndo }) {
      if (isInMenu(view, ui)) return [];
      const right = { action: 'rightTouch', label: 'puzzlescript.rightTouch', icon: MOUSE, pressed: !!ui.isRightTouch };
      const controls = controlsFor(settingsIn(catalogue, view), view, canUndo);
      return usesRightButton(plus) && view.message === undefined ? controls.concat(right) : controls;
    },
    Overlay: createPlusOverlay(catalogue, plus, scenes),
    holds: (moment) => isPausing(moment) || !!moment.ui.isListOpen,
  };
}

function helpOf(program: Program, plus: Plus): Chapter {
  const { title, items } = helpFor(program.catalogue.metadata);
  const clicks = usesLeftButton(plus);
  const own = [
    ...(plus.controlsText ? [{ text: withBreaks(plus.controlsText) }] : []),
    ...(clicks ? ['puzzlescript.help.click'] : []),
    ...(usesRightButton(plus) ? ['puzzlescript.help.rightClick'] : []),
    ...(clicks && !hasNoPlayer(program, plus) ? ['puzzlescript.help.keys'] : []),
  ];
  // Where a touch is a click, there are no swipes or taps to tell of.
  const usual = items.filter(({ text }) => !clicks || !/move|action/.test(`${text}`));
  return { title, items: [...own.map((text) => ({ text, isOnKeys: text === 'puzzlescript.help.keys' })), ...usual] };
}

function nameOf(catalogue: Catalogue, plus: Plus, view: State) {
  const section = sectionOf(plus, view.entry);
  if (view.plus?.left || section === WIN_SECTION) return 'game.title';
  if (section !== undefined) return { text: section };
  const number = chaptersOf(catalogue.entries).filter(({ first }) => first <= view.entry).length;
  return plus.sections.length > 0 ? 'game.title' : phrase('puzzlescript.level', { number: Math.max(1, number) });
}

/** The whole game at one table. Its solved sections are kept in the ledger, and so outlive a new game. */
function wholeGame(tabletop: AnyTabletop, catalogue: Catalogue, plus: Plus, code: string): Mode {
  const names = listed(plus).map(({ name }) => name);
  const solvedIn = ({ ledger = {} }: Choice) =>
    names.filter((name, index) => names.indexOf(name) === index && ledger[SOLVED + name] > 0);
  const startAgain = { action: 'startAgain', label: 'menu.restart', icon: RESTART };
  return {
    ...tabletop,
    id: '@game',
    opener: 'openGame',
    freePlay: false,
    contentFor: () => null,
    levels: undefined,
    setupFor: (choice): Setup => ({ entry: 0, whole: { solved: solvedIn(choice), code } }),
    board: {
      ...tabletop.board,
      name: (view) => nameOf(catalogue, plus, view as State),
      menu: () => [...(plus.levelSelect ? [SECTIONS] : []), startAgain, ...(plus.skipTitle ? [NEW_GAME] : [])],
    },
    ledgerOf: (state) => Object.assign({}, ...plusOf(state as State).solved.map((name) => ({ [SOLVED + name]: 1 }))),
    bringUpToDate(given, choice) {
      const state = given as State;
      const { solved } = plusOf(state);
      const more = solvedIn(choice).filter((name) => !solved.includes(name));
      if (more.length > 0) state.plus = { ...plusOf(state), solved: solved.concat(more) };
    },
    levelsWon: () => [],
    isCovered: () => false,
    ambience: () => ({}),
    helpFor: () => tabletop.help ?? [],
  };
}

export default function page(data: GameData<Content>, program: Program): AnyTabletop {
  const { catalogue } = program;
  const plus = catalogue.plus as Plus;
  const { levelSelect, controlsText } = plus;
  const session = new PlusSession(new Levels(program));
  const isRoaming = roams(catalogue, plus);
  const entryRules = createPlusRules(session);
  const rules = isRoaming ? roaming(entryRules, session, plus) : inChapters(entryRules, catalogue.entries);
  const buttons = (isBegun: boolean): Control[] => [
    ...(levelSelect && !(isBegun && levelSelect.isContinue) ? [SECTIONS] : []),
    ...(isBegun ? [NEW_GAME] : []),
  ];
  const tabletop = {
    ...tabletopOf(data, program, rules, createBoard(program, plus)),
    help: [helpOf(program, plus)],
    title: { isSkipped: plus.skipTitle, note: controlsText ? { text: withBreaks(controlsText) } : undefined },
  } as AnyTabletop;
  return isRoaming
    ? { ...tabletop, modes: [{ ...wholeGame(tabletop, catalogue, plus, data.code), buttons }] }
    : tabletop;
}
