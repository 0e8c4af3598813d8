// Save codes between the web game's own code and the port.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { copyData, hashText } from '../../src/core/data.ts';
import { Random } from '../../src/core/random.ts';
import { makeCode, parseCode } from '../../src/player/saves/code.ts';
import { mergeArrival } from '../../src/player/saves/merge.ts';
import { newProfile } from '../../src/player/saves/profile.ts';
import { JOURNEY } from '../../src/systems/journey/view/mode-id.ts';
import { scratch } from '../support/folders.ts';
import { starter } from './games.ts';
import { ask, type Game, LACKS_GODOT, LONGEST_RUN, packaged } from './godot.ts';
import { bestSwap, played } from './parity.ts';
import { newJourney, profileWith, SCREEN, tableIn } from './profiles.ts';

const TO_THE_BOARD = [{ type: 'continue' }, { type: 'go', to: 'first' }, { type: 'begin', omens: [] }];
const RECORD = { wins: 2, losses: 1, stars: 3, best: 9000 };
/** What the port does not play, and what only a later version would know. */
const UNPLAYED = {
  levels: { gone: { ...RECORD, medal: 'gold' } },
  days: { '2030-01-02': RECORD },
  fields: { gold: 7, odd: [0.1, 1 / 3, -2.5e-9, 1e21, 2 ** 53, null], name: 'Zoë "🙂" \\ \n\u000b\u2028 1.5 {[' },
  later: { nested: [{}, []] },
  recent: ['free', JOURNEY],
  boards: {
    free: {
      choice: { level: 'free', options: {}, screen: { width: 411.43, height: 2 } },
      content: 'c',
      seed: 's',
      snapshot: { state: 1 },
      entries: [],
    },
  },
};

function sealed(text: string, version = 1) {
  const body = btoa(text).replace(/=/g, '');
  return `BZ${version}.${body}.${hashText(body)}`;
}

