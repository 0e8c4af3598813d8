// The board: the card table, with a deal that is chosen, cards that go up by themselves, hints and the way back.
import { type Board, type Control, type Gauge, icons, type Moment, type Phrase, type Reaction } from 'baize';
import { type CardUi, cardBoard } from 'baize/cards';
import { promisingMove } from '../rules/bot.ts';
import { isClearing, UNLIMITED } from '../rules/game.ts';
import { finishingMoves, isStuck } from '../rules/outlook.ts';
import { countIn, kindOf, pilesOf } from '../rules/position.ts';
import { countHome } from '../rules/rules.ts';
import { safeMove } from '../rules/safety.ts';
import type { Event, Move, View } from '../rules/state.ts';
import { type Advice, Adviser, unveiled, WORK } from './adviser.ts';
import { RulesCard } from './rules-card.tsx';
import { table } from './table.ts';

export interface Ui extends CardUi {
  /** What the player waits for the solver to give. */
  readonly wants?: 'hint' | 'wayBack';
  /** Set once this position is proved lost. */
  readonly isLost?: boolean;
  readonly isStuck?: boolean;
  /** The player has been told that the game is lost, and has chosen to go on. */
  readonly playsOn?: boolean;
  /** Whether cards may still go up by themselves after the last move. They do not after an undo. */
  readonly tidies?: boolean;
  readonly showsRules?: boolean;
  /** The id of the game in play. */
  readonly level?: string;
  /** What stays on show while moves are taken back, so that the cards then fly back all at once. */
  readonly shown?: View;
  /** For how many frames a deal has been looked for. */
  readonly frames?: number;
}

type Now = Moment<View, Move, Ui>;
type Response = Reaction<View, Move, Ui> | undefined;

const FRAMES_BEFORE_EXCUSE = 45;

const QUESTION_MARK = 'M8.5 8.5a3.5 3.5 0 115.5 2.9c-1.3.9-2 1.4-2 3.1M12 19v.1';

const control = (action: string, icon: string, label = `patience.${action}`): Control => ({ action, label, icon });

const countLeft = (view: View): number =>
  view.deal !== 0 && isClearing(view.game)
    ? countIn(view, pilesOf(view.game).tableau)
    : view.faces.length - countHome(view);

const hasNoMoves = (view: View): boolean => view.deal !== 0 && isStuck(unveiled(view));

/** A cleared card cannot be played again, and one that was picked up on its way would cut across the others. */
const isCleared = ({ game, piles }: View, target?: string): boolean =>
  isClearing(game) && piles.foundation0.some((card) => target === `card:${card}`);

function gauges(view: View): Gauge[] {
  const hasRedeals = view.game.redeals !== UNLIMITED && view.game.redeals > 0;
  return [
    { label: 'patience.moves', value: view.tallies.movesMade },
    { label: 'patience.left', value: countLeft(view) },
    ...(hasRedeals ? [{ label: 'patience.redeals', value: view.redeals }] : []),
  ];
}

function controls({ view, ui, outcome, canUndo }: Now): Control[] {
  const isOff = outcome !== undefined || view.deal === 0;
  const hint = control('hint', icons.HINT, ui.wants === 'hint' ? 'patience.thinking' : undefined);
  return [
    { ...control('undo', icons.UNDO, 'controls.undo'), disabled: isOff || !canUndo() },
    { ...hint, disabled: isOff || ui.isStuck },
    { ...control('rules', QUESTION_MARK), pressed: ui.showsRules === true },
  ];
}

function warning({ view, ui, outcome, canUndo }: Now): { text: Phrase; controls: Control[] } | undefined {
  if (view.deal === 0)
    return (ui.frames ?? 0) > FRAMES_BEFORE_EXCUSE ? { text: 'patience.shuffling', controls: [] } : undefined;
  if (ui.shown) return { text: 'patience.goingBack', controls: [] };
  if (outcome || ui.showsRules || !(ui.isStuck || (ui.isLost && !ui.playsOn))) return undefined;
  const ways = canUndo() ? [control('goBack', icons.UNDO)] : [];
  if (!ui.isStuck) ways.push(control('playOn', icons.PLAY));
  return {
    text: ui.isStuck ? 'patience.stuck' : 'patience.lost',
    controls: ways.concat(control('resign', icons.CLOSE)),
  };
}

function tidy({ view, ui, settings }: Now): Response {
  const done = { ...ui, tidies: false };
  if (finishingMoves(view).length > 0) return { ui: done, move: { type: 'finish' } };
  return settings.safe !== 'off' && safeMove(view) ? { ui: done, move: { type: 'safe' } } : { ui: done };
}

