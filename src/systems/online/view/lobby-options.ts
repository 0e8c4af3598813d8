// A tabletop as a host needs it, and what a lobby may choose about it.
import { hashText, sameData } from '../../../core/data.ts';
import type { GameData } from '../../../player/game-data.ts';
import { levelsOf } from '../../../player/progress.ts';
import { type AnyTabletop, deviceSetting, type Option } from '../../../player/tabletop.ts';
import type { OnlineData } from '../rules/data.ts';
import { countSeatsFor, type Hostable } from '../rules/party.ts';
import type { Terms } from '../rules/protocol.ts';

/** No option of a game has an id like these. */
const LEVEL = ':level';
export const TIME_LIMIT: Option = {
  ...deviceSetting('timeLimit', 'on', 'off'),
  id: ':timeLimit',
  name: 'online.timeLimit',
};

export function hostableOf({ id, version, code, content, online }: GameData, tabletop: AnyTabletop): Hostable {
  const hash = hashText(JSON.stringify([(online as OnlineData).engine, code, content]));
  return {
    build: { game: id, version, hash },
    rules: tabletop.rules,
    setupFor: (terms) => tabletop.setupFor(terms),
    thinker: (terms) => tabletop.thinker?.(terms),
  };
}

export function withValue(terms: Terms, id: string, value: string): Terms {
  if (id === TIME_LIMIT.id) return { ...terms, isUntimed: value === 'off' };
  return id === LEVEL ? { ...terms, level: value } : { ...terms, options: { ...terms.options, [id]: value } };
}

export const valuesIn = ({ level, options, isUntimed }: Terms): Record<string, string> => ({
  ...options,
  [LEVEL]: level,
  [TIME_LIMIT.id]: isUntimed ? 'off' : 'on',
});

/** The level, and the options that change the setup. Options that only choose the bots are left out, since the seats do that. */
export function optionsFor(tabletop: AnyTabletop, terms: Terms): Option[] {
  const levels = levelsOf(tabletop);
  const setup = tabletop.setupFor(terms);
  const matters = ({ id, values }: Option): boolean =>
    values.some((value) => !sameData(tabletop.setupFor(withValue(terms, id, value.id)), setup));
  const level = { id: LEVEL, name: 'online.level', values: levels };
  return (levels.length > 1 ? [level as Option] : []).concat((tabletop.options ?? []).filter(matters));
}

/** The terms that a new lobby starts with: the player's own, with one option changed if they give only one seat. */
export function termsForFriends(game: Hostable, tabletop: AnyTabletop, terms: Terms): Terms {
  const others = optionsFor(tabletop, terms).map(({ id, values }) =>
    values.map((value) => withValue(terms, id, value.id)),
  );
  return [terms].concat(...others).find((each) => countSeatsFor(game, each) > 1) ?? terms;
}
