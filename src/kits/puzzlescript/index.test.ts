import { describe, expect, it } from 'vitest';
import { compareOnRandomGame } from '../../../test/support/puzzlescript/compare.ts';
import { sourceOf } from '../../../test/support/puzzlescript/games.ts';
import { compile } from './index.ts';
import { MAX_AGAIN_TURNS } from './rules/runtime/play.ts';

const GLYPHS = { player: 'P', wall: '#', crate: '*', gem: 'G', target: 'O' };
const PUSH = '[ > Player | Crate ] -> [ > Player | > Crate ]';

const drawn = (play) =>
  play
    .board()
    .map((row) => row.map((cell) => GLYPHS[Object.keys(GLYPHS).find((name) => cell.includes(name))] ?? '.').join(''))
    .join('\n');

function played(parts, inputs = '', options = {}) {
  const { game, diagnostics } = compile(sourceOf(parts));
  expect(diagnostics).toEqual([]);
  const play = game.load(0, options);
  for (const input of inputs.split(' ').filter(Boolean)) play.input(input);
  return play;
}

describe('rules', () => {
  it.each([
    ['push', { rules: PUSH, levels: 'P*.#' }, 'right right', '.P*#'],
    ['stop at the edge, and do not wrap round', { levels: '.P\n..' }, 'up right down down', '..\n.P'],
    [
      'give a contested cell to the first in column order',
      { rules: '[ Crate ] -> [ left Crate ]', levels: 'P.*' },
      'right',
      '.P*',
    ],
    ['let a train advance', { rules: 'right [ Crate ] -> [ > Crate ]', levels: 'P***.' }, 'tick', 'P.***'],
    [
      'reach across an ellipsis',
      { rules: '[ > Player | ... | Crate ] -> [ Player | ... | Gem ]', levels: '*P..*' },
      'right',
      '*P..G',
    ],
    [
      'take horizontal matches in row order',
      { rules: 'right [ Gem ] [ Crate ] -> [ ] [ Wall ]', levels: 'G*\n*P' },
      'tick',
      '.#\n*P',
    ],
    [
      'take vertical matches in column order',
      { rules: 'down [ Gem ] [ Crate ] -> [ ] [ Wall ]', levels: 'G*\n*P' },
      'tick',
      '.*\n#P',
    ],
    [
      'carry a property to another cell',
      { legend: 'Thing = Crate or Gem', rules: '[ > Player | Thing ] -> [ Thing | Player ]', levels: 'PG*' },
      'right right',
      'G*P',
    ],
    [
      'copy a movement',
      { rules: '[ moving Player ] [ Gem ] -> [ moving Player ] [ moving Gem ]', levels: 'PG\n..' },
      'down',
      '..\nPG',
    ],
    [
      'run late rules after movement',
      { rules: 'late [ Player | Gem ] -> [ Player | ]', levels: 'P.G' },
      'right',
      '.P.',
    ],
    [
      'repeat a loop',
      { rules: 'startloop\n[ Gem ] -> [ Wall ]\n[ Wall | Crate ] -> [ Wall | Gem ]\nendloop', levels: 'PG***' },
      'tick',
      'P####',
    ],
    [
      'stop a group after 200 passes',
      { rules: 'right [ Gem | no Gem ] -> [ | Gem ]', levels: `G${'.'.repeat(201)}` },
      'tick',
      `${'.'.repeat(200)}G.`,
    ],
    [
      'hold back all of a blocked rigid body',
      {
        rules: `rigid ${PUSH}\n+ rigid [ moving Crate | Crate ] -> [ moving Crate | moving Crate ]`,
        levels: 'P*.\n.*#',
      },
      'right',
      'P*.\n.*#',
    ],
    ['cancel a turn', { rules: 'late [ Player Target ] -> cancel', levels: 'P.O' }, 'right right', '.PO'],
    [
      'restart from a checkpoint',
      { rules: 'late [ Player Target ] -> checkpoint', levels: 'PO.' },
      'right right restart',
      '.P.',
    ],
    [
      'undo a restart, and skip moves that changed nothing',
      { levels: 'P..' },
      'right right right restart undo undo',
      '.P.',
    ],
    ['ignore undo under noundo', { prelude: 'noundo', levels: 'P..' }, 'right undo', '.P.'],
    [
      'run on level start',
      { prelude: 'run_rules_on_level_start', rules: '[ Crate ] -> [ Gem ]', levels: 'P*' },
      '',
      'PG',
    ],
    [
      'require the player to move',
      { prelude: 'require_player_movement', rules: '[ Crate ] -> [ Gem ]', levels: 'P*' },
      'right',
      'P*',
    ],
  ])('%s', (_, parts, inputs, board) => expect(drawn(played(parts, inputs))).toBe(board));

  it('play generated games as a naive reading of the IR does', () => {
    let steps = 0;
    for (let seed = 0; seed < 6; seed++) steps += compareOnRandomGame(`quick ${seed}`);
    expect(steps).toBeGreaterThan(100);
  });

  it('work on a level of 90,000 cells, with hundreds of objects on many layers', () => {
    const names = Array.from({ length: 300 }, (_, index) => `o${index}`);
    const rows = Array.from({ length: 300 }, (_, y) => (y === 299 ? `${'.'.repeat(297)}P*.` : '.'.repeat(300)));
    const play = played(
      {
        objects: ['Background .', 'Player P', 'Crate *', ...names].map((name) => `${name}\nred`).join('\n'),
        layers: ['Background', 'Player Crate', ...names].join('\n'),
        rules: `${PUSH}\nlate [ Crate no o299 ] -> [ Crate o299 ]`,
        levels: rows.join('\n'),
      },
      'right up',
    );
    expect(play.board()[299][299]).toEqual(['background', 'crate', 'o299']);
    expect(play.board()[298][298]).toEqual(['background', 'player']);
  });
});

