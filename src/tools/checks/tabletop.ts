// Looks over a tabletop that a maker wrote: its members must be spelt as Baize spells them, and every level must open.
import { nearest, quote } from '../../content/names.ts';
import type { Phrase } from '../../core/phrase.ts';
import { levelsOf } from '../../player/progress.ts';
import { momentOf } from '../../player/stage-updates.ts';
import type { AnyTabletop } from '../../player/tabletop.ts';
import type { Playing } from '../../player/world.ts';
import { Driver, type LoadedGame } from '../driver/driver.ts';
import { windowFor } from '../driver/screens.ts';
import type { Finding } from './finding.ts';
import { asyncFinding, slipsInRules } from './rules.ts';

type Members<Owner> = readonly (keyof Owner)[];

/** The optional members that matter most. One that is mistyped is simply not there: a `veiw` hides no secrets. */
const OPTIONAL = {
  rules: ['seats', 'refuse', 'view', 'tell', 'guess', 'deadline', 'restore', 'rate', 'judge', 'distance', 'invariants'],
  board: ['plan', 'follow', 'gauges', 'controls', 'warning', 'keys', 'zooms', 'duringBeat', 'mood'],
  tabletop: ['levels', 'options', 'daily', 'deals', 'help', 'bots', 'thinker', 'result', 'record', 'poses', 'readings'],
} satisfies {
  rules: Members<AnyTabletop['rules']>;
  board: Members<AnyTabletop['board']>;
  tabletop: Members<AnyTabletop>;
};

function keysIn(phrase: Phrase | undefined): string[] {
  if (typeof phrase !== 'object') return phrase === undefined ? [] : [phrase];
  if (!('key' in phrase)) return [];
  return [
    phrase.key,
    ...Object.values(phrase.values ?? {}).flatMap((value) => (typeof value === 'object' ? keysIn(value) : [])),
  ];
}

function phrasesOf({ levels = [], options = [], help = [] }: AnyTabletop): (Phrase | undefined)[] {
  return [
    ...levels.flatMap(({ name, note }) => [name, note]),
    ...options.flatMap(({ name, note, values }) => [
      name,
      note,
      ...values.flatMap((value) => [value.name, value.note]),
    ]),
    ...help.flatMap(({ title, items }) => [title, ...items.map(({ text }) => text)]),
  ];
}

function slipsInMembers(tabletop: AnyTabletop): Finding[] {
  const owners = { rules: tabletop.rules, board: tabletop.board, tabletop };
  return (['rules', 'board', 'tabletop'] as const).flatMap((part) => {
    const absent = OPTIONAL[part].filter((name) => !(name in owners[part]));
    return Object.entries(owners[part]).flatMap(([member, value]): Finding[] => {
      if (!/^\w+$/.test(member)) return [];
      if (value?.[Symbol.toStringTag] === 'AsyncFunction') return [asyncFinding(member)];
      const meant = nearest(member, absent, 1);
      const message = `Nothing reads ${quote(member)} in the ${part}. Did you mean ${quote(meant ?? '')}?`;
      return meant ? [{ severity: 'warning', member, message }] : [];
    });
  });
}

/** `keys` are those of the words that the tabletop says. */
export function lookOver({ tabletop }: LoadedGame) {
  return {
    findings: slipsInMembers(tabletop),
    keys: phrasesOf(tabletop).flatMap(keysIn),
    levels: levelsOf(tabletop).map(({ id }) => id),
    hasLevels: tabletop.levels !== undefined,
  };
}

/** The values of each choice that a player has, in the game and in its modes. */
export function listOptions({ tabletop }: LoadedGame): Record<string, string[]> {
  const all = [...(tabletop.options ?? []), ...(tabletop.modes ?? []).flatMap(({ ownOptions = [] }) => ownOptions)];
  return Object.fromEntries(all.map(({ id, values }) => [id, values.map((value) => value.id)]));
}

async function opened(loaded: LoadedGame, level: string) {
  const { engine, world, state } = await Driver.start(loaded, windowFor('tall'));
  return { debug: engine.debug, world, state: engine.debug.openLevel(state, level) as Playing };
}

/** Gives the keys of the words that the level's board says as it opens. */
export async function openLevel(loaded: LoadedGame, level: string): Promise<string[]> {
  const { board } = loaded.tabletop;
  const { debug, world, state } = await opened(loaded, level);
  const gauges = board.gauges?.(debug.view(state)) ?? [];
  const controls = board.controls?.(momentOf(world, state)) ?? [];
  return [...debug.targets(state), ...gauges, ...controls].flatMap(({ label }) => keysIn(label));
}

export async function playLevel(loaded: LoadedGame, { level, isThorough }: { level: string; isThorough: boolean }) {
  const { debug, state } = await opened(loaded, level);
  return slipsInRules(loaded.tabletop.rules, debug.log(state).setup, isThorough);
}
