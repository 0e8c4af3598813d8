// What the port lacks is refused by name, and nothing is written. These need no Godot.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { formatDiagnostic } from '../../src/content/diagnostics.ts';
import { packageGame } from '../../src/tools/package/package.ts';
import { copyOf, scratch } from '../support/folders.ts';
import { starter } from './games.ts';

const RUN = {
  'content/places/fight.jsonc': { name: 'Fight', blocks: [{ block: 'board' }] },
  'content/seasons/spring.jsonc': { name: 'Spring', rows: [{ fight: 1 }], great: 'fight', levels: ['1-first-polish'] },
};
const OWN_VERB = {
  'src/game.ts': 'export default { verbs: { paint: { act() {} } } };',
  'content/boons/brush.jsonc': { name: 'Brush', text: 'Paints.', effects: [{ verb: 'paint' }] },
};
const NEWER = {
  'content/stops/second.jsonc': { name: 'Again', level: 1 },
  'content/looks/twirl.jsonc': { name: 'Twirl', slot: 'effects', leave: 'spin' },
  'content/deeds/far.jsonc': {
    name: 'Far',
    goal: { fact: 'stopsWon' },
    reward: [{ verb: 'giveBoon', what: 'any', from: { fact: 'wins' } }],
  },
};
const WORDY = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 20"><text y="9">Hi</text></svg>';
const saying = (code: string, play: string) => ({ [`text/${code}.jsonc`]: { title: { play } } });

it.each([
  ['another kit', () => copyOf('src/kits/cards/template'), /\bcards\b.*godot|godot.*\bcards\b/],
  ['no journey', () => copyOf('src/kits/match/template'), /game\.jsonc.*only a route.*no "journey"/],
  ['a run', () => starter(RUN, { journey: { run: { seasons: ['spring'] } } }), /only a route.*"run"/],
  ['a verb of its own', () => starter(OWN_VERB), /boons\/brush\.jsonc.*verb "paint"/],
  [
    "a journey's newer fields",
    () => starter(NEWER, { journey: { route: {}, curses: 150, offers: { trialChance: 50 } } }),
    /stops without files.*"trialChance".*strength of "curses".*from a fact.*"leave".*fact "stopsWon"/s,
  ],
  ['letters that join', () => starter(saying('ar', 'العب')), /cannot join or reorder/],
  ['letters in no font', () => starter(saying('ja', '遊ぶ')), /No font of this game has ".*遊/],
  ['text in a picture', () => starter({ 'images/cover.svg': WORDY }), /"cover" holds text/],
])('refuses %s', { timeout: 180_000 }, async (_, game, told) => {
  const out = join(scratch(), 'project');
  const { diagnostics } = await packageGame(game(), { for: 'godot', out });
  const errors = diagnostics.filter(({ severity }) => severity === 'error');
  expect(errors.map(formatDiagnostic).join('\n')).toMatch(told);
  expect(existsSync(out)).toBe(false);
});

it('names each mechanic of the second match example that it lacks, once, in a file that has it', {
  timeout: 180_000,
}, async () => {
  const { diagnostics } = await packageGame(copyOf('examples/saga'), { for: 'godot', out: join(scratch(), 'project') });
  const told = diagnostics.map(formatDiagnostic);
  const names = ['goals to break', 'chosen kinds', 'exits', 'spawners', 'portals', 'conveyors', 'homing specials'];
  for (const name of names)
    expect(told.filter((line) => line.includes(`has no ${name}`))).toEqual([expect.stringContaining('levels/')]);
  for (const name of ['blockers', 'items'])
    expect(told.join('\n')).toMatch(new RegExp(`${name}/\\w+\\.jsonc.*has no ${name}`));
  for (const name of ['boosters', '"match.finale"', '"match.offers"', '"match.difficulties.*.hint"'])
    expect(told.join('\n')).toContain(`has no ${name}`);
});

it('says what to do next with a project that it does not refuse', { timeout: 180_000 }, async () => {
  const { advice } = await packageGame(starter(), { for: 'godot', out: join(scratch(), 'project') });
  expect(advice).toMatch(/^Open its project\.godot in Godot 3/);
});
