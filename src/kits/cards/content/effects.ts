// The effects of a card, as its file writes them, and their checks.
import { z } from 'zod';
import { checkEffects, effectsField } from '../../../content/effects.ts';
import { reference, whole } from '../../../content/fields.ts';
import type { Path, Reading, Thing } from '../../../content/kit.ts';
import { quote, suggest } from '../../../content/names.ts';
import { own } from '../../../core/data.ts';
import { type Condition, leavesOf, plainOf } from '../../../core/effects/condition.ts';
import type { Book, CardEffect, Design } from '../rules/book.ts';
import { FACTS } from '../rules/facts.ts';
import { kindOfPlace, PLACES } from '../rules/places.ts';
import { type CardGame, type KitVerb, vocabularyWith } from '../rules/verbs.ts';

const MOST_EFFECTS = 20;
const LISTS = ['effects', 'asAnswer', 'whenBought', 'eachTurn'] as const;

const limit = z.strictObject({
  fact: z.enum(Object.keys(FACTS)).describe('What is counted.'),
  of: z.string().optional().describe('The card, mark or variant that the fact is about.'),
  atLeast: whole(0, 99_999).optional().describe('Default: 1, if there is no "atMost".'),
  atMost: whole(0, 99_999).optional().describe('The most that it may be.'),
});
const limits = (description: string) => z.array(limit).min(1).max(MOST_EFFECTS).describe(description);

const usual = vocabularyWith({});
// A form starts a new effect with the first verb, and every game can draw.
const effect = effectsField({ ...usual, verbs: Object.assign({ draw: usual.verbs.draw }, usual.verbs) })
  .element.extend({
    if: z
      .union([
        limit,
        z.strictObject({ all: limits('Every one must hold.') }),
        z.strictObject({ any: limits('One must hold.') }),
      ])
      .optional()
      .describe('The effect is passed over unless this holds.'),
    choose: z
      .enum(['card', 'name'])
      .optional()
      .describe('Its player picks the card: "card" from those in sight, or by "name" from a hand.'),
    only: reference('types').optional().describe('The type of card that may be chosen.'),
  })
  .meta({ title: 'Card effect' });

export const effects = (description: string) =>
  z.array(effect).min(1).max(MOST_EFFECTS).optional().describe(description);

/** A field of an effect, and what is wrong with it. */
type Fault = [field: string, message: string] | undefined;

function faultOfPlace(book: Book, where: string, list: string): Fault {
  if (kindOfPlace(where) === 'slot' && book.slots.length === 0)
    return ['where', 'The game has no slots. Add one to content/slots, or use another place.'];
  if (where === 'market' && !book.market) return ['where', 'The game has no market. Set "cards.market" in game.jsonc.'];
  if (where === 'own-discard' && !book.ownDecks)
    return ['where', 'Players have no discard piles of their own. Set "cards.ownDecks" in game.jsonc.'];
  if (where === 'this-slot' && list !== 'eachTurn')
    return ['where', '"this-slot" is where a card lies as it acts each turn. Use it in "eachTurn".'];
  return undefined;
}

function faultOfChoice({ sees }: Book, verb: KitVerb, { verb: name, choose, only, where = '' }: CardEffect): Fault {
  const kind = kindOfPlace(where);
  if (!choose) return only === undefined ? undefined : ['only', '"only" narrows a choice. Add "choose", or remove it.'];
  if (!verb.onCard)
    return ['choose', `${quote(name)} has no card to choose. Use "steal", "destroy", "return" or "freeze".`];
  if (where === 'slot') return ['choose', 'A slot that is aimed at is chosen already. Remove "choose".'];
  if (choose === 'name')
    return kind === 'hand' ? undefined : ['choose', 'A card is named only from a hand. Use "card".'];
  const isOwn = where === 'self' || where === 'own-slots' || where === 'this-slot';
  const isOpen =
    where === 'market' || sees[kind === 'hand' ? 'hand' : kind === 'slot' ? 'slots' : 'discard'] === 'everyone';
  if (!isOpen && !isOwn) {
    const cure = kind === 'hand' ? 'Use "choose": "name".' : 'Change "cards.sees" in game.jsonc.';
    return ['choose', `The player cannot see the cards in ${quote(where)}. ${cure}`];
  }
  return only === undefined || isOpen
    ? undefined
    : ['only', 'Whether the player is asked would tell everyone about hidden cards. Remove "only".'];
}

