import { readFileSync } from 'node:fs';
import { inflateSync } from 'node:zlib';
import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hashText } from '../../core/data.ts';
import { makeCode, parseCode } from './code.ts';
import { deflate } from './deflate.ts';
import { mergeArrival } from './merge.ts';
import { claimSave } from './namesakes.ts';
import { withStretch } from './play-log.ts';
import { NO_RECORD, newProfile, readSave, writeSave } from './profile.ts';
import { loadSettings, saveSettings } from './settings.ts';
import { Store } from './store.ts';

const gameWith = ({ id = 'pond', saved = { coins: 5 }, ...renamed } = {}) => ({
  id,
  saved,
  renamed: { game: [], levels: {}, fields: {}, ...renamed },
});
const game = gameWith();
const KEY = 'baize:pond:save';

function shelfOf(items = {}, room = Infinity) {
  return {
    items,
    getItem: (key) => items[key] ?? null,
    removeItem: (key) => delete items[key],
    setItem(key, value) {
      if (JSON.stringify({ ...items, [key]: value }).length > room) throw new DOMException('', 'QuotaExceededError');
      items[key] = value;
    },
  };
}

const storeOn = (shelf, of = game, name = 'save') => new Store(() => shelf, of, name);
const win = (profile, level) => ({
  ...profile,
  levels: { ...profile.levels, [level]: { ...NO_RECORD, wins: (profile.levels[level]?.wins ?? 0) + 1 } },
});
const board = (level) => ({
  choice: { level, options: {}, screen: { width: 1, height: 1 } },
  content: 'abc',
  seed: 's',
  snapshot: { state: 'é🀄', random: [], nextEvent: 1 },
  entries: [],
});
const played = { ...win(newProfile(game), 'turtle'), boards: { turtle: board('turtle') }, recent: ['turtle'] };

describe('reading a save', () => {
  const read = (profile, of = game) => readSave(JSON.stringify({ version: 1, game: 'pond', profile }), of);

  it('gives every field a default, and keeps those that it does not know', () => {
    expect(read({})).toEqual({ profile: newProfile(game), isWhole: true });
    expect(read({ later: 1, levels: { gone: { wins: 2, medal: 1 } } }).profile).toMatchObject({
      later: 1,
      levels: { gone: { wins: 2, stars: 0, medal: 1 } },
    });
  });

  it('follows renames of the game, its levels and its fields', () => {
    const renamed = gameWith({
      id: 'lake',
      saved: { gold: 0 },
      game: ['pond'],
      levels: { turtle: 'shell', shell: 'tortoise' },
      fields: { coins: 'gold' },
    });
    const { profile } = readSave(writeSave(played, game), renamed);
    expect(profile).toMatchObject({
      levels: { tortoise: { wins: 1 } },
      boards: { tortoise: board('tortoise') },
      recent: ['tortoise'],
    });
    expect(profile.fields).toEqual({ gold: 5 });
  });

  it('never throws, whatever is stored', async () => {
    const part = fc.oneof(
      fc.jsonValue(),
      fc.dictionary(fc.constantFrom('a', '__proto__', 'constructor'), fc.jsonValue()),
    );
    const profile = fc.dictionary(fc.constantFrom(...Object.keys(newProfile(game))), part);
    await fc.assert(
      fc.property(profile, fc.string(), (stored, text) => {
        expect(Object.keys(read(stored).profile)).toEqual(expect.arrayContaining(Object.keys(newProfile(game))));
        expect(readSave(text, game)).toEqual({ fault: 'damaged' });
      }),
      { seed: 4, numRuns: 300 },
    );
  });
});

