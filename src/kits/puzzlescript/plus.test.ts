import { describe, expect, it } from 'vitest';
import { sourceOf } from '../../../test/support/puzzlescript/games.ts';
import { compile } from './index.ts';
import { unlocked } from './rules/runtime/plus/sections.ts';

const GLYPHS = { player: 'P', crate: '*', gem: 'G', wall: '#', target: 'O' };

/** Plays inputs, and gives the board with a letter for each cell's topmost object and "/" between rows. */
function after(parts, ...inputs) {
  const { game, diagnostics } = compile(sourceOf(parts));
  expect(diagnostics.filter(({ severity }) => severity === 'error')).toEqual([]);
  const play = game.load();
  for (const input of inputs) play.input(input);
  const glyph = (cell) => GLYPHS[Object.keys(GLYPHS).find((name) => cell.includes(name))] ?? '.';
  return {
    play,
    rows: play
      .board()
      .map((row) => row.map(glyph).join(''))
      .join('/'),
  };
}

describe('the dialect', () => {
  const isPlus = (parts, options = {}) => 'plus' in compile(sourceOf(parts), options).game.catalogue;

  it.each([
    { prelude: 'tween_length 0.1' },
    { objects: 'Background .\n#0008\n\nPlayer P\nred', layers: 'Background\nPlayer' },
    { objects: 'Background .\nred\n\nPlayer P copy:Background\nred', layers: 'Background\nPlayer' },
    { rules: 'late global [ Gem ] -> [ ]' },
    { rules: '[ Gem ] -> NoSave' },
    { levels: 'Section One\nP.' },
  ])('is Plus for %j, unless it is forced', (parts) => {
    expect([isPlus(parts), isPlus(parts, { dialect: 'plain' })]).toEqual([true, false]);
  });

  it.each([
    { prelude: '(sprite_size 3)\ntitle level_select' },
    { rules: '[ Gem ] -> message undo or quit' },
    { rules: '[ Gem ] -> [ quit ] (undo)', legend: 'quit = Wall' },
    { levels: 'message section\nP.' },
  ])('is plain for %j, unless it is forced', (parts) => {
    expect([isPlus(parts), isPlus(parts, { dialect: 'plus' })]).toEqual([false, true]);
  });

  it('can be forced by a comment in the source', () => {
    expect([isPlus({ prelude: '(dialect plus)' }), isPlus({ prelude: '(Dialect: plain)\nsettings' })]).toEqual([
      true,
      false,
    ]);
  });

  it('is named where a plain game has a word of Plus', () => {
    const { diagnostics } = compile(sourceOf({ prelude: 'level_select' }), { dialect: 'plain' });
    expect(diagnostics[0].message).toContain('feature of PuzzleScript Plus');
    expect(() => compile('', { dialect: 'next' as never })).toThrow('not a dialect');
  });
});

describe('the mouse', () => {
  const parts = { prelude: 'mouse_left Target\nmouse_rup Gem', levels: 'P.*' };

  it('puts its object in a cell, in a turn that can be undone', () => {
    expect(after(parts, 'press 1 0').rows).toBe('PO*');
    expect(after(parts, 'press 1 0', 'undo').rows).toBe('P.*');
    expect(after(parts, 'right-release 2 0').play.board()[0][2]).toEqual(['background', 'crate', 'gem']);
  });

  it('does nothing off the board, without its key, or in a plain game', () => {
    expect(after(parts, 'press 3 0', 'press -1 0', 'drag 1 0').rows).toBe('P.*');
    expect(after({ levels: 'P.*' }, 'press 1 0').rows).toBe('P.*');
    expect(() => after(parts, 'press 1')).toThrow('is not an input');
  });
});

