import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { Report } from '../../../src/content/diagnostics.ts';
import { checkGame } from '../../../src/tools/build/build.ts';
import { plainPageOf } from '../../../src/tools/build/html.ts';
import { addThing } from '../../../src/tools/build/scaffold.ts';
import { featuresOf } from '../../../src/tools/build/systems.ts';
import { checkPresets, presetsIn } from '../../../src/tools/checks/checks.ts';
import { copyOf, ROOT, scratch } from '../../support/folders.ts';
import { compiled, contentGame, SQUARE } from '../../support/games.ts';

const faultsOf = (diagnostics) =>
  diagnostics.map(({ file, line, message }) => `${file.replace(/.*\/presets\/|\.jsonc/g, '')}:${line} ${message}`);

const lines = (...each) => `{\n${each.join(',\n')}\n}`;
const inPresets = (presets) =>
  Object.fromEntries(Object.entries(presets).map(([id, text]) => [`content/presets/${id}.jsonc`, text]));

describe('presets', () => {
  it('are run by check, which blames the very line', async () => {
    const game = copyOf(
      'examples/tictactoe',
      inPresets({
        a: lines('"moves": [{ "move": 4 },\n{ "move": 4 }]'),
        b: lines('"seed": "1"', '"poses": [["setSquar", 1, 0]]'),
        c: lines('"options": { "opponent": "exprt" }'),
        d: lines('"level": "nine"'),
        e: lines('"seat": 2'),
        f: lines('"position": { "state": null, "random": [1,2,3,4,5,6,7,8,9,10,11,12,13], "nextEvent": 1 }'),
        g: lines(
          '"moves": [{ "move": 4 }]',
          '"expect": [{ "read": ["view"], "field": "turn", "is": 0 }',
          '{ "read": ["moves", 1], "has": 4 }',
          '{ "read": ["moves", 1], "field": "length", "atLeast": 9 }',
          '{ "read": ["moves", 1], "field": "length", "atMost": 7 }',
          '{ "read": ["view"], "field": "trn", "is": 1 }',
          '{ "events": ["won"] }',
          '{ "refused": 0 }',
          '{ "refused": 4, "because": "refused.over" }',
          '{ "read": ["view"], "field": "squares.4", "is": 0 }]',
        ),
      }),
    );
    expect(faultsOf(await checkGame(game))).toEqual([
      expect.stringMatching(/^a:3 The rules refuse this \(refused.illegal/),
      'b:3 There is no pose "setSquar". Did you mean "setSquare"?',
      'c:2 "opponent" cannot be "exprt". Did you mean "expert"?',
      'd:2 There is no level "nine". Use "main".',
      'e:2 Seats count from 0, so the last one here is 1.',
      expect.stringMatching(/^f:2 .* Capture it again.$/),
      'g:3 This should be 0, but it is 1.',
      'g:4 This should hold 4, but it is [0,1,2,3,5,6,7,8].',
      'g:5 This should be at least 9, but it is 8.',
      'g:6 This should be at most 7, but it is 8.',
      expect.stringMatching(/^g:7 There is no "trn" in .* Did you mean "turn"\?$/),
      'g:8 There was no event "won". The events were [].',
      'g:9 This move should be refused, but the rules allow it.',
      'g:10 This move should be refused with "refused.over", but the reason is "refused.illegal".',
    ]);
  });

  it('change no byte of a page, and the one that "add" writes passes', async () => {
    const game = contentGame();
    const plain = plainPageOf((await compiled(game)).game);
    await addThing(game, 'preset', 'A "first" try', new Report());
    expect(presetsIn(game).map(({ id }) => id)).toEqual(['a-first-try']);
    expect(await checkGame(game)).toEqual([]);
    expect(plainPageOf((await compiled(game)).game)).toBe(plain);
    expect(plain).not.toMatch(/frameElement|\.dock\b/);
  });

  it('that an earlier studio captured still play', async () => {
    const { game } = await compiled(join(ROOT, 'examples/tictactoe'));
    const folder = scratch(inPresets({ old: readFileSync(join(ROOT, 'test/samples/presets/captured-1.jsonc')) }));
    expect([presetsIn(folder).length, await checkPresets(folder, game)]).toEqual([1, []]);
  });

  it('must say what they expect of a reading', async () => {
    const { faults } = await compiled(contentGame(inPresets({ a: { expect: [{ read: ['outcome'] }] } })));
    expect(faults).toEqual([expect.stringContaining('Say what is expected of it')]);
  });

  it.each([
    ['match', 'stops', 'dunes', { type: 'briefing', level: '09-dunes' }],
    ['mahjong', 'events', 'poet', { type: 'event', event: 'poet' }],
  ])('pass in the %s example, where a jump to one of its %s arrives', async (example, kind, id, step) => {
    const folder = join(ROOT, 'examples', example);
    const { game } = await compiled(folder);
    const jump = (what, which) =>
      featuresOf(game.kit)
        .find(({ name }) => name === 'journey')
        .show(what, which, game.data);
    const relic = game.data.journey.relics[0].id;
    const jumps = inPresets({
      jump: { ...jump(kind, id), expect: Object.entries(step).map(([field, is]) => ({ read: ['step'], field, is })) },
      relic: {
        ...jump('relics', relic),
        moves: [{ move: { type: 'take', gain: 0 } }],
        expect: [{ read: ['relics'], has: relic }],
      },
    });
    expect(faultsOf(await checkPresets(scratch(jumps), game))).toEqual([]);
    expect(presetsIn(folder).length).toBeGreaterThan(2);
    expect(faultsOf(await checkPresets(folder, game))).toEqual([]);
  });
});

it('a file that has not changed is still checked against those that have', async () => {
  const game = contentGame({
    'content/currencies/gold.jsonc': { name: 'Gold', picture: 'coin' },
    'images/coin.svg': SQUARE,
  });
  const [first, second] = [await compiled(game), await compiled(game)];
  expect([second.faults, second.game.data]).toEqual([[], first.game.data]);
  rmSync(join(game, 'images/coin.svg'));
  expect((await compiled(game)).faults).toEqual([expect.stringMatching(/gold.jsonc:3:.* no picture "coin"/)]);
});