describe.skipIf(LACKS_GODOT)('save codes', { timeout: LONGEST_RUN }, () => {
  let game: Game;
  let table;
  const codeOf = (profile) => makeCode(profile, game.data);
  const profileIn = (code: string) => parseCode(code, game.data).profile;
  const through = (tasks: object[], home?: string) =>
    ask(
      game.project,
      tasks.map((task) => ({ task: 'codes', codes: [], ...task })),
      home,
    );

  beforeAll(async () => {
    const renamed = { game: ['old-box'], levels: { was: 'now' }, fields: { coins: 'gold' } };
    const journey = { route: { stops: ['first', 'second'] }, renamed: { stops: { start: 'first' } } };
    game = await packaged(starter({}, { saved: { gold: 0 }, renamed, journey }));
    table = TO_THE_BOARD.reduce(played, newJourney(game));
  }, LONGEST_RUN);

  it('come back unchanged, through the save on disk too', async () => {
    const code = codeOf(profileWith(table, UNPLAYED));
    const home = scratch();
    const [first] = await through(
      [{ codes: [`Here it is:\n${code.replace(/.{60}/g, '$&\r\n> \u00a0\u200b')} !`] }],
      home,
    );
    const [second] = await through([{ keeps: true }], home);
    expect(first.loaded).toEqual(['loaded']);
    for (const answer of [first, second]) expect(profileIn(answer.code)).toEqual(profileIn(code));
  });

  it('carry a board into the port, and its win back, with all else untouched', async () => {
    const moves: object[] = [];
    let won = table;
    while (won.state.step.type === 'board') {
      moves.push({ type: 'board', move: bestSwap(game.tabletop.venue, won.state.match.board, Random.seeded('p')) });
      won = played(won, moves.at(-1));
    }
    const profile = profileWith(table, UNPLAYED);
    const [{ code, isResumed }] = await through([{ codes: [codeOf(profile)], screen: SCREEN, moves }]);
    const back = profileIn(code);
    expect(isResumed).toBe(true);
    expect(tableIn(game, back).snapshot()).toEqual(won.snapshot());
    expect(back.ledger).toMatchObject({ ...won.state.ledger, 'cleared.first': 1 });
    expect(back).toMatchObject({ ...UNPLAYED, recent: [JOURNEY, 'free'] });
  });

  it('carry a journey begun in the port into the web game', async () => {
    const [{ code, refused }] = await through([{ screen: SCREEN, moves: TO_THE_BOARD }]);
    expect(refused).toEqual([null, null, null]);
    const profile = profileIn(code);
    expect(tableIn(game, profile).state.step.type).toBe('board');
    expect(tableIn(game, profile).snapshot()).toEqual(profile.boards[JOURNEY].snapshot);
  });

  it('are merged, and follow renames, as in the web game', async () => {
    const here = profileWith(table, {
      levels: { now: RECORD },
      fields: { gold: 9, seen: ['a', 'b'] },
      ledger: { wins: 5, seals: 1, 'purse.jade': 10, 'earned.jade': 60 },
    });
    const old = {
      levels: { was: { wins: 7, stars: 'x' } },
      fields: { coins: 4, seen: ['c', 'a'] },
      ledger: { wins: 2, stars: 8, 'purse.jade': 50, 'earned.jade': 50 },
      days: 3,
    };
    const codes = [codeOf(here), sealed(JSON.stringify({ version: 1, game: 'old-box', profile: old }))];
    const blank = newProfile(game.data);
    const merged = codes.reduce((present, code) => mergeArrival(blank, profileIn(code), present), blank);
    expect(profileIn((await through([{ codes }]))[0].code)).toEqual(merged);
  });

  it('are refused for the same reasons as in the web game, and nothing is lost', async () => {
    const good = codeOf(profileWith(table));
    const random = Random.seeded('typos');
    const typos = Array.from({ length: 40 }, () => {
      const at = random.below(good.length);
      return good.slice(0, at) + random.pick(['', '!', 'é', '..']) + good.slice(at + 1);
    });
    const saves = [
      '',
      '[]',
      '{"version":1',
      '{"version":2}',
      '{"version":1,"game":"other","profile":{}}',
      '['.repeat(50_000),
    ];
    const bad = [
      '',
      'BZ1..',
      good.slice(0, -1),
      good.replace('BZ2', 'BZ3'),
      sealed('{"version":1}', 2),
      ...typos,
      ...saves.map((text) => sealed(text)),
    ];
    const faults = bad.map((code) => parseCode(code, game.data).fault);
    const [{ loaded, code }] = await through([{ codes: [good, ...bad] }]);
    expect(new Set(faults)).toEqual(new Set(['damaged', 'newer', 'otherGame']));
    expect(loaded).toEqual(['loaded', ...faults]);
    expect(profileIn(code)).toEqual(profileIn(good));
  });

  it('start only the board again if its content has changed, or it is damaged', async () => {
    const changed = (edit) => {
      const profile = copyData(profileWith(table));
      edit(profile.boards[JOURNEY].snapshot.state);
      return profile;
    };
    const profiles = [
      changed(({ match }) => Object.assign(match, { content: 'other' })),
      changed(({ visit }) => Object.assign(visit, { at: 'start' })),
      changed(({ visit }) => Object.assign(visit, { at: 'gone' })),
      changed(({ match }) => match.board.pieces.fill(9)),
      changed((state) => Object.assign(state, { stops: [], step: 4 })),
    ];
    const answers = await through(profiles.map((profile) => ({ codes: [codeOf(profile)], screen: SCREEN })));
    const states = answers.map(({ code }) => profileIn(code).boards[JOURNEY].snapshot.state);
    expect(states.map(({ step }) => step.type)).toEqual(['briefing', 'board', 'map', 'briefing', 'outset']);
    for (const index of [0, 1, 2]) expect(states[index]).toEqual(tableIn(game, profiles[index]).snapshot().state);
  });

  it('set a save that cannot be read aside, untouched', async () => {
    const home = scratch();
    const path = join(home, 'baize-gem-box', 'save.json');
    await through([{}], home);
    writeFileSync(path, '{"version":1,"ga');
    expect((await through([{ keeps: true }], home))[0].trouble).toBe('unreadable');
    expect(readFileSync(`${path}.aside-1`, 'utf8')).toBe('{"version":1,"ga');
  });
});