describe('sections', () => {
  const wins = 'no Gem';
  const rules = '[ action Player ] [ Gem ] -> [ Player ] [ ]';

  it('lead to __WIN__ only once all are solved', () => {
    const { game } = compile(
      sourceOf({ rules, wins, levels: 'section A\nPG\n\nsection B\nGP\n\nsection __WIN__\nmessage Bye' }),
    );
    const screens = [0, 1].map((entry) => {
      const play = game.load(entry);
      for (let count = entry; count < 2; count++) play.input('action');
      return play.screen;
    });
    expect(screens).toEqual(['message', 'end']);
  });

  it('do not hang on a ring of gotos, in LEVELS or in start turns', () => {
    expect(after({ levels: 'section A\ngoto B\nsection B\ngoto A' }).play.screen).toBe('end');
    expect(
      after({ prelude: 'run_rules_on_level_start', rules: '[ Player ] -> goto A', levels: 'section A\nP.' }).rows,
    ).toBe('P.');
  });

  it.each([
    [{ ahead: 1 }, ['b'], 3],
    [{ ahead: 2 }, [], 2],
    [{ ahead: 0 }, [], 4],
    [{ rollover: 2 }, ['b'], 3],
    [undefined, [], 4],
  ])('are locked by %j, with %j solved, after the first %i', (lock, solved, open) => {
    const sections = [...'abcd'].map((name, first) => ({ name, first }));
    expect(unlocked({ sections, levelSelect: { lock } } as never, solved)).toBe(open);
  });
});

describe('rules', () => {
  it('see a window that follows the player, on a level taller than a word', () => {
    const levels = ['P', ...Array(69).fill('G')].join('\n');
    const parts = { prelude: 'local_radius 33', rules: '[ Gem ] -> [ ]', levels };
    expect(after(parts, 'tick').rows.indexOf('G') / 2).toBe(34);
    expect(after(parts, 'down', 'tick').rows.indexOf('G') / 2).toBe(35);
    expect(after({ ...parts, rules: 'global [ Gem ] -> [ ]' }, 'tick').rows).not.toContain('G');
  });

  it('take a comment after a twiddle as part of its value', () => {
    const parts = (value) => ({
      prelude: 'runtime_metadata_twiddling',
      rules: `[ Player ] -> noundo ${value}`,
      levels: 'P..',
    });
    expect(after(parts('wipe'), 'right', 'undo').rows).toBe('P..');
    expect(after(parts('wipe (why)'), 'right', 'undo').rows).toBe('.P.');
  });

  it('take commands and conditions in any case, and names in their own', () => {
    const objects = 'Background .\nBlack\n\nPlayer P\nRed\n\nplayer2 p\nBlue';
    const { play } = after(
      {
        prelude: 'case_sensitive',
        objects,
        layers: 'Background\nPlayer player2',
        rules: '[ > P | p ] -> CANCEL',
        wins: 'NO p ON P\nNo P',
        levels: 'P.p',
      },
      'right',
      'right',
    );
    expect(play.board()[0].map((cell) => cell[1])).toEqual([undefined, 'Player', 'player2']);
  });
});

it('reads sprites of any size, copies and the settings of presentation', () => {
  const objects = 'Background . copy:Player\n#fff\n\nPlayer P\n#f008\n0.\n(a note) \n.0\nWall\nred';
  const prelude =
    'sprite_size 2\nsmoothscreen flick 9x7 0.5\ntween_length .2\ntween_easing easeOutCubic\ncustom_font data:font/otf;base64,AAEC';
  const { game, diagnostics } = compile(sourceOf({ prelude, objects, layers: 'Background\nPlayer Wall' }));
  expect(diagnostics).toEqual([]);
  expect(game.catalogue).toMatchObject({
    objects: [{ colours: ['#ffffff'], sprite: ['0.', '.0'] }, { colours: ['#ff000088'] }, { name: 'wall' }],
    metadata: { smoothScreen: { width: 9, box: { width: 9, height: 7 }, flick: true, speed: 0.5 } },
    plus: { tween: { ms: 200, easing: 6, snap: 2 }, font: { data: 'AAEC', size: 1 } },
  });
});