function faultOfVerb(book: Book, design: Design, verb: KitVerb, name: string, list: string): Fault {
  const isKits = design.uses?.includes(name);
  if (verb.answers && (design.answers.length === 0 || (list !== 'effects' && list !== 'asAnswer')))
    return [
      'verb',
      `${quote(name)} acts on the card that this answers. List the types that it can answer in "answers".`,
    ];
  const hasLives = book.lives > 0 || book.variants?.some(({ rest }) => rest.lives);
  if ((name === 'hurt' || name === 'heal') && !hasLives)
    return ['verb', `${quote(name)} needs lives. Set "cards.lives" in game.jsonc.`];
  if (isKits && (name === 'earn' || name === 'buy-again') && !book.market)
    return ['verb', `${quote(name)} needs a market. Set "cards.market" in game.jsonc.`];
  if (isKits && name === 'join' && !book.designs.some(({ uses }) => uses?.includes('split')))
    return ['verb', 'No card splits a deck, so there is never anything to join. Give one the verb "split".'];
  return undefined;
}

/** What a fact can be `of`. Nothing, if it takes no `of`. */
function subjectsOf(game: Reading<unknown>, book: Book, fact: string): string[] | undefined {
  const kind = FACTS[fact].of;
  return kind === 'marks' ? [...new Set(book.designs.flatMap(({ marks }) => marks))] : kind && game.ids(kind);
}

function offerSubjects(game: Reading<unknown>, book: Book, condition: Condition, at: Thing<unknown>['at']): void {
  if ('fact' in condition) game.report.offer(at(), { of: subjectsOf(game, book, condition.fact) ?? null });
  for (const [form, parts] of Object.entries(condition).filter(([, each]) => Array.isArray(each))) {
    for (const [index, part] of (parts as Condition[]).entries())
      offerSubjects(game, book, part, () => at([form, index]));
  }
}

function faultOfCondition(game: Reading<unknown>, book: Book, { if: condition }: CardEffect): Fault {
  for (const {
    limit: { fact, of },
  } of condition ? leavesOf(plainOf(condition)) : []) {
    const kind = FACTS[fact].of;
    if (!kind && of !== undefined) return ['if', `${quote(fact)} takes no "of". Remove it.`];
    if (!kind) continue;
    const names = subjectsOf(game, book, fact) ?? [];
    if (!names.includes(of ?? ''))
      return ['if', `${quote(fact)} needs "of", naming one of the ${kind}.${suggest(of ?? '', names)}`];
  }
  return undefined;
}

export function checkCardEffects(
  game: Reading<unknown>,
  book: Book,
  card: Thing<unknown>,
  design: Design,
  ownVerbs: CardGame['verbs'],
): void {
  const vocabulary = vocabularyWith(ownVerbs);
  const verbOf = (name: string): KitVerb | undefined => own(vocabulary.verbs, name);
  const suits = (verb: string, place: string): boolean => verbOf(verb)?.suits?.includes(kindOfPlace(place)) ?? true;
  const lists = { decks: book.decks.map(({ id }) => id), groups: Object.keys(book.groups ?? {}) };
  const names = Object.keys(vocabulary.verbs).sort();
  const withKitVerbs = { ...design, uses: names.filter((name) => !own(ownVerbs ?? {}, name)) };
  for (const list of LISTS) {
    const written = design[list] ?? [];
    const at = (path: Path = []) => card.at([list, ...path.slice(1)]);
    const hasAim = design.played !== 'drawn' && !design.partners && (list === 'effects' || list === 'asAnswer');
    checkEffects({ id: card.id, at, value: { effects: written } }, { vocabulary, lists, suits, hasAim }, game.report);
    const isUsable = (name: string) => !faultOfVerb(book, withKitVerbs, vocabulary.verbs[name], name, list);
    const usable = written.length > 0 ? names.filter(isUsable) : [];
    written.forEach((each, index) => {
      game.report.offer(card.at([list, index]), { verb: usable });
      const { verb: name, where = '' } = each;
      const verb = verbOf(name);
      if (!verb?.onCard) game.report.offer(card.at([list, index]), { choose: null });
      if (!each.choose) game.report.offer(card.at([list, index]), { only: null });
      if (each.if) offerSubjects(game, book, each.if, (path = []) => card.at([list, index, 'if', ...path]));
      const faults = [
        own(PLACES, where) && suits(name, where) ? faultOfPlace(book, where, list) : undefined,
        verb && faultOfVerb(book, design, verb, name, list),
        verb && faultOfChoice(book, verb, each),
        faultOfCondition(game, book, each),
      ];
      for (const fault of faults) if (fault) game.report.error(card.at([list, index, fault[0]]), fault[1]);
    });
  }
}
