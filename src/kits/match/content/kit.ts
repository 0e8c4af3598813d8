// The match kit, as the toolchain knows it: the checks that span files, and the content that a page is given.
import { currencies } from '../../../content/currencies.ts';
import { checkEffects, ownVerbs } from '../../../content/effects.ts';
import { defineKit, type Reading, type Thing, type VenueTerms } from '../../../content/kit.ts';
import { quote } from '../../../content/names.ts';
import type { EffectContext } from '../../../core/effects/effect.ts';
import type { Field } from '../rules/field.ts';
import { DIFFICULTIES, MODES, withExtraKind } from '../rules/level.ts';
import { MOST_BADGES, MOST_COVERS, MOST_KINDS, SPECIALS } from '../rules/piece.ts';
import { FACTS } from '../rules/venue.ts';
import { VERBS, vocabularyWith } from '../rules/verbs.ts';
import type { Content, Look } from '../view/content.ts';
import { badges, boons, covers, hardships, kinds } from './kinds.ts';
import { FEWEST_KINDS, type Level, levels, placeOf, planOf } from './levels.ts';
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
    covers: idsOf(game.all(covers)),
    currencies: idsOf(game.all(currencies)),
    kinds: idsOf(game.all(kinds)),
    specials: SPECIALS,
  };
  return { vocabulary, lists, hasAim: false };
}

function checkAllEffects(game: Game, { vocabulary, lists }: EffectContext<Field>): void {
  for (const thing of [...game.all(badges), ...game.all(boons), ...game.all(hardships)]) {
    const hasAim = !game.all(hardships).some(({ value }) => value === thing.value);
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

function checkNumbers({ all, report }: Game): void {
  const extra = all(covers)[MOST_COVERS] ?? all(badges)[MOST_BADGES];
  if (extra) report.error(extra.at(), `A game can have ${MOST_COVERS} covers and ${MOST_BADGES} badges. Remove some.`);
  if (all(levels).length > 0 && !report.failed && all(levels).every(({ value }) => !value.freePlay))
    report.error(all(levels)[0].at(['freePlay']), 'No level is in the list of levels. Remove "freePlay" from one.');
}

function levelOf(game: Game, thing: Thing<Level>): Content['levels'][number] {
  const { id, value, at } = thing;
  const plan = planOf(value, idsOf(game.all(covers)));
  const levelKinds = value.kinds ?? idsOf(game.all(kinds));
  const thickest = game.settings.value.floor.length - 1;
  const tooThick = plan.floor.findIndex((layers) => layers > thickest);
  if (tooThick >= 0 && plan.floor.length === plan.width * plan.height) {
    const cure = 'Use fewer, or add to "match.floor" in game.jsonc.';
    game.report.error(placeOf(thing, tooThick), `The floor has looks for only ${thickest} layers. ${cure}`);
  }
  if (levelKinds.length > MOST_KINDS) {
    game.report.error(at(), `A board can have ${MOST_KINDS} kinds at most. Choose some in "kinds".`);
  } else if (levelKinds.length < FEWEST_KINDS && !game.report.failed) {
    game.report.error(at(), `A board needs ${FEWEST_KINDS} kinds or more. Add files to content/kinds.`);
  }
  return {
    id,
    name: value.name,
    note: value.note,
    freePlay: value.freePlay,
    plan,
    kinds: levelKinds,
    moves: value.moves,
    stars: value.stars,
    goals: {
      floor: value.goals.floor ?? plan.floor.some((layers) => layers > 0),
      collect: Object.entries(value.goals.collect).map(([kind, count]) => ({ kind: levelKinds.indexOf(kind), count })),
      score: value.goals.score ?? 0,
    },
    badges: value.badges ?? idsOf(game.all(badges)),
    badgeChance: value.badgeChance ?? game.settings.value.badgeChance,
    boons: value.boons,
    hardships: value.hardships,
  };
}

function contentOf(game: Game): Content {
  const { floor, prism, inOrder, daily, points, difficulties, modes } = game.settings.value;
  return {
    book: {
      points,
      difficulties,
      modes,
      kinds: idsOf(game.all(kinds)),
      thickest: floor.length - 1,
      currencies: idsOf(game.all(currencies)),
      covers: game.all(covers).map(({ id, value: { layers, brokenBy, canMatch, canMove, spreads } }) => ({
        id,
        layers,
        brokenBy,
        canMatch,
        canMove,
        spreads,
      })),
      badges: game.all(badges).map(({ id, value: { weight, cursed, effects } }) => ({ id, weight, cursed, effects })),
      boons: game.all(boons).map(({ id, value: { effects } }) => ({ id, effects })),
      hardships: game.all(hardships).map(({ id, value: { every, effects } }) => ({ id, every, effects })),
    },
    levels: game.all(levels).map((thing) => levelOf(game, thing)),
    floor,
    prism,
    inOrder,
    daily,
    kinds: byId(game.all(kinds), (kind) => kind),
    covers: byId(game.all(covers), ({ name, text, colour, pictures }) => ({ name, text, colour, pictures })),
    badges: byId(game.all(badges), lookOf),
    boons: byId(game.all(boons), lookOf),
    hardships: byId(game.all(hardships), lookOf),
    currencies: byId(game.all(currencies), lookOf),
  };
}

const termsOf = (game: Game, context: EffectContext<Field>): VenueTerms => ({
  levels: game.ids(levels.name),
  options: { difficulty: [...new Set(['normal', ...DIFFICULTIES])], mode: MODES },
  boons: game.all(boons).map(({ id, value }) => ({ id, ...lookOf(value) })),
  facts: FACTS,
  deal: context,
  play: context,
});

export default defineKit({
  name: 'match',
  settings,
  kinds: [levels, kinds, covers, badges, boons, hardships, currencies],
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
    shuffle: 'rattle',
    win: 'sparkle',
  },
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
    return { content: contentOf(game), venue: termsOf(game, context) };
  },
});