describe('a play', () => {
  it('runs out again turns, counts them and undoes them with their move', () => {
    const play = played({ rules: 'down [ Crate ] -> [ > Crate ] again', levels: '*P.\n...\n...\n...' }, 'right');
    expect([drawn(play), play.turns]).toEqual(['..P\n...\n...\n*..', 3]);
    play.input('undo');
    expect(drawn(play)).toBe('*P.\n...\n...\n...');
  });

  it('cuts an endless again chain short', () => {
    const rules = '[ Crate ] -> [ Wall ] again\n[ Gem ] -> [ Crate ] again\n[ Wall ] -> [ Gem ]';
    const play = played({ rules, levels: 'P*' }, 'tick');
    expect([play.turns, play.isAgainPending]).toEqual([1 + MAX_AGAIN_TURNS, true]);
  });

  it('goes on through messages to the end, unless it is win-proof', () => {
    const parts = { wins: 'all Target on Player', levels: 'PO\n\nmessage Next\nO.P' };
    const where = (inputs, options?) => {
      const { screen, entry } = played(parts, inputs, options);
      return `${screen} ${entry}`;
    };
    expect(['right', 'right action', 'right action left left'].map((inputs) => where(inputs))).toEqual([
      'message 1',
      'level 2',
      'end 2',
    ]);
    expect(where('right', { winProof: true })).toBe('level 0');
  });

  it('plays blocked, moved, destroyed and commanded sounds in that order', () => {
    const sounds = 'sfx0 1\nsfx1 2\nGem destroy 3\nPlayer move 4\nCrate cantmove 5';
    const rules = '[ Gem ] [ Crate ] -> [ ] [ up Crate ] sfx1 sfx0';
    expect(played({ sounds, rules, levels: 'P.G*' }, 'right').sounds).toEqual(['5', '4', '3', '2', '1']);
  });

  it('draws the same for the same seed, and keeps apart from other plays of its game', () => {
    const { game } = compile(
      sourceOf({ rules: 'random [ no Player no Gem ] -> [ Gem ]', levels: `P${'.'.repeat(40)}` }),
    );
    const plays = ['a', 'b', 'a'].map((seed) => game.load(0, { seed }));
    for (let turn = 0; turn < 5; turn++) for (const play of plays) play.input('tick');
    expect(drawn(plays[0])).toBe(drawn(plays[2]));
    expect(drawn(plays[0])).not.toBe(drawn(plays[1]));
  });

  it('refuses an entry or an input that does not exist', () => {
    const { game } = compile(sourceOf());
    expect(() => game.load(3)).toThrow('no entry 3');
    expect(() => game.load(0).input('jump')).toThrow('"jump" is not an input');
  });
});
