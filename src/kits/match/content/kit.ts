// The match kit, as the toolchain knows it: the checks that span files, and the content that a page is given.
import { currencies } from '../../../content/currencies.ts';
import { checkEffects, ownVerbs } from '../../../content/effects.ts';
import { defineKit, type Reading, type Thing, type VenueTerms } from '../../../content/kit.ts';
import { quote } from '../../../content/names.ts';
import type { EffectContext } from '../../../core/effects/effect.ts';
import { FACTS } from '../rules/facts.ts';
import type { Field } from '../rules/field.ts';
import { type Rulebook, withExtraKind } from '../rules/level.ts';
import { MOST_BADGES, MOST_COVERS, MOST_KINDS, SPECIALS } from '../rules/piece.ts';
import { type CoverRule, mayDivert } from '../rules/setup.ts';
import { VERBS, vocabularyWith } from '../rules/verbs.ts';
import type { Content, CoverLook, Look } from '../view/content.ts';
import { offered } from '../view/options.ts';
import { generator } from './generator/generator.ts';
import { badges, blockers, boons, covers, hardships, items, kinds } from './kinds.ts';
import { checkChosen, checkGoals, checkLimits, ruleOf } from './level-rule.ts';
import { levels } from './levels.ts';
import { confusion, type Glimpse, glimpseOf } from './likeness.ts';
import { type Settings, settings } from './settings.ts';
import { show } from './showing.ts';

type Game = Reading<Settings>;

const idsOf = (things: readonly Thing<unknown>[]): string[] => things.map(({ id }) => id);

const byId = <Value, Kept>(things: readonly Thing<Value>[], keep: (value: Value) => Kept): Record<string, Kept> =>
  Object.fromEntries(things.map(({ id, value }) => [id, keep(value)]));

const lookOf = ({ name, text, picture }: Look): Look => ({ name, text, picture });

async function contextOf(game: Game): Promise<EffectContext<Field>> {
  const vocabulary = vocabularyWith(await ownVerbs(game, VERBS));
  const lists = {
    covers: idsOf([...game.all(covers), ...game.all(blockers)]),
    currencies: idsOf(game.all(currencies)),
    kinds: idsOf(game.all(kinds)),
    specials: SPECIALS,
  };
  return { vocabulary, lists, hasAim: false };
}

function checkAllEffects(game: Game, { vocabulary, lists }: EffectContext<Field>): void {
  for (const thing of [...game.all(badges), ...game.all(boons), ...game.all(hardships)]) {
    const isBooster = 'booster' in thing.value && thing.value.booster;
    const hasAim = !isBooster && !game.all(hardships).some(({ value }) => value === thing.value);
    checkEffects(thing, { vocabulary, lists, hasAim }, game.report);
    // How to play can describe the kit's verbs by itself, but not a game's own.
    const own = thing.value.effects.find(
      ({ verb }) => Object.hasOwn(vocabulary.verbs, verb) && !Object.hasOwn(VERBS, verb),
    );
    if (own && !thing.value.text)
      game.report.error(thing.at(), `Add a "text" that tells players what ${quote(own.verb)} does.`);
  }
}

async function checkLikeness(game: Game): Promise<void> {
  const all = idsOf(game.all(kinds));
  const boards = game.all(levels).map(({ value }) => withExtraKind(all, value.kinds ?? all));
  const seen: Array<{ id: string; glimpse: Glimpse }> = [];
  for (const { id, value, at } of game.all(kinds)) {
    const { shape, colour, picture } = value;
    const look = picture ? game.picture(picture, at(['picture'])) : shape && { shape, colour };
    const glimpse = look && (await glimpseOf(look));
    if (!glimpse) continue;
    for (const other of seen) {
      if (!boards.some((board) => board.includes(id) && board.includes(other.id))) continue;
      const fault = await confusion(glimpse, other.glimpse);
      if (fault) game.report.warn(at([picture ? 'picture' : 'shape']), `${quote(id)} and ${quote(other.id)} ${fault}`);
    }
    seen.push({ id, glimpse });
  }
}

function checkNumbers(game: Game): void {
  const { all, report } = game;
  const ids = idsOf(coversOf(game));
  const twin = coversOf(game).find(({ id }, index) => ids.indexOf(id) < index);
  if (twin) report.error(twin.at(), `Two covers, blockers or items are called ${quote(twin.id)}. Rename one file.`);
  const extra = coversOf(game)[MOST_COVERS] ?? all(badges)[MOST_BADGES];
  if (extra)
    report.error(
      extra.at(),
      `A game can have ${MOST_COVERS} covers, blockers and items in all, and ${MOST_BADGES} badges. Remove some.`,
    );
  if (all(levels).length > 0 && !report.failed && all(levels).every(({ value }) => !value.freePlay))
    report.error(all(levels)[0].at(['freePlay']), 'No level is in the list of levels. Remove "freePlay" from one.');
}

