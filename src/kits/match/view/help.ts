// How to play, filled from content so that it stays true. What has no text of its own is described from its fields.

import { amountOf, type Effect } from '../../../core/effects/effect.ts';
import { phrase, type Wording } from '../../../core/phrase.ts';
import type { Chapter } from '../../../player/tabletop.ts';
import { HOMING, SPECIALS } from '../rules/piece.ts';
import type { CoverRule } from '../rules/setup.ts';
import { COMBINATIONS } from '../rules/specials.ts';
import { type Content, FIXTURES, type Look, type Shown } from './content.ts';
import { type Emblems, emblemFace, floorFace, lookFace, onSquareFace } from './names.ts';

const joined = (key: string, parts: Wording[]): Wording =>
  parts.reduce((first, second) => phrase(key, { first, second }));
const sentences = (parts: Wording[]): Wording => joined('match.help.sentences', parts);

function placeWords({ where, reach, count, percent }: Effect): Wording {
  const isWide = reach !== undefined && reach !== (where === 'around' ? 1 : 0);
  const place = phrase(`match.places.${isWide ? 'wide.' : ''}${where}`, { count: 2 * (reach ?? 0) + 1 });
  if (count !== undefined) return phrase('match.places.count', { count, place });
  return percent === undefined ? place : phrase('match.places.percent', { percent, place });
}

function effectWords(content: Content, effect: Effect): Wording {
  const { verb, what = '', amount } = effect;
  const names: Record<string, string | undefined> = {
    cover: content.covers[what]?.name,
    give: content.currencies[what]?.name,
    makeSpecial: `match.specials.${what}`,
  };
  const variant =
    (verb === 'uncover' && amount === undefined && 'uncoverAll') || (amountOf(effect) < 0 && 'lowerBadgeChance');
  const values = { count: Math.abs(amountOf(effect)), what: phrase(names[verb] ?? ''), where: placeWords(effect) };
  return phrase(`match.verbs.${variant || verb}`, values);
}

function coverWords({ layers, brokenBy, canMatch, canMove, spreads, sort }: CoverRule): Wording[] {
  if (brokenBy.length === 0) return [phrase(sort === 'item' ? 'match.covers.item' : 'match.covers.wall')];
  const ways = joined(
    'match.help.or',
    brokenBy.map((way) => phrase(`match.covers.${way}`)),
  );
  const [moving, fixed] = sort ? ['falls', 'stands'] : canMatch ? ['loose', 'holds'] : ['hides', 'locks'];
  const holds = canMove ? moving : fixed;
  const said = [phrase(`match.covers.${holds}`), phrase('match.covers.broken', { ways, count: layers })];
  return spreads ? said.concat(phrase('match.covers.spreads')) : said;
}

const entry = ({ name, text }: Look, described: () => Wording[], ...notes: Wording[]): Wording =>
  phrase('match.help.entry', {
    name: phrase(name),
    text: sentences((text ? [phrase(text)] : described()).concat(notes)),
  });

/** A homing special is explained only in a game where one can turn up. */
const hasHoming = ({ book, levels }: Content): boolean =>
  levels.some(
    ({ homing, plan }) => homing || plan.marks?.some((mark) => [mark.special, mark.spawns?.special].includes(HOMING)),
  ) || [...book.badges, ...book.boons].some(({ effects }) => effects.some(({ what }) => what === 'homing'));

function fixtureItems({ book, levels, machinery }: Content): Chapter['items'] {
  const shown = levels.reduce<Shown[]>(
    (all, level) => all.concat(machinery?.fixturesShown({ ...book, ...level, badges: [] }) ?? []),
    [],
  );
  return FIXTURES.filter((name) => name !== 'portalOut').reduce<Chapter['items']>((items, name) => {
    const first = shown.find(({ fixture }) => fixture === name);
    return first ? items.concat({ text: `match.help.fixtures.${name}`, faces: [onSquareFace(first.face)] }) : items;
  }, []);
}

export function helpOf(content: Content): Chapter[] {
  const { book, floor, levels } = content;
  const kinds = Object.keys(content.kinds);
  const special = (number: number): string =>
    lookFace({
      kind: SPECIALS[number - 1] === 'prism' ? null : kinds[0],
      special: SPECIALS[number - 1],
    });
  const acting = (list: Emblems, { id, effects }: { id: string; effects: readonly Effect[] }, ...notes: Wording[]) => ({
    text: entry(content[list][id], () => effects.map((effect) => effectWords(content, effect)), ...notes),
    faces: [emblemFace(list, id)],
  });
  const chapter = (name: string, items: Chapter['items']): Chapter[] =>
    items.length === 0
      ? []
      : [{ title: `match.help.${name}.title`, items: [{ text: `match.help.${name}.text` }, ...items] }];
  const isShown = (number: number): boolean => number !== HOMING || hasHoming(content);
  const covers = (sort?: string) =>
    book.covers
      .filter((rule) => rule.sort === sort)
      .map((rule) => ({
        text: entry(content.covers[rule.id], () => coverWords(rule)),
        faces: [lookFace({ kind: sort ? null : kinds[0], cover: rule.id, coverLayers: rule.layers })],
      }));
  const goals = [
    {
      text: 'match.help.floor',
      faces: floor.map((_, layers) => floorFace(layers)).reverse(),
      used: levels.some(({ goals }) => goals.floor),
    },
    {
      text: 'match.help.collect',
      faces: kinds.slice(0, 3).map((kind) => lookFace({ kind })),
      used: levels.some(({ goals }) => goals.collect.length > 0),
    },
    {
      text: 'match.help.specialGoals',
      used: levels.some(({ goals }) => goals.tasks?.some(({ verb }) => verb === 'make' || verb === 'fire')),
    },
    {
      text: phrase('match.help.stars', { count: book.points.spareMove }),
      used: levels.some((level) => !level.starsByMoves),
    },
    { text: 'match.help.starsByMoves', used: levels.some((level) => level.starsByMoves) },
    { text: 'match.help.finale', used: book.finale !== undefined },
    { text: 'match.help.keys', isOnKeys: true, used: true },
  ];
  return [
    ...chapter(
      'basics',
      goals.filter(({ used }) => used),
    ),
    ...chapter(
      'specials',
      SPECIALS.map((name, index) => ({ text: `match.help.made.${name}`, faces: [special(index + 1)] })).filter(
        (_, index) => isShown(index + 1),
      ),
    ),
    ...chapter('covers', covers()),
    ...chapter('blockers', covers('blocker')),
    ...chapter('items', covers('item')),
    ...chapter('fixtures', fixtureItems(content)),
    ...chapter(
      'badges',
      book.badges.map((rule) => acting('badges', rule, ...(rule.cursed ? [phrase('match.help.cursed')] : []))),
    ),
    ...chapter(
      'boons',
      book.boons.map((rule) => acting('boons', rule, ...(rule.booster ? [phrase('match.help.booster')] : []))),
    ).map((boons) => ({ ...boons, isOnBoons: true })),
    ...chapter(
      'hardships',
      book.hardships.map((rule) =>
        acting(
          'hardships',
          rule,
          rule.every ? phrase('match.help.every', { count: rule.every }) : phrase('match.help.once'),
        ),
      ),
    ),
    ...chapter(
      'pairs',
      COMBINATIONS.filter(([, other]) => isShown(other)).map(([one, other]) => ({
        text: `match.help.combined.${SPECIALS[one - 1]}.${SPECIALS[other - 1]}`,
        faces: [special(one), special(other)],
      })),
    ),
  ];
}