describe('a code', () => {
  const code = makeCode(played, game);

  it('carries progress through line breaks and the words around it', () => {
    expect(parseCode(`Here it is: "${code.replace(/.{20}/g, '$&\r\n ')}". Enjoy`, game).profile).toEqual(played);
  });

  it('is refused if any letter is changed or it is cut short', () => {
    for (let at = 4; at < code.length; at++) {
      expect(parseCode(code.slice(0, at) + (code[at] === 'a' ? 'b' : 'a') + code.slice(at + 1), game).fault).toBe(
        'damaged',
      );
      expect(parseCode(code.slice(0, at), game).fault).toBe('damaged');
    }
  });

  it('says if it is from another game or a later version', () => {
    expect(parseCode(code, gameWith({ id: 'other' })).fault).toBe('otherGame');
    expect(parseCode(code.replace('BZ2', 'BZ3'), game).fault).toBe('newer');
  });

  it('is read from a quoted message', () => {
    expect(parseCode(code.replace(/.{30}/g, '> > $&\n'), game).profile).toEqual(played);
  });

  it("is packed so that zlib's own reader agrees", async () => {
    const runs = fc.array(fc.tuple(fc.string(), fc.nat(300)), { minLength: 1, maxLength: 20 });
    await fc.assert(
      fc.property(runs, (parts) => {
        const text = parts.map(([part, times]) => part.repeat(times)).join('');
        expect(inflateSync(Buffer.from(deflate(text))).toString()).toBe(text);
      }),
      { seed: 6, numRuns: 40 },
    );
  });

  it('is refused if it has a good checksum over rubbish', async () => {
    await fc.assert(
      fc.property(fc.uint8Array({ minLength: 1, maxLength: 200 }), (bytes) => {
        const body = Buffer.from([0, ...bytes])
          .toString('base64')
          .replaceAll('=', '');
        expect(parseCode(`BZ2.${body}.${hashText(body)}`, game).fault).toBe('damaged');
      }),
      { seed: 7, numRuns: 300 },
    );
  });

  it("shrinks none of the game's own fields, and refunds no purchase", () => {
    const blank = newProfile(gameWith({ saved: { seen: [], best: [0, 0], bag: {} } }));
    const early = {
      ...blank,
      fields: { seen: ['a'], best: [3, 1], bag: { keys: [1] } },
      ledger: { 'earned.jade': 50, 'purse.jade': 50 },
    };
    const late = {
      ...blank,
      fields: { seen: ['a', 'b', 'a'], best: [3, 2], bag: { keys: [1, 2], map: true } },
      ledger: { 'earned.jade': 60, 'purse.jade': 15, 'owned.hat': 1 },
    };
    expect(mergeArrival(blank, early, late)).toEqual(late);
    expect(mergeArrival(blank, late, early)).toEqual(late);
  });

  it('adds to what is there, and adds nothing the second time', () => {
    const once = mergeArrival(newProfile(game), played, win(newProfile(game), 'crab'));
    expect(Object.keys(once.levels).sort()).toEqual(['crab', 'turtle']);
    expect(mergeArrival(newProfile(game), played, once)).toEqual(once);
  });
});

describe('the store', () => {
  it('keeps a try-out apart', () => {
    const shelf = shelfOf();
    storeOn(shelf).save(played);
    expect(storeOn(shelf).load()).toEqual({ profile: played });
    expect(storeOn(shelf, game, 'try-out').load().profile.levels).toEqual({});
  });

  it('plays on, and says so, when storage is blocked or full', () => {
    const blocked = new Store(() => null.x, game, 'save');
    expect(blocked.load()).toEqual({ profile: newProfile(game), trouble: 'blocked' });
    expect(blocked.save(played)).toEqual({ profile: played, trouble: 'blocked' });
    expect(storeOn(shelfOf({}, 20)).save(played)).toEqual({ profile: played, trouble: 'full' });
  });

  it.each([
    ['unreadable', '{"version":1,"game":"pond","prof'],
    ['unreadable', '{"version":1,"game":"pond","profile":{"levels":7}}'],
    ['newer', '{"version":2,"game":"pond","things":{}}'],
  ])('sets aside a save that is %s, and never writes over one that it could not', (trouble, text) => {
    const shelf = shelfOf({ [KEY]: text });
    const store = storeOn(shelf);
    expect(store.load().trouble).toBe(trouble);
    store.save(played);
    expect(storeOn(shelf).load().profile).toEqual(played);
    expect(Object.values(shelf.items).filter((item) => item === text)).toHaveLength(1);

    const tight = shelfOf({ [KEY]: text }, text.length + 60);
    const cramped = storeOn(tight);
    cramped.load();
    expect(cramped.save(newProfile(game)).trouble).toBe('full');
    expect(tight.items).toEqual({ [KEY]: text });
  });

  it('gives up the play log for the save, but not in vain', () => {
    const log = { [`${KEY}:play-log`]: 'x'.repeat(900) };
    const shelf = shelfOf({ ...log }, 1000);
    expect([storeOn(shelf).save(played).trouble, Object.keys(shelf.items)]).toEqual([undefined, [KEY]]);
    const tight = shelfOf({ ...log }, 1000);
    const large = { ...played, fields: { coins: 'x'.repeat(2000) } };
    expect([storeOn(tight).save(large).trouble, tight.items]).toEqual(['full', log]);
  });

  it('takes back what an older version set aside', () => {
    const shelf = shelfOf({
      [KEY]: writeSave(win(newProfile(game), 'crab'), game),
      [`${KEY}:aside:0`]: writeSave(played, game),
    });
    expect(Object.keys(storeOn(shelf).load().profile.levels).sort()).toEqual(['crab', 'turtle']);
    expect(Object.keys(shelf.items)).toEqual([KEY]);
  });

  it("finds the save under the game's earlier id, until it has one of its own", () => {
    const shelf = shelfOf({ [KEY]: writeSave(played, game) });
    const lake = gameWith({ id: 'lake', game: ['pond'] });
    const store = storeOn(shelf, lake);
    expect(store.load().profile).toEqual(played);
    store.save(newProfile(lake));
    expect(storeOn(shelf, lake).load().profile.levels).toEqual({});
  });

  it('loses no win between two tabs, in whatever order they write', async () => {
    const turn = fc.tuple(fc.nat(1), fc.constantFrom('turtle', 'crab'), fc.boolean());
    await fc.assert(
      fc.property(fc.array(turn, { minLength: 1 }), (turns) => {
        const shelf = shelfOf();
        const tabs = [storeOn(shelf), storeOn(shelf)].map((store) => ({ store, ...store.load() }));
        for (const [index, level, hears] of turns) {
          const tab = tabs[index];
          tab.profile = tab.store.save(win(hears ? tab.store.sync(tab.profile).profile : tab.profile, level)).profile;
        }
        const wins = Object.values(storeOn(shelf).load().profile.levels).map((record) => record.wins);
        expect(wins.reduce((a, b) => a + b)).toBe(turns.length);
      }),
      { seed: 5 },
    );
  });
});