/** Covers, blockers and items, which the rules and the view keep in one list. */
const coversOf = ({ all }: Game): Array<Thing<CoverLook> & { rule: Omit<CoverRule, 'id'> }> => [
  ...all(covers).map((thing) => {
    const { layers, brokenBy, canMatch, canMove, spreads } = thing.value;
    return { ...thing, rule: { layers, brokenBy, canMatch, canMove, spreads } };
  }),
  ...all(blockers).map((thing) => {
    const { layers, brokenBy, canMove, spreads } = thing.value;
    return { ...thing, rule: { layers, brokenBy, canMatch: false, canMove, spreads, sort: 'blocker' as const } };
  }),
  ...all(items).map(({ value: { picture, points, ...look }, ...thing }) => ({
    ...thing,
    value: { ...look, pictures: picture === undefined ? undefined : [picture] },
    rule: { layers: 1, brokenBy: [], canMatch: false, canMove: true, spreads: false, sort: 'item' as const, points },
  })),
];

function bookOf(game: Game): Rulebook {
  const { floor, points, difficulties, modes, finale } = game.settings.value;
  return {
    points,
    difficulties,
    modes,
    kinds: idsOf(game.all(kinds)),
    thickest: floor.length - 1,
    currencies: idsOf(game.all(currencies)),
    covers: coversOf(game).map(({ id, rule }) => ({ id, ...rule })),
    badges: game.all(badges).map(({ id, value: { weight, cursed, effects } }) => ({ id, weight, cursed, effects })),
    boons: game
      .all(boons)
      .map(({ id, value: { effects, booster } }) => ({ id, effects, booster: booster || undefined })),
    hardships: game.all(hardships).map(({ id, value: { every, effects } }) => ({ id, every, effects })),
    finale: finale?.map((special) => SPECIALS.indexOf(special) + 1),
  };
}

function contentOf(game: Game): Content {
  const { floor, prism, inOrder, daily, specials, fixtures, offers } = game.settings.value;
  const book = bookOf(game);
  // A broken file is left out of the book, and would seem to be missing.
  const checks = game.report.failed ? [checkLimits] : [checkLimits, checkGoals, checkChosen];
  return {
    book,
    levels: game.all(levels).map((thing) => {
      const { name, note, freePlay } = thing.value;
      const rule = ruleOf(book, game.settings.value, thing.id, thing.value);
      for (const check of checks) check(game, book, thing, rule);
      // Saves are matched to the content as text, so the order of its keys must stay.
      return Object.assign({ id: thing.id, name, note, freePlay }, rule);
    }),
    floor,
    prism,
    inOrder,
    daily,
    kinds: byId(game.all(kinds), (kind) => kind),
    covers: byId(coversOf(game), ({ name, text, colour, pictures }) => ({ name, text, colour, pictures })),
    badges: byId(game.all(badges), lookOf),
    boons: byId(game.all(boons), lookOf),
    hardships: byId(game.all(hardships), lookOf),
    currencies: byId(game.all(currencies), lookOf),
    specials,
    fixtures,
    offers,
  };
}

function termsOf(game: Game, content: Content, context: EffectContext<Field>): VenueTerms {
  const names = (...lists: Array<Thing<Look>[]>) => ({ of: byId(lists.flat(), ({ name }) => name) });
  const specials = { of: Object.fromEntries(SPECIALS.map((id) => [id, `match.specials.${id}`])) };
  return {
    levels: game.ids(levels.name),
    options: Object.fromEntries(
      offered(content).map(({ id, values, initial }) => [id, [...new Set([initial, ...values])]]),
    ),
    boons: game.all(boons).map(({ id, value }) => ({ id, ...lookOf(value), booster: value.booster || undefined })),
    facts: FACTS,
    extraFacts: {
      collected: names(game.all(kinds)),
      made: specials,
      fired: specials,
      broken: names(game.all(covers), game.all(blockers)),
      brought: names(game.all(items)),
      bestMove: {},
      bestMoveScore: {},
    },
    pieces: {
      ids: idsOf(game.all(kinds)),
      most: MOST_KINDS,
      pictures: byId(game.all(kinds), ({ picture }) => picture),
    },
    hasBadges: game.all(badges).length > 0,
    deal: context,
    play: context,
  };
}

export default defineKit({
  name: 'match',
  settings,
  kinds: [levels, kinds, covers, blockers, items, badges, boons, hardships, currencies],
  words: new URL('./words.jsonc', import.meta.url),
  styles: [new URL('../view/match.css', import.meta.url)],
  page: new URL('../view/page.ts', import.meta.url),
  sounds: {
    select: 'tick',
    swap: 'swish',
    refused: 'bump',
    match: 'pop',
    special: 'sparkle',
    blast: 'blast',
    prism: 'shower',
    badge: 'coin',
    curse: 'gloom',
    cover: 'crack',
    deliver: 'coin',
    convey: 'swish',
    shuffle: 'rattle',
    win: 'sparkle',
  },
  generator,
  show: (kind, id, data) => show(kind, id, data.content as Content),
  editor: {
    kind: levels.name,
    module: new URL('./editor.tsx', import.meta.url),
    passed: 'Every square can be reached, and there is room for a move.',
  },
  async assemble(game) {
    checkNumbers(game);
    const context = await contextOf(game);
    checkAllEffects(game, context);
    await checkLikeness(game);
    const content = contentOf(game);
    const isFull = content.levels.some(({ plan }) => mayDivert({ plan, covers: content.book.covers }));
    const extension = isFull ? { page: new URL('../view/full-page.ts', import.meta.url) } : undefined;
    return { content, venue: termsOf(game, content, context), extension };
  },
});