/** `nameOf` gives a game's name from its id. */
export function patienceBoard(nameOf: (level?: string) => Phrase): Board<View, Move, Event, Ui> {
  const cards = cardBoard(table) as Board<View, Move, Event, Ui>;
  const adviser = new Adviser();

  function deal({ view, ui }: Now): Response {
    const chosen = adviser.choose(view, WORK.awaited);
    const frames = (ui.frames ?? 0) + 1;
    if (!chosen) return frames <= FRAMES_BEFORE_EXCUSE + 1 ? { ui: { ...ui, frames } } : undefined;
    const toast = chosen.isProved || view.difficulty === 'any' ? undefined : 'patience.unproved';
    return { move: { type: 'deal', shuffle: chosen.shuffle }, toast };
  }

  function hint(now: Now, { verdict, move }: Advice): Response {
    const ui = { ...now.ui, wants: undefined };
    // No hint is spent on a game that is lost.
    if (verdict === 'impossible') return { ui: { ...ui, isLost: true, playsOn: false } };
    const payload = move ?? promisingMove(unveiled(now.view));
    const shown = payload && cards.read({ type: 'action', name: 'hint', payload }, { ...now, ui });
    return { ui, move: { type: 'hint' }, next: { ...shown, toast: move ? undefined : 'patience.unsure' } };
  }

  /** Ends the search for the way back, and shows the position that it has come to. */
  function comeBack({ view, ui, scene, viewport, settings }: Now): Response {
    const next = { ...ui, wants: undefined, shown: undefined };
    const to = cards.scene(view, viewport, next);
    const change = { events: [], before: ui.shown ?? view, after: view, from: scene, to, viewport, settings };
    return { ui: next, beats: cards.plan?.({ ...change, cause: 'undo' }, next) };
  }

  /** Undoes a step at a time, for as long as the position is proved lost. */
  function goBack(now: Now, { verdict }: Advice): Response {
    if (verdict === 'impossible' && now.canUndo()) return { undo: true };
    const toast = { winnable: 'found', unknown: 'foundPerhaps', impossible: 'neverWinnable' }[verdict];
    return { ...comeBack(now), toast: `patience.${toast}` };
  }

  function tick(now: Now): Response {
    const { view, ui, beat, idle, settings } = now;
    adviser.keepPace(now.time, view.deal === 0 || ui.wants !== undefined);
    if (view.deal === 0) return deal(now);
    if (ui.tidies) return beat || ui.held !== undefined ? undefined : tidy(now);
    // While cards move, every frame is needed for them.
    if (!ui.wants && (idle === 0 || ui.drag)) return undefined;
    const advice = adviser.advise(view, ui.wants ? WORK.awaited : WORK.still);
    if (!advice) return undefined;
    if (ui.wants) return ui.wants === 'hint' ? hint(now, advice) : goBack(now, advice);
    if (advice.verdict === 'winnable' && ui.playsOn) return { ui: { ...ui, playsOn: false } };
    const isNews = advice.verdict === 'impossible' && !ui.isLost && settings.warn !== 'off';
    return isNews ? { ui: { ...ui, isLost: true } } : undefined;
  }

  function act(name: string, { ui, view }: Now): Response {
    if (name === 'hint') return { ui: { ...ui, wants: 'hint' } };
    if (view.deal === 0) return undefined;
    if (name === 'draw') return { move: { type: 'draw' } };
    if (name === 'goBack') return { ui: { ...ui, wants: 'wayBack', shown: view }, undo: true };
    if (name === 'playOn') return { ui: { ...ui, playsOn: true } };
    return name === 'resign' ? { move: { type: 'resign' } } : undefined;
  }

  return {
    ...cards,
    ui: (view, opening) => ({ ...cards.ui?.(view, opening), isStuck: hasNoMoves(view), level: opening.level }),
    scene: (view, viewport, ui) => cards.scene(ui.shown ?? view, viewport, ui),
    plan: (change, ui) => (ui.shown ? [] : (cards.plan?.(change, ui) ?? [])),
    keys: { ...cards.keys, hint: ['KeyH'], draw: ['KeyD'] },
    Overlay: (props) =>
      props.moment.ui.showsRules ? (
        <RulesCard {...props} name={nameOf(props.moment.ui.level)} />
      ) : cards.Overlay ? (
        <cards.Overlay {...props} />
      ) : null,
    gauges,
    controls,
    warning,
    mood: (view) => ({ progress: countHome(view) / view.faces.length, tension: 0 }),

    read(gesture, now) {
      const { ui, outcome } = now;
      const name = gesture.type === 'action' ? gesture.name : gesture.type;
      if (ui.shown && (gesture.type === 'press' || gesture.type === 'action')) return comeBack(now);
      if (name === 'rules' || (ui.showsRules && (name === 'back' || name === 'press')))
        return { ui: { ...ui, showsRules: !ui.showsRules } };
      if (gesture.type === 'press' && isCleared(now.view, gesture.target))
        return cards.read({ ...gesture, target: 'zone:foundation0' }, now);
      return (outcome ? undefined : name === 'tick' ? tick(now) : act(name, now)) ?? cards.read(gesture, now);
    },

    follow(ui, change) {
      const { cause, events, after } = change;
      if (events.length > 0 && events.every(({ type }) => type === 'hinted')) return ui;
      // A card that the player takes down from a foundation must not fly straight back.
      const isTakenDown = events.some((event) => event.type === 'carried' && kindOf(event.from) === 'foundation');
      const isGoingBack = cause === 'undo' && ui.wants === 'wayBack';
      return {
        ...(cards.follow?.(ui, change) ?? ui),
        wants: isGoingBack ? ui.wants : undefined,
        shown: isGoingBack ? ui.shown : undefined,
        tidies: cause === 'move' && !isTakenDown,
        isLost: false,
        isStuck: hasNoMoves(after),
      };
    },
  };
}