it('writes only the settings that were changed', () => {
  const shelf = shelfOf({ 'baize:pond:settings': '{"version":1,"values":{"later":"x"}}' });
  saveSettings(() => shelf, game, { sound: 'on', motion: 'full' }, { sound: 'off', motion: 'full' });
  expect(loadSettings(() => shelf, game)).toEqual({ later: 'x', sound: 'off' });
  expect(loadSettings(() => null.x, game)).toEqual({});
});

it('keeps the start of a very long game in the play log, and the games before it', () => {
  const stretch = (seed, moves, reached) => ({
    choice: {},
    log: { seed, content: '', entries: Array(moves).fill({ seat: 0, move: 'a long move' }) },
    times: Array(moves).fill(1),
    reached,
  });
  let file = withStretch({ logs: [] }, stretch('short', 3, 'a'), '');
  file = withStretch(file, stretch('long', 20_000, 'b'), '');
  file = withStretch(file, stretch('long', 20_000, 'c'), 'b');
  expect(file.logs.map(({ log, times }) => [log.seed, log.entries.length === times.length])).toEqual([
    ['short', true],
    ['long', true],
  ]);
  expect(JSON.stringify(file).length).toSatisfy((size) => size > 150_000 && size < 300_000);
});

describe('games with one id', () => {
  const pond = { title: 'Pond', levels: ['turtle'], place: 'here' };
  const suffixes = (shelf, ...owners) => owners.map((owner) => claimSave(shelf, game, owner).suffix);

  it('have a save each, and a game keeps its own as it is retitled, moved or given other levels', () => {
    const other = { title: 'Maze', levels: ['hedge'], place: 'there' };
    const retitled = { ...pond, title: 'Lake' };
    const moved = { ...retitled, place: 'away' };
    const owners = [pond, other, retitled, moved, { ...moved, levels: ['crab'] }, other];
    expect(suffixes(shelfOf(), ...owners)).toEqual(['', '-2', '', '', '', '-2']);
  });

  it('are known again from a list of version 1', () => {
    const owners = readFileSync(new URL('../../../test/samples/owners-1.json', import.meta.url), 'utf8');
    expect(suffixes(shelfOf({ 'baize:pond:owners': owners }), pond)).toEqual(['-2']);
  });

  it("leave an older save to the game whose levels it names, and offer progress that may be the player's", () => {
    const shelf = shelfOf({ [KEY]: writeSave(played, game) });
    expect(suffixes(shelf, { title: 'Maze', levels: ['hedge'], place: 'there' }, pond)).toEqual(['-2', '']);
    expect(claimSave(shelf, game, { ...pond, title: 'Lake', place: 'away' })).toEqual({
      suffix: '-3',
      isNew: true,
      doubtful: { title: 'Pond', profile: played },
    });
  });
});
