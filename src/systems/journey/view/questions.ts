// The questions that a journey puts before a move that loses or spends something, each with what goes.
import { type Phrase, phrase } from '../../../core/phrase.ts';
import type { Question } from '../../../player/question.ts';
import { byId, type Look } from '../rules/book.ts';
import { boonsHeld, hasArrived, type Journey, keepsCurses, lookPrice, purseOf, redealsLeft } from '../rules/queries.ts';
import { allStops, isComplete, recordAt } from '../rules/route.ts';
import type { Move } from '../rules/state.ts';

/** The moves that the menu offers, each behind a question. */
export const ASKED = ['giveUp', 'redeal', 'finish'] as const;
export type Asked = (typeof ASKED)[number];

const playing = (move: Move): Question['actions'] => [{ name: 'move', payload: move }];

const counted = (key: string, count: number): Phrase[] =>
  count > 0 ? [phrase(`journey.losses.${key}`, { count })] : [];

export function amountOf({ book }: Journey, currency: string, count: number): Phrase {
  return phrase('journey.losses.amount', {
    count,
    name: phrase(byId(book.currencies, currency)?.name ?? '', { count }),
  });
}

/** What the next journey will not have. A route's relics are kept, and a run's are not. */
function lostAtTheEnd(journey: Journey): Phrase[] {
  const { book, state } = journey;
  const purse = book.currencies.filter(({ id, lasting }) => !lasting && purseOf(journey, id) > 0);
  return [
    ...purse.map(({ id }) => amountOf(journey, id, purseOf(journey, id))),
    ...counted('boons', hasArrived(journey, 'boons') ? boonsHeld(journey) : 0),
    ...counted('relics', book.map.shape === 'run' ? state.relics.length : 0),
    ...counted('stops', allStops(book.map).filter(({ id }) => recordAt(journey, id).wins > 0).length),
  ];
}

/** `move` is the journey's own, or the game's way of resigning. */
export function askToGiveUp(journey: Journey, move: Move = { type: 'giveUp' }): Question {
  const { lives, match } = journey.state;
  const costsLife = lives !== null && !match?.briefing.puzzle;
  const losses = [
    ...(costsLife && lives === 1 ? ['journey.losses.lastLife'] : []),
    ...(match?.trial ? ['journey.losses.trial'] : []),
    ...(move.type === 'giveUp' && keepsCurses(journey) ? ['journey.losses.curse'] : []),
  ];
  const text = `journey.giveUp.${costsLife ? 'askLife' : 'ask'}`;
  return { title: 'journey.giveUp.title', text, losses, no: 'journey.playOn', actions: playing(move) };
}

export function askBefore(journey: Journey, type: Asked): Question {
  if (type === 'giveUp') return askToGiveUp(journey);
  const name = type === 'finish' && isComplete(journey) ? 'complete' : type;
  const ask = phrase(`journey.${name}.ask`, { count: redealsLeft(journey) });
  const losses = type === 'finish' ? lostAtTheEnd(journey) : [];
  return {
    title: `journey.${name}.title`,
    text: losses.length > 0 ? phrase('journey.losses.follow', { ask }) : ask,
    losses,
    no: 'journey.playOn',
    isWelcome: name !== 'finish',
    actions: playing({ type }),
  };
}

export function askToBuy(journey: Journey, look: Look): Question {
  const { id, name, currency = '' } = look;
  return {
    title: name,
    text: phrase('journey.wardrobe.ask', { count: purseOf(journey, currency) }),
    losses: [amountOf(journey, currency, lookPrice(journey, look) ?? 0)],
    yes: 'journey.wardrobe.buy',
    isWelcome: true,
    actions: playing({ type: 'buyLook', look: id }),
  };
}
